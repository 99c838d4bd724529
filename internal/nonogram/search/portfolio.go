package search

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	"github.com/puzzlepress/puzzlepress/internal/effort"
)

// maxWorkers is where more strategies stop helping.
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
		size += w.sat.size()
	}
	return max(maxFormulaSize/(size+1), 1)
}

// runPortfolio goes on mostly refuting, beside workers with other plans, until any one ends the search.
func (w *worker) runPortfolio(size int) bool {
	ctx, cancel := context.WithCancel(w.ctx)
	defer cancel()
	// The grid must stop with the very context that conclude asks, and a parent ends a moment before its child.
	w.ctx, w.grid.Stop = ctx, ctx.Done()
	w.plan.formulaSize /= size
	var (
		running  sync.WaitGroup
		complete atomic.Bool
		counts   = make([]effort.Counts, size)
	)
	run := func(w *worker, state status) {
		if w.conclude(state) {
			complete.Store(true)
		}
		cancel()
	}
	for number := 1; number < size; number++ {
		job, plan := w.job, diversify(w.plan, number)
		running.Go(func() {
			helper := workers.Get().(*worker)
			if helper.start(job, plan) {
				helper.prepare()
				run(helper, helper.exchangeFacts())
			}
			counts[number] = helper.finish()
		})
	}
	if size > 1 {
		w.plan.shares[seek] /= 8
	}
	run(w, paused)
	running.Wait()
	for _, c := range counts {
		w.counts.Add(c)
	}
	return complete.Load()
}

// diversify varies a plan. Most workers mainly seek, since each follows other
// biases, whereas two that refute would repeat much of each other's work.
func diversify(p plan, number int) plan {
	p.seed += uint64(number)
	p.limits.Decay = [...]float64{0.85, 0.95, 0.9, 0.75}[number%4]
	if number == 3 {
		p.shares[branch] *= 100
	} else {
		p.shares[seek] *= 8
	}
	return p
}
