package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/plain"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// randomPuzzle is sparse enough to need search. Some have givens, and some are spoilt.
func randomPuzzle(random *rand.Rand, smallest, largest int) *puzzle.Nonogram {
	width, height := smallest+random.IntN(largest-smallest+1), smallest+random.IntN(largest-smallest+1)
	inks := []int{1, 1, 1, 2, 2, 3}[random.IntN(6)]
	p := fixture.RandomNonogram(random, width, height, inks, 0.25+0.25*random.Float64())
	if random.IntN(4) == 0 {
		p.Givens = puzzle.NewGrid(width, height, puzzle.Unknown)
		for range 1 + random.IntN(3) {
			cell := random.IntN(width * height)
			p.Givens.Cells[cell] = p.Solution.Cells[cell]
		}
		p.Givens.Cells[random.IntN(width*height)] = puzzle.Cell(random.IntN(inks + 1))
	}
	for range random.IntN(3) * random.IntN(3) {
		slices.Reverse(p.Rows[random.IntN(height)])
	}
	return p
}

func TestSmall(t *testing.T) {
	for seed := range 2000 {
		p := randomPuzzle(rng.New(1, seed), 3, 8)
		want, _, _ := plain.Find(t.Context(), p, 1<<30)
		got := Find(t.Context(), p, Options{Limit: 1 << 30})
		count, _ := countRegions(t.Context(), p)
		if !got.Complete || len(got.Solutions) != len(want) || count.Int64() != int64(len(want)) {
			t.Fatalf("seed %d: found %d, counted %v, want %d", seed, len(got.Solutions), count, len(want))
		}
	}
}
