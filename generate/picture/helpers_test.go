package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

var (
	black  = color.NRGBA{A: 255}
	white  = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	red    = color.NRGBA{R: 210, G: 30, B: 30, A: 255}
	green  = color.NRGBA{R: 30, G: 130, B: 50, A: 255}
	blue   = color.NRGBA{R: 30, G: 80, B: 200, A: 255}
	yellow = color.NRGBA{R: 255, G: 230, B: 90, A: 255}
)

func sheet(width, height int, ground color.Color) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	box(img, img.Rect, ground)
	return img
}

func box(img *image.NRGBA, r image.Rectangle, c color.Color) {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
}

// ring paints the pixels between two distances from a point. A disc has an inner radius of 0.
func ring(img *image.NRGBA, x, y, inner, outer float64, c color.NRGBA) {
	for py := int(y - outer); py <= int(y+outer); py++ {
		for px := int(x - outer); px <= int(x+outer); px++ {
			if d := math.Hypot(float64(px)+0.5-x, float64(py)+0.5-y); d >= inner && d <= outer {
				img.SetNRGBA(px, py, c)
			}
		}
	}
}

// face is a disc with two eyes, each smaller than a cell of a 20x20 grid.
func face(ground color.Color, skin color.NRGBA) *image.NRGBA {
	img := sheet(260, 240, ground)
	ring(img, 120, 120, 0, 100, skin)
	ring(img, 82, 90, 0, 4.5, black)
	ring(img, 158, 90, 0, 4.5, black)
	return img
}

// sprite draws rows of letters, enlarged by a factor, with a margin of one block.
func sprite(factor float64, ground color.NRGBA, rows ...string) *image.NRGBA {
	colors := map[rune]color.NRGBA{'.': ground, 'X': black, 'r': red, 'g': green, 'b': blue}
	edge := func(blocks int) int { return int(math.Round(float64(blocks) * factor)) }
	img := sheet(edge(len(rows[0])+2), edge(len(rows)+2), ground)
	for y, row := range rows {
		for x, letter := range row {
			box(img, image.Rect(edge(x+1), edge(y+1), edge(x+2), edge(y+2)), colors[letter])
		}
	}
	return img
}

func encodePNG(t testing.TB, img image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// mustDraw also checks what every drawing promises.
func mustDraw(t testing.TB, source picture.Source, options picture.Options) *picture.Drawing {
	t.Helper()
	d, err := source.Draw(t.Context(), options)
	if err != nil {
		t.Fatalf("%s with %+v: %v", source.Name(), options, err)
	}
	checkPromises(t, d, options)
	return d
}

func checkPromises(t testing.TB, d *picture.Drawing, options picture.Options) {
	t.Helper()
	if err := puzzle.NewNonogram(d.Grid, d.Palette).Validate(); err != nil {
		t.Fatal(err)
	}
	if len(d.Cost) != len(d.Grid.Cells) || slices.Min(d.Cost) == 0 {
		t.Errorf("%d costs from %d for %d cells", len(d.Cost), slices.Min(d.Cost), len(d.Grid.Cells))
	}
	if inks := len(d.Palette.Inks); inks > options.Colors || inks == 0 && options.Colors > 0 {
		t.Errorf("%d inks with %+v", inks, options)
	}
	for ink := range d.Palette.InkCount() {
		if !slices.Contains(d.Grid.Cells, puzzle.Cell(ink+1)) {
			t.Errorf("ink %d is unused", ink+1)
		}
	}
	if options.Height > 0 && options.Width > 0 && (d.Grid.Width > options.Width || d.Grid.Height > options.Height) {
		t.Errorf("the grid is %dx%d with %+v", d.Grid.Width, d.Grid.Height, options)
	}
}

func side(n int) picture.Options { return picture.Options{Width: n, Height: n} }

func inColor(n, colors int) picture.Options {
	return picture.Options{Width: n, Height: n, Colors: colors}
}

func text(d *picture.Drawing) string {
	return strings.Join(puzzle.NewNonogram(d.Grid, d.Palette).Lines(d.Grid), "\n")
}

// islands counts the groups of cells of one value that touch at a side or, with corners, at a corner too.
func islands(g *puzzle.Grid, value puzzle.Cell, corners bool) int {
	g = g.Clone()
	var sink func(row, col int)
	sink = func(row, col int) {
		if row < 0 || col < 0 || row >= g.Height || col >= g.Width || g.At(row, col) != value {
			return
		}
		g.Set(row, col, puzzle.Unknown)
		for k := range 9 {
			if corners || k%2 == 1 {
				sink(row+k/3-1, col+k%3-1)
			}
		}
	}
	count := 0
	for i := range g.Cells {
		if g.Cells[i] == value {
			count++
			sink(i/g.Width, i%g.Width)
		}
	}
	return count
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got error %v, want one that says %q", err, words)
	}
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("large pictures are slow under the race detector")
	}
}
