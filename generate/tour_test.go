package generate_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

func squareAt(row, col int) *puzzle.Square { return &puzzle.Square{Row: row, Col: col} }

func TestTourKeepsItsOptions(t *testing.T) {
	type steps map[puzzle.Square]int
	tests := []struct {
		name    string
		options generate.TourOptions
		want    steps
	}{
		{"a chessboard from the top left", generate.TourOptions{}, steps{{}: 1}},
		{"seeded, from the top left", generate.TourOptions{Seed: new(uint64(3))}, steps{{}: 1}},
		{"one square", generate.TourOptions{Width: 1, Height: 1, Start: squareAt(0, 0), End: squareAt(0, 0)}, steps{{}: 1}},
		{"one side is both", generate.TourOptions{Height: 5, End: squareAt(4, 4)}, steps{{Row: 4, Col: 4}: 25}},
		{"both ends", generate.TourOptions{Start: squareAt(3, 3), End: squareAt(7, 0)}, steps{{Row: 3, Col: 3}: 1, {Row: 7}: 64}},
		{"ending top left", generate.TourOptions{End: squareAt(0, 0)}, steps{{}: 64}},
		{"an end that rules out the top left", generate.TourOptions{End: squareAt(7, 7)}, steps{{Row: 7, Col: 7}: 64}},
		{"closed, with an end", generate.TourOptions{Closed: true, End: squareAt(4, 5)}, steps{{Row: 4, Col: 5}: 64}},
		{"closed, with both ends", generate.TourOptions{Closed: true, Start: squareAt(2, 4), End: squareAt(4, 5)}, steps{{Row: 2, Col: 4}: 1, {Row: 4, Col: 5}: 64}},
		{"the board's own start", generate.TourOptions{Board: fixture.Board(". . . .", ". . . 1", ". . . .")}, steps{{Row: 1, Col: 3}: 1}},
		{"the board's other steps", generate.TourOptions{Board: fixture.Board(". . . .", ". . . .", ". 2 . .")}, steps{{Row: 2, Col: 1}: 2}},
		{"holes", generate.TourOptions{Closed: true, Board: fixture.Board(". . .", ". x .", ". . .")}, steps{{}: 1, {Row: 1, Col: 1}: puzzle.Hole}},
		{"the textbook search", generate.TourOptions{Width: 5, Height: 5, Engine: solve.Plain}, steps{{}: 1}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			before := test.options.Board.Clone()
			tour, err := generate.Tour(t.Context(), test.options)
			if err != nil {
				t.Fatal(err)
			}
			if err := tour.Check(tour.Board); err != nil || tour.Closed != test.options.Closed {
				t.Errorf("closed = %v, check: %v", tour.Closed, err)
			}
			for at, step := range test.want {
				if got := tour.Board.At(at.Row, at.Col); got != step {
					t.Errorf("%v holds %d, want %d", at, got, step)
				}
			}
			if before != nil && !slices.Equal(before.Steps, test.options.Board.Steps) {
				t.Error("the caller's board was changed")
			}
		})
	}
}

func TestTourSaysWhyNot(t *testing.T) {
	ring := fixture.Board("1 . .", ". x .", ". . 3")
	tests := []struct {
		options generate.TourOptions
		proved  bool
		want    string
	}{
		{generate.TourOptions{Width: 4, Height: 4}, true, "too small"},
		{generate.TourOptions{Width: 7, Height: 7, Closed: true, Engine: solve.Plain}, true, "colour"},
		{generate.TourOptions{Width: 7, Height: 3, Start: squareAt(1, 3)}, true, "exhaustive"},
		{generate.TourOptions{Width: 7, Height: 3, Start: squareAt(1, 3), Engine: solve.Plain}, true, "exhaustive"},
		{generate.TourOptions{Closed: true, Start: squareAt(0, 0), End: squareAt(0, 1)}, true, "not a knight's move"},
		{generate.TourOptions{Board: ring}, true, ""},
		{generate.TourOptions{Width: 2_000_000_000, Height: 2_000_000_000}, false, "from 1 to 5000"},
		{generate.TourOptions{Engine: "steam"}, false, "not an engine"},
		{generate.TourOptions{Width: -1}, false, "from 1 to 5000"},
		{generate.TourOptions{Start: squareAt(8, 0)}, false, "start (row 9, column 1) is off the board"},
		{generate.TourOptions{End: squareAt(0, -1)}, false, "end (row 1, column 0) is off the board"},
		{generate.TourOptions{Start: squareAt(1, 1), End: squareAt(1, 1)}, false, "also the start"},
		{generate.TourOptions{Board: ring, Start: squareAt(1, 1)}, false, "is a hole"},
		{generate.TourOptions{Board: ring, Start: squareAt(2, 2)}, false, "gives step 3 there"},
		{generate.TourOptions{Board: ring, Start: squareAt(0, 1)}, false, "gives that step at row 1, column 1"},
		{generate.TourOptions{Board: fixture.Board("x x")}, false, "only holes"},
		{generate.TourOptions{Board: &puzzle.Board{Width: 3, Height: 3}}, false, "needs 9"},
	}
	for _, test := range tests {
		_, err := generate.Tour(t.Context(), test.options)
		_, proved := errors.AsType[*generate.NoTourError](err)
		if err == nil || proved != test.proved || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v: got %v (proved: %v), want %q (proved: %v)", test.options, err, proved, test.want, test.proved)
		}
	}
}

func TestTourOutOfTimeProvesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	withStep := puzzle.NewBoard(8, 8)
	withStep.Set(4, 4, 21)
	for _, options := range []generate.TourOptions{{}, {Width: 100, Height: 100}, {Engine: solve.Plain}, {Board: withStep}} {
		if _, err := generate.Tour(ctx, options); !errors.Is(err, context.Canceled) {
			t.Errorf("%+v: got %v, want the context's error", options, err)
		}
	}
}

func TestSeededToursVaryAndRepeat(t *testing.T) {
	const seeds = 8
	for _, engine := range []solve.Engine{solve.Auto, solve.Plain} {
		if engine == solve.Plain && testing.Short() {
			continue // slow under the race detector
		}
		draw := func(seed uint64) string {
			tour, err := generate.Tour(t.Context(), generate.TourOptions{Width: 10, Height: 3, Seed: &seed, Engine: engine})
			if err != nil {
				t.Fatal(err)
			}
			return strings.Join(tour.Lines(tour.Board), "\n")
		}
		seen := map[string]bool{}
		for seed := range uint64(seeds) {
			seen[draw(seed)] = true
		}
		if len(seen) < seeds*3/4 {
			t.Errorf("%s: %d seeds gave only %d tours", engine, seeds, len(seen))
		}
		if first, again := draw(1), draw(1); first != again {
			t.Errorf("%s: one seed gave\n%s\nand\n%s", engine, first, again)
		}
	}
}

func BenchmarkTour(b *testing.B) {
	benchmarks := []struct {
		name    string
		options generate.TourOptions
	}{
		{"1000x1000", generate.TourOptions{Width: 1000, Height: 1000}},
		{"1000x1000 closed", generate.TourOptions{Width: 1000, Height: 1000, Closed: true}},
		{"1000x1000 with an end", generate.TourOptions{Width: 1000, Height: 1000, End: squareAt(999, 0)}},
		{"1000x1000 seeded", generate.TourOptions{Width: 1000, Height: 1000, Seed: new(uint64(1))}},
		{"8x8 seeded", generate.TourOptions{Seed: new(uint64(1))}},
	}
	for _, benchmark := range benchmarks {
		b.Run(benchmark.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := generate.Tour(b.Context(), benchmark.options); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
