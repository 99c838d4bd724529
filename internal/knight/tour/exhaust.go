package tour

import "slices"

type outcome int

const (
	undecided outcome = iota
	joined
	impossible
)

// exhaust is the complete twin of join: unless its work runs out, it turns a
// complete cover into one piece, or proves that none is in one piece.
func (c *cover) exhaust(budget int) outcome { return c.branch(c.work + budget) }

// branch relies on a tour leaving every piece by some bridge. It tries those of
// the piece that has fewest, and rules each out before it tries the next.
// Every level costs a pass over the board, so the limit on work also keeps it shallow.
func (c *cover) branch(limit int) outcome {
	pieces := c.label()
	if c.merge(pieces) {
		return joined
	}
	if c.work > limit || c.err != nil {
		return undecided
	}
	saved := slices.Clone(c.links)
	for _, b := range c.fewestBridges(pieces) {
		defer c.toggleFrozen(b)
		if !c.force(b) {
			c.toggleFrozen(b)
			continue
		}
		if result := c.branch(limit); result != impossible {
			return result
		}
		copy(c.links, saved)
	}
	if c.err != nil {
		return undecided
	}
	return impossible
}

// fewestBridges returns the bridges of the piece that has fewest.
func (c *cover) fewestBridges(pieces forest) []bridge {
	bridges := make([][]bridge, len(pieces))
	c.borders(pieces, func(b bridge, high, low int32) bool {
		bridges[high], bridges[low] = append(bridges[high], b), append(bridges[low], b)
		return true
	})
	fewest := pieces.root(1)
	for piece := range int32(len(pieces)) {
		if piece > 0 && pieces[piece] == piece && len(bridges[piece]) < len(bridges[fewest]) {
			fewest = piece
		}
	}
	return bridges[fewest]
}
