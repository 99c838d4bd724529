package search

import (
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/learn"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// learner keeps the formula in step with the other engines.
type learner struct {
	formula
	ready     bool
	triedWith int // the undecided cells when the formula was last too large, or 0
	mark      int // of the grid: the changes before it are in the formula
	starts    []int32
}

// prepareLearner makes the formula if there is none and it is not too large, and reports whether there is one.
func (w *worker) prepareLearner() bool {
	l := &w.learner
	if !l.ready && w.plan.formulaSize > 0 && (l.triedWith == 0 || w.grid.Undecided() < l.triedWith*3/4) {
		l.triedWith, l.mark = w.grid.Undecided(), w.grid.Mark()
		l.ready = l.build(w.ctx, w.puzzle, &w.grid, w.plan.limits, w.plan.formulaSize)
	}
	return l.ready
}

// learn gives clause learning a turn.
func (w *worker) learn(mode learn.Mode, ticks int64) status {
	l := &w.learner
	w.tellLearner()
	for until := l.solver.Ticks + ticks; l.solver.Ticks < until && !w.done(); {
		switch l.solver.Run(mode, min(until, l.solver.Ticks+ticksPerPoll)) {
		case learn.NoModel:
			return exhausted
		case learn.Model:
			w.found(l.picture())
			l.solver.Exclude()
		}
	}
	return w.hearLearner()
}

// tellLearner passes on the facts that are new.
func (w *worker) tellLearner() {
	l := &w.learner
	for _, change := range w.grid.Changes(l.mark) {
		inks := l.inksOf(w.grid.Cell(change))
		if change.Removed.Has(puzzle.Paper) {
			l.solver.Add(inks...)
		}
		for ink, lit := range inks {
			if change.Removed.Has(puzzle.Cell(ink + 1)) {
				l.solver.Add(lit.Not())
			}
		}
	}
	l.mark = w.grid.Mark()
}

// hearLearner narrows the grid by the facts that clause learning has proved.
func (w *worker) hearLearner() status {
	l := &w.learner
	for _, cell := range l.cells {
		allowed := ^line.Set(0)
		for ink, lit := range l.inksOf(int(cell)) {
			if only := line.Only(puzzle.Cell(ink + 1)); l.solver.Fixed(lit) {
				allowed &= only
			} else if l.solver.Fixed(lit.Not()) {
				allowed &^= only
			}
		}
		if !w.narrow(int(cell), allowed) {
			return exhausted
		}
	}
	return paused
}

// aim points the learner at a picture, given the value of each cell and the starts of each line's blocks.
func (l *learner) aim(value func(cell int) puzzle.Cell, appendStarts func(starts []int32, index int) []int32) {
	l.solver.Rewind()
	for _, cell := range l.cells {
		wanted := value(int(cell))
		for ink, lit := range l.inksOf(int(cell)) {
			if int(wanted) != ink+1 {
				lit = lit.Not()
			}
			l.solver.Suggest(lit)
		}
	}
	for _, encoded := range l.lines {
		l.starts = appendStarts(l.starts[:0], encoded.index)
		for j, start := range l.starts {
			// Rungs repeat, so those that are to hold come last and win.
			for ladder, at := encoded.ladders[j], encoded.ladders[j].first; at < ladder.last; at++ {
				lit := l.started(ladder, at)
				if at < start {
					lit = lit.Not()
				}
				l.solver.Suggest(lit)
			}
		}
	}
}

func (w *worker) aimAtHunch() {
	field := &w.hunch.field
	w.learner.aim(func(cell int) puzzle.Cell { value, _ := field.Likeliest(cell); return value }, field.Starts)
}

func (w *worker) aimAtSolution(solution *puzzle.Grid) {
	w.learner.aim(func(cell int) puzzle.Cell { return solution.Cells[cell] }, func(starts []int32, index int) []int32 {
		first, stride, length := w.grid.Span(index)
		cells := cellLine{solution.Cells, first, stride, length}
		for at := range length {
			if cells.at(at) != puzzle.Paper && cells.at(at) != cells.at(at-1) {
				starts = append(starts, int32(at))
			}
		}
		return starts
	})
}
