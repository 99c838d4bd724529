package format

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/pbm"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// sampleBytes is more than any file of bare clues takes, so a longer file of numbers is a grid.
const sampleBytes = 1 << 20

// detect chooses a format by content, and returns the whole text again.
func detect(text io.Reader) (Format, io.Reader, error) {
	start, err := io.ReadAll(io.LimitReader(text, sampleBytes))
	text = io.MultiReader(bytes.NewReader(start), text)
	sample := strings.ReplaceAll(string(start), "\r", "\n")
	switch {
	case err != nil:
		return "", nil, err
	case strings.TrimSpace(sample) == "":
		return "", nil, errEmpty
	case strings.Contains(sample, "\x00"):
		return "", nil, errNotText
	}
	if format := detectByMarks(sample); format != "" {
		return format, text, nil
	}
	if len(start) == sampleBytes {
		return CSV, text, nil // whose reader tells a board from a picture
	}
	format, err := detectByTrial(start)
	return format, text, err
}

// detectByMarks looks for the first line that only one format has. It returns "" if there is none.
func detectByMarks(sample string) Format {
	start := strings.TrimSpace(sample)
	inner := strings.TrimLeft(start, "[ \t\n")
	switch {
	case pbm.Matches([]byte(start[:min(len(start), 3)])):
		return PBM
	case strings.HasPrefix(inner, "{") && strings.IndexAny(strings.TrimSpace(inner[1:]), `"}`) == 0, start == "[]":
		return JSON
	case strings.Count("\n"+sample, "\n:") >= 2 && !strings.Contains(sample, "<puzzle"):
		return Olsak // before the others, since its comments may hold anything
	}
	previous := ""
	for line := range (passage{text: sample}).lines() {
		// "Solution:" is also what a program prints above a tour.
		if strings.HasPrefix(line.text, "- ") && strings.EqualFold(previous, "solution:") {
			return YAML
		}
		if format := formatOfLine(line.text); format != "" {
			return format
		}
		previous = cmp.Or(line.text, previous)
	}
	return ""
}

func formatOfLine(text string) Format {
	text = strings.TrimPrefix(text, "{")
	keyword, value := cutKeyword(text)
	hasColon := strings.Contains(text[:len(text)-len(value)], ":")
	_, isNumber := wholeNumber(value)
	switch keyword {
	case "version", "kind", "sections", "colors", "closed":
		// A caption may start with any of these words, but hardly in lower case and with a colon.
		if hasColon && strings.HasPrefix(text, keyword) {
			return YAML
		}
	case "solution", "board", "givens":
		if hasColon && (strings.IndexAny(value, `|>["`) == 0 || text == "board:") {
			return YAML
		}
	case "rows", "columns":
		if hasColon && !isNumber {
			return YAML
		} else if value == "" || isNumber {
			return Non
		}
	case "width", "height":
		if isNumber && !hasColon {
			return Non
		}
	}
	switch lower := strings.ToLower(text[:min(len(text), len("<puzzle"))]); {
	case strings.HasPrefix(lower, "<?xml") || lower == "<puzzle" || lower == "<!docty":
		return XML
	case isGameID(text):
		return GameID
	case isURL(text) && !strings.ContainsAny(text, " \t"):
		return URL
	case isTournamentNumber([]byte(text)):
		return Tournament
	}
	return ""
}

// detectByTrial reads a file of bare numbers in every way that it could be meant.
func detectByTrial(text []byte) (Format, error) {
	var fits []Format
	var readings []puzzle.Puzzle
	errs := map[Format]error{}
	for _, format := range []Format{Nin, MK, CWD, CSV} {
		format.codec().read(bytes.NewReader(text), func(p puzzle.Puzzle, err error) bool {
			if errs[format] = err; err == nil {
				fits, readings = append(fits, format), append(readings, p)
			}
			return false
		})
	}
	if len(fits) > 1 {
		fits = plausible(fits, readings)
	}
	switch {
	case len(fits) == 1:
		return fits[0], nil
	case len(fits) > 1:
		return "", ambiguous(fits...)
	case errors.Is(errs[CSV], ErrAmbiguous):
		return "", errs[CSV]
	}
	return "", likeliestError(text, errs)
}

// plausible leaves out readings as clues whose totals differ, which is how a
// narrow grid looks when its first row happens to pass for a size.
func plausible(fits []Format, readings []puzzle.Puzzle) []Format {
	var kept []Format
	for i, format := range fits {
		n, isNonogram := readings[i].(*puzzle.Nonogram)
		switch {
		case format == CSV && isNonogram:
			kept = append(kept, Picture)
		case format == CSV:
			kept = append(kept, Board)
		case totalsAgree(n.Rows, n.Columns):
			kept = append(kept, format)
		}
	}
	if len(kept) == 0 {
		return fits
	}
	return kept
}

// likeliestError returns the complaint of the format that the file most resembles.
func likeliestError(text []byte, errs map[Format]error) error {
	var rows []string
	for line := range (passage{text: strings.ReplaceAll(string(text), "\r", "\n")}).lines() {
		if line.text != "" && !isCaption(line.text) && len(rows) < 2*puzzle.MaxNonogramSide {
			rows = append(rows, line.text)
		}
	}
	if len(rows) == 0 {
		return &Error{Message: "this is not a puzzle in any known format", Err: ErrUnrecognized}
	}
	first, rest := cutWord(rows[0])
	second, rest := cutWord(rest)
	_, firstIsNumber := wholeNumber(first)
	_, secondIsNumber := wholeNumber(second)
	format := Nin
	switch {
	case !firstIsNumber || first[0] == '0' || second == "" && isPacked(first) && len(first) > 2 || !hasNoWord(rest):
		return errs[CSV]
	case second == "":
		format = CWD
	case !secondIsNumber:
		return errs[CSV]
	case slices.Contains(rows, "#"):
		format = MK
	}
	failure := asError(cmp.Or(errs[format], errEmpty))
	failure.Message = "read as " + string(format) + ": " + failure.Message
	failure.Err = ErrUnrecognized
	return failure
}
