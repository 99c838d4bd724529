package solve

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/count"
	"github.com/puzzlepress/puzzlepress/internal/knight/grade"
	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/plain"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

type knight struct {
	*puzzle.Knight
	round uint64 // picks among random tours
}

func (k knight) obstacle() words.Message { return search.Obstacle(k.Knight) }

func (k knight) find(ctx context.Context, options Options) (Result, error) {
	outcome, err := search.Find(ctx, k.Knight, search.Options{Limit: options.Limit, Near: k.Solution, Random: rng.New(k.round)})
	result := newResult(outcome.Solutions, outcome.Complete, outcome.Effort)
	result.Reason = outcome.Reason.String()
	return result, err
}

func (k knight) findPlainly(ctx context.Context, limit int) Result {
	return newResult(plain.Find(ctx, k.Knight, limit, nil))
}

// count prefers the counter that never lists the tours, and searches where that is unsuited.
func (k knight) count(ctx context.Context) (*big.Int, error) {
	if count.IsVast(k.Board) && logic.CheckSize(k.Board) == nil {
		return nil, cmp.Or(ctx.Err(), ErrOutOfReach)
	}
	total, err := count.Tours(ctx, k.Board, k.Closed)
	switch {
	case !errors.Is(err, count.ErrUnsuited):
		return total, err
	case k.Closed && k.Board.Given() == 0:
		return countCircuits(ctx, k.Board)
	}
	return countBySearch(ctx, k.Knight)
}

func countBySearch(ctx context.Context, k *puzzle.Knight) (*big.Int, error) {
	if search.IsOutOfReach(ctx, k) {
		return nil, ErrOutOfReach
	}
	return search.Count(ctx, k)
}

// countCircuits fixes step 1, which leaves each circuit one numbering in each direction.
func countCircuits(ctx context.Context, board *puzzle.Board) (*big.Int, error) {
	started := board.Clone()
	started.Steps[slices.Index(started.Steps, puzzle.Empty)] = 1
	numberings, err := countBySearch(ctx, &puzzle.Knight{Board: started, Closed: true})
	if err != nil {
		return nil, err
	}
	return numberings.Rsh(numberings, 1), nil
}

func (k knight) deduce(ctx context.Context) ([]puzzle.Step, puzzle.Solution, error) {
	return grade.Steps(ctx, k.Knight)
}

func (k knight) stall(ctx context.Context) (puzzle.Solution, error) {
	return grade.Stall(ctx, k.Knight)
}
