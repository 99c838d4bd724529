package tour

import "github.com/puzzlepress/puzzlepress/internal/knight/shape"

// stirPasses is how often each square is offered a swap. About one offer in
// four is taken and replaces two links, so each link is replaced some six times.
const stirPasses = 12

// stir makes a complete cover random, without regard to how many pieces it has.
func (c *cover) stir() {
	for _, end := range c.looseEnds() {
		// On open ground a random walk needs as many steps as there are squares to cross it.
		c.wander(end, c.Squares)
	}
	for range stirPasses {
		for row := 0; row < c.Height && c.spend(c.Width); row++ {
			c.stirRow(row)
		}
	}
}

func (c *cover) stirRow(row int) {
	var dice uint64 // four bits for each square
	for col := range c.Width {
		if dice >>= 4; col%16 == 0 {
			dice = c.random.Uint64()
		}
		square := row*c.Width + col
		across := shape.Moves(1) << (dice & 7) & c.Moves[square] &^ c.links[square]
		if across == 0 {
			continue
		}
		along := c.links[square] & c.links[c.To(square, across)]
		if along == 0 {
			continue
		}
		if along.Rest() != 0 && dice&8 != 0 {
			along = along.Rest()
		}
		if c.links[c.To(square, along)]&across == 0 {
			c.swap(square, along.First(), across)
		}
	}
}

// wander moves a free end by Pósa rotations: the end links to a neighbour, which
// lets go of another square, and that square is the new end.
func (c *cover) wander(end, steps int) {
	for ; steps > 0 && c.spend(1); steps-- {
		unused := c.Moves[end] &^ c.links[end]
		if unused == 0 {
			return
		}
		move := c.pick(unused)
		if pivot := c.To(end, move); c.spare(pivot) == 0 {
			released := c.pick(c.links[pivot])
			c.toggle(end, move)
			end = c.toggle(pivot, released)
		}
	}
}
