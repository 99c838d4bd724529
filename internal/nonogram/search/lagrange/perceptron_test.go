package lagrange

import (
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/plain"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func TestOnlyALoneSolutionIsProved(t *testing.T) {
	var (
		e              Perceptron
		several, shown int
	)
	rounds := fixture.Rounds(8000)
	for seed := range rounds {
		random := rng.New(4, seed)
		p := fixture.RandomNonogram(random, 4+random.IntN(6), 4+random.IntN(6), 1+seed%3, 0.2+0.2*random.Float64())
		if cell := random.IntN(16); seed%4 == 0 {
			p.Givens = puzzle.NewGrid(p.Solution.Width, p.Solution.Height, puzzle.Unknown)
			p.Givens.Cells[cell] = p.Solution.Cells[cell]
		}
		if e.Reset(p, p.Solution, nil); e.own.Undecided() == 0 {
			continue
		}
		proved := false
		for sweep := 0; sweep < 64 && !proved; sweep++ { // well past where it would stall
			proved = e.Sweep() == Proved
		}
		switch solutions, _, _ := plain.Find(t.Context(), p, 2); {
		case len(solutions) > 1 && proved:
			t.Fatalf("seed %d: proved unique, but there is another solution", seed)
		case len(solutions) > 1:
			several++
		case proved:
			shown++
		}
	}
	if several < rounds/2 || shown < rounds/500 {
		t.Errorf("%d puzzles have several solutions, and %d are proved unique", several, shown)
	}
}

func TestPerceptronSoonGivesUpOnNoise(t *testing.T) {
	var e Perceptron
	for seed := range 10 {
		p := fixture.RandomNonogram(rng.New(5, seed), 30, 30, 1, 0.4)
		e.Reset(p, p.Solution, nil)
		for e.Sweep() != Stalled {
			if e.sweeps > 64 {
				t.Fatalf("seed %d: it goes on", seed)
			}
		}
	}
}
