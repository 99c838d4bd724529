package layout

import (
	"image"
	"image/color"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
)

// turnedToFit lays a wide puzzle on its side, if upright it would be cramped and so it gains a fifth.
// A mural's tiles stay upright, since they must meet.
func (k card) turnedToFit(room canvas.Box) card {
	comfortable, _ := k.Cells()
	if columns, rows := k.Puzzle.Size(); columns <= rows || k.Tile.exists() {
		return k
	}
	turned := k
	turned.Figure = sideways{k.Figure}
	if upright := k.alone(room); upright < comfortable && turned.alone(room) > 1.2*upright {
		return turned
	}
	return k
}

// sideways is a figure with its top on the left, as a book's wide plates are printed.
type sideways struct{ figure.Figure }

func (s sideways) Size(cell float64) (width, height float64) {
	height, width = s.Figure.Size(cell)
	return width, height
}

func (sideways) Rise(float64) float64 { return 0 }

func (s sideways) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	_, height := s.Size(cell)
	s.Figure.Draw(turned{c, at.Plus(0, height), -1}, canvas.Point{}, cell)
}

// turned is a canvas whose origin lies at a point of another, and which is turned by a quarter.
type turned struct {
	on     canvas.Canvas
	origin canvas.Point
	turn   int // 1 is clockwise, and -1 the other way
}

func (t turned) point(p canvas.Point) canvas.Point {
	return t.origin.Plus(-p.Y*float64(t.turn), p.X*float64(t.turn))
}

func (t turned) points(points []canvas.Point) []canvas.Point {
	placed := make([]canvas.Point, len(points))
	for i, p := range points {
		placed[i] = t.point(p)
	}
	return placed
}

func (t turned) Fill(b canvas.Box, paint color.RGBA) {
	t.on.Fill(t.point(b.Center()).Plus(-b.H/2, -b.W/2).At(b.H, b.W), paint)
}

func (t turned) Rule(from, to canvas.Point, width float64, paint color.RGBA) {
	t.on.Rule(t.point(from), t.point(to), width, paint)
}

func (t turned) Polygon(points []canvas.Point, paint color.RGBA) {
	t.on.Polygon(t.points(points), paint)
}

func (t turned) Stroke(points []canvas.Point, width float64, paint color.RGBA) {
	t.on.Stroke(t.points(points), width, paint)
}

func (t turned) Disc(center canvas.Point, radius float64, paint color.RGBA) {
	t.on.Disc(t.point(center), radius, paint)
}

func (t turned) Text(text canvas.Text) {
	text.At, text.Turn = t.point(text.At), text.Turn+t.turn
	t.on.Text(text)
}

// Image draws nothing, since no figure holds one.
func (turned) Image(canvas.Box, image.Image) {}
