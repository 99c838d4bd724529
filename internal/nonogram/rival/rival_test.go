package rival

import (
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/plain"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// The finder starts here without lookahead, which on small puzzles would leave it no colour to refute.
func TestEveryOtherColourOfACellIsTried(t *testing.T) {
	for seed := range fixture.Rounds(100) {
		p := fixture.RandomNonogram(rng.New(1, seed), 7, 6, 2, 0.3)
		all, _, _ := plain.Find(t.Context(), p, 1<<30)
		for cell, value := range p.Solution.Cells {
			f := &Finder{puzzle: p, known: p.Solution, grid: line.New(p), varied: make([]bool, len(p.Solution.Cells))}
			f.grid.Propagate()
			for open := range f.varied {
				f.open = append(f.open, open)
			}
			rival, err := f.Find(t.Context(), cell)
			varies := slices.ContainsFunc(all, func(s *puzzle.Grid) bool { return s.Cells[cell] != value })
			if err != nil || varies != (rival != nil) || varies && (p.Check(rival) != nil || rival.(*puzzle.Grid).Cells[cell] == value) {
				t.Fatalf("%q, cell %d: got %q, %v", p.Lines(p.Solution), cell, p.Lines(rival), err)
			}
		}
	}
}
