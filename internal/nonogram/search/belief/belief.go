// Package belief estimates how likely each value of each cell of a nonogram is,
// by belief propagation between its rows and columns.
//
// The factor graph has a variable for each cell and a factor for each line. A
// line weighs every placement of its blocks by the incoming messages of the cells
// that it inks (the forward-backward algorithm), and sends each cell the odds
// that follow, leaving out that cell's own message. A few dozen iterations point
// at a solution far better than chance. The marginals only steer a search:
// nothing is ever concluded from them.
package belief

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Graph holds the messages of all lines. Call [Graph.Reset] first.
type Graph struct {
	// Work counts the cells and the places of blocks weighed so far.
	Work int64

	grid      *line.Grid
	clues     []puzzle.Clue
	inks      int
	marginals []marginal // by cell and then ink
	open      []openMarginal
	dirty     []bool // by line: an incoming message has changed since its last update

	scratch
}

// marginal is the belief in one ink in one cell. All three are odds against
// paper or, where paper is ruled out, on a scale that the cell's inks share.
type marginal struct {
	messages [2]float32 // from the row, and from the column
	prior    float32    // see [Graph.Iterate]
}

func (v *marginal) odds() float32 { return v.messages[0] * v.messages[1] * v.prior }

// openMarginal is a marginal that the grid leaves open.
type openMarginal struct {
	marginal    int32
	row, column int16   // as lines
	bias        int32   // added to the logarithm of its prior
	sent        float32 // the probability when it last made its lines dirty
}

// Reset starts with uniform messages on a puzzle, whose grid it reads from now on.
func (g *Graph) Reset(p *puzzle.Nonogram, grid *line.Grid) {
	width, height := p.Size()
	g.grid, g.inks = grid, p.Palette.InkCount()
	g.clues = append(append(g.clues[:0], p.Rows...), p.Columns...)
	g.marginals, g.open, g.dirty = resized(g.marginals, width*height*g.inks), slices.Grow(g.open[:0], grid.Undecided()*g.inks), resized(g.dirty, width+height)
	fill(g.marginals, marginal{messages: [2]float32{1, 1}, prior: 1})
	fill(g.dirty, true)
	for cell := range width * height {
		if candidates := grid.Candidates(cell); !candidates.Decided() {
			for inks := candidates &^ line.Only(puzzle.Paper); inks != 0; inks &= inks - 1 {
				g.open = append(g.open, openMarginal{marginal: int32(g.at(cell, inks.First())), row: int16(cell / width), column: int16(height + cell%width)})
			}
		}
	}
}

func (g *Graph) at(cell int, ink puzzle.Cell) int { return cell*g.inks + int(ink) - 1 }

func fill[T any](s []T, value T) {
	for i := range s {
		s[i] = value
	}
}

func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }

// The bits of a float32 are nearly its logarithm, which is exact enough for
// damping and reinforcement. A doubling of the odds adds this much to them.
const doubling = 1 << 23

func logarithm(odds float32) int32  { return int32(math.Float32bits(odds)) - 127*doubling }
func exponential(log int32) float32 { return math.Float32frombits(uint32(log + 127*doubling)) }

// BiasRandomly gives every cell a random bias of up to so many doublings of its odds.
// It lasts until the next Reset: a mere nudge at the start would fade, and the
// marginals would reach the same fixed point every time.
func (g *Graph) BiasRandomly(random *rand.Rand, doublings float32) {
	for i := range g.open {
		g.open[i].bias = int32((2*random.Float32() - 1) * doublings * doubling)
	}
}

// BiasTowards gives every cell a bias towards a picture.
func (g *Graph) BiasTowards(picture *puzzle.Grid) {
	for i, o := range g.open {
		g.open[i].bias = -2 * doubling
		if int(picture.Cells[int(o.marginal)/g.inks]) == int(o.marginal)%g.inks+1 {
			g.open[i].bias = 2 * doubling
		}
	}
}

// Iterate updates the messages of the rows and then the columns whose inputs
// changed, until ctx ends. Line logic must have done all it can on the grid.
//
// Then each cell is reinforced: its prior becomes its present odds to the given
// power. Raising that slowly from 0 makes the marginals converge on one picture,
// where they would otherwise average several. It returns the number that moved.
func (g *Graph) Iterate(ctx context.Context, power float32) (moved int) {
	for index, dirty := range g.dirty {
		if dirty && ctx.Err() == nil && g.weigh(index) {
			g.send(index)
		}
	}
	clear(g.dirty)
	const tolerance = 0.003 // the least change of a probability that makes its lines dirty
	for i := range g.open {
		o := &g.open[i]
		v := &g.marginals[o.marginal]
		v.prior = exponential(min(max(int32(float32(logarithm(v.odds()))*power)+o.bias, -maxLogOdds), maxLogOdds))
		odds := v.odds()
		if probability := odds / (1 + odds); math.Abs(float64(probability-o.sent)) > tolerance {
			o.sent, g.dirty[o.row], g.dirty[o.column] = probability, true, true
			moved++
		}
	}
	g.Work += int64(len(g.open) / 2)
	return moved
}

// Likeliest returns the likeliest candidate of a cell, and its probability.
func (g *Graph) Likeliest(cell int) (value puzzle.Cell, probability float32) {
	var total, best float32
	for values := g.grid.Candidates(cell); values != 0; values &= values - 1 {
		weight := float32(1)
		if values.First() != puzzle.Paper {
			weight = g.marginals[g.at(cell, values.First())].odds()
		}
		if total += weight; weight > best {
			value, best = values.First(), weight
		}
	}
	return value, best / total
}

// Starts appends the median start of each block of a line, or nothing if the line cannot be weighed.
func (g *Graph) Starts(starts []int32, index int) []int32 {
	if !g.weigh(index) {
		return starts
	}
	for _, r := range g.ranges {
		shift, sum := r.first, 0.0
		for ; shift < r.last; shift++ {
			if sum += g.places[r.places+shift-r.first].all; sum > g.total/2 {
				break
			}
		}
		starts = append(starts, int32(r.base+shift))
	}
	return starts
}
