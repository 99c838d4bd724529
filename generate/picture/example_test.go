package picture_test

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"log"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func ExampleText() {
	drawing, err := picture.Text("Hi ♥").Draw(context.Background(), picture.Options{Width: 25, Height: 7})
	if err != nil {
		log.Fatal(err)
	}
	nonogram := puzzle.NewNonogram(drawing.Grid, drawing.Palette)
	fmt.Println(strings.Join(nonogram.Lines(drawing.Grid), "\n"))
	// Output:
	// XX..XX.XXXX....XX.XX.
	// XX..XX..XX....XXXXXXX
	// XX..XX..XX....XXXXXXX
	// XXXXXX..XX....XXXXXXX
	// XX..XX..XX.....XXXXX.
	// XX..XX..XX......XXX..
	// XX..XX.XXXX......X...
}

// The transparent margin is cropped, and each ink gets a letter that suggests its colour.
func ExampleImage() {
	img := image.NewNRGBA(image.Rect(0, 0, 200, 200))
	draw.Draw(img, image.Rect(30, 40, 170, 100), image.NewUniform(color.NRGBA{R: 220, A: 255}), image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(70, 100, 130, 140), image.NewUniform(color.NRGBA{G: 150, A: 255}), image.Point{}, draw.Src)

	drawing, err := picture.Image("toadstool", img).Draw(context.Background(), picture.Options{Width: 7, Colors: 2})
	if err != nil {
		log.Fatal(err)
	}
	nonogram := puzzle.NewNonogram(drawing.Grid, drawing.Palette)
	fmt.Println(strings.Join(nonogram.Lines(drawing.Grid), "\n"))
	// Output:
	// rrrrrrr
	// rrrrrrr
	// rrrrrrr
	// ..ggg..
	// ..ggg..
}
