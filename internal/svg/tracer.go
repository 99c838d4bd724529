package svg

import (
	"math"
	"math/cmplx"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// tracer follows the commands of a path. A point is x + iy.
type tracer struct {
	path      rasterx.Path
	factor    float64
	at, start complex128
	control   complex128 // the last of the previous curve, which a smooth curve mirrors
	previous  byte       // the previous command, in lower case
}

func (t *tracer) trace(command byte, v []float64) {
	kind, origin := command|0x20, complex128(0)
	if command == kind {
		origin = t.at
	}
	var points []complex128
	for i := len(v) % 2 * 5; i+1 < len(v); i += 2 { // of an arc's seven numbers, only the last two are a point
		points = append(points, origin+complex(v[i]*t.factor, v[i+1]*t.factor))
	}
	switch kind {
	case 'h':
		points = []complex128{complex(real(origin)+v[0]*t.factor, imag(t.at))}
	case 'v':
		points = []complex128{complex(real(t.at), imag(origin)+v[0]*t.factor)}
	case 's':
		kind, points = 'c', append([]complex128{t.mirrored('c')}, points...)
	case 't':
		kind, points = 'q', append([]complex128{t.mirrored('q')}, points...)
	case 'z':
		points = []complex128{t.start}
	}
	t.add(kind, points, v)
	t.at, t.control, t.previous = points[len(points)-1], points[max(0, len(points)-2)], kind
}

func (t *tracer) mirrored(curve byte) complex128 {
	if t.previous != curve {
		return t.at
	}
	return 2*t.at - t.control
}

func (t *tracer) add(kind byte, points []complex128, v []float64) {
	if kind != 'm' && (t.previous == 'z' || t.previous == 0) {
		t.path.Start(fixedPoint(t.at))
	}
	switch kind {
	case 'm':
		t.start = points[0]
		t.path.Start(fixedPoint(t.start))
	case 'z':
		t.path.Stop(true)
	case 'q':
		t.path.QuadBezier(fixedPoint(points[0]), fixedPoint(points[1]))
	case 'c':
		t.path.CubeBezier(fixedPoint(points[0]), fixedPoint(points[1]), fixedPoint(points[2]))
	case 'a':
		t.arc(points[0], v)
	default:
		t.path.Line(fixedPoint(points[0]))
	}
}

func (t *tracer) arc(end complex128, v []float64) {
	rx, ry := math.Abs(v[0])*t.factor, math.Abs(v[1])*t.factor
	fixedPoint(complex(rx, ry)) // refuses an absurd radius
	if fixedPoint(end) == fixedPoint(t.at) || min(rx, ry) < 0.01 {
		t.path.Line(fixedPoint(end))
		return
	}
	x, y := rasterx.FindEllipseCenter(&rx, &ry, v[2]*math.Pi/180, real(t.at), imag(t.at), real(end), imag(end), v[4] == 0, v[3] == 0)
	rasterx.AddArc([]float64{rx, ry, v[2], v[3], v[4], real(end), imag(end)}, x, y, real(t.at), imag(t.at), &t.path)
}

func fixedPoint(p complex128) fixed.Point26_6 {
	if !(cmplx.Abs(p) < 1e7) {
		panic(errTooFar)
	}
	return rasterx.ToFixedP(real(p), imag(p))
}
