package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/internal/pbm"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// sampleBytes is more than any file of bare clues takes, so a longer file of numbers is a grid.
const sampleBytes = 1 << 20

// detect chooses a format by content, and returns the whole text again. It keeps
// to the format that the file's ending names, if any, unless only another can read it.
func detect(text io.Reader, byEnding Format) (Format, io.Reader, error) {
	start, err := io.ReadAll(io.LimitReader(text, sampleBytes))
	text = io.MultiReader(bytes.NewReader(start), text)
	sample := strings.ReplaceAll(strings.ReplaceAll(string(start), "\r\n", "\n"), "\r", "\n")
	switch {
	case err != nil:
		return "", nil, err
	case strings.TrimSpace(sample) == "":
		return "", nil, errEmpty
	case strings.Contains(sample, "\x00"):
		return "", nil, errNotText
	}
	isWhole := len(start) < sampleBytes
	marked := detectByMarks(sample)
	switch {
	case (marked == "" || byEnding != "") && looksLikeMoves(sample, isWhole):
		return Moves, text, nil
	case !isWhole && marked != "" && byEnding == "":
		return marked, text, nil
	case !isWhole, byEnding != "" && reads(byEnding, start):
		return CSV, text, nil // whose reader tells a board from a picture
	case (marked == "" || marked == YAML || marked == Non) && hasHeadings(sample):
		return detectUnderHeadings(marked, start), text, nil
	case marked != "" && byEnding == "":
		return marked, text, nil
	}
	format, err := detectByTrial(start)
	if err != nil && byEnding != "" {
		return byEnding, text, nil
	}
	return format, text, err
}

// detectUnderHeadings chooses for lists under headings, which is also how YAML and .non start.
// If neither reading works, it takes the one whose complaint is likelier to help.
func detectUnderHeadings(marked Format, text []byte) Format {
	isYAML := marked == YAML && (bytes.Contains(text, []byte("[")) || bytes.Contains(text, []byte("- ")))
	isNon := marked == Non && bytes.Contains(bytes.ToLower(text), []byte("width"))
	if marked != "" && reads(marked, text) || (isYAML || isNon) && !reads(Clues, text) {
		return marked
	}
	return Clues
}

// try returns the first thing that a format's reader makes of a text.
func try(format Format, text []byte) (p puzzle.Puzzle, warnings []Warning, err error) {
	err = errEmpty
	out := &sink{ReadOptions: ReadOptions{Warnings: &warnings}, guessed: true}
	out.yield = func(first puzzle.Puzzle, failure error) bool {
		p, err = first, failure
		return false
	}
	format.codec().read(bytes.NewReader(text), out)
	return p, warnings, err
}

func reads(format Format, text []byte) bool {
	_, _, err := try(format, text)
	return err == nil
}

// detectByMarks looks for the first line that only one format has. It returns "" if there is none.
func detectByMarks(sample string) Format {
	start := strings.TrimSpace(sample)
	inner := strings.TrimLeft(start, "[ \t\n")
	switch {
	case pbm.Matches([]byte(start[:min(len(start), 3)])):
		return PBM
	case looksLikeJSON(start):
		return JSON
	case strings.HasPrefix(inner, "{") && strings.Contains(inner, ":"):
		return YAML // which reads Python's and JavaScript's objects too
	case strings.Count("\n"+sample, "\n:") >= 2 && !strings.Contains(sample, "<puzzle"):
		return Olsak // before the others, since its comments may hold anything
	}
	previous := ""
	for line := range (passage{text: sample}).lines() {
		// "Solution:" is also what a program prints above a tour.
		if strings.HasPrefix(line.text, "- ") && (strings.EqualFold(previous, "solution:") || isYAMLList(previous, line.text)) {
			return YAML
		}
		if format := formatOfLine(line.text); format != "" {
			return format
		}
		previous = cmp.Or(line.text, previous)
	}
	return ""
}

// looksLikeJSON leaves out arrays of numbers up to two deep, which are bare grids.
func looksLikeJSON(text string) bool {
	inner := strings.TrimLeft(text, "[ \t\n")
	if object, ok := strings.CutPrefix(inner, "{"); ok && strings.IndexAny(strings.TrimSpace(object), `"}`) == 0 || text == "[]" {
		return true
	}
	depth := strings.Count(strings.TrimSuffix(text, inner), "[")
	hasText := strings.HasPrefix(inner, `"`) || strings.ContainsFunc(text, unicode.IsLetter)
	return depth > 0 && (hasText || depth > 2) && json.Valid([]byte(text))
}

// isYAMLList recognises a key above a list whose first item can be no row of a bare grid.
func isYAMLList(key, item string) bool {
	return strings.HasSuffix(key, ":") && (strings.ContainsAny(item, `["`) || strings.Contains(item, ": "))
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
	var fits, likely []Format
	errs := map[Format]error{}
	for _, format := range []Format{Nin, MK, CWD, CSV} {
		p, _, err := try(format, text)
		errs[format] = err
		if err != nil {
			continue
		}
		fits = append(fits, format)
		switch n, isNonogram := p.(*puzzle.Nonogram); {
		case !isNonogram:
			likely = append(likely, Board)
		case format == CSV:
			likely = append(likely, Picture)
		case totalsAgree(n.Rows, n.Columns): // unlike those of a narrow grid whose first row passes for a size
			likely = append(likely, format)
		}
	}
	if likely != nil {
		fits = likely
	} else if reads(Clues, text) {
		return Clues, nil
	}
	switch {
	case len(fits) == 1 && fits[0] == Picture, len(fits) == 1 && fits[0] == Board:
		return CSV, nil
	case len(fits) == 1:
		return fits[0], nil
	case len(fits) > 1:
		return "", ambiguous(fits...)
	case errors.Is(errs[CSV], ErrAmbiguous):
		return "", errs[CSV]
	}
	return "", likeliestError(text, errs)
}

// likeliestError returns the complaint of the format that the file most resembles.
func likeliestError(text []byte, errs map[Format]error) error {
	var rows []string
	prose, isNumbers := 0, true
	for line := range (passage{text: strings.ReplaceAll(string(text), "\r", "\n")}).lines() {
		switch {
		case line.text == "" || len(rows)+prose >= 2*puzzle.MaxNonogramSide:
		case strings.ContainsFunc(line.text, unicode.IsLetter) && !isSize(line.text) && (cellsOf(line) == nil || isTitleCase(line.text)):
			prose++
		default:
			rows = append(rows, line.text)
			isNumbers = isNumbers && (!strings.ContainsFunc(line.text, isSymbol) || line.text == "#" || isSize(line.text))
		}
	}
	if len(rows) <= prose/2 {
		return &Error{Message: "this is not a puzzle in any known format", Err: ErrUnrecognized}
	}
	first, rest := cutWord(rows[0])
	second, rest := cutWord(rest)
	_, firstIsNumber := wholeNumber(first)
	_, secondIsNumber := wholeNumber(second)
	format := Nin
	switch {
	case !isNumbers || !firstIsNumber || first[0] == '0' || second == "" && len(first) > 2 || !hasNoWord(rest) || second != "" && !secondIsNumber:
		format = CSV
	case second == "":
		format = CWD
	case slices.Contains(rows, "#"):
		format = MK
	}
	failure := asError(errs[format])
	if format != CSV {
		failure.Message, failure.Err = "read as "+string(format)+": "+failure.Message, ErrUnrecognized
	}
	if isNumbers {
		failure.Message += "; or, for lists of clues, put the headings rows and columns above them"
	}
	return failure
}
