package admm

import "github.com/puzzlepress/puzzlepress/puzzle"

// place lists the moves that take a line to the placement that scores most.
func (s *Search) place(index int) {
	first, stride, length := s.grid.Span(index)
	side := 0
	if _, height := s.grid.Size(); index >= height {
		side = 1
	}
	for ink := range s.inks {
		addUp(s.sums[ink*(length+1):][:length+1], s.scores[ink*len(s.listed)+first:], stride, int32(1-2*side))
	}
	s.Work += int64(length * (1 + s.inks))
	s.forward(s.lines[index], length)
	picture, cell := s.Pictures[side], first
	for _, value := range s.backward(s.lines[index], length) {
		if value != picture[cell] {
			s.moves = append(s.moves, move{int32(cell), uint8(side), value})
		}
		cell += stride
	}
}

// addUp fills sums with the running total of a line's scores.
func addUp(sums []int64, scores []score, stride int, sign int32) {
	sum, cell := int64(0), 0
	for at := range sums[1:] {
		sums[at] = sum
		sum += int64(scores[cell].common + sign*scores[cell].multiplier)
		cell += stride
	}
	sums[len(sums)-1] = sum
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

// bestSoFar is apart from its caller so that the loop keeps to registers.
//
//go:noinline
func bestSoFar(best, before, starts, ends []int64) {
	starts, ends = starts[:len(best)], ends[:len(best)]
	most, earlier := int64(-1<<62), int64(0)
	for i := range best {
		if i < len(before) {
			earlier = before[i]
		}
		most = max(most, earlier+ends[i]-starts[i])
		best[i] = most
	}
}

// backward reads the best placement out of s.best.
func (s *Search) backward(blocks []block, length int) []puzzle.Cell {
	placed, at := s.placed[:length], length
	clear(placed)
	for j := len(blocks) - 1; j >= 0; j-- {
		b := &blocks[j]
		best := s.best[b.best : b.best+min(at, b.last)-b.first+1]
		i := len(best) - 1
		for i > 0 && best[i-1] == best[i] {
			i--
		}
		for k := range b.length {
			placed[b.first+i+k] = b.ink
		}
		at = b.first + i - b.spacing
	}
	return placed
}
