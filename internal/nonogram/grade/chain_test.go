package grade

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// fitting lists, by brute force, the ways of laying a line's clue over the candidates of the tutor's grid.
func fitting(t *tutor, l int) [][]puzzle.Cell {
	first, stride, length := t.grid.Span(l)
	return slices.DeleteFunc(fixture.Placements(t.clue(l), length), func(cells []puzzle.Cell) bool {
		for at, value := range cells {
			if !t.grid.Candidates(first + at*stride).Has(value) {
				return true
			}
		}
		return false
	})
}

// Each link must follow from the assumption and the links told before it, and from nothing left unsaid.
func TestAChainProvesItsContradiction(t *testing.T) {
	for inks := 1; inks <= 3; inks++ {
		links := 0
		for seed := range fixture.Rounds(300) {
			p := fixture.RandomNonogram(rng.New(3, inks, seed), 8, 7, inks, 0.35)
			solver := newTutor(p)
			Propagate(t.Context(), solver.grid)
			proof, found, _ := solver.shortRefutation(t.Context())
			if !found {
				continue
			}
			chain := solver.explainChain(proof)
			solver.grid.Set(proof.cell, proof.value)
			for _, link := range proof.links {
				for _, cells := range fitting(solver, link.line) {
					if slices.ContainsFunc(link.deductions, func(d deduction) bool { return d.values&line.Only(cells[d.at]) == 0 }) {
						t.Fatalf("%q: %v does not follow", p.Lines(p.Solution), link)
					}
				}
				solver.apply(link.line, link.deductions)
				links++
			}
			if len(fitting(solver, proof.failed)) > 0 || len(chain) != len(proof.links)+1 {
				t.Fatalf("%q: the chain does not end in a contradiction", p.Lines(p.Solution))
			}
			for _, step := range chain {
				if strings.Contains(step.Text, ", .") {
					t.Errorf("%q says nothing", step.Text)
				}
			}
		}
		if links < 30 {
			t.Errorf("%d inks: only %d links were checked", inks, links)
		}
	}
}

func TestALookaheadStepTellsItsChain(t *testing.T) {
	steps, _, err := Steps(t.Context(), fixture.Nonogram("X..X", "XX..", "..X.", "..X."))
	if err != nil || len(steps[0].Chain) < 2 {
		t.Fatalf("got %v, %v", steps, err)
	}
	for _, link := range steps[0].Chain {
		if !strings.Contains(steps[0].Text, link.Text) {
			t.Errorf("%q lacks %q", steps[0].Text, link.Text)
		}
	}
}
