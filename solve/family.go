package solve

import (
	"context"
	"errors"
	"math/big"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// family is one valid puzzle, joined to the engines of its kind.
type family interface {
	// obstacle returns a reason for no solution that needs no search, or the zero message.
	obstacle() words.Message
	find(ctx context.Context, options Options) (Result, error)
	findPlainly(ctx context.Context, limit int) Result
	// divide returns puzzles that together have the same solutions, by trying each value on a square. That of likely comes first.
	divide(at puzzle.Square, likely puzzle.Solution) []family
	count(ctx context.Context) (*big.Int, error)
	deduce(ctx context.Context) ([]puzzle.Step, puzzle.Solution, error)
	stall(ctx context.Context) (puzzle.Solution, error)
}

func familyOf(p puzzle.Puzzle) (family, error) {
	switch p := p.(type) {
	case *puzzle.Nonogram:
		return nonogram{p}, p.Validate()
	case *puzzle.Knight:
		return knight{Knight: p}, p.Validate()
	}
	return nil, errors.New("there is no puzzle")
}
