package format

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// A tournament puzzle is a line "$1", the column clues and the row clues. It
// is square and its size is not stated. An empty clue is a blank line.

func isTournamentNumber(line []byte) bool {
	number, ok := bytes.CutPrefix(bytes.TrimSpace(line), []byte("$"))
	return ok && len(number) > 0 && isDigit(number[0])
}

func readTournament(text io.Reader, out *sink) {
	side := 0
	readPack(text, out, isTournamentNumber, func(text passage) (puzzle.Puzzle, error) {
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
		n, err := halve(&list, side)
		if err == nil {
			side = len(n.Rows)
		}
		return n, err
	})
}

// halve finds the size. Of the readings that are sound, it takes one as large as
// the puzzle before, and otherwise the likeliest.
func halve(list *clueList, usualSide int) (*puzzle.Nonogram, error) {
	all, err := new(clueReader).readLines(list.lines)
	if err != nil {
		return nil, err
	}
	var likeliest *puzzle.Nonogram
	for _, clues := range blankLineReadings(list, all) {
		switch n := square(clues); {
		case n == nil || !isSound(n.Rows, n.Columns):
		case len(n.Rows) == usualSide:
			return n, nil
		case likeliest == nil:
			likeliest = n
		}
	}
	if likeliest != nil {
		return likeliest, nil
	}
	// These may be clues that have no solution. But if one is too long for the size, lines have most likely been lost.
	n := square(all)
	if n == nil || !fit(n.Rows, len(n.Columns)) || !fit(n.Columns, len(n.Rows)) {
		return nil, errorAt(list.heading, "these %s are not the columns and rows of a square puzzle: is it cut off?", words.Count(len(all), "line"))
	}
	return n, nil
}

// blankLineReadings lists what the clues could be, likeliest first. By the
// format every line is a clue, but editors and people add blank lines and lose them.
func blankLineReadings(list *clueList, all []puzzle.Clue) [][]puzzle.Clue {
	var written []puzzle.Clue
	for i, line := range list.lines {
		if !isBlank(line) {
			written = append(written, all[i])
		}
	}
	withoutTrailing := all[:min((list.span()+1)/2*2, len(all))]
	withLastLineEnd := append(slices.Clip(all), nil)
	readings := [][]puzzle.Clue{all, withoutTrailing, written, withLastLineEnd}
	if list.isDoubleSpaced() {
		return slices.Insert(readings, 0, everyOther(all))
	}
	return readings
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
