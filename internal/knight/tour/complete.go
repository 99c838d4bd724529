package tour

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

// complete adds links until the cover is complete. Moves join light squares to
// dark ones, so this is bipartite matching, and a square that augment cannot
// serve now can never be served. Unless the context has ended, false therefore
// proves that there is no tour.
func (c *cover) complete() bool {
	missing := 0
	for square, moves := range c.Moves {
		if moves == 0 {
			continue
		}
		for c.spare(square) > 0 && c.augment(square) {
		}
		missing += c.spare(square)
		if missing > c.freeEnds || !c.spend(1) {
			return false
		}
	}
	if missing < c.freeEnds { // nothing but rings: open one
		square := c.anySquare()
		c.toggle(square, c.pick(c.links[square]))
	}
	return true
}

// augment gives a square one more link. It searches breadth first for a chain
// that alternates between unused moves and links and ends on a square with room,
// then exchanges the two kinds. The squares between keep their number of links.
//
//	from . . . a ===== b . . . to    ->    from ===== a . . . b ===== to
func (c *cover) augment(from int) bool {
	if c.via == nil {
		c.via = make([]shape.Moves, len(c.links))
	}
	seen := append(c.scratch[:0], int32(from))
	c.via[from] = ^shape.Moves(0)
	seen, found := c.searchChain(seen)
	if found {
		for square := int(seen[len(seen)-1]); square != from; {
			square = c.toggle(square, c.via[square].Reversed())
		}
	}
	for _, square := range seen {
		c.via[square] = 0
	}
	return found
}

// searchChain extends seen by the squares that it reaches. If one has room, it comes last.
func (c *cover) searchChain(seen []int32) ([]int32, bool) {
	for next := 0; next < len(seen) && c.spend(1); next++ {
		square := int(seen[next])
		arrivedByLink := next == 0 || c.links[square]&c.via[square].Reversed() != 0
		onward := c.links[square] & c.Moves[square]
		if arrivedByLink {
			onward ^= c.Moves[square]
		}
		for onward != 0 {
			move := onward.First()
			if next == 0 {
				move = c.pick(onward)
			}
			onward ^= move
			to := c.To(square, move)
			if c.via[to] != 0 {
				continue
			}
			c.via[to] = move
			seen = append(seen, int32(to))
			if arrivedByLink && c.spare(to) > 0 {
				return seen, true
			}
		}
	}
	return seen, false
}

// force makes a link of a bridge and freezes it. If no complete cover has that
// link beside the frozen ones, it changes nothing and returns false.
func (c *cover) force(b bridge) bool {
	changes := append(make([]bridge, 0, 3), b)
	for _, square := range [...]int{b.from, c.To(b.from, b.move)} {
		if c.spare(square) > 0 {
			continue
		}
		movable := c.links[square] & c.Moves[square]
		if movable == 0 {
			return false
		}
		changes = append(changes, bridge{square, c.pick(movable)})
	}
	toggleAll := func() {
		c.toggleFrozen(b)
		for _, change := range changes {
			c.toggle(change.from, change.move)
		}
	}
	toggleAll()
	// With one link dropped for the one added, a free end has moved and nothing is missing.
	if len(changes) < 3 || c.replaceLink(changes[1:]) {
		return true
	}
	toggleAll()
	return false
}

// replaceLink adds one link anywhere, and as near to the dropped ones as it can.
func (c *cover) replaceLink(dropped []bridge) bool {
	for _, link := range dropped {
		if c.augment(c.To(link.from, link.move)) {
			return true
		}
	}
	// A chain may also run between the two free ends.
	return c.freeEnds == 2 && slices.ContainsFunc(c.withRoom(4), c.augment)
}
