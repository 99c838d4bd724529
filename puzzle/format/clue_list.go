package format

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// clueList gathers the lines of a file that may be clues. A blank one is the
// hard case: some programs write it for an empty line, and people type it for looks.
type clueList struct {
	heading int // the line on which the list starts
	lines   []line
}

func (l *clueList) add(next line) error {
	// This leaves room for rows and columns together, double spaced.
	const most = 8 * puzzle.MaxNonogramSide
	if !startsWithDigit(next.text) && hasNoWord(next.text) {
		next.text = "" // a spreadsheet's empty row
	}
	switch {
	case len(l.lines) < most:
		l.lines = append(l.lines, next)
	case next.text != "":
		return tooManyClues(next.number)
	}
	return nil
}

func tooManyClues(line int) error {
	return errorAt(line, "there are too many clues: the limit is %d rows and as many columns", puzzle.MaxNonogramSide)
}

func isBlank(l line) bool { return l.text == "" }

func (l *clueList) withoutBlanks() []line { return slices.DeleteFunc(slices.Clone(l.lines), isBlank) }

// written counts the lines that are not blank.
func (l *clueList) written() int {
	written := 0
	for _, line := range l.lines {
		if !isBlank(line) {
			written++
		}
	}
	return written
}

// span counts the lines up to the last that is not blank.
func (l *clueList) span() int {
	end := len(l.lines)
	for end > 0 && isBlank(l.lines[end-1]) {
		end--
	}
	return end
}

// isDoubleSpaced reports whether a blank line follows the heading and every line below it.
func (l *clueList) isDoubleSpaced() bool {
	for i := 0; i < len(l.lines); i += 2 {
		if !isBlank(l.lines[i]) {
			return false
		}
	}
	return len(l.lines)%2 == 1
}

// everyOther returns the clues of a list that is double spaced.
func everyOther(clues []puzzle.Clue) []puzzle.Clue {
	var kept []puzzle.Clue
	for i := 1; i < len(clues); i += 2 {
		kept = append(kept, clues[i])
	}
	return kept
}

// take returns the lines of n clues. If n lines are written, the blank ones are
// for looks. Otherwise the first n lines are the clues, provided that nothing
// follows them, and that the file does not write 0 for its empty lines.
func (l *clueList) take(n int) ([]line, bool) {
	switch written, span := l.written(), l.span(); {
	case written == n && span > n:
		return l.withoutBlanks(), true
	case written == n, span <= n && n <= len(l.lines) && !slices.ContainsFunc(l.lines, func(l line) bool { return l.text == "0" }):
		return l.lines[:n], true
	}
	return nil, false
}

// miscount is the error for a list that does not hold the n clues of a side.
func (l *clueList) miscount(clues, side string, n int) error {
	remedy := "correct the one that is wrong"
	if l.written() < n {
		remedy = "add the missing clues, with 0 for an empty line, or correct the " + side
	}
	return errorAt(l.heading, "%s, but the %s is %d: %s", words.Count(l.written(), clues), side, n, remedy)
}

// readSized reads the clues of a puzzle whose size is stated.
func (r *clueReader) readSized(rows, columns *clueList, width, height int) (*puzzle.Nonogram, error) {
	rowLines, rowsOK := rows.take(height)
	columnLines, columnsOK := columns.take(width)
	if !rowsOK && !columnsOK && rows.written() == width && columns.written() == height {
		return nil, swappedSize(rows.heading, width, height)
	}
	n := &puzzle.Nonogram{}
	var err error
	if rowsOK && columnsOK {
		if n.Rows, err = r.readLines(rowLines); err != nil {
			return nil, err
		}
		if n.Columns, err = r.readLines(columnLines); err != nil {
			return nil, err
		}
		// A blank line in the place of a lost clue shows in the totals.
		agree := totalsAgree(n.Rows, n.Columns)
		rowsOK, columnsOK = agree || rows.written() == height, agree || columns.written() == width
	}
	switch {
	case !rowsOK:
		return nil, rows.miscount("row clue", "height", height)
	case !columnsOK:
		return nil, columns.miscount("column clue", "width", width)
	}
	return n, nil
}

func swappedSize(line, width, height int) error {
	return errorAt(line, "the size is given as %dx%d (width x height), but the clues are those of %dx%d: swap the two numbers",
		width, height, height, width)
}
