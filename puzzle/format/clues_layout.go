package format

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// This file cuts what stands under one heading of the clues format into its clues, however they are laid out.

type headedList struct {
	clueList
	name     string
	inDoubt  bool
	isInline bool // the clues start on the heading's line
	labelled int  // the number of the last line, where lines have numbers
}

// lineLabel matches the number that starts "3: 1 1", "3) 1 1" or "3. 1 1".
var lineLabel = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+)(?::|\)|\.\s)\s*(.*)$`) })

func (l *headedList) addClue(next line) error {
	if match := lineLabel().FindStringSubmatch(next.text); match != nil {
		number, _ := wholeNumber(match[1])
		if l.written() > 0 && number != l.labelled+1 || l.written() == 0 && number > 1 {
			return fmt.Errorf("the clues are numbered, but %d is out of turn: give every line, with 0 for an empty one", number)
		}
		l.labelled, next.text = number, cmp.Or(match[2], "0")
	}
	if next.text == "-" {
		next.text = "0"
	}
	next.text = strings.TrimPrefix(strings.TrimPrefix(next.text, "- "), "* ")
	return l.add(next)
}

// clueLines returns a line for each clue. size is 0 if it is not stated.
func (l *headedList) clueLines(size int, other *headedList) ([]line, error) {
	written := l.withoutBlanks()
	if slices.ContainsFunc(written, func(l line) bool { return strings.ContainsAny(l.text, "[({") }) {
		groups, err := bracketed(written)
		if err != nil || len(groups) != 1 {
			return groups, err
		}
		written = groups
	}
	if len(written) == 1 && l.labelled == 0 {
		return splitInline(written[0], l.isInline || other.written() == 1), nil
	}
	if i := slices.IndexFunc(written, func(l line) bool { return hasTwoSeparators(l.text) }); i >= 0 {
		if !every(written[:len(written)-1], func(l line) bool { return strings.HasSuffix(l.text, ",") }) {
			return nil, errorAt(written[i].number, "this line seems to hold several clues: write one on each line")
		}
		var lines []line
		for _, part := range written { // of one long list, wrapped
			lines = append(lines, splitAt(part, ",")...)
		}
		return lines, nil
	}
	if lines, ok := l.take(size); ok && size > 0 {
		return lines, nil
	}
	if l.hasOddGaps(written) && !l.writesZero() && !other.writesZero() && l.labelled == 0 {
		return nil, errorAt(l.heading, "a blank line among these clues could be an empty line of the puzzle or only a gap: write 0 there, or remove it")
	}
	return written, nil
}

// hasOddGaps reports whether blank lines stand between the clues, other than as double spacing.
func (l *headedList) hasOddGaps(clues []line) bool {
	gaps := 0
	for i := 1; i < len(clues); i++ {
		if above := clues[i].number - 1; above > clues[i-1].number && slices.Contains(l.lines, line{number: above}) {
			gaps++
		}
	}
	return gaps == 1 || gaps > 1 && gaps < len(clues)-1
}

func (l *headedList) writesZero() bool {
	return slices.ContainsFunc(l.lines, func(l line) bool { return strings.Trim(l.text, ",;") == "0" })
}

// bracketed returns what the innermost brackets hold.
func bracketed(lines []line) (groups []line, err error) {
	var group strings.Builder
	isOpen, depth := false, 0
	for _, l := range lines {
		for _, r := range l.text + " " {
			switch {
			case strings.ContainsRune("[({", r) && !strings.ContainsAny(group.String(), "0123456789"):
				isOpen, depth = true, depth+1
				group.Reset()
			case strings.ContainsRune("])}", r):
				depth--
				if isOpen {
					groups, isOpen = append(groups, line{l.number, cmp.Or(strings.TrimSpace(group.String()), "0")}), false
				}
				group.Reset()
			case strings.ContainsRune("[({", r), !isOpen && unicode.IsDigit(r), len(groups) > 2*puzzle.MaxNonogramSide:
				return nil, errorAt(l.number, "put brackets around every clue or around none, for up to %d clues", puzzle.MaxNonogramSide)
			case isOpen:
				group.WriteRune(r)
			}
		}
	}
	if depth > 0 {
		return nil, locate(lines[len(lines)-1].number, errUnclosed)
	}
	return groups, nil
}

// hasTwoSeparators recognises "2 1, 3" and "2,1 3".
func hasTwoSeparators(text string) bool {
	text = strings.Trim(text, ", ")
	return strings.Contains(text, ",") && strings.Contains(strings.NewReplacer(", ", ",", " ,", ",").Replace(strings.Join(strings.Fields(text), " ")), " ")
}

// splitInline cuts a list that stands on one line at its widest separator. If it has only one kind, it may be a single clue.
func splitInline(l line, isSeveral bool) []line {
	separators := ""
	switch {
	case strings.ContainsAny(l.text, "/|"):
		separators = "/|"
	case strings.Contains(l.text, ";") && strings.ContainsAny(l.text, ", "):
		separators = ";"
	case hasTwoSeparators(l.text) && strings.Contains(l.text, ", "):
		separators = ","
	case hasTwoSeparators(l.text):
		separators = " \t"
	case isSeveral:
		separators = ",; \t"
	}
	return splitAt(l, separators)
}

// splitAt takes nothing between two slashes, bars or semicolons for an empty clue.
func splitAt(l line, separators string) (lines []line) {
	start := 0
	for i, r := range l.text + "\n" {
		if r != '\n' && !strings.ContainsRune(separators, r) {
			continue
		}
		if field := strings.TrimSpace(l.text[start:i]); field != "" || start > 0 && r != '\n' && !strings.Contains(separators, " ") {
			lines = append(lines, line{l.number, field})
		}
		start = i + 1
	}
	return lines
}
