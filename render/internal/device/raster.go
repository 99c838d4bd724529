package device

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/fogleman/gg"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// Pixels returns the size of a drawing at a resolution, as floats so that an absurd one cannot overflow.
func Pixels(d canvas.Drawing, dpi float64) (width, height float64) {
	scale := dpi / canvas.Inch
	return max(math.Round(d.Width*scale), 1), max(math.Round(d.Height*scale), 1)
}

// raster draws with gg. It converts to pixels itself, because gg's own scaling
// blurs text and leaves line widths alone.
type raster struct {
	watch
	scale    float64
	whole    image.Rectangle
	image    *image.RGBA // a band of the whole, which is all of it unless that is large
	gg       *gg.Context
	stamps   map[stamp]*image.Alpha
	segments map[segment]*image.Alpha
}

func newRaster(ctx context.Context, d canvas.Drawing, dpi float64) *raster {
	width, height := Pixels(d, dpi)
	pixels := &image.RGBA{Rect: image.Rect(0, 0, int(width), int(height)), Stride: 4 * int(width)}
	r := &raster{
		watch: watch{ctx: ctx}, scale: dpi / canvas.Inch, image: pixels, gg: gg.NewContextForRGBA(pixels),
		stamps: map[stamp]*image.Alpha{}, segments: map[segment]*image.Alpha{},
	}
	// gg has now seen the whole size. From here on the image holds one band of it.
	r.whole, pixels.Rect.Max.Y = pixels.Rect, min(max(bandPixels/int(width), 1), int(height))
	pixels.Pix = make([]uint8, pixels.Stride*pixels.Rect.Dy())
	r.gg.SetLineCapRound()
	r.gg.SetLineJoinRound()
	return r
}

// draw replaces the image with a drawing.
func (r *raster) draw(d canvas.Drawing) error {
	r.paint(r.image.Rect, canvas.White)
	d.Draw(r)
	return r.ctx.Err()
}

// pixel rounds to a pixel's edge. The nudge keeps an exact half, reached by two
// different sums, from going both ways.
func (r *raster) pixel(length float64) int { return int(math.Floor(length*r.scale + 0.5001)) }

func (r *raster) paint(area image.Rectangle, paint color.RGBA) {
	if area = area.Intersect(r.image.Rect); area.Empty() || r.stopped() {
		return
	}
	first := r.image.Pix[r.image.PixOffset(area.Min.X, area.Min.Y):][:4*area.Dx()]
	for i := 0; i < len(first); i += 4 {
		first[i], first[i+1], first[i+2], first[i+3] = paint.R, paint.G, paint.B, 0xff
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(r.image.Pix[r.image.PixOffset(area.Min.X, y):], first)
	}
}

func (r *raster) Fill(b canvas.Box, paint color.RGBA) {
	r.paint(image.Rect(r.pixel(b.X), r.pixel(b.Y), r.pixel(b.Right()), r.pixel(b.Bottom())), paint)
}

func (r *raster) Rule(from, to canvas.Point, width float64, paint color.RGBA) {
	thickness := max(r.pixel(width), 1)
	area := image.Rect(r.pixel(from.X), r.pixel(from.Y), r.pixel(to.X), r.pixel(to.Y))
	area.Max = area.Max.Add(image.Pt(thickness, thickness))
	r.paint(area.Sub(image.Pt(thickness/2, thickness/2)), paint)
}

// skips reports whether a mark need not be drawn: it keeps further than reach from the band, or the context has ended.
func (r *raster) skips(reach float64, points ...canvas.Point) bool {
	top, bottom := math.Inf(1), math.Inf(-1)
	for _, p := range points {
		top, bottom = min(top, p.Y), max(bottom, p.Y)
	}
	return r.stopped() || (bottom+reach)*r.scale < float64(r.image.Rect.Min.Y-2) || (top-reach)*r.scale > float64(r.image.Rect.Max.Y+2)
}

func (r *raster) trace(points []canvas.Point, paint color.RGBA) {
	r.gg.SetColor(paint)
	for _, p := range points {
		r.gg.LineTo(p.X*r.scale, p.Y*r.scale)
	}
}

func (r *raster) Polygon(points []canvas.Point, paint color.RGBA) {
	if !r.skips(0, points...) {
		r.trace(points, paint)
		r.gg.Fill()
	}
}

// longPath is the most points that gg strokes at once. Its time grows with the
// square of the segments that cross a row of pixels.
const longPath = 64

func (r *raster) Stroke(points []canvas.Point, width float64, paint color.RGBA) {
	if len(points) > longPath {
		r.stampPath(points, width, paint)
	} else if !r.skips(width, points...) {
		r.trace(points, paint)
		r.gg.SetLineWidth(width * r.scale)
		r.gg.Stroke()
	}
}

// segment is a line, in quarters of a pixel from the corner of the pixel in which it starts.
type segment struct {
	from, to image.Point
	width    float64
}

// stampPath strokes each shape of segment once, and then copies it. A tour has only eight.
func (r *raster) stampPath(points []canvas.Point, width float64, paint color.RGBA) {
	ink := image.NewUniform(paint)
	quarters := func(p canvas.Point) image.Point { return image.Pt(r.pixel(4*p.X), r.pixel(4*p.Y)) }
	for i := 1; i < len(points); i++ {
		if r.skips(width, points[i-1:i+1]...) {
			continue
		}
		from, to := quarters(points[i-1]), quarters(points[i])
		corner := from.Div(4)
		line := segment{from.Sub(corner.Mul(4)), to.Sub(corner.Mul(4)), width * r.scale}
		if r.segments[line] == nil {
			r.segments[line] = line.coverage()
		}
		r.print(r.segments[line], corner, ink)
	}
}

func (s segment) coverage() *image.Alpha {
	area := image.Rectangle{s.from.Div(4), s.to.Div(4)}.Canon().Inset(-int(s.width/2) - 2)
	pen := gg.NewContext(area.Dx(), area.Dy())
	pen.Translate(-float64(area.Min.X), -float64(area.Min.Y))
	pen.DrawLine(float64(s.from.X)/4, float64(s.from.Y)/4, float64(s.to.X)/4, float64(s.to.Y)/4)
	pen.SetLineWidth(s.width)
	pen.Stroke()
	mask := pen.AsMask()
	mask.Rect = area
	return mask
}

// print lays ink through a mask whose origin is put at a pixel.
func (r *raster) print(mask *image.Alpha, at image.Point, ink *image.Uniform) {
	draw.DrawMask(r.image, mask.Rect.Add(at), ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
}

func (r *raster) Disc(center canvas.Point, radius float64, paint color.RGBA) {
	if !r.skips(radius, center) {
		r.gg.SetColor(paint)
		r.gg.DrawCircle(center.X*r.scale, center.Y*r.scale, radius*r.scale)
		r.gg.Fill()
	}
}
