// Package tour finds one knight's tour of a board, or proves that there is none.
//
// It first finds a 2-factor of the knight's graph: disjoint cycles that cover the
// board, with one path among them if the tour is open. That is bipartite matching
// (matching.go). Then it patches those components together (join.go), nearly always
// by a 2-opt swap of two sides of a rhombus of moves for the other two:
//
//	. a . .        before:  a-b on one component, c-d on another
//	. . . b        after:   a-c and b-d, on one component
//	c . . .
//	. . d .
//
// A random tour comes from shuffling the 2-factor before it is joined (shuffle.go).
// A large rectangle gets its 2-factor from copies of small tours (tiles.go).
// When joining fails, branching on subtour cuts (branch.go) or a count of the
// tours decides, within a limit on work.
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
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Options chooses the kind of tour.
type Options struct {
	Closed bool
	Random *rand.Rand // nil for the fixed default tour
}

// NoneError is a proof that there is no tour.
type NoneError struct {
	Reason   words.Message
	Searched bool // only an exhaustive search shows it
}

func (e *NoneError) Error() string { return "there is no tour: " + e.Reason.String() }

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
	if reason := theorem.ShapeObstacle(s, options.Closed); !reason.IsZero() {
		return nil, &NoneError{Reason: reason}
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
	searched, cycle := s.Circuit(options.Closed)
	f := newTwoFactor(ctx, searched, cycle, random)
	err := f.makeTour(options.Random != nil)
	if err = cmp.Or(f.err, err); err != nil { // a search cut short proves nothing
		return nil, err
	}
	return f.number(s.First, s.Last), nil
}

// makeTour leaves the 2-factor complete and connected, or says why not.
func (f *twoFactor) makeTour(shuffled bool) error {
	if suitsTiles(f.Shape) && f.tile() && !shuffled {
		return nil
	}
	if !f.complete() {
		return &NoneError{Reason: words.New("no-tour.too-few-moves")}
	}
	if shuffled {
		f.shuffle()
	}
	if f.join(quickWorkPerSquare * len(f.links)) {
		return nil
	}
	switch f.decide() {
	case joined:
		return nil
	case impossible:
		return &NoneError{Reason: words.New("no-tour.searched"), Searched: true}
	}
	return ErrUndecided
}

// decide lets the searches take turns on a hard board, since each has boards that only it can settle.
func (f *twoFactor) decide() outcome {
	for budget := firstSearchWork; budget <= lastSearchWork; budget *= 2 {
		if result := f.searchAll(budget); result != undecided {
			return result
		}
		if f.join(budget) {
			return joined
		}
		if budget == firstSearchWork && f.countsNone() {
			return impossible
		}
	}
	return undecided
}

// countsNone reports whether the board is narrow enough to count, and has no tour.
func (f *twoFactor) countsNone() bool {
	tours, err := count.Undirected(f.ctx, f.Shape, f.cycle, countWork)
	return err == nil && tours.Sign() == 0
}
