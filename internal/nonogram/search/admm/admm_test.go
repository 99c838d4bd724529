package admm

import (
	"math"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// rowScore returns what a picture of one row scores, or the least number if it breaks the row's clue.
func rowScore(s *Search, p *puzzle.Nonogram, row *puzzle.Grid) (sum int64) {
	if !slices.Equal(puzzle.NewNonogram(row, p.Palette).Rows[0], p.Rows[0]) {
		return math.MinInt64
	}
	for cell, value := range row.Cells {
		if value != puzzle.Paper {
			sum += int64(s.score(cell, value).common + s.score(cell, value).multiplier)
		}
	}
	return sum
}

func TestLineTakesTheBestPlacement(t *testing.T) {
	var s Search
	for seed := range 60 {
		random := rng.New(1, seed)
		p := fixture.RandomNonogram(random, 7, 1, 1+seed%2, 0.45)
		grid, known := line.New(p), random.IntN(7)
		grid.Set(known, p.Solution.Cells[known])
		s.Reset(p, grid, Settings{Random: random})
		for i := range s.scores {
			s.scores[i].multiplier = random.Int32N(20) - 10
		}
		row, want := puzzle.NewGrid(7, 1, puzzle.Paper), int64(math.MinInt64)
		var extend func(cell int)
		extend = func(cell int) {
			if cell == 7 {
				want = max(want, rowScore(&s, p, row))
				return
			}
			for values := grid.Candidates(cell); values != 0; values &= values - 1 {
				row.Cells[cell] = values.First()
				extend(cell + 1)
			}
		}
		extend(0)
		clear(s.placed)
		s.place(0)
		if copy(row.Cells, s.placed); rowScore(&s, p, row) != want {
			t.Fatalf("seed %d: %v scores %d, and the best %d", seed, row.Cells, rowScore(&s, p, row), want)
		}
	}
}

func TestPicturesComeToAgreeOnASolution(t *testing.T) {
	var s Search
	solved := 0
	for seed := range 30 {
		p := fixture.RandomNonogram(rng.New(2, seed), 16, 14, 1+seed%3, 0.35)
		grid := line.New(p)
		grid.Propagate()
		s.Reset(p, grid, Settings{Random: rng.New(3), Smoothing: 0.05 * float64(seed%2)})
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
