// Package canvas is the vocabulary in which everything is drawn: seven opaque
// marks, placed in points from the top left. A drawing is a function, not a
// list of marks, so a million-step tour or a long book is never held in memory.
package canvas

import (
	"image"
	"image/color"
	"math"

	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Lengths in points.
const (
	Inch = 72.0
	MM   = Inch / 25.4

	// Hairline and SmallestText are the least that print-on-demand presses accept.
	Hairline     = 0.75
	SmallestText = 7.0
)

// Canvas receives marks. Later marks cover earlier ones. It keeps no slice that it is given.
type Canvas interface {
	// Fill paints a box. On pixels, boxes that touch leave no seam.
	Fill(box Box, paint color.RGBA)
	// Rule draws a level or upright line, which reaches half its width past each
	// end. On pixels, it is sharp, and rules of one width look alike.
	Rule(from, to Point, width float64, paint color.RGBA)
	// Polygon fills a closed outline.
	Polygon(points []Point, paint color.RGBA)
	// Stroke draws a path with round ends and corners.
	Stroke(points []Point, width float64, paint color.RGBA)
	// Disc fills a circle.
	Disc(center Point, radius float64, paint color.RGBA)
	// Text sets one line.
	Text(text Text)
	// Image stretches a picture over a box, with white behind what is transparent.
	Image(box Box, picture image.Image)
}

// Drawing is a picture or a page on white paper. Draw makes the same marks on every call.
type Drawing struct {
	Width, Height float64
	Draw          func(Canvas)
	Plot          bool // it is for a pen, which would trace any paper that was painted
}

// Point is a place, with Y growing downwards.
type Point struct{ X, Y float64 }

// Pt is short for a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Plus returns the point moved right and down.
func (p Point) Plus(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Box is a rectangle, given by its top left corner and its size.
type Box struct{ X, Y, W, H float64 }

// At returns the box of a size whose top left corner is p.
func (p Point) At(width, height float64) Box { return Box{p.X, p.Y, width, height} }

// Corner returns the top left corner.
func (b Box) Corner() Point { return Point{b.X, b.Y} }

// Center returns the middle.
func (b Box) Center() Point { return Point{b.X + b.W/2, b.Y + b.H/2} }

// Right returns the X of the right edge.
func (b Box) Right() float64 { return b.X + b.W }

// Bottom returns the Y of the bottom edge.
func (b Box) Bottom() float64 { return b.Y + b.H }

// Inset returns the box less a margin on every side.
func (b Box) Inset(margin float64) Box {
	return Box{b.X + margin, b.Y + margin, b.W - 2*margin, b.H - 2*margin}
}

// Trim returns the box less strips at its top and bottom.
func (b Box) Trim(top, bottom float64) Box { return Box{b.X, b.Y + top, b.W, b.H - top - bottom} }

// Frame rules the edges of a box.
func Frame(c Canvas, b Box, width float64, paint color.RGBA) {
	corners := [...]Point{{b.X, b.Y}, {b.Right(), b.Y}, {b.Right(), b.Bottom()}, {b.X, b.Bottom()}}
	for i, corner := range corners {
		c.Rule(corner, corners[(i+1)%len(corners)], width, paint)
	}
}

// Underline rules across width, staying between the two ends.
func Underline(c Canvas, from Point, length, width float64, paint color.RGBA) {
	c.Rule(from.Plus(width/2, 0), from.Plus(length-width/2, 0), width, paint)
}

// Align is the share of a line's width that lies left of its anchor.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

// Text is one line, anchored on its baseline.
type Text struct {
	String string
	At     Point
	Align  Align
	Type   typeface.Type
	Paint  color.RGBA
	Turn   int // quarter turns clockwise about At
}

// Box returns the line's width and the height of its capitals.
func (t Text) Box() Box {
	from := t.Start()
	to := t.From(from, t.Type.Shape(t.String).Width, typeface.CapHeight)
	return Box{min(from.X, to.X), min(from.Y, to.Y), math.Abs(to.X - from.X), math.Abs(to.Y - from.Y)}
}

// Along returns the direction of the baseline.
func (t Text) Along() Point { return [...]Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[t.Turn&3] }

// From returns the point that lies so many ems from another, along the baseline and above it.
func (t Text) From(p Point, x, y float64) Point {
	along := t.Along()
	return p.Plus((x*along.X+y*along.Y)*t.Type.Size, (x*along.Y-y*along.X)*t.Type.Size)
}

// Start returns the left end of the baseline.
func (t Text) Start() Point { return t.From(t.At, -t.Type.Shape(t.String).Width*float64(t.Align), 0) }

// Glyphs yields each glyph with its origin.
func (t Text) Glyphs(yield func(*typeface.Form, Point) bool) {
	start := t.Start()
	for _, cluster := range t.Type.Shape(t.String).Clusters {
		for _, glyph := range cluster.Glyphs {
			if !yield(glyph.Form, t.From(start, glyph.X, glyph.Y)) {
				return
			}
		}
	}
}

// Pen is a type and a colour to write in.
type Pen struct {
	typeface.Type
	Paint color.RGBA
}

// Write sets a line on a baseline, and returns its width.
func (p Pen) Write(c Canvas, text string, at Point, align Align) float64 {
	if text != "" {
		c.Text(Text{String: text, At: at, Align: align, Type: p.Type, Paint: p.Paint})
	}
	return p.Width(text)
}

// Middle sets a line with its digits and capitals centred on a point.
func (p Pen) Middle(c Canvas, text string, center Point) {
	c.Text(Text{String: text, At: center.Plus(0, p.Cap()/2), Align: Center, Type: p.Type, Paint: p.Paint})
}

// Paragraph sets lines below top, in the room that [Pen.Height] gives.
func (p Pen) Paragraph(c Canvas, lines []string, top Point, align Align) {
	for i, line := range lines {
		p.Write(c, line, top.Plus(0, p.Ascent()+float64(i)*p.Leading()), align)
	}
}

// Column is Paragraph for lines that start from the side on which their script does, in a column of a width.
func (p Pen) Column(c Canvas, lines []string, top Point, width float64) {
	if len(lines) > 0 && p.Shape(lines[0]).RightToLeft {
		p.Paragraph(c, lines, top.Plus(width, 0), Right)
	} else {
		p.Paragraph(c, lines, top, Left)
	}
}

// Ascent returns the distance from the top of a paragraph to its first baseline.
func (p Pen) Ascent() float64 { return p.Size * 0.95 }

// Height returns the height of a paragraph.
func (p Pen) Height(lines []string) float64 { return float64(len(lines)) * p.Leading() }
