// Package count counts knight's tours exactly, without listing them.
//
// It is a frontier (transfer-matrix) count. It sweeps the board along its longer
// side and decides the links of one square at a time. What is decided is a set of
// disjoint paths, and all that matters for the rest is how they end on the frontier:
// the squares ahead that have a move to a square behind.
// Partial tours that agree there are counted together.
//
//	# # # a .      #  behind the sweep
//	# # b a .      a  the two ends of one path
//	# # * + .      b  a path whose other end is an end of the tour
//	# # + . .      *  the next square to decide;  +  has both its links
//
// Frontiers that the last squares cannot complete are dropped early, by backward
// reachability (backward.go).
// Time is linear in the long side, and exponential in the short one.
package count

import (
	"context"
	"errors"
	"math"
	"math/big"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/knight/theorem"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ErrUnsuited says that the board must be counted some other way.
var ErrUnsuited = errors.New("the board gives steps between the first and the last, or is too wide to count by a sweep")

// Tours returns the number of tours of a valid board, which may have holes and
// give the first and the last step. A tour is a numbering, so a path and its
// reverse are two, except on a closed board with no step given: there it is a
// circuit without start or direction. The error is [ErrUnsuited] or the context's.
func Tours(ctx context.Context, board *puzzle.Board, closed bool) (*big.Int, error) {
	s := shape.Of(board)
	switch {
	case !theorem.ShapeObstacle(s, closed).IsZero():
		return new(big.Int), nil
	case !s.OnlyEndsGiven():
		return nil, ErrUnsuited
	case s.Squares == 1:
		return big.NewInt(1), nil
	}
	searched, cycle := s.Circuit(closed)
	total, err := Undirected(ctx, searched, cycle, math.MaxInt64)
	if err != nil {
		return nil, err
	}
	// A cycle runs both ways from a given step, and so does a path that has none.
	if cycle && s.Given > 0 || !closed && s.Given == 0 {
		total.Lsh(total, 1)
	}
	return total, nil
}

// IsVast reports whether a board without an obstacle is a rectangle known to be past both a sweep and a search.
// The least of them, 7x7 and the closed 7x8, have 165,575,218,320 and 34,524,432,316 tours.
func IsVast(board *puzzle.Board) bool {
	s := shape.Of(board)
	return s.IsRectangle() && s.OnlyEndsGiven() && min(s.Width, s.Height) >= 7 && (s.Given == 0 || s.Squares > 7*8)
}

// Undirected counts the cycles, or else the paths between the ends, of a shape that
// has no obstacle and at least two squares. It returns [ErrUnsuited] rather than
// continue more than maxWork frontiers in all.
func Undirected(ctx context.Context, s *shape.Shape, cycle bool, maxWork int64) (*big.Int, error) {
	stages, ok := plan(s)
	if !ok {
		return nil, ErrUnsuited
	}
	sweep := sweep{before: newTable(), after: newTable()}
	backward := newBackward(stages)
	sweep.before.add(start(s, cycle), []uint64{1})
	for i := 0; i < len(stages) && sweep.before.len() > 0; i++ {
		if maxWork -= int64(sweep.before.len()); maxWork < 0 {
			return nil, ErrUnsuited
		}
		if err := sweep.take(ctx, &stages[i], backward.after(ctx, i, sweep.before.len())); err != nil {
			return nil, err
		}
	}
	return sweep.before.count(frontier{}.with(outside, full).finished()), nil
}

// start returns the frontier before the first stage.
func start(s *shape.Shape, cycle bool) frontier {
	var f frontier
	if cycle {
		return f.with(outside, full)
	}
	// A path has an end on each colour, unless one colour has a square more, and both.
	colours := s.Colours()
	for colour := range uint8(2) {
		for range 1 + colours[colour] - colours[1-colour] {
			f = f.withFreeEnd(colour)
		}
	}
	for _, end := range s.Ends() {
		f = f.withoutFreeEnd(uint8(s.Colour(end)))
	}
	return f
}
