package device

import (
	"image"
	"image/color"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// bandPixels is the most pixels held at once, at four bytes each. A page at 600 dpi is just one band.
var bandPixels = 36_000_000

// bands is a picture too large to hold, for an encoder that reads it from the
// top down. The drawing is drawn again for each band of rows.
type bands struct {
	raster  *raster
	drawing canvas.Drawing
	gray    bool
	// The last colour returned is kept, since making a color.Color allocates.
	last  [4]uint8
	color color.Color
}

// newBands takes a raster that has drawn its first band.
func newBands(r *raster, d canvas.Drawing) *bands {
	b := &bands{raster: r, drawing: d, gray: isGray(r.image)}
	for b.gray && r.image.Rect.Max.Y < r.whole.Max.Y {
		b.moveTo(r.image.Rect.Max.Y)
		b.gray = isGray(r.image)
	}
	return b
}

func (b *bands) moveTo(top int) {
	band := &b.raster.image.Rect
	*band = band.Add(image.Pt(0, min(top, b.raster.whole.Max.Y-band.Dy())-band.Min.Y))
	_ = b.raster.draw(b.drawing) // if the context has ended, the encoder's writer says so
}

func (b *bands) Bounds() image.Rectangle { return b.raster.whole }

// Opaque spares the encoder a search for transparency.
func (b *bands) Opaque() bool { return true }

func (b *bands) ColorModel() color.Model {
	if b.gray {
		return color.GrayModel
	}
	return color.RGBAModel
}

func (b *bands) At(x, y int) color.Color {
	band := b.raster.image
	if y < band.Rect.Min.Y || y >= band.Rect.Max.Y {
		b.moveTo(y)
	}
	if pixel := [4]uint8(band.Pix[band.PixOffset(x, y):]); pixel != b.last {
		b.last, b.color = pixel, b.ColorModel().Convert(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]})
	}
	return b.color
}
