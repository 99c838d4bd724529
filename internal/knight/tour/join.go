package tour

import "github.com/puzzlepress/puzzlepress/internal/knight/shape"

// join turns a complete cover into one piece, or gives up after the given work.
// Each round swaps wherever that joins two pieces, which leaves very few, and
// then shakes those up.
func (c *cover) join(budget int) bool {
	for limit := c.work + budget; c.work < limit && c.err == nil; {
		pieces := c.label()
		if c.merge(pieces) {
			return true
		}
		for _, b := range c.bridges(pieces) {
			if c.isBridge(b) && c.force(b) {
				c.toggleFrozen(b)
			}
		}
		for _, end := range c.looseEnds() {
			c.wander(end, 1)
		}
	}
	return false
}

// A forest records which pieces have been joined: each points towards its root.
type forest []int32

func (f forest) root(piece int32) int32 {
	for f[piece] != piece {
		f[piece] = f[f[piece]]
		piece = f[piece]
	}
	return piece
}

// label numbers the pieces from 1, and writes each square's number in scratch.
func (c *cover) label() forest {
	clear(c.scratch)
	count := int32(0)
	for square := range c.links {
		if c.scratch[square] != 0 || c.IsHole(square) {
			continue
		}
		count++
		c.scratch[square] = count
		for m := c.links[square]; m != 0; m = m.Rest() {
			for at, move := square, m.First(); move != 0 && c.spend(1); {
				if at = c.To(at, move); c.scratch[at] != 0 {
					break
				}
				c.scratch[at] = count
				move = c.links[at] &^ move.Reversed()
			}
		}
	}
	pieces := make(forest, count+1)
	for i := range pieces {
		pieces[i] = int32(i)
	}
	return pieces
}

// borders calls visit, for as long as it returns true, with each move between
// two pieces that are not yet joined, and with their roots, the higher first.
func (c *cover) borders(pieces forest, visit func(b bridge, high, low int32) bool) {
	for square := 0; square < len(c.Moves) && c.spend(1); square++ {
		for m := c.Moves[square] & shape.Forward; m != 0; m = m.Rest() {
			here, there := c.scratch[square], c.scratch[c.To(square, m)]
			if here == there {
				continue
			}
			here, there = pieces.root(here), pieces.root(there)
			if here != there && !visit(bridge{square, m.First()}, max(here, there), min(here, there)) {
				return
			}
		}
	}
}

// merge swaps wherever that joins two pieces, and reports whether one is left.
func (c *cover) merge(pieces forest) bool {
	count := len(pieces) - 1
	if count > 1 {
		c.borders(pieces, func(b bridge, high, low int32) bool {
			if c.swapAcross(b) {
				pieces[high] = low
				count--
			}
			return count > 1
		})
	}
	return count == 1 && c.err == nil
}

// A bridge is a move from one piece to another.
type bridge struct {
	from int
	move shape.Moves
}

// swapAcross joins two pieces if they have parallel links at the ends of the bridge.
func (c *cover) swapAcross(b bridge) bool {
	to := c.To(b.from, b.move)
	along := (c.links[b.from] & c.Moves[b.from] & c.links[to] & c.Moves[to]).First()
	if along == 0 || c.Moves[c.To(b.from, along)]&b.move == 0 {
		return false
	}
	c.swap(b.from, along, b.move)
	return true
}

// isBridge rules out a move that has since become a link, or would close the path.
func (c *cover) isBridge(b bridge) bool {
	return c.links[b.from]&b.move == 0 && (c.spare(b.from) == 0 || c.spare(c.To(b.from, b.move)) == 0)
}

// bridges draws, for each piece, one of the bridges to the pieces of lower number.
func (c *cover) bridges(pieces forest) []bridge {
	type draw struct{ index, candidates int }
	var drawn []bridge
	draws := map[int32]draw{}
	c.borders(pieces, func(b bridge, high, _ int32) bool {
		d, known := draws[high]
		if !known {
			d.index = len(drawn)
			drawn = append(drawn, b)
		}
		d.candidates++
		if c.random.IntN(d.candidates) == 0 {
			drawn[d.index] = b
		}
		draws[high] = d
		return true
	})
	return drawn
}
