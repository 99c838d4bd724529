package lagrange

import (
	"math"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// randomLines gives the lines of a small puzzle multipliers of up to a size, with one cell known.
func randomLines(seed int, size int32) *lines {
	random, l := rng.New(1, seed), new(lines)
	p := fixture.RandomNonogram(random, 11, 9, 1+seed%3, 0.3)
	grid, known := line.New(p), random.IntN(99)
	grid.Set(known, p.Solution.Cells[known])
	grid.Propagate()
	l.reset(p, grid)
	l.narrow()
	for i := range l.scores {
		l.scores[i].multiplier = random.Int32N(2*size) - size
	}
	return l
}

// scoreOf returns what a line's cells score, or the least number if the grid rules them out.
func scoreOf(l *lines, index int, cells []puzzle.Cell) (sum int64) {
	first, stride, _ := l.grid.Span(index)
	for at, value := range cells {
		if cell := first + at*stride; !l.grid.Candidates(cell).Has(value) {
			return math.MinInt64
		} else if value != puzzle.Paper {
			score := l.scores[l.at(cell, value)]
			sum += int64(score.common + l.sign(index)*score.multiplier)
		}
	}
	return sum
}

func TestLineTakesTheBestPlacement(t *testing.T) {
	for seed := range 150 {
		l := randomLines(seed, []int32{2, 1000}[seed%2])
		for index, clue := range l.clues {
			all, want := fixture.Placements(clue, l.grid.Length(index)), int64(math.MinInt64)
			for _, cells := range all {
				want = max(want, scoreOf(l, index, cells))
			}
			l.place(index)
			got := l.placement(index)
			if scoreOf(l, index, got) != want || !slices.ContainsFunc(all, func(c []puzzle.Cell) bool { return slices.Equal(c, got) }) {
				t.Fatalf("seed %d, line %d: %v scores %d, and the best %d", seed, index, got, scoreOf(l, index, got), want)
			}
		}
	}
}

func TestChancesAreThoseOfAllPlacements(t *testing.T) {
	var w weighing
	for seed := range 60 {
		l := randomLines(seed, doubling)
		for index, clue := range l.clues {
			if !isOpen(l.blocks[index]) {
				continue
			}
			length := l.grid.Length(index)
			l.place(index)
			best, total, weights := scoreOf(l, index, l.placement(index)), 0.0, make([]float64, (l.inks+1)*(length+1))
			for _, cells := range fixture.Placements(clue, length) {
				weight := math.Exp2((float64(scoreOf(l, index, cells)) - float64(best)) / doubling)
				total += weight
				for at, value := range cells {
					weights[int(value)*(length+1)+at] += weight
				}
			}
			w.weigh(l, index)
			for i, weight := range weights {
				// The quick exponential is up to 6% too large, and the table of sums errs a little too.
				if want := weight / total; math.Abs(w.chances[i]-want) > 0.1*want+0.001 {
					t.Fatalf("seed %d, line %d: chance %d is %.3f, want %.3f", seed, index, i, w.chances[i], want)
				}
			}
		}
	}
}
