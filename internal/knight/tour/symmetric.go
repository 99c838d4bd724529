package tour

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/knight/theorem"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// A symmetric tour is built like any other, but on the quotient graph: each change
// to a link is made to its images too. A tour that the rotation reverses has its
// links through the middle pinned first. One that it shifts may lift to several
// copies of a shorter cycle, which twist then corrects.
//
// None of this is exhaustive, so "none" comes only from a theorem or from backtrack.go.

const (
	quickAttempts    = 8       // before the exhaustive search
	leastAttempts    = 64      // in all, however large the board
	attemptsWork     = 1 << 25 // after those, in squares looked at
	twistsPerAttempt = 8
)

// Symmetric is [Find] for a tour whose path looks the same after a rotation. Even
// if the options do not ask for a closed tour, it may be the only symmetric kind.
func Symmetric(ctx context.Context, board *puzzle.Board, r shape.Rotation, options Options) (*puzzle.Board, error) {
	if board.Squares() == 1 {
		return Find(ctx, board, options)
	}
	cropped := board.Cropped()
	s := shape.Of(cropped)
	if !s.OnlyEndsGiven() {
		return nil, ErrGivens
	}
	forms, reason := theorem.SymmetricForms(s, r, options.Closed)
	if forms == nil {
		return nil, &NoneError{Reason: reason}
	}
	b := builder{ctx: ctx, board: cropped, rotation: r, random: cmp.Or(options.Random, rng.New(0))}
	b.cost = rosetteCost(s, b.random)
	result := error(&NoneError{Searched: true, Reason: words.New("symmetry.exhausted").With("turn", theorem.Turn(r))})
	for _, form := range forms {
		switch tour, outcome := b.find(s, form); {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case outcome == joined:
			return uncropped(tour, board), nil
		case outcome == undecided:
			result = ErrUndecided
		}
	}
	if result == ErrUndecided {
		// The board may have no tour at all, which other searches can prove.
		if _, err := Find(ctx, board, options); err != nil && !errors.Is(err, ErrUndecided) {
			return nil, err
		}
	}
	return nil, result
}

// uncropped puts a tour back among the holes that were around its board.
func uncropped(tour, board *puzzle.Board) *puzzle.Board {
	if len(tour.Steps) == len(board.Steps) {
		return tour
	}
	whole, steps := board.Clone(), slices.DeleteFunc(tour.Steps, func(step int32) bool { return step == puzzle.Hole })
	for square, step := range whole.Steps {
		if step != puzzle.Hole {
			whole.Steps[square], steps = steps[0], steps[1:]
		}
	}
	return whole
}

// A builder makes attempts at a symmetric tour of one board.
type builder struct {
	ctx      context.Context
	board    *puzzle.Board
	rotation shape.Rotation
	random   *rand.Rand
	cost     linkCost
}

func (b *builder) find(s *shape.Shape, form theorem.Form) (*puzzle.Board, outcome) {
	for attempt, work := 0, 0; b.ctx.Err() == nil && (attempt < leastAttempts || work < attemptsWork); attempt++ {
		if attempt == quickAttempts {
			if tour, result := backtrack(b.ctx, s, b.rotation, form, b.random); result != undecided {
				return tour, result
			}
		}
		f := newTwoFactor(b.ctx, shape.Of(b.board), form != theorem.ReversedPath, b.random)
		if f.pin(b.rotation, form) && f.makeSymmetricTour(b.cost) {
			f.rotation = 0
			return f.numberFrom(s), joined
		}
		work += f.work + len(f.links)
	}
	return nil, undecided
}

// pin freezes the links that a form and the given ends require, and takes out the
// moves that join a square to its own image. It reports whether those links fit.
func (f *twoFactor) pin(r shape.Rotation, form theorem.Form) bool {
	through := f.CentralMoves()
	switch centre := f.Centre(); {
	case form == theorem.ShiftedCycle:
		through = nil
	case centre != shape.Anywhere:
		move := f.pick(f.Moves[centre])
		f.toggle(centre, move)
		f.toggle(centre, move.Reversed())
	case form == theorem.ReversedPath:
		through = through[f.random.IntN(len(through)):][:1]
	}
	for _, square := range through {
		image, _ := f.Turn(r, square, 0)
		f.toggle(square, f.Between(square, image))
	}
	closing := edge{f.First, 0}
	if f.cycle && len(f.Ends()) == 2 {
		closing.move = f.Between(f.First, f.Last)
	}
	f.freezeMiddle(r)
	f.rotation = r
	if f.cycle {
		f.First, f.Last = shape.Anywhere, shape.Anywhere
	} else if ends := f.Ends(); len(ends) > 0 {
		f.First, f.freeEnds = ends[0], 0
		f.Last, _ = f.Turn(r, f.First, 0)
	}
	if closing.move != 0 && f.Moves[closing.from]&closing.move != 0 {
		f.toggle(closing.from, closing.move)
		f.toggleFrozen(closing)
	}
	return (closing.move == 0 || f.links[closing.from]&closing.move != 0) &&
		!slices.ContainsFunc(f.NearCentre(), func(square int) bool { return f.spare(square) < 0 })
}

// freezeMiddle freezes the moves from the central square, and those within an orbit.
func (f *twoFactor) freezeMiddle(r shape.Rotation) {
	for _, square := range f.NearCentre() {
		for m := f.Moves[square]; m != 0; m = m.Rest() {
			if square == f.Centre() || f.Orbit(r, square) == f.Orbit(r, f.To(square, m)) {
				f.toggleFrozen(edge{square, m.First()})
			}
		}
	}
}

// makeSymmetricTour reports whether it made a tour from the pinned links.
func (f *twoFactor) makeSymmetricTour(cost linkCost) bool {
	f.linkFreely(cost)
	if f.matchInwards(); !f.isComplete() {
		return false
	}
	f.improve(cost)
	f.mergeCheaply(cost)
	for range twistsPerAttempt {
		if !f.join(quickWorkPerSquare * len(f.links)) {
			return false
		}
		if f.isOneTour() {
			return true
		}
		f.twist()
	}
	return false
}

// matchInwards adds all the links that augment can. It works along the longer side, so that
// the squares still short of links meet their images in the middle, where paths are short.
func (f *twoFactor) matchInwards() {
	for i := range f.links {
		square := i
		if f.Width > f.Height {
			square = i%f.Height*f.Width + i/f.Height
		}
		for f.Moves[square] != 0 && f.spare(square) > 0 && f.augment(square) {
		}
	}
}

// isComplete reports whether only the free ends lack a link.
func (f *twoFactor) isComplete() bool { return len(f.withRoom(f.freeEnds+1)) == f.freeEnds }

// isOneTour reports whether the links are connected on the board itself, and not only as orbits.
func (f *twoFactor) isOneTour() bool {
	r := f.rotation
	f.rotation = 0
	components := f.label()
	f.rotation = r
	return len(components) == 2 && f.err == nil
}

// twist changes how often the links wind round the middle of the board, which no
// swap can do. It drops a link there, and mends it by a path to an image of the far end.
func (f *twoFactor) twist() {
	square := f.anySquare()
	for range min(f.Squares, 1<<12) / 16 {
		if other := f.anySquare(); f.fromCentre(other) < f.fromCentre(square) {
			square = other
		}
	}
	movable := f.links[square] & f.Moves[square]
	if movable == 0 {
		return
	}
	move := f.pick(movable)
	far := f.toggle(square, move)
	f.via[far] = ^shape.Moves(0) // as if already searched
	if !f.augment(square) {
		f.toggle(square, move)
	}
	f.via[far] = 0
}

// fromCentre returns twice the rows and columns between a square and the middle of the board.
func (f *twoFactor) fromCentre(square int) int {
	place := f.Place(square)
	y, x := 2*place.Row+1-f.Height, 2*place.Col+1-f.Width
	return max(y, -y) + max(x, -x)
}

// numberFrom numbers a tour from the ends that the board gives, or else from its first square.
func (f *twoFactor) numberFrom(given *shape.Shape) *puzzle.Board {
	first, last := given.First, given.Last
	switch ends := given.Ends(); {
	case !f.cycle && len(ends) == 1 && f.freeEnds == 0 && first == shape.Anywhere:
		first = f.Last
	case !f.cycle && len(ends) == 1 && f.freeEnds == 0:
		last = f.Last
	case f.cycle && len(ends) == 2:
		f.toggle(first, given.Between(first, last))
		f.cycle = false
	case f.cycle && len(ends) == 0:
		first = slices.IndexFunc(f.links, func(links shape.Moves) bool { return links != 0 })
	}
	return f.number(first, last)
}
