package tour

import (
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// number writes the steps along a connected 2-factor, which uses it up. The
// first and the last square may each be [shape.Anywhere].
func (f *twoFactor) number(first, last int) *puzzle.Board {
	loose := f.freeEndSquares()
	if f.cycle {
		loose = f.cutCycle(max(first, last))
	}
	if first == shape.Anywhere && last == shape.Anywhere {
		first = loose[f.random.IntN(2)]
	}
	for _, end := range loose {
		if first == shape.Anywhere && end != last {
			first = end
		} else if last == shape.Anywhere && end != first {
			last = end
		}
	}
	f.numberFromBothEnds(first, last)
	if !f.IsRectangle() {
		for square := range f.scratch {
			if f.IsHole(square) {
				f.scratch[square] = puzzle.Hole
			}
		}
	}
	return &puzzle.Board{Width: f.Width, Height: f.Height, Steps: f.scratch}
}

// cutCycle removes a link at a square, or anywhere, and returns the two ends that leaves.
func (f *twoFactor) cutCycle(square int) []int {
	if square == shape.Anywhere {
		square = f.anySquare()
	}
	return []int{square, f.toggle(square, f.pick(f.links[square]))}
}

// numberFromBothEnds meets in the middle. Each step of a walk waits for the
// step before, so the processor makes two walks in the time of one.
func (f *twoFactor) numberFromBothEnds(first, last int) {
	links, steps := f.links, f.scratch
	forth, back := links[first], links[last]
	for low, high := int32(1), int32(f.Squares); low <= high; low, high = low+1, high-1 {
		steps[first], steps[last] = low, high
		first, last = f.To(first, forth), f.To(last, back)
		forth, back = links[first]&^forth.Reversed(), links[last]&^back.Reversed()
	}
}
