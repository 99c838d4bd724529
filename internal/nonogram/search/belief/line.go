package belief

import (
	"math"
	"math/bits"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// scratch is the working space for one line. The tables by ink have a row of length+1 each.
type scratch struct {
	length    int
	total     float64
	undecided []int32
	blank     []float64   // by cell: 1 if it may be paper, else 0
	heard     []float64   // by ink and cell: the weight that the crossing line gives
	product   []wideFloat // by ink and boundary: of heard, over the cells before it
	inked     []float64   // by ink and cell: the weight of the placements that ink it, as differences
	ranges    []blockRange
	places    []place
	running   []float64 // by shift
}

// wideFloat is a number whose exponent cannot run out, as a product over a long line would.
type wideFloat struct {
	fraction float64
	exponent int64
}

func (w wideFloat) times(factor float64) wideFloat {
	const shift, bias = 52, 1023
	product := math.Float64bits(w.fraction * factor)
	return wideFloat{math.Float64frombits(product&(1<<shift-1) | bias<<shift), w.exponent + int64(product>>shift) - bias}
}

// over returns the quotient, less so many doublings, and kept well within range.
func (w wideFloat) over(divisor wideFloat, doublings int64) float64 {
	exponent := min(max(w.exponent-divisor.exponent-doublings, -700), 700)
	return math.Float64frombits(math.Float64bits(w.fraction/divisor.fraction) + uint64(exponent)<<52)
}

// blockRange is where a block can be. A shift counts cells from where the block
// would start with every block pushed to the left.
type blockRange struct {
	base        int // the start at shift 0
	first, last int // shifts
	places      int // where its first shift is in scratch.places
}

type place struct {
	weight float64 // of the block's own cells, or 0 if it cannot start here
	all    float64 // of all ways to place it here and the earlier blocks anywhere; after backward, the later ones too
}

// side returns 0 for a row and 1 for a column.
func (f *Field) side(index int) int {
	if _, height := f.grid.Size(); index >= height {
		return 1
	}
	return 0
}

// weigh finds the weight of each place of each block of a line.
func (f *Field) weigh(index int) bool {
	if !f.listen(index) || !f.grid.Peek(index) {
		return false
	}
	if f.total = f.forward(f.clues[index]); !(f.total > 1e-290 && f.total < 1e290) {
		return false // the opinions were too extreme to weigh
	}
	f.backward(f.clues[index])
	return true
}

// listen gathers the opinions of the crossing lines. It returns false if the line is finished.
func (f *Field) listen(index int) bool {
	first, stride, length := f.grid.Span(index)
	f.length, f.undecided = length, f.undecided[:0]
	for w := range (length + 63) / 64 {
		var once, twice uint64
		for value := range puzzle.Cell(f.inks + 1) {
			mask := f.grid.Mask(index, value)[w]
			once, twice = once|mask, twice|once&mask
		}
		for ; twice != 0; twice &= twice - 1 {
			f.undecided = append(f.undecided, int32(w*64+bits.TrailingZeros64(twice)))
		}
	}
	if len(f.undecided) == 0 {
		return false
	}
	f.Work += int64(length * f.inks)
	size := f.inks * (length + 1)
	f.blank, f.heard, f.product = resized(f.blank, length+1), resized(f.heard, size), resized(f.product, size)
	fill(f.heard, 1)
	crossing := 1 - f.side(index)
	paper := f.grid.Mask(index, puzzle.Paper)
	for at := range f.blank {
		f.blank[at] = float64(int(paper[at>>6] >> (at & 63) & 1))
	}
	for ink := range f.inks {
		heard, products := f.heard[ink*(length+1):][:length+1], f.product[ink*(length+1):][:length+1]
		for _, at := range f.undecided {
			v := &f.views[(first+int(at)*stride)*f.inks+ink]
			heard[at] = float64(v.said[crossing&1] * v.lean)
		}
		product := wideFloat{fraction: 1}
		for at, weight := range heard {
			products[at] = product
			product = product.times(weight)
		}
	}
	return true
}

// forward weighs the placements from the left, and returns their total.
func (f *Field) forward(clue puzzle.Clue) float64 {
	f.ranges, f.places, f.running = f.ranges[:0], f.places[:0], resized(f.running, f.length+1)
	running := f.running
	clear(running)
	base, total := 0, 1.0
	for j, block := range clue {
		starts := f.grid.PeekedStarts(j)
		first, last := starts.Bounds()
		r := blockRange{base: base, first: first - base, last: last - base, places: len(f.places)}
		from := r.first
		if j == 0 {
			running[from] = 1
		} else {
			from = f.ranges[j-1].first
		}
		f.ranges = append(f.ranges, r)
		product := f.product[int(block.Ink-1)*(f.length+1):]
		sum := 0.0 // of the ways to arrive at this shift with only paper since the last block
		for shift := from; shift < r.first; shift++ {
			sum = (sum + running[shift]) * f.blank[base+shift]
		}
		// Every placement has this block once, so its weights may share any factor. This one keeps the total in range.
		doublings := product[first+block.Length].exponent - product[first].exponent
		scale := 1 / total
		total = 0
		for at := first; at <= last; at++ {
			sum += running[at-base]
			weight := product[at+block.Length].over(product[at], doublings) * allowed(starts, at) * scale
			running[at-base] = sum * weight
			total += sum * weight
			f.places = append(f.places, place{weight, sum * weight})
			sum *= f.blank[at]
		}
		base += block.Length
		if j+1 < len(clue) && clue[j+1].Ink == block.Ink {
			base++
		}
	}
	f.Work += int64(len(f.places))
	return total
}

func allowed(starts line.Places, at int) float64 { return float64(int(starts[at>>6] >> (at & 63) & 1)) }

// backward weighs the placements from the right, and adds up those that ink each cell.
func (f *Field) backward(clue puzzle.Clue) {
	f.inked = resized(f.inked, len(f.heard))
	running := f.running
	clear(f.inked)
	clear(running)
	for j := len(clue) - 1; j >= 0; j-- {
		r, length := f.ranges[j], clue[j].Length
		next := blockRange{base: r.base + length, last: r.last}
		if j+1 < len(clue) {
			next = f.ranges[j+1]
		} else {
			running[r.last] = 1
		}
		blank, inked := f.blank[next.base:], f.inked[int(clue[j].Ink-1)*(f.length+1)+r.base:]
		sum := 0.0
		for shift := next.last; shift > r.last; shift-- {
			sum = sum*blank[shift] + running[shift]
		}
		for shift := r.last; shift >= r.first; shift-- {
			p := &f.places[r.places+shift-r.first]
			sum = sum*blank[shift] + running[shift]
			running[shift] = sum * p.weight
			p.all *= sum
			inked[shift] += p.all
			inked[shift+length] -= p.all
		}
	}
}

// speak turns the weights into odds, without what the crossing lines said themselves.
func (f *Field) speak(index int) {
	side, total := f.side(index), f.total
	first, stride, length := f.grid.Span(index)
	for ink := range f.inks {
		inked, sum := f.inked[ink*(length+1):][:length], 0.0
		for at, change := range inked {
			sum += change
			inked[at] = sum
		}
	}
	floor := total * 1e-14 // sums of differences are no more exact than this
	for _, at := range f.undecided {
		cell := first + int(at)*stride
		paper := total
		for i := int(at); i < len(f.inked) && f.blank[at] != 0; i += length + 1 {
			paper -= f.inked[i]
		}
		for ink := range f.inks {
			i := ink*(length+1) + int(at)
			opinion := logarithm(float32((math.Abs(f.inked[i]) + floor) / (math.Abs(paper) + floor) / f.heard[i]))
			said := &f.views[cell*f.inks+ink].said[side&1]
			// A quarter of the old opinion stays, or the field would swing back and forth.
			*said = exponential(min(max(opinion, -surest), surest)/4*3 + logarithm(*said)/4)
		}
	}
}

// surest bounds the logarithm of an opinion, so that no line is ever quite sure.
const surest = 13 * doubling
