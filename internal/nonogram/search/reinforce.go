package search

import (
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/belief"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/cdcl"
	"github.com/puzzlepress/puzzlepress/internal/rng"
)

// reinforced is reinforced belief propagation with restarts. Each run begins
// with a random bias, and rising reinforcement drives it to one picture.
type reinforced struct {
	graph     belief.Graph
	run       int      // from 1
	iteration int      // within this run, or 0 between runs
	runStart  int64    // in ticks
	order     []uint64 // scratch for dive
}

// These count iterations.
const (
	diveInterval  = 10
	firstRepair   = 40  // CDCL first tries to repair the likeliest picture
	steepFrom     = 100 // reinforcement rises faster, and the run ends once it has converged
	maxIterations = 200
)

// Biases are in doublings of a cell's odds. The first run needs one only to break ties.
const firstBias, laterBias = 0.1, 0.4

func (bp *reinforced) ticks() int64 { return bp.graph.Work / 2 }

// reinforcement returns the exponent for an iteration. Random puzzles converge
// while it is low, and best if it rises slowly; drawings may need it near 1.
func reinforcement(iteration int) float32 {
	return float32(2*iteration+6*max(iteration-steepFrom, 0)) / 1000
}

// seek runs a few iterations, and looks for a solution where the beliefs point.
func (w *worker) seek() status {
	bp, moved := &w.beliefs, 0
	if bp.iteration == 0 {
		w.restartBeliefs()
	}
	for i := 0; i < diveInterval && w.ctx.Err() == nil; i++ {
		bp.iteration++
		moved = bp.graph.Iterate(w.ctx, reinforcement(bp.iteration))
	}
	w.dive()
	if bp.iteration >= maxIterations || bp.iteration > steepFrom && moved <= w.grid.Undecided()/50 {
		bp.iteration = 0
	}
	if w.done() || bp.iteration != firstRepair && bp.iteration != 0 || !w.prepareFormula() {
		return paused
	}
	// Where a few lines are still wrong, clause learning can often mend them.
	w.phasesFromBeliefs()
	return w.runCDCL(cdcl.Seek, (bp.ticks()-bp.runStart)*2/5+4*int64(w.sat.size()))
}

func (w *worker) restartBeliefs() {
	bp := &w.beliefs
	bp.run, bp.runStart = bp.run+1, bp.ticks()
	bp.graph.Reset(w.puzzle, &w.grid)
	switch {
	case bp.run > 1:
		bp.graph.BiasRandomly(rng.New(w.plan.seed, bp.run), laterBias)
	case w.near != nil:
		bp.graph.BiasTowards(w.near)
	default:
		bp.graph.BiasRandomly(rng.New(w.plan.seed), firstBias)
	}
}

// dive follows the beliefs with line logic alone, surest cells first, and gives
// up where no value of a cell will do. It needs no formula, so it is the
// cheapest way to a solution, and works at any size.
func (w *worker) dive() {
	bp, grid := &w.beliefs, &w.grid
	bp.order = bp.order[:0]
	for _, cell := range w.branching.round.cells {
		if !grid.Candidates(int(cell)).Decided() {
			_, probability := bp.graph.Likeliest(int(cell))
			bp.order = append(bp.order, uint64(^math.Float32bits(probability))<<32|uint64(cell))
		}
	}
	slices.Sort(bp.order)
	defer grid.Undo(grid.Mark())
	for _, key := range bp.order {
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
	value, _ := w.beliefs.graph.Likeliest(cell)
	w.counts.Guesses++
	if grid.Set(cell, value) && grid.Propagate() {
		return true
	}
	grid.Undo(mark)
	return grid.Restrict(cell, ^line.Only(value)) && grid.Propagate()
}
