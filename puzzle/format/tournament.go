package format

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// A tournament puzzle is a line "$1", the column clues and the row clues. It
// is square and its size is not stated. An empty clue is a blank line.

func isTournamentNumber(line []byte) bool {
	number, ok := bytes.CutPrefix(bytes.TrimSpace(line), []byte("$"))
	return ok && len(number) > 0 && isDigit(number[0])
}

func readTournament(text io.Reader, emit emit) {
	readPack(text, emit, isTournamentNumber, func(text passage) (puzzle.Puzzle, error) {
		var list clueList
		for line := range text.lines() {
			var err error
			switch {
			case list.heading != 0 && !isComment(line):
				err = list.add(line)
			case isTournamentNumber([]byte(line.text)):
				list.heading = line.number
			case line.text != "" && !isComment(line) && (text.isLast || !isCaption(line.text)):
				err = errorAt(line.number, "each puzzle of a tournament set starts with a line such as $1")
			}
			if err != nil {
				return nil, err
			}
		}
		if list.heading == 0 {
			return nil, nil
		}
		return halve(&list)
	})
}

// halve finds the size. Blank lines may be clues or not, so it takes the first reading that is sound:
// every line, then without the blank lines at the end, then without any.
func halve(list *clueList) (puzzle.Puzzle, error) {
	all, err := new(clueReader).readLines(list.lines)
	if err != nil {
		return nil, err
	}
	var written []puzzle.Clue
	for i, clue := range all {
		if !isBlank(list.lines[i]) {
			written = append(written, clue)
		}
	}
	// One more empty clue rounds an odd count up, and makes up for a lost last line end.
	rounded := append(slices.Clone(all), nil)[:(list.span()+1)/2*2]
	for _, clues := range [][]puzzle.Clue{all, rounded, written} {
		if n := square(clues); n != nil && isSound(n.Rows, n.Columns) {
			return n, nil
		}
	}
	// These may be clues that have no solution. But if one is too long for the size, lines have most likely been lost.
	n := square(all)
	if n == nil || !fit(n.Rows, len(n.Columns)) || !fit(n.Columns, len(n.Rows)) {
		return nil, errorAt(list.heading, "these %s are not the columns and rows of a square puzzle: is it cut off?", count(len(all), "line"))
	}
	return n, nil
}

func square(clues []puzzle.Clue) *puzzle.Nonogram {
	side := len(clues) / 2
	if side == 0 || len(clues)%2 != 0 {
		return nil
	}
	return &puzzle.Nonogram{Columns: clues[:side:side], Rows: clues[side:]}
}

func notSquare(p puzzle.Puzzle) error {
	n := p.(*puzzle.Nonogram)
	switch {
	case len(n.Rows) != len(n.Columns):
		return errors.New("holds only square puzzles")
	case !fit(n.Rows, len(n.Columns)) || !fit(n.Columns, len(n.Rows)):
		return errors.New("cannot hold a clue that is longer than its line")
	}
	return nil
}

func writeTournament(w *Writer, p puzzle.Puzzle) {
	n, style := p.(*puzzle.Nonogram), clueStyle{gap: "\t"}
	w.text = append(appendNumber(append(w.text, '$'), w.written), '\n')
	w.text = style.appendLines(w.text, n.Columns, n.Palette)
	w.text = style.appendLines(w.text, n.Rows, n.Palette)
}
