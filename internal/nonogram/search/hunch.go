package search

import (
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/belief"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/learn"
	"github.com/puzzlepress/puzzlepress/internal/rng"
)

// hunch runs belief propagation, in lives: each starts afresh with a random
// bias and slowly hardens into one picture.
type hunch struct {
	field belief.Field
	life  int      // from 1
	age   int      // sweeps in this life, or 0 between lives
	born  int64    // the ticks when it began
	order []uint64 // scratch for dive
}

const (
	sweepsPerDive = 10
	youth         = 40  // the age at which the learner first goes after the beliefs
	prime         = 100 // from here on the field is pressed harder, and the life ends once it has set
	longestLife   = 200
	// Biases are in doublings of a cell's odds. The first life needs one only to break ties.
	firstBias, laterBias = 0.1, 0.4
)

func (h *hunch) ticks() int64 { return h.field.Work / 2 }

// power is how hard the field is pressed at an age. Random puzzles set while
// it is still low, and set best slowly; drawings may stay fluid until it is near 1.
func power(age int) float32 { return float32(2*age+6*max(age-prime, 0)) / 1000 }

// seek lets the beliefs ripen a little, and looks for a solution where they point.
func (w *worker) seek() status {
	h, restless := &w.hunch, 0
	if h.age == 0 {
		w.newLife()
	}
	for i := 0; i < sweepsPerDive && w.ctx.Err() == nil; i++ {
		h.age++
		restless = h.field.Sweep(w.ctx, power(h.age))
	}
	w.dive()
	if h.age >= longestLife || h.age > prime && restless <= w.grid.Undecided()/50 {
		h.age = 0
	}
	if w.done() || h.age != youth && h.age != 0 || !w.prepareLearner() {
		return paused
	}
	// Where a few lines are still wrong, clause learning can often mend them.
	w.aimAtHunch()
	return w.learn(learn.Seek, (h.ticks()-h.born)*2/5+4*int64(w.learner.size()))
}

func (w *worker) newLife() {
	h := &w.hunch
	h.life, h.born = h.life+1, h.ticks()
	h.field.Reset(w.puzzle, &w.grid)
	switch {
	case h.life > 1:
		h.field.Shake(rng.New(w.plan.seed, h.life), laterBias)
	case w.near != nil:
		h.field.Favour(w.near)
	default:
		h.field.Shake(rng.New(w.plan.seed), firstBias)
	}
}

// dive follows the beliefs with line logic alone, surest cells first, and gives
// up where no value of a cell will do. It needs no formula, so it is the
// cheapest way to a solution, and works at any size.
func (w *worker) dive() {
	h, grid := &w.hunch, &w.grid
	h.order = h.order[:0]
	for _, cell := range w.branching.round.cells {
		if !grid.Candidates(int(cell)).Decided() {
			_, probability := h.field.Likeliest(int(cell))
			h.order = append(h.order, uint64(^math.Float32bits(probability))<<32|uint64(cell))
		}
	}
	slices.Sort(h.order)
	defer grid.Undo(grid.Mark())
	for _, key := range h.order {
		for cell := int(uint32(key)); !grid.Candidates(cell).Decided(); {
			if w.ctx.Err() != nil || !w.tryLikeliest(cell) {
				return
			}
		}
	}
	w.found(grid.Picture())
}

// tryLikeliest gives a cell its likeliest value or, failing that, rules the value out. It returns false if neither holds.
func (w *worker) tryLikeliest(cell int) bool {
	grid, mark := &w.grid, w.grid.Mark()
	value, _ := w.hunch.field.Likeliest(cell)
	w.counts.Guesses++
	if grid.Set(cell, value) && grid.Propagate() {
		return true
	}
	grid.Undo(mark)
	return grid.Restrict(cell, ^line.Only(value)) && grid.Propagate()
}
