package generate_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Noise is ambiguous everywhere, and so tempts repair to the seams.
func TestRepairKeepsAMuralsSeams(t *testing.T) {
	const side, columns, rows = 7, 7, 4
	noise, random := image.NewNRGBA(image.Rect(0, 0, side*columns, side*rows)), rng.New(1)
	for i := range len(noise.Pix) / 4 {
		if random.IntN(4) == 0 {
			noise.Set(i%noise.Rect.Dx(), i/noise.Rect.Dx(), color.Black)
		}
	}
	options := generate.MuralOptions{Columns: columns, Rows: rows}
	options.Width, options.Pictures = side, []picture.Source{picture.Image("noise", noise)}
	tile, redrawn, given := 0, 0, 0
	for made, err := range generate.Mural(t.Context(), options) {
		if err != nil {
			t.Fatal(err)
		}
		cells := made.Puzzle.(*puzzle.Nonogram).Solution.Cells
		if made.Grade.Logic != puzzle.Direct || slices.Min(cells) == slices.Max(cells) {
			t.Errorf("tile %d is plain, or needs %s logic", tile, made.Grade.Logic)
		}
		for i, cell := range cells {
			x, y := tile%columns*side+i%side, tile/columns*side+i/side
			onSeam := func(at, tiles int) bool { return (at+1)%side <= 1 && at > 0 && at < side*tiles-1 }
			if (cell != puzzle.Paper) == (noise.NRGBAAt(x, y).A > 0) {
				continue
			}
			if redrawn++; onSeam(x, columns) || onSeam(y, rows) {
				t.Errorf("tile %d is changed on a seam, at row %d, column %d", tile, y+1, x+1)
			}
		}
		if tile++; made.Puzzle.(*puzzle.Nonogram).Givens != nil {
			given++
		}
	}
	if tile != columns*rows || redrawn == 0 || given == 0 {
		t.Errorf("%d tiles, %d cells redrawn and %d tiles with givens: the picture should need both kinds of repair", tile, redrawn, given)
	}
}
