package tour

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

const (
	stitchTries      = 8       // ways to join a component that are compared
	stitchWork       = 1 << 17 // in squares, which allows a large board fewer
	freeFails        = 4       // rounds without progress, after which the surcharge rises
	surchargePerFail = 8
	stitchFails      = 60 // and after which the fit is given up
	speck            = 12 // the most squares of a component that may be left out
)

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
	for fewest, fails := len(f.links), 0; f.err == nil && fails < stitchFails; fails++ {
		sizes := f.components()
		if len(sizes) <= 1 {
			return f.Squares > 1
		}
		if len(sizes) < fewest {
			fewest, fails = len(sizes), 0
		}
		f.joinCheapest(slices.Clone(f.scratch), int32(1+slices.Index(sizes, slices.Min(sizes))), len(sizes), fails)
	}
	return false
}

// joinCheapest tries several stitches from one of count components, and keeps the cheapest that
// leaves fewer. A cheap stitch may split as much as it joins, but one made of new squares
// alone cannot, so each failure makes the other steps dearer.
func (f *fitter) joinCheapest(labels []int32, component int32, count, fails int) {
	before, price := f.save(), f.price()
	best, fewest, least := before, count, 1
	surcharge := int32(max(0, fails-freeFails) * surchargePerFail)
	f.search.surcharge += surcharge
	defer func() { f.search.surcharge -= surcharge }()
	consider := func() {
		after, paid := max(len(f.components()), count-1), f.price()-price
		if after < fewest || after == fewest && paid < least {
			best, fewest, least = f.save(), after, paid
		}
	}
	starts := f.nearestToOthers(labels, component)
	for try := 0; try < max(1, min(stitchTries, stitchWork/len(f.links))) && (fewest >= count || least > 0); try++ {
		if f.stitch(starts[f.random.IntN(min(len(starts), 4+4*try+8*fails))], labels) {
			consider()
		}
		f.restore(before)
	}
	if (fewest < count || fails > stitchFails/2) && len(starts) <= speck*max(int(f.rotation), 1) && f.leaveOut(labels, component) {
		consider()
	}
	f.restore(best)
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
	for square, label := range labels { // on a board so small that some squares have no way between them
		if label == component && !seen[square] {
			nearest = append(nearest, square)
		}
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
		if label == component && (f.isGiven(square) || f.spare(square) > 0) {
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
