package tour

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

// complete adds links until the 2-factor is complete. Moves join light squares to
// dark ones, so this is bipartite matching, and a square that augment cannot
// serve now can never be served. Unless the context has ended, false therefore
// proves that there is no tour. With a rotation it proves nothing.
func (f *twoFactor) complete() bool {
	missing := 0
	for square, moves := range f.Moves {
		if moves == 0 {
			continue
		}
		for f.spare(square) > 0 && f.augment(square) {
		}
		missing += f.spare(square)
		if missing > f.freeEnds || !f.spend(1) {
			return false
		}
	}
	if missing < f.freeEnds { // nothing but cycles: open one
		square := f.anySquare()
		f.toggle(square, f.pick(f.links[square]))
	}
	return true
}

// augment gives a square one more link. It searches breadth first for an augmenting
// path, which alternates between unused moves and links and ends on a square with room,
// then exchanges the two kinds. The squares between keep their number of links.
//
//	from . . . a ===== b . . . to    ->    from ===== a . . . b ===== to
func (f *twoFactor) augment(from int) bool {
	if f.via == nil {
		f.via = make([]shape.Moves, len(f.links))
	}
	seen := append(f.scratch[:0], int32(from))
	f.via[from] = ^shape.Moves(0)
	seen, found := f.searchPath(seen)
	if found {
		for square := int(seen[len(seen)-1]); square != from; {
			square = f.toggle(square, f.via[square].Reversed())
		}
	}
	for _, square := range seen {
		f.via[square] = 0
	}
	return found
}

// searchPath extends seen by the squares that it reaches. If one has room, it comes last.
func (f *twoFactor) searchPath(seen []int32) ([]int32, bool) {
	for next := 0; next < len(seen) && f.spend(1); next++ {
		square := int(seen[next])
		arrivedByLink := next == 0 || f.links[square]&f.via[square].Reversed() != 0
		onward := f.links[square] & f.Moves[square]
		if arrivedByLink {
			onward ^= f.Moves[square]
		}
		for onward != 0 {
			move := onward.First()
			if next == 0 {
				move = f.pick(onward)
			}
			onward ^= move
			to := f.To(square, move)
			if f.via[to] != 0 {
				continue
			}
			f.via[to] = move
			seen = append(seen, int32(to))
			if arrivedByLink && f.spare(to) > 0 && (f.rotation == 0 || f.avoidsImages(int(seen[0]), to)) {
				return seen, true
			}
		}
	}
	return seen, false
}

// avoidsImages reports whether the augmenting path that via holds can be applied
// together with its images: it shares no move with them, and has room at both ends.
// The orbits need not form a bipartite graph, so this stands in for blossoms.
func (f *twoFactor) avoidsImages(from, to int) bool {
	if f.Orbit(f.rotation, from) == f.Orbit(f.rotation, to) && f.spare(from) < 2 {
		return false
	}
	var moves [][2]int
	for square := to; square != from; {
		back := f.To(square, f.via[square].Reversed())
		a, b := f.Orbit(f.rotation, square), f.Orbit(f.rotation, back)
		moves, square = append(moves, [2]int{min(a, b), max(a, b)}), back
	}
	slices.SortFunc(moves, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	return len(slices.Compact(moves)) == len(moves)
}

// force makes a link of an edge and freezes it. If no complete 2-factor has that
// link beside the frozen ones, it changes nothing and returns false.
func (f *twoFactor) force(b edge) bool {
	changes := append(make([]edge, 0, 3), b)
	for _, square := range [...]int{b.from, f.To(b.from, b.move)} {
		if f.spare(square) > 0 {
			continue
		}
		movable := f.links[square] & f.Moves[square]
		if movable == 0 {
			return false
		}
		changes = append(changes, edge{square, f.pick(movable)})
	}
	toggleAll := func() {
		f.toggleFrozen(b)
		for _, change := range changes {
			f.toggle(change.from, change.move)
		}
	}
	toggleAll()
	// With one link dropped for the one added, a free end has moved and nothing is missing.
	// With a rotation, the two dropped may be images of each other, which leaves both in place.
	if f.spare(b.from) >= 0 && (len(changes) < 3 || f.replaceLink(changes[1:])) {
		return true
	}
	toggleAll()
	return false
}

// replaceLink adds one link anywhere, and as near to the dropped ones as it can.
func (f *twoFactor) replaceLink(dropped []edge) bool {
	for _, link := range dropped {
		if f.augment(f.To(link.from, link.move)) {
			return true
		}
	}
	// An augmenting path may also run between the two free ends.
	return f.freeEnds == 2 && slices.ContainsFunc(f.withRoom(4), f.augment)
}
