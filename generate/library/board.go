package library

import (
	"image"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// board is a drawing that others are pasted on.
type board struct{ *picture.Drawing }

func newBoard(width, height int, palette puzzle.Palette) board {
	const bareCost = 128 // a stray cell on bare paper is plain to see
	return board{&picture.Drawing{
		Grid: puzzle.NewGrid(width, height, puzzle.Paper), Palette: palette, Cost: slices.Repeat([]uint8{bareCost}, width*height),
	}}
}

// paste copies a drawing that has the board's palette, enlarged by a factor.
func (b board) paste(d *picture.Drawing, corner image.Point, zoom int) {
	for y := range zoom * d.Grid.Height {
		for x := range zoom * d.Grid.Width {
			from, to := y/zoom*d.Grid.Width+x/zoom, (corner.Y+y)*b.Grid.Width+corner.X+x
			b.Grid.Cells[to], b.Cost[to] = d.Grid.Cells[from], d.Cost[from]
		}
	}
}
