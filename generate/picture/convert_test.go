package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func drawImage(t *testing.T, img image.Image, options picture.Options) *picture.Drawing {
	t.Helper()
	return mustDraw(t, picture.Image("test", img), options)
}

func TestLightFaceKeepsOutlineEyesAndSymmetry(t *testing.T) {
	for name, img := range map[string]image.Image{
		"white on transparent": face(color.Transparent, white),
		"white on blue":        face(blue, white),
		"off-white on white":   face(white, color.NRGBA{R: 238, G: 238, B: 238, A: 255}),
	} {
		d := drawImage(t, img, picture.Options{Width: 20, Look: picture.LookOutline})
		if d.Grid.Width != 20 || d.Grid.Height != 20 || islands(d.Grid, puzzle.Black, true) != 3 || islands(d.Grid, puzzle.Paper, false) != 5 {
			t.Errorf("%s: want a closed outline and two eyes that fill 20x20, got\n%s", name, text(d))
		}
		if !slices.Equal(d.Grid.Cells, d.Grid.Turned(puzzle.Mirror).Cells) {
			t.Errorf("%s is lopsided:\n%s", name, text(d))
		}
	}
}

func TestDarkFaceHasPaperEyesThatCostMost(t *testing.T) {
	d := drawImage(t, face(color.Transparent, red), side(20))
	if islands(d.Grid, puzzle.Paper, false) != 4+2 {
		t.Fatalf("want four corners and two eyes, got\n%s", text(d))
	}
	if dearest := slices.Index(d.Cost, slices.Max(d.Cost)); d.Grid.Cells[dearest] != puzzle.Paper || dearest/20 < 5 || dearest/20 > 8 {
		t.Errorf("cell %d costs most, and is no eye of\n%s", dearest, text(d))
	}
}

func TestBorderBetweenEquallyDarkColoursShows(t *testing.T) {
	img := sheet(240, 240, color.Transparent)
	ring(img, 120, 120, 0, 100, green)
	ring(img, 120, 120, 0, 45, red)
	if d := drawImage(t, img, side(20)); islands(d.Grid, puzzle.Paper, true) != 4+1 {
		t.Errorf("the spot is lost:\n%s", text(d))
	}
}

func TestWeightAddsInk(t *testing.T) {
	source := picture.Image("face", face(color.Transparent, yellow))
	ink := func(weight float64) int {
		return strings.Count(text(mustDraw(t, source, picture.Options{Width: 20, Weight: weight})), "X")
	}
	if sparse, solid := ink(-1), ink(1); solid < 2*sparse {
		t.Errorf("%d cells at weight -1, and %d at 1", sparse, solid)
	}
}

func TestHairlinesStayUnbroken(t *testing.T) {
	skipIfShort(t)
	plain, coloured, photographed := sheet(500, 500, white), sheet(500, 500, white), sheet(500, 500, white)
	for y := range 500 {
		shade := uint8(230 - y/6)
		box(photographed, image.Rect(0, y, 500, y+1), color.NRGBA{R: shade, G: shade, B: shade - 10, A: 255})
	}
	for img, pen := range map[*image.NRGBA]color.NRGBA{plain: black, coloured: red, photographed: black} {
		ring(img, 250, 250, 198, 200, pen)
		ring(img, 200, 230, 68, 70, black)
		img.SetNRGBA(3, 3, black) // dust
		d := drawImage(t, img, picture.Options{Width: 25, Look: picture.LookDetail})
		if d.Grid.Height != 25 || d.Grid.At(12, 0) != puzzle.Black || islands(d.Grid, puzzle.Black, true) != 2 || islands(d.Grid, puzzle.Paper, false) != 4+2 {
			t.Errorf("want two closed rings that fill the grid, got\n%s", text(d))
		}
	}
}

func TestSceneInksItsDarkPart(t *testing.T) {
	random := rng.New(1)
	photo, halftone := sheet(300, 200, white), sheet(300, 200, white)
	for y := range 200 {
		for x := range 300 {
			light := 130 + y/2
			if x > 90 && x < 210 && y > 40 {
				light = 40
			}
			photo.SetNRGBA(x, y, color.NRGBA{R: uint8(light / 2), G: uint8(light + random.IntN(20)), B: uint8(light), A: 255})
			if random.IntN(255) > light {
				halftone.SetNRGBA(x, y, black)
			}
		}
	}
	for _, img := range []image.Image{photo, halftone} {
		d := drawImage(t, img, side(15))
		if row := strings.Trim(strings.Split(text(d), "\n")[6], "."); !strings.Contains("XXXXXXX", row) || len(row) < 5 {
			t.Errorf("want a dark block about six cells wide, got\n%s", text(d))
		}
	}
}

var boat = []string{
	"....r.....",
	"....rr....",
	"...grrr...",
	"..ggrrrr..",
	".gggrrrrr.",
	"....r.....",
	"bbbbbbbbbb",
	".bb.bb.bb.",
	"..bbbbbb..",
}

func TestPixelArtKeepsItsGridAndColours(t *testing.T) {
	want := strings.Join(boat, "\n")
	for _, factor := range []float64{1, 2, 3, 4.5, 7.3, 12.5, 40} {
		for _, ground := range []color.NRGBA{white, {}} {
			if got := text(drawImage(t, sprite(factor, ground, boat...), inColor(30, 4))); got != want {
				t.Errorf("enlarged %v times on %v:\n%s", factor, ground, got)
			}
		}
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, sprite(12.5, white, boat...), &jpeg.Options{Quality: 80}); err != nil {
		t.Fatal(err)
	}
	if got := text(mustDraw(t, picture.Bytes("boat.jpg", file.Bytes()), inColor(30, 3))); got != want {
		t.Errorf("as a JPEG:\n%s", got)
	}
}

func TestBlackAndWhiteDesignsAreKeptCellForCell(t *testing.T) {
	for seed := range uint64(20) {
		random := rng.New(seed)
		rows := make([]string, 12)
		for y := range rows {
			for x := range 12 {
				if x == y || random.IntN(20) < 3+int(seed)*3/4 {
					rows[y] += "X"
				} else {
					rows[y] += "."
				}
			}
		}
		for _, factor := range []float64{1, 6} {
			if got, want := text(drawImage(t, sprite(factor, white, rows...), side(20))), strings.Join(rows, "\n"); got != want {
				t.Errorf("seed %d, enlarged %v times: got\n%s\nwant\n%s", seed, factor, got, want)
			}
		}
	}
}

func TestPlainShapeIsNoSprite(t *testing.T) {
	if d := drawImage(t, sprite(50, white, ".X.", "XXX", ".X."), side(15)); d.Grid.Width != 15 {
		t.Errorf("the cross is %d cells wide, want 15", d.Grid.Width)
	}
}

func TestWhiteSubjectKeepsAnOutlineInColour(t *testing.T) {
	img := face(color.Transparent, white)
	ring(img, 120, 150, 0, 25, red)
	d := drawImage(t, img, inColor(20, 4))
	if islands(d.Grid, puzzle.Paper, false) != 4+1 || !strings.Contains(text(d), "rrr") {
		t.Errorf("want a closed outline around a red nose, got\n%s", text(d))
	}
}

func TestExactPadsEvenly(t *testing.T) {
	d := drawImage(t, sprite(1, white, "XXX", "X.X"), picture.Options{Width: 5, Height: 4, Exact: true})
	if got, want := text(d), ".....\n.XXX.\n.X.X.\n....."; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// Odd pictures at odd sizes give a sound drawing or a message, and never a panic.
func TestRandomPictures(t *testing.T) {
	rounds := 200
	if testing.Short() {
		rounds = 30
	}
	drawn := 0
	for seed := range rounds {
		random := rng.New(7, seed)
		tint := func() color.NRGBA {
			alpha := []uint8{0, 90, 255, 255}[random.IntN(4)]
			return color.NRGBA{R: uint8(random.IntN(256)), G: uint8(random.IntN(256)), B: uint8(random.IntN(256)), A: alpha}
		}
		width, height := 1+random.IntN(1<<random.IntN(9)), 1+random.IntN(130)
		img := sheet(width, height, tint())
		for range random.IntN(12) {
			radius := float64(1 + random.IntN(30))
			ring(img, float64(random.IntN(width)), float64(random.IntN(height)), radius*random.Float64(), radius, tint())
		}
		options := picture.Options{
			Width: 1 + random.IntN(50), Height: 1 + random.IntN(50), Exact: seed%3 == 0,
			Colors: seed % 2 * random.IntN(puzzle.MaxInks+1), Weight: 2*random.Float64() - 1,
		}
		d, err := picture.Image("random", img).Draw(t.Context(), options)
		if err != nil {
			if !strings.Contains(err.Error(), "blank") && !strings.Contains(err.Error(), "nothing of the picture") {
				t.Errorf("seed %d: %v", seed, err)
			}
			continue
		}
		drawn++
		checkPromises(t, d, options)
	}
	if drawn < rounds/2 {
		t.Errorf("only %d of %d were drawn", drawn, rounds)
	}
}
