package tour

import (
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// number writes the steps along a cover in one piece, which uses it up. The
// first and the last square may each be [shape.Anywhere].
func (c *cover) number(first, last int) *puzzle.Board {
	loose := c.looseEnds()
	if c.ring {
		loose = c.cutRing(max(first, last))
	}
	if first == shape.Anywhere && last == shape.Anywhere {
		first = loose[c.random.IntN(2)]
	}
	for _, end := range loose {
		if first == shape.Anywhere && end != last {
			first = end
		} else if last == shape.Anywhere && end != first {
			last = end
		}
	}
	c.numberFromBothEnds(first, last)
	if !c.IsRectangle() {
		for square := range c.scratch {
			if c.IsHole(square) {
				c.scratch[square] = puzzle.Hole
			}
		}
	}
	return &puzzle.Board{Width: c.Width, Height: c.Height, Steps: c.scratch}
}

// cutRing removes a link at a square, or anywhere, and returns the two ends that leaves.
func (c *cover) cutRing(square int) []int {
	if square == shape.Anywhere {
		square = c.anySquare()
	}
	return []int{square, c.toggle(square, c.pick(c.links[square]))}
}

// numberFromBothEnds meets in the middle. Each step of a walk waits for the
// step before, so the processor makes two walks in the time of one.
func (c *cover) numberFromBothEnds(first, last int) {
	links, steps := c.links, c.scratch
	forth, back := links[first], links[last]
	for low, high := int32(1), int32(c.Squares); low <= high; low, high = low+1, high-1 {
		steps[first], steps[last] = low, high
		first, last = c.To(first, forth), c.To(last, back)
		forth, back = links[first]&^forth.Reversed(), links[last]&^back.Reversed()
	}
}
