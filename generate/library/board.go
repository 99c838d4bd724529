package library

import (
	"image"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// board is a drawing that others are pasted on.
type board struct {
	*picture.Drawing
	colors int // the most inks, or 0 for black and white
}

// newBoard returns bare paper, and the palette of the drawing that is to be its subject.
func newBoard(width, height int, subject *picture.Drawing, colors int) board {
	const bareCost = 128 // a stray cell on bare paper is plain to see
	return board{&picture.Drawing{
		Grid: puzzle.NewGrid(width, height, puzzle.Paper), Palette: puzzle.Palette{Inks: slices.Clone(subject.Palette.Inks)},
		Cost: slices.Repeat([]uint8{bareCost}, width*height),
	}, colors}
}

func sizeOf(d *picture.Drawing) image.Point { return image.Pt(d.Grid.Size()) }

func (b board) has(at image.Point) bool { return at.In(image.Rectangle{Max: sizeOf(b.Drawing)}) }

// paste copies the ink of a drawing, enlarged by a factor. What falls beyond the board is cut off.
func (b board) paste(d *picture.Drawing, corner image.Point, zoom int) {
	for y := range zoom * d.Grid.Height {
		for x := range zoom * d.Grid.Width {
			from, at := y/zoom*d.Grid.Width+x/zoom, corner.Add(image.Pt(x, y))
			if !b.has(at) {
				continue
			}
			to := at.Y*b.Grid.Width + at.X
			if ink := d.Grid.Cells[from]; ink != puzzle.Paper {
				b.Grid.Cells[to] = b.inkFor(d.Palette, ink)
			}
			if d.Grid.Cells[from] != puzzle.Paper || b.Grid.Cells[to] == puzzle.Paper {
				b.Cost[to] = d.Cost[from]
			}
		}
	}
}

// inkFor returns the board's ink for one of another palette: a new one if there is room and none is like it.
func (b board) inkFor(palette puzzle.Palette, cell puzzle.Cell) puzzle.Cell {
	if b.colors == 0 {
		return puzzle.Black
	}
	const alike = 100 // in red, green and blue
	wanted, nearest, least := palette.Inks[cell-1], 0, math.Inf(1)
	for i, ink := range b.Palette.Inks {
		c, w := ink.Color, wanted.Color
		apart := math.Hypot(math.Hypot(float64(c.R)-float64(w.R), float64(c.G)-float64(w.G)), float64(c.B)-float64(w.B))
		if ink.Letter == wanted.Letter {
			apart = 0
		}
		if apart < least {
			nearest, least = i, apart
		}
	}
	if len(b.Palette.Inks) < b.colors && least > alike {
		b.Palette.Inks, nearest = append(b.Palette.Inks, wanted), len(b.Palette.Inks)
	}
	return puzzle.Cell(nearest + 1)
}

// isFree reports whether a drawing could be pasted whole, and keep clear of the ink above a row.
func (b board) isFree(d *picture.Drawing, corner image.Point, zoom, above int) bool {
	box := image.Rectangle{corner, corner.Add(sizeOf(d).Mul(zoom))}
	if !box.In(image.Rect(0, 0, b.Grid.Width, above)) {
		return false
	}
	box = box.Inset(-1).Intersect(image.Rect(0, 0, b.Grid.Width, above))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		if slices.Max(b.Grid.Cells[y*b.Grid.Width:][box.Min.X:box.Max.X]) != puzzle.Paper {
			return false
		}
	}
	return true
}

// pasteInFront pastes a drawing so that it hides what is behind it, with a line of paper between.
func (b board) pasteInFront(d *picture.Drawing, corner image.Point) {
	for y := range d.Grid.Height {
		var span image.Rectangle
		for x := range d.Grid.Width {
			if d.Grid.At(y, x) != puzzle.Paper {
				span = span.Union(image.Rect(x-1, y-1, x+2, y+2))
			}
		}
		span = span.Add(corner).Intersect(image.Rectangle{Max: sizeOf(b.Drawing)})
		for row := span.Min.Y; row < span.Max.Y; row++ {
			clear(b.Grid.Cells[row*b.Grid.Width:][span.Min.X:span.Max.X])
		}
	}
	b.paste(d, corner, 1)
}
