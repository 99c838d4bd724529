package search

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/cdcl"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// inkUntilUnique inks noise, cell by cell, where two solutions differ.
func inkUntilUnique(t *testing.T, random *rand.Rand, side, inks int, density float64) *puzzle.Nonogram {
	for p := fixture.RandomNonogram(random, side, side, inks, density); ; p = puzzle.NewNonogram(p.Solution, p.Palette) {
		found := Find(t.Context(), p, Options{Limit: 2, Near: p.Solution}).Solutions
		if len(found) < 2 {
			return p
		}
		differences := puzzle.Differences(found[0], found[1])
		at := differences[random.IntN(len(differences))]
		p.Solution.Set(at.Row, at.Col, puzzle.Cell(1+random.IntN(inks)))
	}
}

// variant changes two cells of a puzzle's picture, and sometimes reverses a clue, which mostly leaves no solution.
func variant(random *rand.Rand, p *puzzle.Nonogram) *puzzle.Nonogram {
	picture := p.Solution.Clone()
	for range 2 {
		cell := &picture.Cells[random.IntN(len(picture.Cells))]
		*cell = 1 - min(*cell, 1)
	}
	p = puzzle.NewNonogram(picture, p.Palette).Turned(puzzle.Symmetry(random.IntN(8)))
	if random.IntN(4) == 0 {
		slices.Reverse(p.Rows[random.IntN(len(p.Rows))])
	}
	return p
}

// agreeOnProofs holds CDCL to the depth-first search, which learns nothing, until it has
// met so many unique or unsolvable puzzles that cost it at least 50 conflicts after probing.
func agreeOnProofs(t *testing.T, stream, wanted int) {
	const limit, fewestConflicts, mostConflicts = 5, 50, 600 // beyond that the depth-first search is too slow
	branching, learning, eager := standardPlan(), standardPlan(), standardPlan()
	branching.shares, branching.formulaSize = [activities]float64{branch: 1}, 0
	learning.shares, learning.swaps, learning.branching, learning.around = [activities]float64{refute: 1}, false, 0, 0
	learning.shortestSlice, learning.portfolioAfter, eager.portfolioAfter = 5000, 0, 0
	churning := learning
	churning.limits = cdcl.Limits{Decay: 0.8, RestartGap: 1, RestartMargin: 0.9, ReduceGap: 10, GoodLBD: 4, VivifyShare: 1}
	list := []strategy{
		{"standard", standardPlan(), 1}, {"churning", churning, 1},
		{"two jobs", eager, 2}, {"two learning", learning, 2}, {"four churning", churning, 4},
	}
	var verdicts [3]int
	var conflicts int64
	base, baseLines := inkUntilUnique(t, rng.New(9, stream), 22+stream%5, 1, 0.47), int64(0)
	if stream%4 == 3 {
		base = inkUntilUnique(t, rng.New(9, stream), 20, 2, 0.37)
	}
	for seed := 0; verdicts[0]+verdicts[1] < wanted; seed++ {
		if seed > 1000+100*wanted {
			t.Fatal("the puzzles are too easy:", verdicts)
		}
		random := rng.New(9, stream, seed)
		p := variant(random, base)
		got := find(t.Context(), p, Options{Limit: limit}, learning)
		if got.Effort.Conflicts > mostConflicts || len(got.Solutions) == limit {
			continue
		}
		// Hard unique puzzles are rare, so this is a random walk among them, which climbs until it is there.
		hard := got.Effort.Conflicts >= fewestConflicts
		if len(got.Solutions) == 1 && p.Check(p.Solution) == nil && (hard || got.Effort.Lines > baseLines) {
			base, baseLines = p, got.Effort.Lines
		}
		if !hard {
			continue
		}
		want := spell(t, p, find(t.Context(), p, Options{Limit: limit}, branching).Solutions)
		check := func(name string, got Outcome) {
			if found := spell(t, p, got.Solutions); !got.Complete || !slices.Equal(found, want) {
				t.Fatalf("seed %d, %s: got %v (complete %v), want %v", seed, name, found, got.Complete, want)
			}
		}
		check("learning", got)
		for _, s := range list {
			check(s.name, find(t.Context(), p, Options{Limit: limit, Jobs: s.jobs}, s.plan))
		}
		verdicts[min(len(want), 2)]++
		conflicts += got.Effort.Conflicts
	}
	t.Log("puzzles with no, one and a few solutions:", verdicts, "conflicts:", conflicts)
}

func TestLearningAgreesWithBranchingOnProofs(t *testing.T) { agreeOnProofs(t, 0, share(10)) }

func TestLearningAgreesWithBranchingOnProofsAtLength(t *testing.T) {
	fixture.Long(t)
	for part := range 11 {
		t.Run(fmt.Sprint(part), func(t *testing.T) { agreeOnProofs(t, 1+part, 100) })
	}
}

// A staircase of dominoes is unique by a counting argument. Clause learning alone takes over 20,000 conflicts on this one.
func TestStaircaseIsProvedByCounting(t *testing.T) {
	const steps = 14
	picture := puzzle.NewGrid(2*steps+1, 2*steps+1, puzzle.Paper)
	for step := range steps {
		row, col := 2*step, 2*(steps-step)
		for i := range 3 {
			picture.Set(row, col-i, 1)
		}
		picture.Set(row+1, col, 1)
		picture.Set(row+2, col, 1)
	}
	got := Find(t.Context(), puzzle.NewNonogram(picture, fixture.Palette(1)), Options{Limit: 2})
	if !got.Complete || len(got.Solutions) != 1 || got.Effort.Conflicts > 8000 {
		t.Errorf("%d solutions (complete %v) after %+v", len(got.Solutions), got.Complete, got.Effort)
	}
}
