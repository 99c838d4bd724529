package device

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

func TestBandsGiveTheSameFileAsOnePiece(t *testing.T) {
	usual := bandPixels
	t.Cleanup(func() { bandPixels = usual })
	var zigzag []canvas.Point
	for i := range 2 * longPath {
		zigzag = append(zigzag, canvas.Pt(float64(i)*0.7, 5+float64(i%3)*40))
	}
	for _, last := range []color.RGBA{canvas.Dark, {200, 0, 0, 255}} {
		drawing := canvas.Drawing{Width: 100, Height: 100, Draw: func(c canvas.Canvas) {
			c.Image(canvas.Box{X: 70, Y: 10, W: 20, H: 60}, &image.Gray{Pix: []uint8{0, 90, 180, 255}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)})
			c.Stroke(zigzag, 0.3, canvas.Mid)
			c.Stroke(zigzag[:3], 2, canvas.Black)
			c.Polygon([]canvas.Point{{X: 5, Y: 5}, {X: 30, Y: 90}, {X: 9, Y: 70}}, canvas.Dark)
			c.Disc(canvas.Pt(50, 50), 17, canvas.Mid)
			canvas.Pen{Type: typeface.Family{}.Type(typeface.Bold, 40), Paint: canvas.Black}.Middle(c, "Ag", canvas.Pt(50, 50))
			c.Fill(canvas.Box{X: 10, Y: 97, W: 5, H: 3}, last) // in the last band
		}}
		var files [2]bytes.Buffer
		for i, pixels := range []int{usual, 200 * 23} {
			bandPixels = pixels
			if err := PNG(t.Context(), &files[i], drawing, 144); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.Equal(files[0].Bytes(), files[1].Bytes()) {
			t.Errorf("with %v in the last band, the files differ", last)
		}
	}
}
