package plain

import (
	"context"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// bruteForce checks every grid, in the order in which the search meets them.
func bruteForce(p *puzzle.Nonogram) (solutions []*puzzle.Grid) {
	grid := puzzle.NewGrid(len(p.Columns), len(p.Rows), puzzle.Paper)
	for {
		if p.Check(grid) == nil {
			solutions = append(solutions, grid.Clone())
		}
		i := len(grid.Cells) - 1
		for ; i >= 0 && int(grid.Cells[i]) == p.Palette.InkCount(); i-- {
			grid.Cells[i] = puzzle.Paper
		}
		if i < 0 {
			return solutions
		}
		grid.Cells[i]++
	}
}

func TestAgreesWithBruteForce(t *testing.T) {
	shapes := [][3]int{{3, 3, 1}, {4, 3, 1}, {2, 5, 1}, {1, 4, 1}, {3, 2, 2}, {2, 2, 3}, {3, 3, 1}} // width, height, inks
	var verdicts [3]int
	for seed := range 280 {
		random, shape := rng.New(1, seed), shapes[seed%len(shapes)]
		p := fixture.RandomNonogram(random, shape[0], shape[1], shape[2], 0.4)
		switch random.IntN(4) {
		case 0:
			random.Shuffle(len(p.Rows), func(i, j int) { p.Rows[i], p.Rows[j] = p.Rows[j], p.Rows[i] })
		case 1:
			p.Givens = puzzle.NewGrid(shape[0], shape[1], puzzle.Unknown)
			p.Givens.Cells[random.IntN(len(p.Givens.Cells))] = puzzle.Cell(random.IntN(shape[2] + 1))
		}
		want := bruteForce(p)
		got, complete, _ := Find(t.Context(), p, 1000)
		if !complete || !slices.EqualFunc(got, want, func(a, b *puzzle.Grid) bool { return slices.Equal(a.Cells, b.Cells) }) {
			t.Fatalf("seed %d: got %v (complete %v), want %v", seed, got, complete, want)
		}
		verdicts[min(len(want), 2)]++
	}
	if slices.Min(verdicts[:]) < 10 {
		t.Errorf("puzzles with no, one and more solutions: %v", verdicts)
	}
}

func TestStopsEarly(t *testing.T) {
	p := fixture.Nonogram("X..", ".X.", "..X")
	if got, complete, _ := Find(t.Context(), p, 2); len(got) != 2 || complete {
		t.Errorf("at the limit: %d solutions, complete %v", len(got), complete)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, complete, _ := Find(ctx, p, 100); complete {
		t.Error("a cancelled search claims to be complete")
	}
}

func TestClueTooLong(t *testing.T) {
	p := fixture.Nonogram("XX")
	p.Rows[0] = puzzle.Clue{{Length: 3, Ink: puzzle.Black}}
	if got, complete, _ := Find(t.Context(), p, 2); len(got) != 0 || !complete {
		t.Errorf("%d solutions, complete %v", len(got), complete)
	}
}
