// Package tour finds one knight's tour of a board, or proves that there is none.
//
// It never walks into dead ends, because it does not walk. It first covers the
// board with rings, and one path if the tour is open. That is bipartite matching,
// which is easy (complete.go). Then it joins those pieces (join.go), nearly always
// by swapping two sides of a rhombus of moves for the other two:
//
//	. a . .        before:  a-b on one piece, c-d on another
//	. . . b        after:   a-c and b-d, on one piece
//	c . . .
//	. . d .
//
// A random tour comes from stirring the cover before it is joined (stir.go).
// A large rectangle gets its cover from copies of small tours (tiles.go).
// When joining fails, a complete search over covers (exhaust.go) or a count of
// the tours decides, within a limit on work.
package tour

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/count"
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

// Exhausted is the reason when only a search shows that there is no tour.
const Exhausted = "an exhaustive search finds none"

const tooFewMoves = "there are too few moves to give every square a way in and a way out"

// ErrUndecided says that the work allowed ran out before a tour or a proof was found.
var ErrUndecided = errors.New("no tour was found within the work limit, and no proof that there is none")

// ErrGivens says that a board gives more than Find can honour.
var ErrGivens = errors.New("the board gives steps other than the first and the last")

// Limits on work, in squares looked at. Joining takes about three for each square in a round.
const (
	quickWorkPerSquare = 100
	firstSearchWork    = 1 << 21
	lastSearchWork     = 1 << 25
	countWork          = 1 << 22
)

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
	err := c.makeTour(options.Random != nil)
	if err = cmp.Or(c.err, err); err != nil { // a search cut short proves nothing
		return nil, err
	}
	return c.number(s.First, s.Last), nil
}

// makeTour leaves the cover complete and in one piece, or says why not.
func (c *cover) makeTour(mixed bool) error {
	if suitsTiles(c.Shape) && c.tile() && !mixed {
		return nil
	}
	if !c.complete() {
		return &NoneError{tooFewMoves}
	}
	if mixed {
		c.stir()
	}
	if c.join(quickWorkPerSquare * len(c.links)) {
		return nil
	}
	switch c.decide() {
	case joined:
		return nil
	case impossible:
		return &NoneError{Exhausted}
	}
	return ErrUndecided
}

// decide lets the searches take turns on a hard board, since each has boards that only it can settle.
func (c *cover) decide() outcome {
	for budget := firstSearchWork; budget <= lastSearchWork; budget *= 2 {
		if result := c.exhaust(budget); result != undecided {
			return result
		}
		if c.join(budget) {
			return joined
		}
		if budget == firstSearchWork && c.countsNone() {
			return impossible
		}
	}
	return undecided
}

// countsNone reports whether the board is narrow enough to count, and has no tour.
func (c *cover) countsNone() bool {
	tours, err := count.Undirected(c.ctx, c.Shape, c.ring, countWork)
	return err == nil && tours.Sign() == 0
}
