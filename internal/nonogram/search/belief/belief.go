// Package belief estimates how likely each value of each cell of a nonogram is,
// by belief propagation between its rows and columns.
//
// A line weighs every placement of its blocks by what the crossing lines think
// of the cells that it inks, and tells each crossing line the odds that follow,
// leaving out that line's own opinion. A few dozen rounds of this point at a
// solution far better than chance. The estimates only steer a search: nothing
// is ever concluded from them.
package belief

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Field holds the opinions of all lines. Call [Field.Reset] first.
type Field struct {
	// Work counts the cells and the places of blocks weighed so far.
	Work int64

	grid  *line.Grid
	clues []puzzle.Clue
	inks  int
	views []view // by cell and then ink
	open  []openView
	awake []bool // by line: something that it hears has moved since it spoke

	scratch
}

// view is what is thought of one ink in one cell. All three are odds against
// paper or, where paper is ruled out, on a scale that the cell's inks share.
type view struct {
	said [2]float32 // by the row, and by the column
	lean float32    // see [Field.Sweep]
}

func (v *view) odds() float32 { return v.said[0] * v.said[1] * v.lean }

// openView is a view that the grid leaves open.
type openView struct {
	view        int32
	row, column int16   // as lines
	bias        int32   // added to the logarithm of its leaning
	announced   float32 // the probability when it last woke its lines
}

// Reset starts with no opinion on a puzzle, whose grid it reads from now on.
func (f *Field) Reset(p *puzzle.Nonogram, grid *line.Grid) {
	width, height := p.Size()
	f.grid, f.inks = grid, p.Palette.InkCount()
	f.clues = append(append(f.clues[:0], p.Rows...), p.Columns...)
	f.views, f.open, f.awake = resized(f.views, width*height*f.inks), slices.Grow(f.open[:0], grid.Undecided()*f.inks), resized(f.awake, width+height)
	fill(f.views, view{said: [2]float32{1, 1}, lean: 1})
	fill(f.awake, true)
	for cell := range width * height {
		if candidates := grid.Candidates(cell); !candidates.Decided() {
			for inks := candidates &^ line.Only(puzzle.Paper); inks != 0; inks &= inks - 1 {
				f.open = append(f.open, openView{view: int32(f.at(cell, inks.First())), row: int16(cell / width), column: int16(height + cell%width)})
			}
		}
	}
}

func (f *Field) at(cell int, ink puzzle.Cell) int { return cell*f.inks + int(ink) - 1 }

func fill[T any](s []T, value T) {
	for i := range s {
		s[i] = value
	}
}

func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }

// The bits of a float32 are nearly its logarithm, which is exact enough for
// weighing opinions. A doubling of the odds adds this much to them.
const doubling = 1 << 23

func logarithm(odds float32) int32  { return int32(math.Float32bits(odds)) - 127*doubling }
func exponential(log int32) float32 { return math.Float32frombits(uint32(log + 127*doubling)) }

// Shake gives every cell a random bias of up to so many doublings of its odds.
// It lasts until the next Reset: a mere nudge at the start would fade, and the
// field would settle in the same place every time.
func (f *Field) Shake(random *rand.Rand, doublings float32) {
	for i := range f.open {
		f.open[i].bias = int32((2*random.Float32() - 1) * doublings * doubling)
	}
}

// Favour gives every cell a bias towards a picture.
func (f *Field) Favour(picture *puzzle.Grid) {
	for i, o := range f.open {
		f.open[i].bias = -2 * doubling
		if int(picture.Cells[int(o.view)/f.inks]) == int(o.view)%f.inks+1 {
			f.open[i].bias = 2 * doubling
		}
	}
}

// Sweep lets the rows and then the columns speak, if they have heard news, until
// ctx ends. Line logic must have done all it can on the grid.
//
// Then every cell leans towards what it now believes, by its odds to the given
// power. Raising that slowly from 0 hardens the field into one picture, where
// it would otherwise hover between several. It returns the number of beliefs that moved.
func (f *Field) Sweep(ctx context.Context, power float32) (restless int) {
	for index, awake := range f.awake {
		if awake && ctx.Err() == nil && f.weigh(index) {
			f.speak(index)
		}
	}
	clear(f.awake)
	const news = 0.003 // the least change of a probability that wakes its lines
	for i := range f.open {
		o := &f.open[i]
		v := &f.views[o.view]
		v.lean = exponential(min(max(int32(float32(logarithm(v.odds()))*power)+o.bias, -surest), surest))
		odds := v.odds()
		if probability := odds / (1 + odds); math.Abs(float64(probability-o.announced)) > news {
			o.announced, f.awake[o.row], f.awake[o.column] = probability, true, true
			restless++
		}
	}
	f.Work += int64(len(f.open) / 2)
	return restless
}

// Likeliest returns the likeliest candidate of a cell, and its probability.
func (f *Field) Likeliest(cell int) (value puzzle.Cell, probability float32) {
	var total, best float32
	for values := f.grid.Candidates(cell); values != 0; values &= values - 1 {
		weight := float32(1)
		if values.First() != puzzle.Paper {
			weight = f.views[f.at(cell, values.First())].odds()
		}
		if total += weight; weight > best {
			value, best = values.First(), weight
		}
	}
	return value, best / total
}

// Starts appends the median start of each block of a line, or nothing if the line has no opinion.
func (f *Field) Starts(starts []int32, index int) []int32 {
	if !f.weigh(index) {
		return starts
	}
	for _, r := range f.ranges {
		shift, sum := r.first, 0.0
		for ; shift < r.last; shift++ {
			if sum += f.places[r.places+shift-r.first].all; sum > f.total/2 {
				break
			}
		}
		starts = append(starts, int32(r.base+shift))
	}
	return starts
}
