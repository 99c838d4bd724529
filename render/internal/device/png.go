package device

import (
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// quickFrom is the number of pixels past which compression favours speed.
const quickFrom = 12_000_000

// PNG writes a drawing with its resolution recorded, in grey if it has no colour.
func PNG(ctx context.Context, w io.Writer, d canvas.Drawing, dpi float64) error {
	r := newRaster(ctx, d, dpi)
	if err := r.draw(d); err != nil {
		return err
	}
	var encoder png.Encoder
	if r.whole.Dx()*r.whole.Dy() > quickFrom {
		encoder.CompressionLevel = png.BestSpeed
	}
	out := &resolutionWriter{ctx: ctx, w: w, dpi: dpi}
	if r.image.Rect == r.whole {
		return encoder.Encode(out, grayIfPossible(r.image))
	}
	return encoder.Encode(out, newBands(r, d))
}

func isGray(picture *image.RGBA) bool {
	for i := 0; i < len(picture.Pix); i += 4 {
		if picture.Pix[i] != picture.Pix[i+1] || picture.Pix[i] != picture.Pix[i+2] {
			return false
		}
	}
	return true
}

func grayIfPossible(full *image.RGBA) image.Image {
	if !isGray(full) {
		return full
	}
	gray := image.NewGray(full.Rect)
	for i := range gray.Pix {
		gray.Pix[i] = full.Pix[4*i]
	}
	return gray
}

// resolutionWriter inserts the pHYs chunk, which image/png does not write, after
// the header. It also stops the encoder when the context ends.
type resolutionWriter struct {
	ctx     context.Context
	w       io.Writer
	dpi     float64
	written int
}

// pngHeader is the length of the signature and the IHDR chunk.
const pngHeader = 8 + 25

func (r *resolutionWriter) Write(data []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	out := data
	if end := pngHeader - r.written; end > 0 && end <= len(data) {
		out = slices.Concat(data[:end], resolutionChunk(r.dpi), data[end:])
	}
	if _, err := r.w.Write(out); err != nil {
		return 0, err
	}
	r.written += len(data)
	return len(data), nil
}

func resolutionChunk(dpi float64) []byte {
	const inMetres = 1
	perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(dpi/0.0254)))
	chunk := slices.Concat([]byte("\x00\x00\x00\x09pHYs"), perMetre, perMetre, []byte{inMetres})
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}
