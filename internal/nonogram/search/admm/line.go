package admm

import "github.com/puzzlepress/puzzlepress/puzzle"

// An entry of Search.best is a score, with the start that gave it in the low bits.
const (
	startBits = 10
	startMask = 1<<startBits - 1
	_         = uint(startMask - puzzle.MaxNonogramSide)
)

// place lists the moves that take a line to the placement that scores most.
func (s *Search) place(index int) {
	first, stride, length := s.grid.Span(index)
	side, blocks := 0, s.lines[index]
	if _, height := s.grid.Size(); index >= height {
		side = 1
	}
	for ink := range s.inks {
		addUp(s.sums[ink*(length+1):][:length+1], s.scores[ink*len(s.listed)+first:], stride, int32(1-2*side))
	}
	s.Work += int64(length * s.inks)
	s.forward(blocks, length)
	if !s.backward(blocks, length) {
		return
	}
	s.Work += int64(length)
	placed := s.placed[:length]
	clear(placed)
	for _, b := range blocks {
		for at := b.start; at < b.start+b.length; at++ {
			placed[at] = b.ink
		}
	}
	picture, cell := s.Pictures[side], first
	for _, value := range placed {
		if value != picture[cell] {
			s.moves = append(s.moves, move{int32(cell), uint8(side), value})
		}
		cell += stride
	}
}

// addUp fills sums with the running total of a line's scores.
//
//go:noinline
func addUp(sums []int64, scores []score, stride int, sign int32) {
	sum, cell := int64(0), 0
	for at := range sums[1:] {
		sums[at] = sum << startBits
		sum += int64(scores[cell].common + sign*scores[cell].multiplier)
		cell += stride
	}
	sums[len(sums)-1] = sum << startBits
}

// forward fills s.best, as in the Viterbi algorithm.
func (s *Search) forward(blocks []block, length int) {
	before := []int64{0} // what the earlier blocks can score, from the first start of this one on
	for j := range blocks {
		b := &blocks[j]
		if j > 0 {
			before = before[min(b.first-b.spacing-blocks[j-1].first, len(before)-1):]
		}
		best, sums := s.best[b.best:b.best+b.last-b.first+1], s.sums[int(b.ink-1)*(length+1)+b.first:]
		bestSoFar(best, before, sums, sums[b.length:])
		before = best
		s.Work += int64(len(best))
	}
}

// bestSoFar, like addUp, is kept apart from its caller so that its loop stays in registers.
//
//go:noinline
func bestSoFar(best, before, starts, ends []int64) {
	starts, ends = starts[:len(best)], ends[:len(best)]
	most, earlier := int64(-1<<62), int64(0)
	for i := range best {
		if i < len(before) {
			earlier = before[i] &^ startMask
		}
		most = max(most, earlier+ends[i]-starts[i]+int64(i))
		best[i] = most
	}
}

// backward reads the best placement out of s.best, and reports whether it is new.
func (s *Search) backward(blocks []block, length int) bool {
	latest, changes := length, 0
	for j := len(blocks) - 1; j >= 0; j-- {
		b := &blocks[j]
		start := b.first + int(s.best[b.best+min(latest, b.last)-b.first]&startMask)
		changes |= start ^ b.start
		b.start, latest = start, start-b.spacing
	}
	return changes != 0
}
