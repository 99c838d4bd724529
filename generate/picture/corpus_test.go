package picture_test

import (
	"os"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func corpusFile(t *testing.T, name string) picture.Source {
	return picture.File(fixture.Corpus(t, "pictures", name))
}

func TestCorpusIsDrawnOrRefused(t *testing.T) {
	skipIfShort(t)
	refusals := map[string]string{"pixel-butterfly.png": "2x2"}
	files, err := os.ReadDir(fixture.Corpus(t, "pictures"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		source := corpusFile(t, file.Name())
		if words, isRefused := refusals[file.Name()]; isRefused {
			_, err := source.Draw(t.Context(), side(20))
			wantError(t, err, words)
		} else if picture.IsPicturePath(file.Name()) {
			mustDraw(t, source, side(20))
			mustDraw(t, source, inColor(20, 4))
		}
	}
}

func TestCorpusPairsAgree(t *testing.T) {
	skipIfShort(t)
	for _, pair := range []struct {
		a, b      string
		differing int
	}{
		{"pictures/pixel-mushroom.png", "pictures/upscaled-mushroom-x20.png", 0},
		{"pictures/pixel-sword.png", "pictures/anim-sword.gif", 0},
		{"pictures/pixel-apple.png", "pictures/upscaled-apple-x12.5.jpg", 3},
		{"pictures/exif-Landscape_1.jpg", "pictures/exif-Landscape_6.jpg", 8}, // each has its own number printed on it
		{"formats/test_bw_plain.pbm", "formats/test_bw_raw.pbm", 0},
	} {
		a, b := mustDraw(t, picture.File(fixture.Corpus(t, pair.a)), side(30)), mustDraw(t, picture.File(fixture.Corpus(t, pair.b)), side(30))
		if a.Grid.Width != b.Grid.Width || a.Grid.Height != b.Grid.Height || len(puzzle.Differences(a.Grid, b.Grid)) > pair.differing {
			t.Errorf("%s gives\n%s\nbut %s gives\n%s", pair.a, text(a), pair.b, text(b))
		}
	}
}

func TestCorpusPandaKeepsItsOutline(t *testing.T) {
	for _, options := range []picture.Options{side(30), inColor(30, 4)} {
		d := mustDraw(t, corpusFile(t, "emoji-panda.png"), options)
		if cheek := d.Grid.Height * 2 / 3; d.Grid.At(cheek, 0)+d.Grid.At(cheek, 1) == puzzle.Paper {
			t.Errorf("the cheek has no edge:\n%s", text(d))
		}
	}
}
