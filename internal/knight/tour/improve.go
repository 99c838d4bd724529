package tour

import "github.com/puzzlepress/puzzlepress/internal/knight/shape"

// A linkCost says how much a link would spoil a tour's look. It is the same from both ends, and 0 at best.
type linkCost func(square int, move shape.Moves) int

const (
	improveWork    = 1 << 21 // in links tried, so a vast board keeps its first draft
	deepest        = 9       // links exchanged at once
	roundsPerDepth = 3
)

// linkFreely links the squares that have room wherever that costs nothing.
func (f *twoFactor) linkFreely(cost linkCost) {
	for square := 0; square < len(f.links) && f.spend(1); square++ {
		for m := f.Moves[square] &^ f.links[square]; m != 0 && f.spare(square) > 0; m = m.Rest() {
			if f.spare(f.To(square, m)) > 0 && cost(square, m.First()) == 0 {
				f.toggle(square, m.First())
			}
		}
	}
}

// improve lowers the cost of a complete 2-factor, without regard to how many components it
// has. As in Lin and Kernighan's heuristic, it exchanges links along alternating cycles.
func (f *twoFactor) improve(cost linkCost) {
	limit := f.work + improveWork
	for round := range (deepest - 1) * roundsPerDepth {
		for square := 0; square < len(f.links) && f.work < limit && f.spend(1); square++ {
			for m := f.links[square] & f.Moves[square]; m != 0; m = m.Rest() {
				// The 1 lets an exchange of equal cost through, which moves a flaw until it meets another.
				if price := cost(square, m.First()); price > 0 && f.links[square]&m.First() != 0 {
					far := f.toggle(square, m.First())
					if !f.exchange(far, m.First().Reversed(), cost, price+1, 2+round/roundsPerDepth) {
						f.toggle(square, m.First())
					}
				}
			}
		}
	}
}

// exchange gives a square another link in place of the one that it has just lost, passing
// the loss on to at most depth squares, and only while the gain stays above 0.
func (f *twoFactor) exchange(square int, lost shape.Moves, cost linkCost, gain, depth int) bool {
	for unused := f.Moves[square] &^ f.links[square] &^ lost; unused != 0 && f.spend(1); unused = unused.Rest() {
		move := unused.First()
		left, pivot := gain-cost(square, move), f.To(square, move)
		if left <= 0 {
			continue
		}
		if f.spare(pivot) > 0 {
			f.toggle(square, move)
			return true
		}
		for m := f.links[pivot] & f.Moves[pivot]; m != 0 && depth > 1; m = m.Rest() {
			f.toggle(square, move)
			if f.exchange(f.toggle(pivot, m.First()), m.First().Reversed(), cost, left+cost(pivot, m.First()), depth-1) {
				return true
			}
			f.toggle(pivot, m.First())
			f.toggle(square, move)
		}
	}
	return false
}

// mergeCheaply joins components by the swaps that cost least, and leaves the dearest to join.
func (f *twoFactor) mergeCheaply(cost linkCost) {
	components, limit := f.label(), f.work+improveWork/4
	for most := 0; most <= 16 && f.work+len(f.links) < limit; most += 4 {
		f.eachCutEdge(components, func(e edge, high, low int32) bool {
			to := f.To(e.from, e.move)
			along := (f.links[e.from] & f.Moves[e.from] & f.links[to] & f.Moves[to]).First()
			if along != 0 && f.Moves[f.To(e.from, along)]&e.move != 0 && cost(e.from, e.move)+cost(f.To(e.from, along), e.move)-cost(e.from, along)-cost(to, along) <= most && f.swapAcross(e) {
				components[high] = low
			}
			return true
		})
	}
}
