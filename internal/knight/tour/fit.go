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
	fitWork     = 1 << 22 // spent on further fits, in the hope of fewer changes
	mostFits    = 12
	stitchTries = 8  // ways to join a component that are compared
	stitchFails = 40 // rounds without progress, after which a speck is left out
	speck       = 12 // squares
)

// A fitter is a 2-factor that may also add squares and remove them, at a price.
type fitter struct {
	*twoFactor
	picture *Picture
	board   *puzzle.Board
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

// A draft is all that a fitter changes.
type draft struct {
	links, moves []shape.Moves
	steps        []int32
	squares      int
}

func (f *fitter) save() draft {
	f.spend(len(f.links) / 8)
	return draft{slices.Clone(f.links), slices.Clone(f.Moves), slices.Clone(f.board.Steps), f.Squares}
}

func (f *fitter) restore(d draft) {
	copy(f.links, d.links)
	copy(f.Moves, d.moves)
	copy(f.board.Steps, d.steps)
	f.Squares = d.squares
}

// attempt takes back a change that reports failure.
func (f *fitter) attempt(change func() bool) {
	if before := f.save(); !change() {
		f.restore(before)
	}
}

// components makes every swap that joins two components, and returns their sizes by label.
func (f *fitter) components() []int {
	f.merge(f.label())
	sizes := make([]int, len(f.label())-1)
	for _, label := range f.scratch {
		if label > 0 {
			sizes[label-1]++
		}
	}
	return sizes
}

// joinAtAPrice joins the smallest component to another, until one is left.
func (f *fitter) joinAtAPrice() bool {
	for fails := 0; f.err == nil; {
		sizes := f.components()
		if len(sizes) <= 1 {
			return f.Squares > 1
		}
		labels, smallest := slices.Clone(f.scratch), int32(1+slices.Index(sizes, slices.Min(sizes)))
		if f.joinCheapest(labels, smallest, len(sizes), fails) {
			fails = 0
		} else if fails++; fails > stitchFails {
			if fails = 0; sizes[smallest-1] > speck*max(int(f.rotation), 1) || !f.leaveOut(labels, smallest) {
				return false
			}
		}
	}
	return false
}

// joinCheapest tries several stitches from a component, and keeps the one that leaves the fewest
// components for its price. It reports whether they are fewer than before.
func (f *fitter) joinCheapest(labels []int32, component int32, count, fails int) bool {
	before, price := f.save(), f.price()
	best, least, progress := before, 1<<30, false
	starts := f.nearestToOthers(labels, component)
	for try := 0; try < stitchTries && (!progress || least > 0); try++ {
		if f.stitch(starts[f.random.IntN(min(len(starts), 4+4*try+8*fails))], labels) {
			after := len(f.components())
			if paid := f.price() - price; after < count && (!progress || paid < least) || !progress && after == count && paid <= 0 {
				best, least, progress = f.save(), paid, after < count
			}
		}
		f.restore(before)
	}
	if f.leaveOut(labels, component) && progress && f.price()-price < least {
		return true
	}
	f.restore(best)
	return progress
}

// nearestToOthers lists the squares of a component by the moves that lead to another, over holes too.
func (f *fitter) nearestToOthers(labels []int32, component int32) []int {
	var queue, nearest []int
	seen := make([]bool, len(labels))
	for square, label := range labels {
		if label != 0 && label != component {
			queue, seen[square] = append(queue, square), true
		}
	}
	for next := 0; next < len(queue) && f.spend(1); next++ {
		for m := f.frame[queue[next]]; m != 0; m = m.Rest() {
			if to := f.To(queue[next], m); !seen[to] {
				queue, seen[to] = append(queue, to), true
				if labels[to] == component {
					nearest = append(nearest, to)
				}
			}
		}
	}
	if nearest == nil {
		return []int{slices.Index(labels, component)}
	}
	return nearest
}

// stitch drops a link at a square and leads from there into another component. With
// that way frozen, it comes back by another, unless a free end can stay there.
func (f *fitter) stitch(square int, labels []int32) bool {
	if f.spare(square) == 0 {
		f.toggle(square, f.pick(f.links[square]))
	}
	isElsewhere := func(to int) bool { return labels[to] != 0 && labels[to] != labels[square] }
	if !f.mend(square, isElsewhere) || f.search.made == nil {
		return false
	}
	way := f.search.made
	for _, link := range way {
		f.toggleFrozen(link)
		defer f.toggleFrozen(link)
	}
	last := way[len(way)-1]
	if pivot := f.To(last.from, last.move); f.spare(pivot) < 0 {
		far := f.toggle(pivot, f.pick(f.links[pivot]&f.Moves[pivot]))
		if !f.isComplete() {
			f.mend(far, f.hasRoom)
		}
	}
	return f.isComplete()
}

// leaveOut removes the squares of a component, unless it has an end of the tour.
func (f *fitter) leaveOut(labels []int32, component int32) bool {
	for square, label := range labels {
		if label == component && (f.picture.Board.Steps[square] > 0 || f.spare(square) > 0) {
			return false
		}
	}
	for square, label := range labels {
		if label == component {
			f.links[square] = 0
			f.setHole(square, true)
		}
	}
	return true
}

// twistAtAPrice is twist for a fitter.
func (f *fitter) twistAtAPrice() bool {
	square := f.anySquare()
	far := f.toggle(square, f.pick(f.links[square]))
	return f.mend(square, func(to int) bool { return to != far && f.hasRoom(to) })
}
