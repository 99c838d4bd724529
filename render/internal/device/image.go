package device

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/draw"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// losslessUpTo is the number of pixels past which a picture is stored as a JPEG, whatever it was.
const losslessUpTo = 4_000_000

// encodeImage returns a picture without transparency, as "jpeg" or "png".
func encodeImage(picture image.Image) (data []byte, format string) {
	flat := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, picture.Bounds().Min, draw.Over)
	// Neither encoder fails on a buffer and a size that could be decoded.
	var encoded bytes.Buffer
	if _, photograph := picture.(*image.YCbCr); photograph || len(flat.Pix)/4 > losslessUpTo {
		_ = jpeg.Encode(&encoded, grayIfPossible(flat), &jpeg.Options{Quality: 95})
		return encoded.Bytes(), "jpeg"
	}
	_ = png.Encode(&encoded, grayIfPossible(flat))
	return encoded.Bytes(), "png"
}

func (s *svg) Image(b canvas.Box, picture image.Image) {
	data, format := encodeImage(picture)
	s.printf(`<image x="%s" y="%s" width="%s" height="%s" preserveAspectRatio="none" href="data:image/%s;base64,%s"/>`,
		numbers(b.X), numbers(b.Y), numbers(b.W), numbers(b.H), format, base64.StdEncoding.EncodeToString(data))
}

func (p *pdf) Image(b canvas.Box, picture image.Image) {
	p.flush()
	data, format := encodeImage(picture)
	name, options := fmt.Sprintf("%x", sha256.Sum256(data)), fpdf.ImageOptions{ImageType: format, AllowNegativePosition: true}
	p.file.RegisterImageOptionsReader(name, options, bytes.NewReader(data))
	p.file.ImageOptions(name, b.X, b.Y, b.W, b.H, false, options, 0, "")
}

func (r *raster) Image(b canvas.Box, picture image.Image) {
	r.Fill(b, canvas.White)
	area := image.Rect(r.pixel(b.X), r.pixel(b.Y), r.pixel(b.Right()), r.pixel(b.Bottom()))
	draw.BiLinear.Scale(r.image, area, picture, picture.Bounds(), draw.Over, nil)
}
