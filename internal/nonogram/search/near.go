package search

import (
	"iter"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Swaps yields the solutions that differ from a solution in the four
// corners of a rectangle, which is how most ambiguous puzzles are ambiguous:
//
//	# # .        . # #
//	. # #   ->   # # .
//
// In each of the two rows and the two columns a block slides by one cell. Only
// the open cells, those that may differ at all, are tried as the top left corner.
func Swaps(p *puzzle.Nonogram, solution *puzzle.Grid, open []int32) iter.Seq[*puzzle.Grid] {
	return func(yield func(*puzzle.Grid) bool) {
		width, height := solution.Size()
		inRow := func(row int) cellLine { return cellLine{solution.Cells, row * width, 1, width} }
		inColumn := func(col int) cellLine { return cellLine{solution.Cells, col, width, height} }
		for _, cell := range open {
			top, left := int(cell)/width, int(cell)%width
			right := inRow(top).partner(left)
			if right < 0 {
				continue
			}
			bottom := inColumn(left).partner(top)
			if bottom < 0 || inRow(bottom).partner(left) != right || inColumn(right).partner(top) != bottom {
				continue
			}
			other := solution.Clone()
			for _, row := range [...]int{top, bottom} {
				other.Set(row, left, solution.At(row, right))
				other.Set(row, right, solution.At(row, left))
			}
			if p.Check(other) == nil && !yield(other) {
				return
			}
		}
	}
}

// cellLine is a row or column of a picture.
type cellLine struct {
	cells                 []puzzle.Cell
	first, stride, length int
}

// at returns a cell of the line, with paper beyond both ends.
func (l cellLine) at(i int) puzzle.Cell {
	if i < 0 || i >= l.length {
		return puzzle.Paper
	}
	return l.cells[l.first+i*l.stride]
}

// partner returns the later cell to swap cell i with so that a block slides by one, or -1.
func (l cellLine) partner(i int) int {
	// Either i begins a block that slides forward, or it is the paper that the next block slides back onto.
	start := i
	if l.at(i) == puzzle.Paper {
		start++
	}
	ink := l.at(start)
	if ink == puzzle.Paper || l.at(i-1) == ink {
		return -1
	}
	end := start + 1
	for l.at(end) == ink {
		end++
	}
	switch {
	case start > i:
		return end - 1
	case end < l.length && l.at(end) == puzzle.Paper && l.at(end+1) != ink:
		return end
	}
	return -1
}
