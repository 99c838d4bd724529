package format

import (
	"errors"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// boardLooksLikePicture refuses a board that would not be read back as one.
func boardLooksLikePicture(p puzzle.Puzzle) error {
	k, ok := p.(*puzzle.Knight)
	if ok && (k.Board.Given() == 0 || !slices.ContainsFunc(k.Board.Steps, func(step int32) bool { return step != 1 })) {
		return errors.New("could not tell this board from a nonogram's picture")
	}
	return nil
}

func writeBoard(w *Writer, p puzzle.Puzzle) {
	board := p.(*puzzle.Knight).Board
	boardStyle{gap: ' ', width: stepDigits(board)}.write(w, board)
}

// writeCSV marks every cell, because a spreadsheet drops empty rows and columns at the edge.
func writeCSV(w *Writer, p puzzle.Puzzle) {
	switch p := p.(type) {
	case *puzzle.Knight:
		boardStyle{gap: ','}.write(w, p.Board)
	case *puzzle.Nonogram:
		for row := range slices.Chunk(p.Solution.Cells, p.Solution.Width) {
			w.text = appendBits(w.text, row, ',')
		}
	}
}

// appendBits writes black-and-white cells as a line of 0s and 1s.
func appendBits(text []byte, cells []puzzle.Cell, gap byte) []byte {
	for _, cell := range cells {
		text = append(text, '0'+byte(cell), gap)
	}
	return append(text[:len(text)-1], '\n')
}

// boardStyle is how a format lays out a board.
type boardStyle struct {
	indent    string
	gap       byte
	width     int // of a column
	alignLeft bool
}

func stepDigits(board *puzzle.Board) int {
	return len(appendNumber(nil, max(int(slices.Max(board.Steps)), 0)))
}

func (s boardStyle) write(w *Writer, board *puzzle.Board) {
	const spaces = "          "
	var word []byte
	for row := range slices.Chunk(board.Steps, board.Width) {
		text, padding := append(w.text, s.indent...), ""
		for col, step := range row {
			if col > 0 {
				text = append(text, s.gap)
			}
			word = appendStep(word[:0], step)
			own := spaces[:max(s.width-len(word), 0)]
			if !s.alignLeft {
				padding = own
			}
			text = append(append(text, padding...), word...)
			padding = own
		}
		w.text = text
		w.endRow()
	}
}

func appendStep(text []byte, step int32) []byte {
	switch step {
	case puzzle.Empty:
		return append(text, '.')
	case puzzle.Hole:
		return append(text, 'x')
	}
	return appendNumber(text, int(step))
}
