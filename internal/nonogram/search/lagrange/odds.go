package lagrange

import (
	"math"
	"sync"
)

// Read as a logarithm, a score of doubling makes a placement twice as likely.
const (
	doublingBits = 10
	doubling     = 1 << doublingBits
	impossible   = -1 << 50
)

// The bits of a float64 are nearly its logarithm, which is exact enough to steer a search.
const fractionBits, exponentBias = 52, 1023

func logarithm(x float64) int32 {
	return int32(math.Float64bits(x)>>(fractionBits-doublingBits)) - exponentBias*doubling
}

func exponential(log int64) float64 {
	return math.Float64frombits(uint64(max(log, -60*doubling)+exponentBias*doubling) << (fractionBits - doublingBits))
}

// logAdder adds two numbers by their logarithms. It holds what the larger gains, by their difference.
type logAdder [16 * doubling / adderStep]int16

const adderStep = doubling / 32

var adder = sync.OnceValue(func() *logAdder {
	var gains logAdder
	for i := range gains {
		gains[i] = int16(math.Round(doubling * math.Log2(1+math.Exp2(-(float64(i)+0.5)*adderStep/doubling))))
	}
	return &gains
})

func (gains *logAdder) add(a, b int64) int64 {
	return max(a, b) + int64(gains[min(uint64(max(a-b, b-a))/adderStep, uint64(len(gains)-1))])
}

// weighing is the forward-backward algorithm on one line.
type weighing struct {
	places  []place   // as lines.best
	chances []float64 // by value and then cell, with a spare entry after each value's
}

// place is a start of a block. It holds the logarithms of the weights of some placements.
type place struct {
	own    int64 // of the block alone
	before int64 // of all for the blocks before it
	upTo   int64 // of all for those and the block, if it starts here or earlier
	from   int64 // of all for the block and those after it, if it starts here or later
}

// weigh fills w.chances for a line that has blocks, if a placement is as likely as the exponential of its score.
func (w *weighing) weigh(l *lines, index int) {
	blocks, length := l.blocks[index], l.addUp(index)
	w.chances = zeroed(w.chances, (l.inks+1)*(length+1))
	if len(w.places) < len(l.best) {
		w.places = make([]place, len(l.best))
	}
	before, first := edge[:], 0
	for j := range blocks {
		b := &blocks[j]
		places, sums := w.places[b.best:][:b.last-b.first+1], l.sums[int(b.ink-1)*(length+1)+b.first:]
		weighForward(places, before[min(b.first-b.spacing-first, len(before)-1):], sums, sums[b.length:])
		before, first = places, b.first
		l.Work += 7 * int64(len(places))
	}
	total := before[len(before)-1].upTo
	after, first, spacing := edge[:], length, 0
	for j := len(blocks) - 1; j >= 0; j-- {
		b := &blocks[j]
		places, inked := w.places[b.best:][:b.last-b.first+1], w.chances[int(b.ink)*(length+1)+b.first:]
		weighBackward(places, after, b.first+spacing-first, total, inked, inked[b.length:])
		end := b.first + b.length
		weighGap(w.chances[end:first+len(after)-1], places, after, end+1-first, total)
		after, first, spacing = places, b.first, b.spacing
	}
	weighGap(w.chances[:first+len(after)-1], edge[:], after, 1-first, total)
	inked, sum := w.chances[length+1:], 0.0
	for at, change := range inked {
		sum += change
		inked[at] = sum
	}
}

// edge stands for the one way to place no blocks, beyond either end of a line.
var edge [1]place

// weighForward and the two below are kept apart from their caller, so that their loops stay in registers.
//
//go:noinline
func weighForward(places, before []place, starts, ends []int64) {
	gains, ways := adder(), int64(impossible)
	for i := range places {
		p := &places[i]
		p.own, p.before = (ends[i]-starts[i])>>startBits, before[min(i, len(before)-1)].upTo
		ways = gains.add(ways, p.before+p.own)
		p.upTo = ways
	}
}

// weighBackward also marks the chance of each place where the block would start and end. Place i leaves room for the next block's i+offset.
//
//go:noinline
func weighBackward(places, after []place, offset int, total int64, starts, ends []float64) {
	gains, ways := adder(), int64(impossible)
	for i := len(places) - 1; i >= 0; i-- {
		p := &places[i]
		here := p.own + after[max(i+offset, 0)].from
		ways = gains.add(ways, here)
		p.from = ways
		chance := exponential(p.before + here - total)
		starts[i] += chance
		ends[i] -= chance
	}
}

// weighGap adds the chance that each cell lies between two blocks. As 1 less the chance of ink, it would be too inexact when small.
//
//go:noinline
func weighGap(paper []float64, before, after []place, offset int, total int64) {
	for i := range paper {
		paper[i] += exponential(before[min(i, len(before)-1)].upTo + after[max(i+offset, 0)].from - total)
	}
}
