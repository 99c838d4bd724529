package solve

import (
	"context"
	"math/big"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/grade"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/plain"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

type nonogram struct{ *puzzle.Nonogram }

func (n nonogram) obstacle() words.Message { return search.Obstacle(n.Nonogram) }

func (n nonogram) find(ctx context.Context, options Options) (Result, error) {
	outcome := search.Find(ctx, n.Nonogram, search.Options{Limit: options.Limit, Jobs: options.Jobs, Near: n.Solution})
	result := newResult(outcome.Solutions, outcome.Complete, outcome.Effort)
	result.Reason = outcome.Reason.String()
	return result, nil
}

func (n nonogram) findPlainly(ctx context.Context, limit int) Result {
	return newResult(plain.Find(ctx, n.Nonogram, limit))
}

func (n nonogram) count(ctx context.Context) (*big.Int, error) { return search.Count(ctx, n.Nonogram) }

func (n nonogram) deduce(ctx context.Context) ([]puzzle.Step, puzzle.Solution, error) {
	return grade.Steps(ctx, n.Nonogram)
}

func (n nonogram) stall(ctx context.Context) (puzzle.Solution, error) {
	return grade.Stall(ctx, n.Nonogram)
}
