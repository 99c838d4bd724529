// Package tour finds one knight's tour of a board.
package tour

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/knight/theorem"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Options chooses the kind of tour.
type Options struct {
	Closed bool
	Random *rand.Rand // nil for the fixed default tour
}

// NoneError is a proof that there is no tour.
type NoneError struct{ Reason string }

func (e *NoneError) Error() string { return "there is no tour: " + e.Reason }

// ErrUndecided says that the work allowed ran out before a tour or a proof was found.
var ErrUndecided = errors.New("no tour was found within the work limit, and no proof that there is none")

// ErrGivens says that a board gives more than Find can honour.
var ErrGivens = errors.New("the board gives steps other than the first and the last")

// Find returns a tour of a valid board, which may have holes and give the first
// and the last step. The error is a [*NoneError], [ErrUndecided], [ErrGivens]
// or the context's.
func Find(ctx context.Context, board *puzzle.Board, options Options) (*puzzle.Board, error) {
	s := shape.Of(board)
	if reason := theorem.ShapeObstacle(s, options.Closed); reason != "" {
		return nil, &NoneError{reason}
	}
	if !s.OnlyEndsGiven() {
		return nil, ErrGivens
	}
	if s.Squares == 1 {
		tour := board.Clone()
		tour.Steps[slices.IndexFunc(tour.Steps, func(step int32) bool { return step != puzzle.Hole })] = 1
		return tour, nil
	}
	random := options.Random
	if random == nil {
		random = rng.New(0)
	}
	searched, ring := s.Circuit(options.Closed)
	c := newCover(ctx, searched, ring, random)
	if !c.complete() {
		if c.err != nil {
			return nil, c.err
		}
		return nil, &NoneError{"there are too few moves to give every square a way in and a way out"}
	}
	c.stir()
	if !c.join(1<<22 + 100*len(s.Moves)) {
		if c.err != nil {
			return nil, c.err
		}
		return nil, ErrUndecided
	}
	return c.number(s.First, s.Last), nil
}

// Exhausted is the reason when only a search shows that there is no tour.
const Exhausted = "an exhaustive search finds none"
