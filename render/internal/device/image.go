package device

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"

	"golang.org/x/image/draw"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// losslessUpTo is the number of pixels past which a picture is stored as a JPEG, whatever it was.
const losslessUpTo = 4_000_000

// flatten returns a picture without transparency, in grey if it has no colour, and also as a JPEG if it is best stored so.
func flatten(picture image.Image) (flat image.Image, lossy []byte) {
	full := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	draw.Draw(full, full.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(full, full.Rect, picture, picture.Bounds().Min, draw.Over)
	flat = grayIfPossible(full)
	if _, photograph := picture.(*image.YCbCr); !photograph && len(full.Pix)/4 <= losslessUpTo {
		return flat, nil
	}
	var encoded bytes.Buffer
	_ = jpeg.Encode(&encoded, flat, &jpeg.Options{Quality: 95}) // no encoder fails on a buffer and a size that could be decoded
	return flat, encoded.Bytes()
}

func (s *svg) Image(b canvas.Box, picture image.Image) {
	flat, data := flatten(picture)
	format := "jpeg"
	if data == nil {
		var encoded bytes.Buffer
		_ = png.Encode(&encoded, flat)
		format, data = "png", encoded.Bytes()
	}
	s.printf(`<image x="%s" y="%s" width="%s" height="%s" preserveAspectRatio="none" href="data:image/%s;base64,%s"/>`,
		numbers(b.X), numbers(b.Y), numbers(b.W), numbers(b.H), format, base64.StdEncoding.EncodeToString(data))
}

func (p *pdf) Image(b canvas.Box, picture image.Image) {
	flat, lossy := flatten(picture)
	space := "RGB"
	if _, gray := flat.(*image.Gray); gray {
		space = "Gray"
	}
	entries := fmt.Sprintf("/Type /XObject /Subtype /Image /Width %d /Height %d /ColorSpace /Device%s /BitsPerComponent 8", flat.Bounds().Dx(), flat.Bounds().Dy(), space)
	var object reference
	if lossy != nil {
		object = p.file.stream(entries+" /Filter /DCTDecode", lossy)
	} else {
		object = p.file.deflated(entries, samplesOf(flat))
	}
	p.images = append(p.images, object)
	p.op("q")
	p.op(fmt.Sprintf("cm /I%d Do Q", int(object)), b.W, 0, 0, b.H, b.X, p.height-b.Bottom())
}

// samplesOf returns one byte for each pixel of a flat picture in grey, and three in colour.
func samplesOf(flat image.Image) (samples []byte) {
	if gray, ok := flat.(*image.Gray); ok {
		return gray.Pix
	}
	for pixels := flat.(*image.RGBA).Pix; len(pixels) > 0; pixels = pixels[4:] {
		samples = append(samples, pixels[:3]...)
	}
	return samples
}

func (r *raster) Image(b canvas.Box, picture image.Image) {
	r.Fill(b, canvas.White)
	area := image.Rect(r.pixel(b.X), r.pixel(b.Y), r.pixel(b.Right()), r.pixel(b.Bottom()))
	draw.BiLinear.Scale(r.image, area, picture, picture.Bounds(), draw.Over, nil)
}
