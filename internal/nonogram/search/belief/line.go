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
	incoming  []float64   // by ink and cell: the weight that the crossing line gives
	product   []wideFloat // by ink and boundary: of incoming, over the cells before it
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
func (g *Graph) side(index int) int {
	if _, height := g.grid.Size(); index >= height {
		return 1
	}
	return 0
}

// weigh finds the weight of each place of each block of a line.
func (g *Graph) weigh(index int) bool {
	if !g.gather(index) || !g.grid.Peek(index) {
		return false
	}
	if g.total = g.forward(g.clues[index]); !(g.total > 1e-290 && g.total < 1e290) {
		return false // the messages were too extreme to weigh
	}
	g.backward(g.clues[index])
	return true
}

// gather gathers the messages of the crossing lines. It returns false if the line is finished.
func (g *Graph) gather(index int) bool {
	first, stride, length := g.grid.Span(index)
	g.length, g.undecided = length, g.undecided[:0]
	for w := range (length + 63) / 64 {
		var once, twice uint64
		for value := range puzzle.Cell(g.inks + 1) {
			mask := g.grid.Mask(index, value)[w]
			once, twice = once|mask, twice|once&mask
		}
		for ; twice != 0; twice &= twice - 1 {
			g.undecided = append(g.undecided, int32(w*64+bits.TrailingZeros64(twice)))
		}
	}
	if len(g.undecided) == 0 {
		return false
	}
	g.Work += int64(length * g.inks)
	size := g.inks * (length + 1)
	g.blank, g.incoming, g.product = resized(g.blank, length+1), resized(g.incoming, size), resized(g.product, size)
	fill(g.incoming, 1)
	crossing := 1 - g.side(index)
	paper := g.grid.Mask(index, puzzle.Paper)
	for at := range g.blank {
		g.blank[at] = float64(int(paper[at>>6] >> (at & 63) & 1))
	}
	for ink := range g.inks {
		incoming, products := g.incoming[ink*(length+1):][:length+1], g.product[ink*(length+1):][:length+1]
		for _, at := range g.undecided {
			v := &g.marginals[(first+int(at)*stride)*g.inks+ink]
			incoming[at] = float64(v.messages[crossing&1] * v.prior)
		}
		product := wideFloat{fraction: 1}
		for at, weight := range incoming {
			products[at] = product
			product = product.times(weight)
		}
	}
	return true
}

// forward weighs the placements from the left, and returns their total.
func (g *Graph) forward(clue puzzle.Clue) float64 {
	g.ranges, g.places, g.running = g.ranges[:0], g.places[:0], resized(g.running, g.length+1)
	running := g.running
	clear(running)
	base, total := 0, 1.0
	for j, block := range clue {
		starts := g.grid.PeekedStarts(j)
		first, last := starts.Bounds()
		r := blockRange{base: base, first: first - base, last: last - base, places: len(g.places)}
		from := r.first
		if j == 0 {
			running[from] = 1
		} else {
			from = g.ranges[j-1].first
		}
		g.ranges = append(g.ranges, r)
		product := g.product[int(block.Ink-1)*(g.length+1):]
		sum := 0.0 // of the ways to arrive at this shift with only paper since the last block
		for shift := from; shift < r.first; shift++ {
			sum = (sum + running[shift]) * g.blank[base+shift]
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
			g.places = append(g.places, place{weight, sum * weight})
			sum *= g.blank[at]
		}
		base += block.Length
		if j+1 < len(clue) && clue[j+1].Ink == block.Ink {
			base++
		}
	}
	g.Work += int64(len(g.places))
	return total
}

func allowed(starts line.Places, at int) float64 { return float64(int(starts[at>>6] >> (at & 63) & 1)) }

// backward weighs the placements from the right, and adds up those that ink each cell.
func (g *Graph) backward(clue puzzle.Clue) {
	g.inked = resized(g.inked, len(g.incoming))
	running := g.running
	clear(g.inked)
	clear(running)
	for j := len(clue) - 1; j >= 0; j-- {
		r, length := g.ranges[j], clue[j].Length
		next := blockRange{base: r.base + length, last: r.last}
		if j+1 < len(clue) {
			next = g.ranges[j+1]
		} else {
			running[r.last] = 1
		}
		blank, inked := g.blank[next.base:], g.inked[int(clue[j].Ink-1)*(g.length+1)+r.base:]
		sum := 0.0
		for shift := next.last; shift > r.last; shift-- {
			sum = sum*blank[shift] + running[shift]
		}
		for shift := r.last; shift >= r.first; shift-- {
			p := &g.places[r.places+shift-r.first]
			sum = sum*blank[shift] + running[shift]
			running[shift] = sum * p.weight
			p.all *= sum
			inked[shift] += p.all
			inked[shift+length] -= p.all
		}
	}
}

// send turns the weights into odds, without the crossing lines' own messages.
func (g *Graph) send(index int) {
	side, total := g.side(index), g.total
	first, stride, length := g.grid.Span(index)
	for ink := range g.inks {
		inked, sum := g.inked[ink*(length+1):][:length], 0.0
		for at, change := range inked {
			sum += change
			inked[at] = sum
		}
	}
	floor := total * 1e-14 // sums of differences are no more exact than this
	for _, at := range g.undecided {
		cell := first + int(at)*stride
		paper := total
		for i := int(at); i < len(g.inked) && g.blank[at] != 0; i += length + 1 {
			paper -= g.inked[i]
		}
		for ink := range g.inks {
			i := ink*(length+1) + int(at)
			fresh := logarithm(float32((math.Abs(g.inked[i]) + floor) / (math.Abs(paper) + floor) / g.incoming[i]))
			out := &g.marginals[cell*g.inks+ink].messages[side&1]
			// Damping: a quarter of the old message stays, or the messages would oscillate.
			*out = exponential(min(max(fresh, -maxLogOdds), maxLogOdds)/4*3 + logarithm(*out)/4)
		}
	}
}

// maxLogOdds bounds the logarithm of a message, so that no line is ever quite sure.
const maxLogOdds = 13 * doubling
