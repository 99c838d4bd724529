package repair

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// edit is a new value for a cell.
type edit struct {
	cell  int
	value puzzle.Cell
}

// swap makes edits to different cells, and leaves the old values in their
// place, so that a second call takes them back. The clues follow the picture.
func (w *workshop) swap(edits []edit) {
	picture := w.puzzle.Solution
	for i, e := range edits {
		edits[i].value, picture.Cells[e.cell] = picture.Cells[e.cell], e.value
	}
	lastRow, lastCol := -1, -1
	for _, e := range edits {
		row, col := e.cell/picture.Width, e.cell%picture.Width
		if row != lastRow {
			w.readClue(row, &w.puzzle.Rows[row])
		}
		if col != lastCol {
			w.readClue(picture.Height+col, &w.puzzle.Columns[col])
		}
		lastRow, lastCol = row, col
	}
}

// readClue brings the clue of a line up to date, in the puzzle and in the grid.
func (w *workshop) readClue(l int, clue *puzzle.Clue) {
	blocks, previous := (*clue)[:0], puzzle.Paper
	cell, stride, length := w.grid.Span(l)
	for range length {
		value := w.puzzle.Solution.Cells[cell]
		if value != puzzle.Paper {
			if value != previous {
				blocks = append(blocks, puzzle.Block{Ink: value})
			}
			blocks[len(blocks)-1].Length++
		}
		previous, cell = value, cell+stride
	}
	*clue = blocks
	w.grid.SetClue(l, blocks)
}

// Uniform reports whether every cell of a picture is the same. Repair never makes it so.
func Uniform(picture *puzzle.Grid) bool {
	return slices.Min(picture.Cells) == slices.Max(picture.Cells)
}

// sides are the steps to the four cells beside one, going round it.
var sides = [4]puzzle.Square{{Col: 1}, {Row: 1}, {Col: -1}, {Row: -1}}

// neighbour returns what the picture holds at a square. Paper surrounds it.
func neighbour(picture *puzzle.Grid, row, col int) puzzle.Cell {
	if row < 0 || col < 0 || row >= picture.Height || col >= picture.Width {
		return puzzle.Paper
	}
	return picture.At(row, col)
}

// countAround counts the cells around a cell that hold a value: those beside it, and those at its corners.
func countAround(picture *puzzle.Grid, cell int, value puzzle.Cell) (beside, corners int) {
	row, col := cell/picture.Width, cell%picture.Width
	for _, d := range sides {
		if neighbour(picture, row+d.Row, col+d.Col) == value {
			beside++
		}
		if neighbour(picture, row+d.Row+d.Col, col+d.Col-d.Row) == value {
			corners++
		}
	}
	return beside, corners
}

// cuts reports whether taking away a cell's ink would open a gap in a stroke:
// the ink around it falls into several pieces.
func cuts(picture *puzzle.Grid, cell int) bool {
	ink, row, col := picture.Cells[cell], cell/picture.Width, cell%picture.Width
	pieces := 0
	for i, d := range sides {
		// A piece begins after each side without the ink, at the next corner or side.
		next := sides[(i+1)%len(sides)]
		if neighbour(picture, row+d.Row, col+d.Col) != ink &&
			(neighbour(picture, row+d.Row+next.Row, col+d.Col+next.Col) == ink || neighbour(picture, row+next.Row, col+next.Col) == ink) {
			pieces++
		}
	}
	return ink != puzzle.Paper && pieces > 1
}

// pieces counts the parts into which the ink falls. Cells that meet at a corner hold together.
func pieces(picture *puzzle.Grid) (count int) {
	left := picture.Clone()
	var stack []puzzle.Square
	take := func(row, col int) {
		if neighbour(left, row, col) != puzzle.Paper {
			left.Set(row, col, puzzle.Paper)
			stack = append(stack, puzzle.Square{Row: row, Col: col})
		}
	}
	for cell := range left.Cells {
		take(cell/left.Width, cell%left.Width)
		count += len(stack)
		for len(stack) > 0 {
			at := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for i := range 9 {
				take(at.Row+i/3-1, at.Col+i%3-1)
			}
		}
	}
	return count
}

// extraPieces counts the pieces that the picture has beyond the original's: specks, and lines cut in two.
func (w *workshop) extraPieces() int {
	return max(pieces(w.puzzle.Solution)-pieces(w.original.Solution), 0)
}

// onEdge reports whether an edit moves the edge of a shape, where another would leave a speck.
func (w *workshop) onEdge(e edit) bool {
	beside, _ := countAround(w.puzzle.Solution, e.cell, e.value)
	return beside > 0
}

// markCost says how much more an edit shows for changing a small mark, or for blurring one.
func (w *workshop) markCost(e edit) int {
	const forChanging, forTouching = 2000, 700
	if w.marks == nil {
		return 0
	}
	if w.marks[e.cell] {
		return forChanging
	}
	picture := w.original.Solution
	for i := range 9 {
		row, col := e.cell/picture.Width+i/3-1, e.cell%picture.Width+i%3-1
		if row >= 0 && col >= 0 && row < picture.Height && col < picture.Width && w.marks[row*picture.Width+col] && picture.At(row, col) == e.value {
			return forTouching
		}
	}
	return 0
}

// visibility says how much edits to the original picture show. The part for any
// change makes few changes better than many faint ones.
func (w *workshop) visibility(edits ...edit) (sum int) {
	const anyChange, usualCost, perUnlikeNeighbour, forSpur, forSpeck, forCutting = 100, 100, 10, 150, 400, 900
	original := w.original.Solution
	for _, e := range edits {
		if e.value == original.Cells[e.cell] {
			continue
		}
		cost := usualCost
		if w.Cost != nil {
			cost = int(w.Cost[e.cell])
		}
		if cuts(original, e.cell) {
			cost += forCutting
		}
		beside, corners := countAround(original, e.cell, e.value)
		if beside+corners == 0 {
			cost += forSpeck
		} else if beside == 0 {
			cost += forSpur
		}
		sum += anyChange + cost + w.markCost(e) + perUnlikeNeighbour*(12-2*beside-corners)
	}
	return sum
}

// changes lists the cells that differ from the original, with their new values.
// Of each orbit it lists the first.
func (w *workshop) changes() (edits []edit) {
	for cell, value := range w.puzzle.Solution.Cells {
		if value != w.original.Solution.Cells[cell] && w.isRepresentative(cell) {
			edits = append(edits, edit{cell, value})
		}
	}
	return edits
}
