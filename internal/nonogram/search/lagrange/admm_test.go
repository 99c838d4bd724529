package lagrange

import (
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func TestPicturesComeToAgreeOnASolution(t *testing.T) {
	var s ADMM
	solved := 0
	for seed := range 30 {
		p := fixture.RandomNonogram(rng.New(2, seed), 16, 14, 1+seed%3, 0.35)
		grid := line.New(p)
		grid.Propagate()
		s.Reset(t.Context(), p, grid, Settings{Random: rng.New(3), Smoothing: 0.05 * float64(seed%2), Sweeps: seed % 5, BeliefLasts: seed % 4})
		for s.Iterate() > 0 && s.iterations < 2000 {
			// The scores that each move keeps up must be those worked out afresh.
			if kept := slices.Clone(s.scores); s.iterations%50 == 10 {
				if s.Narrow(); !slices.Equal(s.scores, kept) {
					t.Fatalf("seed %d: the scores have drifted", seed)
				}
			}
		}
		err := p.Check(&puzzle.Grid{Width: 16, Height: 14, Cells: s.Pictures[1]})
		if (err == nil) != (len(s.disputed) == 0) {
			t.Errorf("seed %d, with %d disagreements: %v", seed, len(s.disputed), err)
		} else if err == nil {
			solved++
		}
	}
	if solved < 26 {
		t.Errorf("only %d of 30 are solved", solved)
	}
}

func TestBeliefsFindMostOfThePicture(t *testing.T) {
	var s ADMM
	inked, believed := 0, 0
	for seed := range 10 {
		p := fixture.RandomNonogram(rng.New(6, seed), 20, 20, 1+seed%2, 0.45)
		grid := line.New(p)
		grid.Propagate()
		s.Reset(t.Context(), p, grid, Settings{Random: rng.New(3), Sweeps: 30})
		for cell, ink := range p.Solution.Cells {
			if ink != puzzle.Paper && !grid.Candidates(cell).Decided() {
				if inked++; s.priors[s.at(cell, ink)] > 0 {
					believed++
				}
			}
		}
	}
	if believed < inked*3/4 {
		t.Errorf("%d of %d open inked cells are believed", believed, inked)
	}
}
