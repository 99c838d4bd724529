package grade

import (
	"context"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/words"
)

// Drawing links and refuting placements write no number, and most such moves lead
// nowhere. So the tutor first makes them in silence until a number follows, and
// then tells only those that the number needs.

// groundwork is one kind of move that prepares the way for a number.
type groundwork[Move any] struct {
	// moves lists those worth trying, simplest first.
	moves func(state *logic.State) []Move
	// apply makes a move if it can, and reports whether it did.
	apply func(state *logic.State, move Move) bool
	// settle draws the consequences, and reports whether they are a number or a contradiction.
	settle func(state *logic.State) bool
}

// plan returns moves that lead to a number or a contradiction,
// none of which can be left out. It returns nil if no moves do, or if the context ends.
func (g groundwork[Move]) plan(ctx context.Context, start *logic.State) []Move {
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

func (g groundwork[Move]) explore(ctx context.Context, start, state *logic.State) []Move {
	state.Copy(start)
	var moves []Move
	for made := -1; made < len(moves); {
		made = len(moves)
		for _, move := range g.moves(state) {
			if ctx.Err() != nil {
				return nil
			}
			if !g.apply(state, move) {
				continue
			}
			if moves = append(moves, move); g.settle(state) {
				return moves
			}
		}
	}
	return nil
}

func (g groundwork[Move]) suffices(start, state *logic.State, moves []Move) bool {
	state.Copy(start)
	return slices.ContainsFunc(moves, func(move Move) bool { return g.apply(state, move) && g.settle(state) })
}

// byLinks draws the links that the next number needs, and reports whether there are such.
func (t *tutor) byLinks(ctx context.Context) bool {
	moves := groundwork[int]{
		moves: cornersFirst,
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

// cornersFirst returns the squares in rising order of their number of moves.
func cornersFirst(state *logic.State) []int {
	squares := make([]int, state.Squares)
	for square := range squares {
		squares[square] = square
	}
	slices.SortStableFunc(squares, func(a, b int) int { return state.Moves(a).Len() - state.Moves(b).Len() })
	return squares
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
	work := groundwork[[]find]{
		moves:  alternatives,
		apply:  func(state *logic.State, choice []find) bool { return len(t.refute(ctx, state, choice)) > 0 },
		settle: func(state *logic.State) bool { return !state.Deduce(logic.Direct) || state.Empty() < empty },
	}
	moves := work.plan(ctx, t.work)
	for _, choice := range moves {
		refuted := t.refute(ctx, t.work, choice)
		if len(refuted) == 0 {
			continue
		}
		t.steps, t.refuted = append(t.steps, t.sayRefuted(refuted)), append(t.refuted, refuted...)
		for _, r := range refuted {
			t.known.Forbid(r.square, r.step)
		}
		if work.settle(t.work) {
			break
		}
	}
	return len(moves) > 0
}

// alternatives returns the placements open to each missing step and each empty square, the shortest lists first.
func alternatives(state *logic.State) [][]find {
	lists := make([][]find, 2*state.Squares)
	for square, number := range state.Numbers() {
		for step := range state.Steps(square) {
			if number == 0 {
				for _, i := range [2]int{step - 1, state.Squares + square} {
					lists[i] = append(lists[i], find{square: square, step: step})
				}
			}
		}
	}
	slices.SortStableFunc(lists, func(a, b []find) int { return len(a) - len(b) })
	return lists
}

// refutation is a placement, and the contradiction that it would lead to.
type refutation struct {
	find
	why words.Message
}

// refute rules out those of some placements that lead to a contradiction.
func (t *tutor) refute(ctx context.Context, state *logic.State, choice []find) []refutation {
	var refuted []refutation
	for _, f := range choice {
		if ctx.Err() == nil && state.Allows(f.square, f.step) && state.Refutes(t.trial, f.square, f.step) {
			refuted = append(refuted, refutation{f, t.trial.Contradiction()})
		}
	}
	for _, r := range refuted {
		state.Forbid(r.square, r.step)
	}
	return refuted
}
