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
	field  belief.Field
	sweeps int      // in all lives
	order  []uint64 // scratch for dive
}

const (
	sweepsPerDive = 10
	sweepsPerAim  = 40 // between times that the learner is sent after the beliefs
	sweepsPerLife = 120
	hardening     = 0.002 // the rise of the field's power with each sweep
	// Biases are in doublings of a cell's odds. The first life needs one only to break ties.
	firstBias, laterBias = 0.1, 0.4
)

func (h *hunch) ticks() int64 { return h.field.Work / 2 }

// seek lets the beliefs ripen a little, and looks for a solution where they point.
func (w *worker) seek() status {
	h := &w.hunch
	if h.sweeps%sweepsPerLife == 0 {
		w.newLife()
	}
	before := h.ticks()
	for i := 0; i < sweepsPerDive && w.ctx.Err() == nil; i++ {
		h.field.Sweep(w.ctx, hardening*float32(h.sweeps%sweepsPerLife+1))
		h.sweeps++
	}
	w.dive()
	if w.done() || h.sweeps%sweepsPerAim != 0 || !w.prepareLearner() {
		return paused
	}
	// Where a few lines are still wrong, clause learning can often mend them.
	ticks := 3*(h.ticks()-before) + 4*int64(len(w.learner.rungs))
	w.aimAtHunch()
	return w.learn(learn.Seek, ticks)
}

func (w *worker) newLife() {
	field, life := &w.hunch.field, w.hunch.sweeps/sweepsPerLife
	field.Reset(w.puzzle, &w.grid)
	switch {
	case life > 0:
		field.Shake(rng.New(w.plan.seed, life), laterBias)
	case w.near != nil:
		field.Favour(w.near)
	default:
		field.Shake(rng.New(w.plan.seed), firstBias)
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
