package solve

import (
	"context"
	"math/big"

	"github.com/puzzlepress/puzzlepress/internal/deadline"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ErrOutOfReach says that a knight's board has too many tours to count in any reasonable
// time. It spares the wait for a deadline, and so matches [context.DeadlineExceeded] too.
var ErrOutOfReach error = outOfReach{}

type outOfReach struct{}

func (outOfReach) Is(target error) bool { return target == context.DeadlineExceeded }

func (outOfReach) Error() string {
	return "undecided: the count is out of reach: the board is too wide to sweep, and has too many tours to list; narrow it, or give more steps"
}

// Count returns the exact number of solutions. If ctx ends first it returns
// ctx's error, and no number. Where no wait would do, it returns [ErrOutOfReach].
//
// A knight's tour and its reverse are two numberings, and count as two. Only on
// a closed board with no step given does Count count undirected circuits, as the
// literature does.
func Count(ctx context.Context, p puzzle.Puzzle) (*big.Int, error) {
	ctx = deadline.Heed(ctx)
	family, err := familyOf(p)
	if err != nil {
		return nil, err
	}
	if !family.obstacle().IsZero() {
		return new(big.Int), nil
	}
	return family.count(ctx)
}
