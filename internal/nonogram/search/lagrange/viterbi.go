package lagrange

import "github.com/puzzlepress/puzzlepress/puzzle"

// Sums of scores leave their low bits free, where lines.best keeps the start that gave one.
const (
	startBits = 10
	startMask = 1<<startBits - 1
	_         = uint(startMask - puzzle.MaxNonogramSide)
)

// place moves a line's blocks to the placement that scores most, and reports whether that is new.
func (l *lines) place(index int) bool {
	length := l.addUp(index)
	l.forward(l.blocks[index], length)
	return l.backward(l.blocks[index], length)
}

// placement returns the cells of a line that has been placed. They are good until the next call.
func (l *lines) placement(index int) []puzzle.Cell {
	placed := l.placed[:l.grid.Length(index)]
	clear(placed)
	for _, b := range l.blocks[index] {
		for at := b.start; at < b.start+b.length; at++ {
			placed[at] = b.ink
		}
	}
	l.Work += int64(len(placed))
	return placed
}

// forward fills l.best, as in the Viterbi algorithm.
func (l *lines) forward(blocks []block, length int) {
	before := []int64{0} // what the earlier blocks can score, from the first start of this one on
	for j := range blocks {
		b := &blocks[j]
		if j > 0 {
			before = before[min(b.first-b.spacing-blocks[j-1].first, len(before)-1):]
		}
		best, sums := l.best[b.best:b.best+b.last-b.first+1], l.sums[int(b.ink-1)*(length+1)+b.first:]
		bestSoFar(best, before, sums, sums[b.length:])
		before = best
		l.Work += int64(len(best))
	}
}

// bestSoFar, like runningTotal, is kept apart from its caller.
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

// backward reads the best placement out of l.best, and reports whether it is new.
func (l *lines) backward(blocks []block, length int) bool {
	latest, changes := length, 0
	for j := len(blocks) - 1; j >= 0; j-- {
		b := &blocks[j]
		start := b.first + int(l.best[b.best+min(latest, b.last)-b.first]&startMask)
		changes |= start ^ b.start
		b.start, latest = start, start-b.spacing
	}
	return changes != 0
}
