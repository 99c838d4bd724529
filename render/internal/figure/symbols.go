package figure

import (
	"image/color"
	"math"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// symbol is a small shape within about 1 of the origin, made of outlines that
// are filled in turn. It needs no font, and no line that could print too thin.
type symbol []outline

type outline struct {
	points []canvas.Point
	hollow bool // painted in the colour behind the symbol
}

func (s symbol) draw(c canvas.Canvas, center canvas.Point, radius float64, paint, behind color.RGBA) {
	var placed []canvas.Point
	for _, part := range s {
		placed = placed[:0]
		for _, p := range part.points {
			placed = append(placed, center.Plus(p.X*radius, p.Y*radius))
		}
		if part.hollow {
			c.Polygon(placed, behind)
		} else {
			c.Polygon(placed, paint)
		}
	}
}

// shape makes a symbol from pairs of coordinates.
func shape(xy ...float64) symbol {
	var points []canvas.Point
	for i := 0; i < len(xy); i += 2 {
		points = append(points, canvas.Pt(xy[i], xy[i+1]))
	}
	return symbol{{points: points}}
}

// round makes a shape whose corners lie at equal angles, at each of the radii in turn.
func round(corners int, radii ...float64) symbol {
	var xy []float64
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		xy = append(xy, sin*radii[i%len(radii)], -cos*radii[i%len(radii)])
	}
	return shape(xy...)
}

func (s symbol) mapped(move func(canvas.Point) canvas.Point) symbol {
	moved := make(symbol, len(s))
	for i, part := range s {
		moved[i].hollow = part.hollow
		for _, p := range part.points {
			moved[i].points = append(moved[i].points, move(p))
		}
	}
	return moved
}

// moved scales a symbol, then shifts it.
func (s symbol) moved(scale, dx, dy float64) symbol {
	return s.mapped(func(p canvas.Point) canvas.Point { return canvas.Pt(p.X*scale+dx, p.Y*scale+dy) })
}

// turned gives a quarter turn clockwise.
func (s symbol) turned() symbol {
	return s.mapped(func(p canvas.Point) canvas.Point { return canvas.Pt(-p.Y, p.X) })
}

func (s symbol) with(other symbol) symbol { return append(s[:len(s):len(s)], other...) }

func (s symbol) without(hole symbol) symbol {
	return s.with(symbol{{points: hole[0].points, hollow: true}})
}

// symbols returns one for each possible ink, the easiest to tell apart first.
// None is a cross, which marks an empty cell, or could pass for a digit.
func symbols() []symbol {
	var (
		disc      = round(16, 0.88)
		dot       = round(10, 0.44)
		square    = shape(-.8, -.8, .8, -.8, .8, .8, -.8, .8)
		diamond   = round(4, 1.1)
		triangle  = shape(0, -.95, 1.05, .85, -1.05, .85)
		frame     = triangle.without(triangle.moved(0.46, 0, 0.14))
		bar       = shape(-1, -.28, 1, -.28, 1, .28, -1, .28)
		hourglass = shape(-.85, -.95, .85, -.95, .14, 0, .85, .95, -.85, .95, -.14, 0)
		chevron   = shape(0, -.85, 1.05, .25, .6, .75, 0, .05, -.6, .75, -1.05, .25)
		heart     = shape(0, -.45, .25, -.82, .6, -.9, .92, -.68, 1, -.3, .8, .15, 0, .95, -.8, .15, -1, -.3, -.92, -.68, -.6, -.9, -.25, -.82)
		arrow     = shape(0, -1.05, .95, .05, .3, .05, .3, 1, -.3, 1, -.3, .05, -.95, .05)
	)
	return []symbol{
		triangle,
		disc,
		round(10, 1.18, 0.5).moved(1, 0, 0.1),
		hourglass,
		frame.turned().turned(),
		heart,
		diamond,
		square,
		dot.moved(1, 0, -0.55).with(dot.moved(1, -0.6, 0.5)).with(dot.moved(1, 0.6, 0.5)),
		disc.moved(1.1, 0.1, 0).without(disc.moved(0.85, 0.55, -0.15)),
		diamond.without(diamond.moved(0.5, 0, 0)),
		chevron,
		// These three come late: after a number, they can look like a nought or a sum.
		square.without(square.moved(0.52, 0, 0)),
		bar.with(bar.turned()),
		bar.moved(0.9, 0, -0.5).with(bar.moved(0.9, 0, 0.5)),
		hourglass.turned(),
		arrow,
		triangle.turned(),
		square.moved(0.6, -0.48, -0.48).with(square.moved(0.6, 0.48, 0.48)),
		frame,
		disc.moved(1.15, 0, 0).without(disc.moved(0.8, 0, 0)).with(dot.moved(0.8, 0, 0)),
		triangle.turned().turned(),
		shape(-.9, -.9, -.3, -.9, -.3, .3, .3, .3, .3, -.9, .9, -.9, .9, .9, -.9, .9),
		arrow.turned().turned().turned(),
		chevron.turned().turned(),
	}
}

// chessKnight returns the piece, facing left. The built-in font has none.
func chessKnight() symbol {
	piece := shape(22, 96, 84, 96, 84, 88, 78, 84, 80, 70, 81, 55, 78, 40, 71, 27, 61, 18, 50, 14, 46, 3, 40, 14, 33, 6, 32, 19,
		26, 27, 22, 37, 12, 53, 11, 60, 16, 65, 22, 66, 27, 60, 33, 56, 41, 54, 47, 48, 46, 57, 38, 67, 31, 76, 29, 84, 22, 88)
	return piece.without(round(8, 3.4).moved(1, 34, 32)).moved(0.02, -1, -1)
}
