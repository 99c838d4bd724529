package figure

import (
	"image/color"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// The colours that mark squares in an explanation. They are Okabe and Ito's
// vermilion, which every kind of colour vision tells from black and white.
var (
	markInk  = canvas.RGB(0xd55e00)
	markWash = canvas.RGB(0xffdcb8)
)

// lattice places the squares of a grid or a board.
type lattice struct {
	origin        canvas.Point
	cell          float64
	width, height int
}

// Cells under these sides have no room for lines between them, or for a heavier one.
const (
	ruledFrom = 4.5
	heavyFrom = 7.5
)

// weights returns the widths of the thin and the heavy lines around cells of a size.
func weights(cell float64) (thin, heavy float64) {
	thin = max(canvas.Hairline, cell*0.022)
	if cell < heavyFrom {
		return thin, thin
	}
	return thin, max(2*thin, min(cell*0.1, 1.9))
}

// framed places a lattice so that its frame starts at a point.
func framed(at canvas.Point, width, height int, cell float64) lattice {
	_, heavy := weights(cell)
	return lattice{at.Plus(heavy/2, heavy/2), cell, width, height}
}

// framedSize returns the size of a lattice with its frame.
func framedSize(columns, rows int, cell float64) (width, height float64) {
	_, heavy := weights(cell)
	return float64(columns)*cell + heavy, float64(rows)*cell + heavy
}

// point returns where the lines above a row and left of a column cross.
func (l lattice) point(row, col int) canvas.Point {
	return l.origin.Plus(float64(col)*l.cell, float64(row)*l.cell)
}

func (l lattice) box(row, col int) canvas.Box { return l.point(row, col).At(l.cell, l.cell) }

func (l lattice) bounds() canvas.Box {
	return l.origin.At(float64(l.width)*l.cell, float64(l.height)*l.cell)
}

// rule draws every so-manyth inner line, reaching further by left and top.
func (l lattice) rule(c canvas.Canvas, every int, left, top, width float64, paint color.RGBA) {
	for row := every; row < l.height; row += every {
		c.Rule(l.point(row, 0).Plus(-left, 0), l.point(row, l.width), width, paint)
	}
	for col := every; col < l.width; col += every {
		c.Rule(l.point(0, col).Plus(0, -top), l.point(l.height, col), width, paint)
	}
}

// region says which squares belong to a set. It is asked only about squares of the lattice.
type region func(row, col int) bool

func regionOf(squares []puzzle.Square) region {
	set := make(map[puzzle.Square]bool, len(squares))
	for _, square := range squares {
		set[square] = true
	}
	return func(row, col int) bool { return set[puzzle.Square{Row: row, Col: col}] }
}

func nowhere(int, int) bool { return false }

// fill paints a region, a run of squares at a time.
func (l lattice) fill(c canvas.Canvas, inside region, paint color.RGBA) {
	for row := range l.height {
		runs(l.width, func(col int) bool { return inside(row, col) }, func(from, to int) {
			c.Fill(l.point(row, from).At(float64(to-from)*l.cell, l.cell), paint)
		})
	}
}

// outline rules the border of a region.
func (l lattice) outline(c canvas.Canvas, inside region, paint color.RGBA) {
	_, heavy := weights(l.cell)
	l.edges(c, inside, func(a, b bool) bool { return a != b }, heavy, paint)
}

// highlight outlines marked squares, with a white line inside that shows on any ink.
func (l lattice) highlight(c canvas.Canvas, marked region) {
	thin, heavy := weights(l.cell)
	for i := 0; i < l.width*l.height && l.cell >= heavyFrom; i++ {
		if row, col := i/l.width, i%l.width; marked(row, col) {
			canvas.Frame(c, l.box(row, col).Inset((heavy+thin)/2), thin, canvas.White)
		}
	}
	l.outline(c, marked, markInk)
}

// edges rules between the neighbours that it is told to, given whether each is in a region.
func (l lattice) edges(c canvas.Canvas, inside region, between func(a, b bool) bool, width float64, paint color.RGBA) {
	in := func(row, col int) bool {
		return row >= 0 && col >= 0 && row < l.height && col < l.width && inside(row, col)
	}
	for row := range l.height + 1 {
		runs(l.width, func(col int) bool { return between(in(row-1, col), in(row, col)) }, func(from, to int) {
			c.Rule(l.point(row, from), l.point(row, to), width, paint)
		})
	}
	for col := range l.width + 1 {
		runs(l.height, func(row int) bool { return between(in(row, col-1), in(row, col)) }, func(from, to int) {
			c.Rule(l.point(from, col), l.point(to, col), width, paint)
		})
	}
}

// runs calls found with the start and the end of each stretch of 0 to n-1 in which holds is true.
func runs(n int, holds func(int) bool, found func(from, to int)) {
	for i := 0; i < n; i++ {
		from := i
		for i < n && holds(i) {
			i++
		}
		if i > from {
			found(from, i)
		}
	}
}
