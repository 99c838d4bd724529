package repair

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// limits are what one attempt at a repair must respect.
type limits struct {
	fixed    []bool // by cell: it may not change; nil if all may
	mirror   axes   // each edit is made on both sides of these
	monotone bool   // edits only add ink or, in colour, move on to a later ink
}

// limitsToTry returns ever looser limits. The last holds only what the caller demands.
func (w *workshop) limitsToTry() []limits {
	picture := w.original.Solution
	demanded := limits{fixed: w.Locked}
	if w.Abstract || w.Givens {
		return []limits{demanded}
	}
	all, spared := []limits{demanded}, demanded
	if marks := slices.Clone(w.marks); marks != nil {
		for cell, locked := range w.Locked {
			marks[cell] = marks[cell] || locked
		}
		spared.fixed = marks
		all = slices.Insert(all, 0, spared)
	}
	if spared.mirror = axesOf(picture); spared.mirror != (axes{}) && w.original.Givens == nil {
		all = slices.Insert(all, 0, spared)
	}
	return all
}

// permits reports whether the limits allow an edit, and its mirror images with it.
func (w *workshop) permits(e edit) bool {
	if w.monotone && e.value < w.original.Solution.Cells[e.cell] {
		return false
	}
	for _, cell := range w.mirror.orbit(w.puzzle.Solution, e.cell) {
		if cell < 0 || w.fixed != nil && w.fixed[cell] || w.given(cell) {
			return false
		}
	}
	return true
}

// mirrored returns permitted edits together with their mirror images, each cell once.
func (w *workshop) mirrored(edits ...edit) []edit {
	if w.mirror == (axes{}) {
		return edits
	}
	all := make([]edit, 0, 4*len(edits))
	for _, e := range edits {
		for _, cell := range w.mirror.orbit(w.puzzle.Solution, e.cell) {
			all = append(all, edit{cell, e.value})
		}
	}
	slices.SortStableFunc(all, func(a, b edit) int { return a.cell - b.cell })
	return slices.CompactFunc(all, func(a, b edit) bool { return a.cell == b.cell })
}

// isRepresentative reports whether a cell is the first of its orbit, and so stands for them all.
func (w *workshop) isRepresentative(cell int) bool {
	orbit := w.mirror.orbit(w.puzzle.Solution, cell)
	return cell == slices.Min(orbit[:])
}

// axes are the mirror lines of a picture. Each is held as the sum of the rows, or
// of the columns, of any two cells that face each other across it, or is 0 if there is none.
type axes struct{ rows, columns int }

// axesOf finds the mirror lines of the ink, wherever on the paper it lies.
func axesOf(picture *puzzle.Grid) (found axes) {
	top, left, bottom, right := picture.Height, picture.Width, 0, 0
	for cell, value := range picture.Cells {
		if row, col := cell/picture.Width, cell%picture.Width; value != puzzle.Paper {
			top, left, bottom, right = min(top, row), min(left, col), max(bottom, row), max(right, col)
		}
	}
	found = axes{top + bottom, left + right}
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			if picture.At(row, col) != picture.At(top+bottom-row, col) {
				found.rows = 0
			}
			if picture.At(row, col) != picture.At(row, left+right-col) {
				found.columns = 0
			}
		}
	}
	return found
}

// orbit returns a cell and its mirror images, some of them more than once. One that is off the grid is -1.
func (a axes) orbit(picture *puzzle.Grid, cell int) [4]int {
	row, col := cell/picture.Width, cell%picture.Width
	otherRow, otherCol := row, col
	if a.rows != 0 {
		otherRow = a.rows - row
	}
	if a.columns != 0 {
		otherCol = a.columns - col
	}
	if otherRow < 0 || otherRow >= picture.Height || otherCol < 0 || otherCol >= picture.Width {
		return [4]int{cell, -1, -1, -1}
	}
	return [4]int{cell, row*picture.Width + otherCol, otherRow*picture.Width + col, otherRow*picture.Width + otherCol}
}

// smallMarks returns, by cell, the eyes and other small separate marks: patches of one
// value that are a few cells large. Ink holds together at corners, and so paper does not.
// It returns nil if there are none, or so many that they are a texture.
func smallMarks(picture *puzzle.Grid) []bool {
	cells := len(picture.Cells)
	largest, most := min(max(cells/100, 4), 12), max(cells/40, 8)
	marks, seen, count := make([]bool, cells), make([]bool, cells), 0
	var patch []int
	for start, value := range picture.Cells {
		if seen[start] {
			continue
		}
		seen[start], patch = true, append(patch[:0], start)
		outside := false // it is paper that runs off the grid
		for i := 0; i < len(patch); i++ {
			for d := range 9 {
				row, col := patch[i]/picture.Width+d/3-1, patch[i]%picture.Width+d%3-1
				switch next := row*picture.Width + col; {
				case value == puzzle.Paper && d%2 == 0:
				case row < 0 || col < 0 || row >= picture.Height || col >= picture.Width:
					outside = outside || value == puzzle.Paper
				case !seen[next] && picture.Cells[next] == value:
					seen[next], patch = true, append(patch, next)
				}
			}
		}
		if len(patch) <= largest && !outside {
			count++
			for _, cell := range patch {
				marks[cell] = true
			}
		}
	}
	if count == 0 || count > most {
		return nil
	}
	return marks
}
