// Package grade says how much reasoning a knight puzzle needs, and explains it step by step.
//
// The difficulty is the weakest set of rules that fills the board:
//
//	easy     the only empty square next to a written step (logic.Chain)
//	medium   routes and singles
//	hard     those and the links: all of direct logic
//	expert   lookahead: trying one placement, and ruling it out on a contradiction
//	extreme  none of these
//
// Each set reaches the same state in whatever order it is applied, so turning or
// mirroring a puzzle changes nothing. The score is 0 for easy, 1 for medium and so
// on, plus the share of the board on which the next weaker set stalls.
package grade

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

var errNoSolution = errors.New("a puzzle with no solution has no grade")

// Grade grades a valid puzzle that has exactly one solution. It returns an error
// if the context ends, or for an unfinished board past [logic.MaxSquares].
func Grade(ctx context.Context, k *puzzle.Knight) (puzzle.Grade, error) {
	if logic.IsFinished(k.Board) {
		return newGrade(puzzle.Easy, 0, 1), nil
	}
	state, ok, err := logic.Load(k)
	if err != nil {
		return puzzle.Grade{}, err
	}
	if !ok {
		return puzzle.Grade{}, errNoSolution
	}
	chain := state.NewChain()
	chain.Reset(state.Numbers())
	empty := chain.Fill()
	if empty == 0 || state.Squares == 1 {
		return newGrade(puzzle.Easy, state.Empty(), state.Squares), nil
	}
	for i, rules := range []logic.Rules{logic.Singles, logic.Direct} {
		state.Review()
		if !state.Deduce(rules) {
			return puzzle.Grade{}, errNoSolution
		}
		if state.Empty() == 0 {
			return newGrade(puzzle.Medium+puzzle.Difficulty(i), empty, state.Squares), nil
		}
		empty = state.Empty()
	}
	if ok, err := state.LookAhead(ctx, state.NewState()); !ok {
		return puzzle.Grade{}, cmp.Or(err, errNoSolution)
	}
	if state.Empty() == 0 {
		return newGrade(puzzle.Expert, empty, state.Squares), nil
	}
	return newGrade(puzzle.Extreme, state.Empty(), state.Squares), nil
}

func newGrade(difficulty puzzle.Difficulty, empty, squares int) puzzle.Grade {
	// Rounding down keeps a score below those of the next difficulty.
	hundredths := 100*float64(difficulty-puzzle.Easy) + min(math.Floor(100*float64(empty)/float64(squares)), 99)
	grade := puzzle.Grade{Logic: puzzle.Direct, Difficulty: difficulty, Score: hundredths / 100}
	switch difficulty {
	case puzzle.Expert:
		grade.Logic = puzzle.Lookahead
	case puzzle.Extreme:
		grade.Logic = puzzle.Search
	}
	return grade
}

// Certain returns the board of a puzzle that has a solution, with all that direct logic and lookahead place.
func Certain(ctx context.Context, k *puzzle.Knight) (*puzzle.Board, error) {
	if k.Board.Given() == 0 {
		return Stall(ctx, k)
	}
	state, ok, err := logic.Load(k)
	if ok && state.Deduce(logic.Direct) {
		if ok, err = state.LookAhead(ctx, state.NewState()); ok {
			return state.Board(state.Numbers()), nil
		}
	}
	return nil, cmp.Or(err, errNoSolution)
}

// Stall returns the board of a valid puzzle with all that direct logic places.
// If that meets a contradiction, it returns just the givens.
func Stall(ctx context.Context, k *puzzle.Knight) (*puzzle.Board, error) {
	// Without a given step, any tour could also be numbered backwards.
	if logic.IsFinished(k.Board) || k.Board.Given() == 0 && k.Board.Squares() > 1 {
		return k.Board.Clone(), nil
	}
	state, ok, err := logic.Load(k)
	if err != nil {
		return nil, err
	}
	if !ok || !state.Deduce(logic.Direct) {
		return k.Board.Clone(), ctx.Err()
	}
	return state.Board(state.Numbers()), ctx.Err()
}
