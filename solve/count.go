package solve

import (
	"context"
	"math/big"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Count returns the exact number of solutions. If ctx ends first it returns
// ctx's error, and no number.
//
// A knight's tour and its reverse are two numberings, and count as two. Only on
// a closed board with no step given does Count count undirected circuits, as the
// literature does.
func Count(ctx context.Context, p puzzle.Puzzle) (*big.Int, error) {
	family, err := familyOf(p)
	if err != nil {
		return nil, err
	}
	if !family.obstacle().IsZero() {
		return new(big.Int), nil
	}
	return family.count(ctx)
}
