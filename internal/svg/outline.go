package svg

import (
	"math"
	"slices"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// outline takes the straight pieces that rasterx makes of a path, and adds them to the canvas.
type outline struct {
	rasterx.Scanner // the methods that are never called
	painter         *painter
	matrix          rasterx.Matrix2D
	factor          float64 // by which the path was enlarged
	xs, ys          []float64
	lastY           float64
}

func (o *outline) SetBounds(int, int)     {}
func (o *outline) Clear()                 {}
func (o *outline) SetWinding(bool)        {}
func (o *outline) Line(b fixed.Point26_6) { o.painter.canvas.LineTo(o.place(b)) }

// Start begins a piece. The pieces of a stroke are closed only when taken together, and gg would close each.
// So they are joined by way of the left margin: level edges fill nothing, and those in the margin cancel out.
func (o *outline) Start(a fixed.Point26_6) {
	o.painter.leaveByMargin()
	x, y := o.place(a)
	o.painter.canvas.LineTo(-1, y)
	o.painter.canvas.LineTo(x, y)
}

func (p *painter) leaveByMargin() {
	if at, isStarted := p.canvas.GetCurrentPoint(); isStarted {
		p.canvas.LineTo(-1, at.Y)
	}
}

func (o *outline) place(point fixed.Point26_6) (x, y float64) {
	x, y = float64(point.X)/64/o.factor, float64(point.Y)/64/o.factor
	o.xs, o.ys = append(o.xs, x), append(o.ys, y)
	if x, y = o.matrix.Transform(x, y); !(math.Abs(x)+math.Abs(y) < 1e5) {
		panic(errTooFar)
	}
	o.painter.spend(4 + int(math.Abs(y-o.lastY)))
	o.lastY = y
	return x, y
}

// box returns the bounds of the path so far, in its own units.
func (o *outline) box() rectangle {
	if len(o.xs) == 0 {
		return rectangle{}
	}
	x, y := slices.Min(o.xs), slices.Min(o.ys)
	return rectangle{x, y, slices.Max(o.xs) - x, slices.Max(o.ys) - y}
}
