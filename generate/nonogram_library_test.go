package generate_test

import (
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/appeal"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func fromLibrary(t *testing.T, theme string, side, count int) []generate.Made {
	t.Helper()
	suited, others, err := library.Suited(theme, picture.Options{Width: side})
	if err != nil {
		t.Fatal(err)
	}
	return mustMakeNonograms(t, generate.NonogramOptions{Batch: generate.Batch{Seed: 1, Count: count}, Width: side, Pictures: suited, Reserve: others, Shuffle: true})
}

// The figures that it logs are those of docs/pictures.md.
func TestLibraryPuzzlesAreAsRichAsPeoples(t *testing.T) {
	for _, want := range []struct {
		side        int
		low, median float64
	}{{15, 1.6, 2.2}, {25, 1.9, 2.8}, {40, 2.1, 3.5}} {
		if want.side > 15 {
			fixture.Long(t)
		}
		var numbers, changed []float64
		fives := 0
		for _, made := range fromLibrary(t, "any", want.side, 150) {
			g := made.Puzzle.(*puzzle.Nonogram).Solution
			numbers, changed = append(numbers, appeal.Numbers(g)), append(changed, 100*float64(len(made.Changes))/float64(len(g.Cells)))
			if g.Width%5 == 0 && g.Height%5 == 0 {
				fives++
			}
			if appeal.HasBand(g) {
				t.Errorf("%s has a band of empty lines at %d", made.Picture.Name(), want.side)
			}
		}
		slices.Sort(numbers)
		slices.Sort(changed)
		t.Logf("side %d: numbers a line %.2f and %.2f; %d%% in fives; repair %.2f%%", want.side, numbers[15], numbers[75], 100*fives/150, changed[75])
		if numbers[15] < want.low || numbers[75] < want.median || fives < 120 || changed[75] > 1 {
			t.Fail()
		}
	}
}

func TestSymmetricPicturesStaySo(t *testing.T) {
	for _, side := range []int{15, 20} {
		for _, made := range fromLibrary(t, "noto:2693,noto:2744,noto:1f480,noto:1f43c,noto:1f3c6", side, 5) {
			if g := made.Puzzle.(*puzzle.Nonogram).Solution; !slices.Equal(g.Cells, g.Turned(puzzle.Mirror).Cells) {
				t.Errorf("%s is lopsided at %d, after %d changes", made.Picture.Name(), side, len(made.Changes))
			}
		}
	}
}
