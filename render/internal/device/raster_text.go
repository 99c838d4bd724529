package device

import (
	"image"
	"math"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// stamp is a glyph as it is printed. Its coverage is kept, because a page repeats ten digits hundreds of times.
type stamp struct {
	form    *typeface.Form
	em      canvas.Point // one em along the baseline, in pixels
	quarter int          // of a pixel, by which the origin lies to the right
}

func (r *raster) Text(text canvas.Text) {
	if r.skips(text.Type.Size*float64(2+len(text.String)), text.At) { // it may be turned
		return
	}
	along, size, ink := text.Along(), text.Type.Size*r.scale, image.NewUniform(text.Paint)
	for form, origin := range text.Glyphs {
		quarters := int(math.Round(origin.X * r.scale * 4))
		key := stamp{form, canvas.Pt(along.X*size, along.Y*size), quarters & 3}
		if r.stamps[key] == nil {
			r.stamps[key] = key.coverage()
		}
		r.print(r.stamps[key], image.Pt(quarters>>2, r.pixel(origin.Y)), ink)
	}
}

// place returns where a point of the outline lies, in pixels from the origin.
func (s stamp) place(p opentype.SegmentPoint) (x, y float32) {
	along, down := float32(s.em.X), float32(s.em.Y)
	return p.X*along + p.Y*down + float32(s.quarter)/4, p.X*down - p.Y*along
}

func (s stamp) coverage() *image.Alpha {
	var area image.Rectangle
	for _, segment := range s.form.Outline {
		for _, p := range segment.ArgsSlice() {
			x, y := s.place(p)
			area = area.Union(image.Rect(int(x)-1, int(y)-1, int(x)+2, int(y)+2))
		}
	}
	pen, mask := vector.NewRasterizer(area.Dx(), area.Dy()), image.NewAlpha(area)
	for _, segment := range s.form.Outline {
		var xs, ys [3]float32
		for i, p := range segment.ArgsSlice() {
			x, y := s.place(p)
			xs[i], ys[i] = x-float32(area.Min.X), y-float32(area.Min.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(xs[0], ys[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(xs[0], ys[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(xs[0], ys[0], xs[1], ys[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2])
		}
	}
	pen.ClosePath()
	pen.Draw(mask, area, image.Opaque, image.Point{})
	return mask
}
