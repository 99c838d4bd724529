package generate_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/verify"
)

// nonogramBatch reads a whole batch, and checks what holds for every puzzle.
func nonogramBatch(t *testing.T, options generate.NonogramOptions) (all []generate.Made, errs []error) {
	t.Helper()
	seen := map[puzzle.Fingerprint]bool{}
	for made, err := range generate.Nonograms(t.Context(), options) {
		if err != nil {
			errs = append(errs, err)
			continue
		}
		all = append(all, made)
		p := made.Puzzle.(*puzzle.Nonogram)
		report, err := verify.Puzzle(t.Context(), p, verify.Options{})
		drawing := puzzle.NewNonogram(p.Solution, p.Palette).Fingerprint()
		switch {
		case err != nil || !report.Sound() || report.Grade != made.Grade:
			t.Fatalf("puzzle %d claims %v, but is %v (%v)", len(all), made.Grade, report, err)
		case made.Grade.Logic != puzzle.Direct && options.Difficulty != puzzle.Expert:
			t.Fatalf("puzzle %d needs %s", len(all), made.Grade.Logic)
		case *p.Seed != options.Seed || p.Index != len(all) || p.Difficulty != made.Grade.Difficulty:
			t.Fatalf("puzzle %d is stamped %+v", len(all), p.Meta)
		case seen[drawing] || slices.Min(p.Solution.Cells) == slices.Max(p.Solution.Cells):
			t.Fatalf("puzzle %d is a repeat, or plain: %q", len(all), p.Lines(p.Solution))
		}
		seen[drawing] = true
	}
	return all, errs
}

func mustMakeNonograms(t *testing.T, options generate.NonogramOptions) []generate.Made {
	t.Helper()
	all, errs := nonogramBatch(t, options)
	if errs != nil || options.Count > 0 && len(all) != options.Count {
		t.Fatalf("got %d puzzles of %d, and %v", len(all), options.Count, errs)
	}
	return all
}

// plainSweeps counts alternating passes over the rows and the columns, apart from the score.
func plainSweeps(p *puzzle.Nonogram) (count int) {
	for g := line.New(p); g.Undecided() > 0; count++ {
		for l := range g.Lines() {
			if (l < len(p.Rows)) == (count%2 == 0) {
				g.Solve(l)
			}
		}
	}
	return count
}

func TestHarderShapesNeedMoreSweeps(t *testing.T) {
	previous, count := 0, 100
	if testing.Short() {
		count = 20
	}
	for d := puzzle.Easy; d <= puzzle.Hard; d++ {
		sweeps := 0
		for _, made := range mustMakeNonograms(t, generate.NonogramOptions{Batch: generate.Batch{Count: count}, Width: 20, Difficulty: d}) {
			sweeps += plainSweeps(made.Puzzle.(*puzzle.Nonogram))
		}
		if 5*sweeps <= 6*previous {
			t.Errorf("%s puzzles take %d sweeps, against %d for the grade below", d, sweeps, previous)
		}
		previous = sweeps
	}
}

func TestShapesHaveTheSizeAndDifficultyAskedFor(t *testing.T) {
	for _, options := range []generate.NonogramOptions{
		{Width: 5, Height: 5},
		{Width: 20, Height: 20},
		{Width: 50, Height: 50},
		{Width: 70, Height: 12},
		{Width: 15, Height: 15, Colors: 4},
		{Width: 12, Height: 12, Repair: generate.RepairGivens},
		{Width: 20, Height: 20, Density: 0.3, Repair: generate.RepairNone},
	} {
		for d := puzzle.Easy; d <= puzzle.Expert; d++ {
			options.Count, options.Jobs, options.Difficulty = 2, 1, d
			for _, made := range mustMakeNonograms(t, options) {
				p := made.Puzzle.(*puzzle.Nonogram)
				width, height := p.Size()
				if p.Difficulty != d || width != options.Width || height != options.Height || len(p.Palette.Inks) != options.Colors ||
					p.Givens != nil && options.Repair != generate.RepairGivens {
					t.Errorf("%+v gave %+v", options, p)
				}
			}
		}
	}
}

func TestShapesKeepTheirDensity(t *testing.T) {
	for _, density := range []float64{0.001, 0.1, 0.3, 0.5, 0.9, 1} {
		for _, made := range mustMakeNonograms(t, generate.NonogramOptions{Batch: generate.Batch{Count: 3}, Width: 25, Density: density}) {
			text := strings.Join(made.Puzzle.Lines(made.Puzzle.Answer()), "")
			if got := float64(strings.Count(text, "X")) / float64(len(text)); math.Abs(got-density) > 0.03 {
				t.Errorf("the density is %v, want %v", got, density)
			}
		}
	}
}

func TestNonogramsDependOnlyOnSeedAndIndex(t *testing.T) {
	// At this size there are repeats to make again.
	options := generate.NonogramOptions{Batch: generate.Batch{Seed: 7, Count: 200, Jobs: 1}, Width: 4}
	long := mustMakeNonograms(t, options)
	options.Count, options.Jobs = 150, 4
	if !reflect.DeepEqual(mustMakeNonograms(t, options), long[:150]) {
		t.Error("another count and number of jobs gave other puzzles")
	}
	options.Seed++
	if other := mustMakeNonograms(t, options); other[0].Puzzle.Fingerprint() == long[0].Puzzle.Fingerprint() {
		t.Error("another seed gave the same puzzle")
	}
}

func TestAvoidedNonogramIsReplaced(t *testing.T) {
	options := generate.NonogramOptions{Batch: generate.Batch{Count: 2}}
	before := mustMakeNonograms(t, options)
	options.Avoid = func(f puzzle.Fingerprint) bool { return f == before[0].Puzzle.Fingerprint() }
	after := mustMakeNonograms(t, options)
	if options.Avoid(after[0].Puzzle.Fingerprint()) || !reflect.DeepEqual(after[1], before[1]) {
		t.Error("want a new first puzzle and the same second one")
	}
}

func TestTinyGridsRunOutOfNonograms(t *testing.T) {
	for want, options := range map[int]generate.NonogramOptions{
		3: {Batch: generate.Batch{Count: 4, Jobs: 1}, Width: 2},
		0: {Batch: generate.Batch{Count: 1}, Width: 2, Difficulty: puzzle.Hard},
	} {
		all, errs := nonogramBatch(t, options)
		var exhausted *generate.ExhaustedError
		if len(all) != want || len(errs) != 1 || !errors.As(errs[0], &exhausted) || exhausted.Made != want {
			t.Errorf("got %d puzzles and %v, want %d", len(all), errs, want)
		}
	}
}

func TestBadNonogramOptions(t *testing.T) {
	one := []picture.Source{picture.Text("A")}
	for want, options := range map[string]generate.NonogramOptions{
		"count is -1":         {Batch: generate.Batch{Count: -1}},
		"jobs is -1":          {Batch: generate.Batch{Jobs: -1}},
		"size is 501x501":     {Width: 501},
		"size is 5x-1":        {Width: 5, Height: -1},
		"1x1":                 {Height: 1},
		"extreme":             {Difficulty: puzzle.Extreme},
		"density is NaN":      {Density: math.NaN()},
		"colours is 26":       {Colors: 26},
		"not a way to repair": {Repair: "glue"},
		"is nil":              {Pictures: []picture.Source{nil}},
		"only 2 different":    {Batch: generate.Batch{Count: 3}, Pictures: one, Reserve: one},
	} {
		if all, errs := nonogramBatch(t, options); all != nil || len(errs) != 1 || !strings.Contains(errs[0].Error(), want) {
			t.Errorf("got %v, want %q", errs, want)
		}
	}
}

func TestCancelledNonogramBatchEnds(t *testing.T) {
	for _, pictures := range [][]picture.Source{nil, slices.Repeat([]picture.Source{picture.Text("A")}, 1000)} {
		ctx, cancel := context.WithCancel(t.Context())
		var errs []error
		for _, err := range generate.Nonograms(ctx, generate.NonogramOptions{Batch: generate.Batch{Count: 1000, Jobs: 2}, Pictures: pictures}) {
			if cancel(); err != nil {
				errs = append(errs, err)
			}
		}
		if cancel(); len(errs) != 1 || !errors.Is(errs[0], context.Canceled) {
			t.Errorf("got %v", errs)
		}
	}
}
