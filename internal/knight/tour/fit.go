package tour

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ErrNoFit says that no shape near a picture was found to have a tour.
var ErrNoFit = errors.New("no tour fits the picture, which is too small or too thin: use a larger size")

const (
	fitWork  = 1 << 22 // spent on further fits, in the hope of fewer changes
	mostFits = 12
)

// A fitter is a 2-factor that may also add squares and remove them, at a price.
type fitter struct {
	*twoFactor
	picture *Picture
	board   *puzzle.Board
	given   []int         // the squares of the first and the last step
	frame   []shape.Moves // from each square, if there were no holes
	prices  []int         // by square, of making it differ from the picture
	cost    linkCost
	search  mendSearch
}

// Fit returns a tour of a picture's squares, with as few of them added and removed
// as it finds it can, where that shows least. The tour keeps the picture's frame.
// With a rotation, the picture is first made symmetric, and the tour is closed.
// The error is [ErrNoFit] or the context's.
func Fit(ctx context.Context, p *Picture, r shape.Rotation, options Options) (*puzzle.Board, error) {
	random := cmp.Or(options.Random, rng.New(0))
	prices, cost := p.prices(), p.linkCost(random)
	var best *puzzle.Board
	least := 0
	for fits, work := 0, 0; fits < mostFits && (best == nil || work < fitWork && least > 0); fits++ {
		f := &fitter{picture: p, board: p.Board.Clone(), prices: prices, cost: cost}
		given := shape.Of(f.board)
		f.given = given.Ends()
		searched, cycle := given.Circuit(options.Closed || r != 0)
		f.twoFactor = newTwoFactor(ctx, searched, cycle, random)
		ok := f.fit(r)
		if f.err != nil {
			return nil, f.err
		}
		work += f.work
		if price := f.price(); ok && (best == nil || price < least) {
			f.rotation = 0
			best, least = f.numberFrom(given), price
		}
	}
	if best == nil {
		return nil, ErrNoFit
	}
	return best, nil
}

func (f *fitter) fit(r shape.Rotation) bool {
	f.frame = shape.Rectangle(f.Width, f.Height).Moves
	// A large board is not searched from end to end to save one square.
	f.search.surcharge = int32(min(len(f.links)/8000, 12))
	if r != 0 {
		f.symmetrize(r)
	}
	f.linkFreely(f.cost)
	if !f.completeAtAPrice() {
		return false
	}
	f.improve(f.cost)
	f.mergeCheaply(f.cost)
	for range twistsPerAttempt {
		if !f.joinAtAPrice() {
			return false
		}
		if r == 0 || f.isOneTour() {
			return true
		}
		f.attempt(f.twistAtAPrice)
	}
	return false
}

// symmetrize adds the images of every square, and gives up what a shifted cycle
// cannot use: the central square, and the moves within an orbit.
func (f *fitter) symmetrize(r shape.Rotation) {
	whole := newTwoFactor(f.ctx, shape.Rectangle(f.Width, f.Height), true, f.random)
	whole.freezeMiddle(r)
	f.freezeMiddle(r)
	f.frame, f.rotation = whole.Moves, r
	for square := range f.links {
		if !f.IsHole(square) {
			f.setHole(square, square == whole.Centre())
		}
	}
}

// setHole adds or removes a square that has no links, and its images.
func (f *fitter) setHole(square int, hole bool) {
	for left := max(f.rotation, 1); left > 0; left-- {
		if f.IsHole(square) != hole {
			f.SetHole(square, hole, f.frame[square])
		}
		if left > 1 {
			square, _ = f.Turn(f.rotation, square, 0)
		}
	}
}

// isGiven reports whether a square or an image of it is an end that was asked for.
func (f *fitter) isGiven(square int) bool {
	return slices.ContainsFunc(f.given, func(end int) bool { return f.Orbit(f.rotation, end) == f.Orbit(f.rotation, square) })
}

func (f *fitter) isChanged(square int) bool {
	return f.IsHole(square) != (f.picture.Board.Steps[square] == puzzle.Hole)
}

// price sums up the changes to the picture.
func (f *fitter) price() (total int) {
	for square, price := range f.prices {
		if f.isChanged(square) {
			total += price
		}
	}
	return total
}

// completeAtAPrice makes a maximum matching, and then pays for the links still missing.
func (f *fitter) completeAtAPrice() bool {
	f.matchInwards()
	missing := f.withRoom(2 * len(f.links))
	f.random.Shuffle(len(missing), func(i, j int) { missing[i], missing[j] = missing[j], missing[i] })
	// The last to be mended are left as the free ends, so those with one link come last.
	slices.SortStableFunc(missing, func(a, b int) int { return f.spare(b) - f.spare(a) })
	left := len(missing)
	for _, square := range missing {
		if left > f.freeEnds && !f.IsHole(square) && f.spare(square) > 0 && f.mend(square, f.hasRoom) {
			left -= 2 * max(int(f.rotation), 1)
		}
	}
	if left == 0 && f.freeEnds > 0 && f.Squares > 1 { // nothing but cycles: open one
		square := f.anySquare()
		f.toggle(square, f.pick(f.links[square]))
	}
	return f.Squares > 1 && f.isComplete()
}

// twistAtAPrice is twist for a fitter.
func (f *fitter) twistAtAPrice() bool {
	square := f.anySquare()
	far := f.toggle(square, f.pick(f.links[square]))
	return f.mend(square, func(to int) bool { return to != far && f.hasRoom(to) })
}
