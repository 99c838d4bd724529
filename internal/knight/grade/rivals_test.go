package grade

import (
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/knighttest"
	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/thin"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// canPass reports, by trying every pair of neighbours, whether a tour could pass
// through a placement, given the links drawn and the placements dismissed.
func canPass(t *tutor, p placement, dismissed []placement) bool {
	var sides [2][]int // the moves to a square for the step before, and after; -1 at an end of the tour
	for i, by := range [2]int{-1, 1} {
		step := t.known.Beside(p.step, by)
		if step == 0 {
			sides[i] = []int{-1}
			continue
		}
		for move := range t.known.Moves(p.square).All() {
			other := t.known.Target(p.square, move)
			full := t.known.Drawn(other).Len() == 2 && t.known.Drawn(p.square)>>move&1 == 0
			if t.plain.Allows(other, step) && !full && !slices.Contains(dismissed, placement{other, step}) {
				sides[i] = append(sides[i], move)
			}
		}
	}
	for _, in := range sides[0] {
		for _, out := range sides[1] {
			unused := slices.DeleteFunc(slices.Collect(t.known.Drawn(p.square).All()), func(move int) bool { return move == in || move == out })
			if in != out && len(unused) == 0 {
				return true
			}
		}
	}
	return false
}

func TestEveryRivalFailsForTheReasonsTold(t *testing.T) {
	flaws := map[flaw]int{}
	for seed := range fixture.Rounds(12) {
		random := rng.New(4, seed)
		k := &puzzle.Knight{Closed: seed%3 == 0}
		k.Board, _ = thin.Tour(t.Context(), knighttest.Tour(random, 6, 6, k.Closed), random, thin.Options{Closed: k.Closed, Difficulty: puzzle.Hard + puzzle.Difficulty(seed%2)})
		state, _, _ := logic.Load(k)
		for solver := newTutor(state); solver.known.Empty() > 0 && solver.advance(t.Context()); {
			solver.plain.Reset(solver.known.Numbers())
			solver.plain.Deduce(logic.Routes)
			solver.refresh()
			d := solver.newDocket()
			for square := range state.Squares {
				for step := range solver.plain.Steps(square) {
					p := placement{square, step}
					o, fails := d.objections[p]
					if fails == solver.work.Allows(square, step) || fails && o.flaw != tried && canPass(solver, p, o.rests) {
						t.Fatalf("%v has the objection %+v (%v) in\n%s", p, o, fails, fixture.Show(k))
					}
					if fails {
						flaws[o.flaw]++
					}
				}
			}
		}
	}
	if len(flaws) < 4 {
		t.Errorf("the flaws met are only %v", flaws)
	}
}

func TestALookaheadsChainEndsInAContradiction(t *testing.T) {
	chains := 0
	for seed := range fixture.Rounds(6) {
		random := rng.New(5, seed)
		k := &puzzle.Knight{}
		k.Board, _ = thin.Tour(t.Context(), knighttest.Tour(random, 6, 6, false), random, thin.Options{Difficulty: puzzle.Expert})
		state, _, _ := logic.Load(k)
		solver := newTutor(state)
		solver.chain.Reset(state.Numbers())
		solver.refresh()
		for _, p := range slices.Concat(alternatives(solver.work)[:45]...) {
			if !solver.work.Refutes(solver.trial, p.square, p.step) {
				continue
			}
			chain := solver.chainFrom(t.Context(), p)
			// The numbers of the chain must be enough, with the links that anyone can draw.
			replay := state.NewState()
			replay.Copy(state)
			replay.Put(p.square, p.step)
			for _, step := range chain {
				for square := range state.Squares {
					if step.Rule == "links" && state.Place(square) == step.Focus[0] {
						replay.Deduce(logic.Linking)
						replay.Draw(square, replay.Needed(square))
					} else if step.Placed != nil && state.Place(square) == step.Placed[0].Square {
						replay.Put(square, step.Placed[0].Number)
					}
				}
			}
			if chains++; replay.Deduce(logic.Linking) || chain[len(chain)-1].Rule != "contradiction" {
				t.Fatalf("%v: the chain %v proves nothing in\n%s", p, chain, fixture.Show(k))
			}
		}
	}
	if chains < 10 {
		t.Errorf("only %d chains were checked", chains)
	}
}
