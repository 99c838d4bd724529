package search

import (
	"math"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/cdcl"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// activity is one way to spend a time slice.
type activity int

const (
	seek   activity = iota // ADMM, and CDCL with its pictures as phases
	refute                 // CDCL, expecting no solution
	argue                  // the perceptron, on a lone solution
	branch                 // depth-first search
	activities
)

// plan says how a worker spends its time. Tests switch parts off, to try the others alone.
type plan struct {
	shares      [activities]float64
	seed        uint64
	limits      cdcl.Limits
	formulaSize int  // the most that a formula may hold, or 0 for no clause learning
	swaps       bool // try the rectangles of each solution

	// In ticks for each undecided cell: the probing and then the branching that
	// open the search, the head start of seeking, the least that it does between
	// repairs, and the search around a solution.
	probing, branching, headStart, repairGap, around int64

	shortestSlice  int64
	portfolioAfter int64 // the ticks that show a puzzle to be worth more workers
}

// maxFormulaSize keeps the formulas of all workers together to about 200 MB.
const maxFormulaSize = 600_000

func standardPlan() plan {
	return plan{
		shares:      [activities]float64{seek: 1, refute: 1, argue: 2, branch: 0.01},
		limits:      cdcl.Standard(),
		formulaSize: maxFormulaSize,
		swaps:       true,
		probing:     200, branching: 20, headStart: 300, repairGap: 2000, around: 100,
		shortestSlice:  50_000,
		portfolioAfter: 800_000,
	}
}

// schedule is the state of the weighted round robin among the activities.
type schedule struct {
	virtualTime    [activities]float64 // each activity's ticks so far, divided by its share at the time
	spent          [activities]int64
	searchedAround int // the number of solutions when one was last searched around
}

// open is the start of the search, which finishes all but the hard puzzles.
func (w *worker) open() status {
	if w.near != nil && w.puzzle.Check(w.near) == nil {
		w.found(w.near.Clone())
		w.near = nil
	}
	const longest = 20_000_000 // on a huge grid, the other engines must get their chance
	cells := int64(w.grid.Undecided()) * w.prober.lineTicks / shortLineTicks
	state := w.branch(min(w.plan.probing*cells, longest), true)
	if state == settled {
		// The other engines cost something to set up, however few cells are open.
		state = w.branch(min(w.plan.branching*cells, longest)+w.plan.shortestSlice/5, false)
	}
	w.schedule.virtualTime[seek] = -float64(w.plan.headStart * int64(w.grid.Undecided()))
	return state
}

// runSchedule runs the activities until the search is done or exhausted, or the worker's ticks reach a total.
func (w *worker) runSchedule(until int64) status {
	for !w.done() && w.ticks() < until {
		if w.searchAround() == exhausted || w.runSlice() == exhausted || w.exchangeFacts() == exhausted {
			return exhausted
		}
	}
	return paused
}

// runSlice runs the activity that has had least for its share.
func (w *worker) runSlice() (state status) {
	t, next, least := &w.schedule, branch, math.Inf(1)
	for a := range activities {
		if w.share(a) > 0 && t.virtualTime[a] < least {
			next, least = a, t.virtualTime[a]
		}
	}
	before, share := w.ticks(), w.share(next)
	switch {
	case w.done():
	case next == seek:
		state = w.seek(w.plan.shortestSlice + t.spent[seek]/8)
	case next == argue:
		state = w.argue(w.plan.shortestSlice + t.spent[argue]/8)
	case next == branch:
		// Leaving the path loses what was probed along it, so these slices grow fast.
		state = w.branch(w.plan.shortestSlice/10+t.spent[branch]+1, false)
	case w.prepareFormula():
		state = w.runCDCL(cdcl.Refute, w.plan.shortestSlice+t.spent[refute]/8)
	default:
		before -= w.plan.shortestSlice + t.spent[refute]/8 // no formula yet: skip the slice
	}
	ticks := w.ticks() - before + 1
	t.spent[next] += ticks
	t.virtualTime[next] += float64(ticks) / share
	return state
}

// share returns how much time an activity deserves now.
func (w *worker) share(a activity) float64 {
	switch share := w.plan.shares[a]; a {
	case seek:
		return w.seekingShare(share)
	case argue:
		return w.arguingShare(share)
	default:
		return share
	}
}

// arguingShare lowers the perceptron's share as it goes on, which can be for long where it has no proof to find.
func (w *worker) arguingShare(share float64) float64 {
	if w.arguer.stalled || len(w.shared.listed()) != 1 {
		return 0
	}
	const patience = 4_000_000
	return share * max(patience/float64(patience+w.schedule.spent[argue]), 0.1)
}

// seekingShare scales ADMM's share by how likely it is to end the search before CDCL does.
func (w *worker) seekingShare(share float64) float64 {
	// Rows and columns that have lately come close to agreeing often soon do, unless they have long been at it.
	const evenDisagreements, patience = 6, 2_000_000
	near := min(evenDisagreements/(w.seeker.fewest+1), 1)
	promise := near * near * patience / float64(patience+w.schedule.spent[seek])
	// A solution with no other near it is probably the only one.
	if len(w.shared.listed()) == 1 {
		share, promise = share/10, 0
	}
	// Refuting ends soon if its conflicts come early and the puzzle is small, and then seeking only holds it up.
	if e := &w.sat; e.ready && e.solver.Depth() > 0 {
		const evenDepth, evenCells = 19, 1500
		deep, large := min(e.solver.Depth()/evenDepth, 1.25), min(float64(w.grid.Undecided())/evenCells, 1.1)
		share *= max(deep*deep*deep*deep*deep, large*large*large*large*large*large, promise, 0.02)
	}
	return share
}

// searchAround takes the latest solution, if that is new, as the target phases. CDCL
// meets that solution, rules it out, and goes on with those that differ least.
func (w *worker) searchAround() status {
	solutions := w.shared.listed()
	if len(solutions) == w.schedule.searchedAround || w.plan.around == 0 || !w.prepareFormula() {
		return paused
	}
	w.schedule.searchedAround = len(solutions)
	latest := solutions[len(solutions)-1].Cells
	w.setPhases([2][]puzzle.Cell{latest, latest})
	return w.runCDCL(cdcl.Seek, w.plan.around*int64(w.grid.Undecided()))
}
