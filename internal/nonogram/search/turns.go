package search

import (
	"math"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/learn"
)

// activity is one way to spend a turn.
type activity int

const (
	seek activity = iota
	refute
	branch
	activities
)

// plan says how a worker spends its time. Tests switch parts off, to try the others alone.
type plan struct {
	shares      [activities]float64
	seed        uint64
	limits      learn.Limits
	formulaSize int  // the most that a formula may hold, or 0 for no clause learning
	swaps       bool // try the rectangles of each solution

	// In ticks for each undecided cell: the probing and then the branching that
	// open the search, the head start of seeking, and the search around a solution.
	probing, branching, headStart, around int64

	shortestTurn int64
	teamAfter    int64 // the ticks that show a puzzle to be worth more workers
}

// maxFormulaSize keeps the formulas of all workers together to about 200 MB.
const maxFormulaSize = 400_000

func standardPlan() plan {
	return plan{
		shares:      [activities]float64{seek: 1, refute: 1, branch: 0.03},
		limits:      learn.Standard(),
		formulaSize: maxFormulaSize,
		swaps:       true,
		probing:     200, branching: 20, headStart: 200, around: 100,
		shortestTurn: 50_000,
		teamAfter:    1_000_000,
	}
}

// turns is the state of the schedule.
type turns struct {
	owed           [activities]float64 // each activity's ticks so far, divided by its share at the time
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
		state = w.branch(min(w.plan.branching*cells, longest)+w.plan.shortestTurn/5, false)
	}
	w.turns.owed[seek] = -float64(w.plan.headStart * int64(w.grid.Undecided()))
	return state
}

// takeTurns runs the activities until the search is done or exhausted, or the worker's ticks reach a total.
func (w *worker) takeTurns(until int64) status {
	for !w.done() && w.ticks() < until {
		if w.searchAround() == exhausted || w.takeTurn() == exhausted || w.tradeFacts() == exhausted {
			return exhausted
		}
	}
	return paused
}

// takeTurn runs the activity that has had least for its share.
func (w *worker) takeTurn() (state status) {
	t, next, least := &w.turns, branch, math.Inf(1)
	for a := range activities {
		if w.share(a) > 0 && t.owed[a] < least {
			next, least = a, t.owed[a]
		}
	}
	before, share := w.ticks(), w.share(next)
	switch {
	case w.done():
	case next == seek:
		state = w.seek()
	case next == branch:
		// Leaving the path loses what was probed along it, so these turns grow fast.
		state = w.branch(w.plan.shortestTurn/10+t.spent[branch]+1, false)
	case w.prepareLearner():
		state = w.learn(learn.Refute, w.plan.shortestTurn+t.spent[refute]/8)
	default:
		before -= w.plan.shortestTurn + t.spent[refute]/8 // no formula yet: skip the turn
	}
	ticks := w.ticks() - before + 1
	t.spent[next] += ticks
	t.owed[next] += float64(ticks) / share
	return state
}

// share returns how much time an activity deserves now.
func (w *worker) share(a activity) float64 {
	share := w.plan.shares[a]
	if a != seek {
		return share
	}
	// A solution with no other near it is probably the only one.
	if len(w.findings.listed()) == 1 {
		share /= 10
	}
	// Refuting ends soon if its conflicts come early, and then seeking only holds it up.
	if l := &w.learner; l.ready && l.solver.Depth() > 0 {
		const evenDepth = 15.5
		ratio := l.solver.Depth() / evenDepth
		share *= min(max(ratio*ratio*ratio*ratio*ratio, 0.1), 3)
	}
	return share
}

// searchAround sends the learner after the latest solution, if that is new. It
// meets that solution, rules it out, and goes on with those that differ least.
func (w *worker) searchAround() status {
	solutions := w.findings.listed()
	if len(solutions) == w.turns.searchedAround || w.plan.around == 0 || !w.prepareLearner() {
		return paused
	}
	w.turns.searchedAround = len(solutions)
	w.aimAtSolution(solutions[len(solutions)-1])
	return w.learn(learn.Seek, w.plan.around*int64(w.grid.Undecided()))
}
