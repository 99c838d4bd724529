package grade

import (
	"context"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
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
		apply: drawNeeded,
		settle: func(state *logic.State) bool {
			if !state.Deduce(logic.Linking) {
				return true
			}
			return len(t.singles(state)) > 0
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

// drawNeeded draws the links that a square cannot do without, and reports whether there were any.
func drawNeeded(state *logic.State, square int) bool {
	links := state.Needed(square)
	state.Draw(square, links)
	return links != 0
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
	work := groundwork[[]placement]{
		moves:  alternatives,
		apply:  func(state *logic.State, choice []placement) bool { return len(t.refute(ctx, state, choice)) > 0 },
		settle: func(state *logic.State) bool { return !state.Deduce(logic.Direct) || state.Empty() < empty },
	}
	moves := work.plan(ctx, t.work)
	for _, choice := range moves {
		refuted := t.refute(ctx, t.work, choice)
		if len(refuted) == 0 {
			continue
		}
		for _, p := range refuted {
			t.steps, t.lookedAhead = append(t.steps, t.sayRefuted(p, t.chainFrom(ctx, p))), true
			t.known.Forbid(p.square, p.step)
		}
		if work.settle(t.work) {
			break
		}
	}
	return len(moves) > 0
}

// alternatives returns the placements open to each missing step and each empty square, the shortest lists first.
func alternatives(state *logic.State) [][]placement {
	lists := make([][]placement, 2*state.Squares)
	for square, number := range state.Numbers() {
		for step := range state.Steps(square) {
			if number == 0 {
				for _, i := range [2]int{step - 1, state.Squares + square} {
					lists[i] = append(lists[i], placement{square, step})
				}
			}
		}
	}
	slices.SortStableFunc(lists, func(a, b []placement) int { return len(a) - len(b) })
	return lists
}

// refute rules out those of some placements that lead to a contradiction, and returns them.
func (t *tutor) refute(ctx context.Context, state *logic.State, choice []placement) (refuted []placement) {
	for _, p := range choice {
		if ctx.Err() == nil && state.Allows(p.square, p.step) && state.Refutes(t.trial, p.square, p.step) {
			refuted = append(refuted, p)
		}
	}
	for _, p := range refuted {
		state.Forbid(p.square, p.step)
	}
	return refuted
}

// chainFrom returns the forced moves by which a refuted placement leads to a
// contradiction, none of which can be left out, and then the contradiction.
func (t *tutor) chainFrom(ctx context.Context, tried placement) (chain []puzzle.Step) {
	state := t.trial
	state.Copy(t.known)
	state.Put(tried.square, tried.step)
	work := groundwork[placement]{moves: t.forcedMoves, apply: makeForced, settle: func(state *logic.State) bool { return !state.Deduce(logic.Linking) }}
	if !work.settle(state) {
		for _, move := range work.plan(ctx, state) {
			if links := state.Needed(move.square); makeForced(state, move) {
				if chain = append(chain, t.sayForced(move, links)); work.settle(state) {
					break
				}
			}
		}
	}
	return append(chain, stepOf(puzzle.Direct, "contradiction", faultFocus(state), words.New("tour.chain.fails").With("fault", state.Contradiction())))
}

// forcedMoves lists the numbers that a settled state forces and then, with step 0, the squares whose links it may force.
func (t *tutor) forcedMoves(state *logic.State) (moves []placement) {
	for _, f := range t.singles(state) {
		moves = append(moves, f.placement)
	}
	for _, square := range cornersFirst(state) {
		moves = append(moves, placement{square: square})
	}
	return moves
}

// makeForced makes a move of [tutor.forcedMoves] if it is forced now, and reports whether it was.
func makeForced(state *logic.State, p placement) bool {
	if p.step == 0 {
		return drawNeeded(state, p.square)
	}
	forced := state.Numbers()[p.square] == 0 && state.Allows(p.square, p.step) &&
		(state.StepCount(p.square) == 1 || len(state.SquaresFor(nil, p.step)) == 1)
	if forced {
		state.Put(p.square, p.step)
	}
	return forced
}
