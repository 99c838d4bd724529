package grade

import (
	"context"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
)

// Drawing links and refuting placements write no number, and most such moves lead
// nowhere. So the tutor first makes them in silence until a number follows, and
// then tells only those that the number needs.

// groundwork is one kind of move that prepares the way for a number.
type groundwork struct {
	// squares lists where a move is worth trying, simplest first.
	squares func(state *logic.State) []int
	// apply makes the move at a square if it can, and reports whether it did.
	apply func(state *logic.State, square int) bool
	// settle draws the consequences, and reports whether they are a number or a contradiction.
	settle func(state *logic.State) bool
}

// plan returns the squares at which moves lead to a number or a contradiction,
// none of which can be left out. It returns nil if no moves do, or if the context ends.
func (g groundwork) plan(ctx context.Context, start *logic.State) []int {
	state := start.NewState()
	moves := g.explore(ctx, start, state)
	for i := len(moves) - 2; i >= 0; i-- {
		if ctx.Err() != nil {
			return nil
		}
		if fewer := slices.Delete(slices.Clone(moves), i, i+1); g.suffices(start, state, fewer) {
			moves = fewer
		}
	}
	return moves
}

func (g groundwork) explore(ctx context.Context, start, state *logic.State) []int {
	state.Copy(start)
	var moves []int
	for made := -1; made < len(moves); {
		made = len(moves)
		for _, square := range g.squares(state) {
			if ctx.Err() != nil {
				return nil
			}
			if !g.apply(state, square) {
				continue
			}
			if moves = append(moves, square); g.settle(state) {
				return moves
			}
		}
	}
	return nil
}

func (g groundwork) suffices(start, state *logic.State, moves []int) bool {
	state.Copy(start)
	return slices.ContainsFunc(moves, func(square int) bool { return g.apply(state, square) && g.settle(state) })
}

// byLinks draws the links that the next number needs, and reports whether there are such.
func (t *tutor) byLinks(ctx context.Context) bool {
	moves := groundwork{
		squares: func(state *logic.State) []int {
			return squaresBy(state, func(square int) int { return state.Moves(square).Count() })
		},
		apply: func(state *logic.State, square int) bool {
			links := state.Needed(square)
			state.Draw(square, links)
			return links != 0
		},
		settle: func(state *logic.State) bool {
			if !state.Deduce(logic.Linking) {
				return true
			}
			_, ok := t.single(state)
			return ok
		},
	}.plan(ctx, t.work)
	for _, square := range moves {
		if links := t.work.Needed(square); links != 0 {
			t.steps = append(t.steps, t.sayLinks(square))
			t.known.Draw(square, links)
			if !t.refresh() {
				break
			}
		}
	}
	return len(moves) > 0
}

// byTrials refutes the placements that stand between direct logic and the next
// number, and reports whether there are such.
func (t *tutor) byTrials(ctx context.Context) bool {
	if ctx.Err() != nil {
		return false
	}
	// Direct logic has stalled, so this writes nothing.
	t.work.Review()
	t.work.Deduce(logic.Direct)
	empty := t.work.Empty()
	work := groundwork{
		squares: func(state *logic.State) []int { return squaresBy(state, state.StepCount) },
		apply:   func(state *logic.State, square int) bool { return len(t.refute(state, square)) > 0 },
		settle:  func(state *logic.State) bool { return !state.Deduce(logic.Direct) || state.Empty() < empty },
	}
	moves := work.plan(ctx, t.work)
	for _, square := range moves {
		refuted := t.refute(t.work, square)
		if len(refuted) == 0 {
			continue
		}
		t.tried = true
		t.steps = append(t.steps, t.sayRefuted(square, refuted))
		for _, r := range refuted {
			t.known.Forbid(square, r.step)
		}
		if work.settle(t.work) {
			break
		}
	}
	return len(moves) > 0
}

// refutation is a step that a square cannot hold, and the contradiction that it would lead to.
type refutation struct {
	step int
	why  string
}

// refute rules out the steps of a square that lead to a contradiction.
func (t *tutor) refute(state *logic.State, square int) []refutation {
	if state.Numbers()[square] != 0 {
		return nil
	}
	var refuted []refutation
	for step := range state.Steps(square) {
		if state.Refutes(t.trial, square, step) {
			refuted = append(refuted, refutation{step, t.trial.Contradiction()})
		}
	}
	for _, r := range refuted {
		state.Forbid(square, r.step)
	}
	return refuted
}

// squaresBy returns all the squares in rising order of a key.
func squaresBy(state *logic.State, key func(square int) int) []int {
	squares := make([]int, state.Squares)
	for square := range squares {
		squares[square] = square
	}
	slices.SortStableFunc(squares, func(a, b int) int { return key(a) - key(b) })
	return squares
}
