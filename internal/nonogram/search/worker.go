package search

import (
	"context"
	"math"
	"sync"

	"github.com/puzzlepress/puzzlepress/internal/effort"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ticksPerPoll is the work between looks at the context. A tick is the engines'
// common unit of work: about one literal propagated.
const ticksPerPoll = 100_000

// job is a puzzle being solved.
type job struct {
	ctx    context.Context
	puzzle *puzzle.Nonogram
	near   *puzzle.Grid // a picture to start from, or nil
	shared *shared
}

// worker runs the engines in turn on one goroutine. Between time slices its grid is
// the root: what holds in every solution not yet found.
type worker struct {
	job
	plan   plan
	counts effort.Counts

	grid      line.Grid
	prober    prober
	branching branching
	seeker    seeker
	sat       satEngine
	arguer    arguer

	schedule schedule

	factsSent     int // a mark of the grid
	factsReceived int
}

// workers keeps their memory from one puzzle to the next.
var workers = sync.Pool{New: func() any { return new(worker) }}

// newWorker returns a worker for a job, with the memory of an earlier one.
func newWorker(j job, p plan) *worker {
	w := workers.Get().(*worker)
	w.job, w.plan, w.counts = j, p, effort.Counts{}
	w.prober.probes, w.sat.ready = 0, false
	return w
}

// start applies line logic, and reports whether that holds.
func (w *worker) start() bool {
	w.grid.Forget() // the first pass meets no line twice
	w.grid.Load(w.puzzle)
	w.grid.Solved, w.grid.Stop = 0, w.ctx.Done()
	return w.grid.Propagate()
}

// prepare readies the engines, which a puzzle that line logic solves does not pay for.
func (w *worker) prepare() {
	w.prober.reset(w.puzzle, &w.grid)
	w.branching = branching{path: w.branching.path[:0], round: round{cells: appendUndecided(w.branching.round.cells[:0], &w.grid), sides: 2}}
	w.seeker = seeker{admm: w.seeker.admm, fewest: math.Inf(1)}
	w.seeker.admm.Work = 0
	w.arguer.started, w.arguer.stalled, w.arguer.perceptron.Work = false, false, 0
	w.sat.triedWith, w.schedule = 0, schedule{}
	w.factsSent, w.factsReceived = w.grid.Mark(), 0
}

// effort returns the work done.
func (w *worker) effort() effort.Counts {
	counts := w.counts
	counts.Add(effort.Counts{Lines: w.grid.Solved, Probes: w.prober.probes})
	if w.sat.ready {
		counts.Add(effort.Counts{Guesses: w.sat.solver.Decisions, Conflicts: w.sat.solver.Conflicts})
	}
	return counts
}

// release gives the worker up for reuse.
func (w *worker) release() {
	w.job, w.sat.puzzle = job{}, nil
	workers.Put(w)
}

// done reports whether to stop, though there may be more solutions.
func (w *worker) done() bool { return w.ctx.Err() != nil || w.shared.full() }

// found lists a solution and those next to it, and reports whether it was new.
func (w *worker) found(solution *puzzle.Grid) bool {
	if !w.shared.add(solution) {
		return false
	}
	if w.plan.swaps && !w.done() {
		for other := range Swaps(w.puzzle, solution, w.branching.round.cells) {
			if w.shared.add(other); w.done() {
				break
			}
		}
	}
	return true
}

// narrow applies a fact at the root, and reports whether line logic accepts it.
func (w *worker) narrow(cell int, allowed line.Set) bool {
	if w.grid.Candidates(cell)&^allowed == 0 {
		return true
	}
	w.branching.round.quiet = 0
	return w.prober.restrict(cell, allowed)
}

// exchangeFacts shares the root with the other workers.
func (w *worker) exchangeFacts() status {
	facts := w.shared.exchange(w.grid.Changes(w.factsSent))
	for _, fact := range facts[w.factsReceived:] {
		if !w.narrow(w.grid.Cell(fact), ^fact.Removed) {
			return exhausted
		}
	}
	w.factsReceived, w.factsSent = len(facts), w.grid.Mark()
	return paused
}

// ticks returns the work of all the engines so far.
func (w *worker) ticks() int64 {
	ticks := w.prober.ticks() + w.seeker.ticks() + w.arguer.ticks()
	if w.sat.ready {
		ticks += w.sat.solver.Ticks
	}
	return ticks
}
