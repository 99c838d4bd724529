package picture_test

import (
	"image"
	"image/color"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/appeal"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func fill(d *picture.Drawing) float64 {
	return 1 - float64(strings.Count(text(d), "."))/float64(len(d.Grid.Cells))
}

// portrait is a grainy photograph of a pink face with thin eyebrows, on a shaded green wall.
func portrait() *image.NRGBA {
	img, random := sheet(200, 200, white), rng.New(2)
	for y := range 200 {
		box(img, image.Rect(0, y, 200, y+1), color.NRGBA{R: 70, G: uint8(120 + y/3), B: 110, A: 255})
	}
	ring(img, 100, 100, 0, 65, color.NRGBA{R: 240, G: 170, B: 150, A: 255})
	box(img, image.Rect(60, 80, 90, 85), color.NRGBA{R: 170, G: 110, B: 90, A: 255})
	box(img, image.Rect(110, 80, 140, 85), color.NRGBA{R: 170, G: 110, B: 90, A: 255})
	for i := range img.Pix {
		if i%4 < 3 {
			img.Pix[i] += uint8(random.IntN(12))
		}
	}
	return img
}

func TestLooks(t *testing.T) {
	draw := func(look picture.Look) *picture.Drawing {
		return drawImage(t, face(color.Transparent, yellow), picture.Options{Width: 20, Look: look})
	}
	solid, outline, inverse := draw(picture.LookSolid), draw(picture.LookOutline), draw(picture.LookInverse)
	if solid.Grid.At(12, 10) != puzzle.Black || outline.Grid.At(12, 10) != puzzle.Paper || outline.Grid.At(0, 0) != puzzle.Paper ||
		inverse.Grid.At(12, 10) != puzzle.Paper || inverse.Grid.At(0, 0) != puzzle.Black || islands(inverse.Grid, puzzle.Black, true) != 3 {
		t.Errorf("solid\n%s\noutline\n%s\ninverse\n%s", text(solid), text(outline), text(inverse))
	}
}

func TestDetailDrawsAFaintCrease(t *testing.T) {
	img := sheet(200, 200, color.Transparent)
	ring(img, 100, 100, 0, 100, color.NRGBA{R: 200, G: 120, B: 40, A: 255})
	box(img, image.Rect(72, 40, 76, 160), color.NRGBA{R: 180, G: 102, B: 30, A: 255})
	box(img, image.Rect(140, 90, 160, 110), blue)
	if d := drawImage(t, img, picture.Options{Width: 20, Look: picture.LookDetail, Weight: 1}); d.Grid.At(6, 7) != puzzle.Paper || d.Grid.At(13, 7) != puzzle.Paper || d.Grid.At(6, 10) != puzzle.Black {
		t.Errorf("the crease is lost:\n%s", text(d))
	}
}

func TestAnOutlineGetsAnAid(t *testing.T) {
	img := sheet(300, 300, white)
	ring(img, 150, 150, 138, 140, black)
	bare, aided := drawImage(t, img, picture.Options{Width: 25, Look: picture.LookDetail}), drawImage(t, img, side(25))
	if before, after := appeal.Guesses(bare.Grid, 99), appeal.Guesses(aided.Grid, 99); after*3 > before {
		t.Errorf("the ring needs %d guesses, and still %d as\n%s", before, after, text(aided))
	}
}

func TestThinStemKeepsItsPartsJoined(t *testing.T) {
	img := sheet(300, 300, color.Transparent)
	ring(img, 150, 50, 0, 50, red)
	ring(img, 150, 220, 0, 80, blue)
	box(img, image.Rect(149, 90, 152, 150), red)
	ring(img, 280, 20, 0, 20, red) // which is apart, and must stay so
	for size := 12; size <= 20; size++ {
		if d := drawImage(t, img, picture.Options{Width: size, Look: picture.LookSolid}); islands(d.Grid, puzzle.Black, true) != 2 {
			t.Errorf("want two pieces, got\n%s", text(d))
		}
	}
}

func TestAFaintShadowLeavesNoEmptyLines(t *testing.T) {
	img := face(color.Transparent, red)
	box(img, image.Rect(119, 0, 120, 30), color.NRGBA{A: 110})
	if d := drawImage(t, img, side(20)); d.Grid.Height != 20 || slices.Max(d.Grid.Cells[:d.Grid.Width]) == puzzle.Paper {
		t.Errorf("want the face to fill the grid, got\n%s", text(d))
	}
}

func TestNoInkIsSpentOnAStrayCell(t *testing.T) {
	img := face(color.Transparent, yellow)
	ring(img, 120, 160, 0, 30, red)
	d := drawImage(t, img, inColor(20, 5))
	if got := text(d); len(d.Palette.Inks) != 2 || islands(d.Grid, d.Grid.At(15, 10), true) != 3 {
		t.Errorf("want two eyes in the ink of the mouth, got\n%s", got)
	}
}

func TestPhotographHasEdgesAndLosesItsBackground(t *testing.T) {
	source := picture.Image("portrait", portrait())
	d := mustDraw(t, source, picture.Options{Width: 30, Look: picture.LookDetail})
	if !regexp.MustCompile(`X\.+X{4,5}\.+X{4,5}\.+X`).MatchString(text(d)) || d.Grid.At(0, 0) != puzzle.Paper || d.Grid.At(d.Grid.Height*2/3, d.Grid.Width/2) != puzzle.Paper {
		t.Errorf("want brows on a bare face, got\n%s", text(d))
	}
	d = mustDraw(t, source, inColor(30, 3))
	skin := d.Palette.Color(d.Grid.At(d.Grid.Height*2/3, d.Grid.Width/2))
	if d.Grid.Width > 22 || d.Grid.At(0, 0) != puzzle.Paper || int(skin.R) < int(skin.G)+30 {
		t.Errorf("want a pink face alone, got %v in\n%s", skin, text(d))
	}
}

func TestBlurredBackgroundIsFilledIn(t *testing.T) {
	img, random := sheet(300, 200, black), rng.New(1, 0)
	for y := range 200 {
		for x := range 300 {
			shade := 140 + 45*math.Sin(float64(x)/11)*math.Sin(float64(y)/13)
			if math.Hypot(float64(x-150), float64(y-100)) < 110 {
				shade += 60 * (random.Float64() - 0.5) // fur, in the colours of the background
			}
			img.SetNRGBA(x, y, color.NRGBA{R: uint8(shade + 30), G: uint8(shade), B: uint8(shade - 30), A: 255})
		}
	}
	d := drawImage(t, img, picture.Options{Width: 50})
	for _, row := range strings.Fields(text(d)) {
		if !strings.HasPrefix(row, "XXX") || !strings.HasSuffix(row, "XXX") || !strings.Contains(row, "...") {
			t.Fatalf("want a light subject on ink, got\n%s", text(d))
		}
	}
}

func TestDensitySteersAPicture(t *testing.T) {
	for _, density := range []float64{0.3, 0.65} {
		for _, img := range []image.Image{portrait(), face(color.Transparent, yellow)} {
			if d := drawImage(t, img, picture.Options{Width: 20, Density: density}); math.Abs(fill(d)-density) > 0.15 {
				t.Errorf("at %v, got %.2f:\n%s", density, fill(d), text(d))
			}
		}
	}
}

func TestCropAndBackground(t *testing.T) {
	img := sprite(1, blue, "rrrgg", "r.rgg", "rrrgg")
	d := drawImage(t, img, picture.Options{Width: 9, Colors: 3, Crop: image.Rect(1, 1, 6, 3), Background: color.RGBA{G: 128, A: 255}})
	if got := text(d); got != "rrr\nrbr" {
		t.Errorf("got\n%s", got)
	}
	_, err := picture.Image("", img).Draw(t.Context(), picture.Options{Crop: image.Rect(0, 0, 8, 5)})
	wantError(t, err, "which is 7x5 pixels")
	_, err = picture.Image("", img).Draw(t.Context(), picture.Options{Background: color.RGBA{R: 255, G: 255, A: 255}})
	wantError(t, err, "nothing in the picture is like")
}

func TestADesignKeepsItsGridUnlessShrunkWithAWarning(t *testing.T) {
	random, rows := rng.New(3), make([]string, 28)
	for y := range rows {
		for range 18 {
			rows[y] += string("XX."[random.IntN(3)])
		}
	}
	for _, factor := range []float64{1, 8} {
		img := sprite(factor, white, rows...)
		if d := drawImage(t, img, picture.Options{}); d.Grid.Width != 20 || d.Grid.Height != 30 || d.Warning != "" || !strings.Contains(text(d), strings.Join(rows, ".\n.")) {
			t.Errorf("got %q and\n%s", d.Warning, text(d))
		}
		if d := drawImage(t, img, side(30)); d.Grid.Width != 20 || d.Warning != "" {
			t.Errorf("at its own size, got %q and\n%s", d.Warning, text(d))
		}
		if d := drawImage(t, img, side(15)); !strings.Contains(d.Warning, "18x28 cells, and was shrunk") {
			t.Errorf("got %q", d.Warning)
		}
	}
}

func TestWarnsWhenLittleSurvives(t *testing.T) {
	gravel, random := sheet(200, 200, white), rng.New(4)
	for range 3000 {
		grey := uint8(random.IntN(256))
		ring(gravel, float64(random.IntN(200)), float64(random.IntN(200)), 0, 3, color.NRGBA{R: grey, G: grey, B: grey / 2, A: 255})
	}
	if lost, kept := drawImage(t, gravel, side(15)), drawImage(t, portrait(), side(25)); !strings.Contains(lost.Warning, "crop it") || kept.Warning != "" {
		t.Errorf("gravel: %q; a face: %q", lost.Warning, kept.Warning)
	}
}
