package search

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
)

// maxWorkers is where more workers stop helping.
const maxWorkers = 8

// search runs the engines on what line logic left open, on up to jobs
// goroutines. It reports whether it showed that every solution has been found.
func (w *worker) search(jobs int) bool {
	w.prepare()
	state := w.open()
	if state != exhausted && jobs > 1 {
		if state = w.runSchedule(w.ticks() + w.plan.portfolioAfter); state != exhausted && !w.done() {
			return w.runPortfolio(min(jobs, maxWorkers, w.roomForWorkers()))
		}
	}
	return w.conclude(state)
}

// conclude runs the schedule to the end. An interrupted engine can look exhausted, so that counts only while the context lasts.
func (w *worker) conclude(state status) bool {
	if state != exhausted {
		state = w.runSchedule(math.MaxInt64)
	}
	return state == exhausted && w.ctx.Err() == nil
}

// roomForWorkers returns how many workers like this one fit in the memory of the largest lone one.
func (w *worker) roomForWorkers() int {
	size := len(w.puzzle.Rows) * len(w.puzzle.Columns) * w.puzzle.Palette.InkCount() / 2
	if w.prepareFormula() {
		size += w.sat.solver.Size()
	}
	return max(maxFormulaSize/(size+1), 1)
}

// runPortfolio goes on beside copies of this worker, until any one ends the search.
func (w *worker) runPortfolio(size int) bool {
	if w.exchangeFacts() == exhausted {
		return w.conclude(exhausted)
	}
	ctx, cancel := context.WithCancel(w.ctx)
	defer cancel()
	// The grid must stop with the very context that conclude asks, and a parent ends a moment before its child.
	w.ctx, w.grid.Stop = ctx, ctx.Done()
	w.plan.formulaSize /= size
	var (
		running  sync.WaitGroup
		complete atomic.Bool
		others   = make([]worker, size-1) // not for reuse, since they read the tables of w's formula
	)
	run := func(w *worker, state status) {
		if w.conclude(state) {
			complete.Store(true)
		}
		cancel()
	}
	for i := range others {
		others[i].job, others[i].plan = w.job, diversify(w.plan, i+1)
		if w.sat.ready {
			others[i].sat.fork(&w.sat, &others[i].grid, others[i].plan.limits)
		}
	}
	for i := range others {
		running.Go(func() {
			if other := &others[i]; other.start() {
				other.prepare()
				run(other, other.exchangeFacts())
			}
		})
	}
	w.plan.shares[argue] *= float64(1 + 4*(size-1)) // it alone runs the perceptron, and can leave the rest to the others
	run(w, paused)
	running.Wait()
	for i := range others {
		w.counts.Add(others[i].effort())
	}
	return complete.Load()
}

// diversify varies a plan, so that the workers do not repeat each other.
func diversify(p plan, number int) plan {
	p.seed, p.shares[argue] = p.seed+uint64(number), 0
	p.limits.Decay = [...]float64{0.82, 0.86, 0.78, 0.9}[number%4]
	return p
}
