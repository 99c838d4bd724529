package book

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/batch"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// offers follows which lines of a nonogram would decide a cell.
type offers struct {
	grid     *line.Grid
	inks     int
	offering map[int]bool
	changed  []int // lines, since offering was brought up to date
}

func newOffers(n *puzzle.Nonogram) *offers {
	o := &offers{grid: line.New(n), inks: n.Palette.InkCount(), offering: map[int]bool{}}
	o.changed = slices.Collect(batch.Count(o.grid.Lines()))
	return o
}

// before returns how many lines offer a move, and then makes one.
func (o *offers) before(move []puzzle.Placement) int {
	slices.Sort(o.changed)
	for _, l := range slices.Compact(o.changed) {
		if delete(o.offering, l); o.grid.Peek(l) && o.peekedDecides(l) {
			o.offering[l] = true
		}
	}
	o.changed = o.changed[:0]
	width, height := o.grid.Size()
	for _, placed := range move {
		o.grid.Set(placed.Square.Row*width+placed.Square.Col, placed.Cell)
		o.changed = append(o.changed, placed.Square.Row, height+placed.Square.Col)
	}
	return len(o.offering)
}

// peekedDecides reports whether solving a line would leave one value in a cell that has several.
func (o *offers) peekedDecides(l int) bool {
	for word := range o.grid.Mask(l, puzzle.Paper) {
		several := func(mask func(puzzle.Cell) []uint64) (twice uint64) {
			var once uint64
			for value := range puzzle.Cell(o.inks + 1) {
				twice |= once & mask(value)[word]
				once |= mask(value)[word]
			}
			return twice
		}
		if several(func(value puzzle.Cell) []uint64 { return o.grid.Mask(l, value) }) != several(o.grid.PeekedMask) {
			return true
		}
	}
	return false
}
