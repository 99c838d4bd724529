package search

import (
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/cdcl"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// satEngine is CDCL on the formula, kept in step with the other engines.
type satEngine struct {
	formula
	ready     bool
	triedWith int // the undecided cells when the formula was last too large, or 0
	mark      int // of the grid: the changes before it are in the formula
}

// prepareFormula makes the formula if there is none and it is not too large, and reports whether there is one.
func (w *worker) prepareFormula() bool {
	e := &w.sat
	if !e.ready && w.plan.formulaSize > 0 && (e.triedWith == 0 || w.grid.Undecided() < e.triedWith*3/4) {
		e.triedWith, e.mark = w.grid.Undecided(), w.grid.Mark()
		e.ready = e.build(w.ctx, w.puzzle, &w.grid, w.plan.limits, w.plan.formulaSize)
	}
	return e.ready
}

// fork makes e a copy of another worker's engine, which reads the same tables and shares its clauses.
func (e *satEngine) fork(original *satEngine, grid *line.Grid, limits cdcl.Limits) {
	e.formula, e.ready = original.formula, true
	e.solver, e.grid = cdcl.Solver{}, grid
	e.solver.Fork(&original.solver, limits)
}

// runCDCL gives CDCL a time slice.
func (w *worker) runCDCL(mode cdcl.Mode, ticks int64) status {
	e := &w.sat
	w.exportFacts()
	for until := e.solver.Ticks + ticks; e.solver.Ticks < until && !w.done(); {
		switch e.solver.Run(mode, min(until, e.solver.Ticks+ticksPerPoll)) {
		case cdcl.NoModel:
			return exhausted
		case cdcl.Model:
			w.found(e.picture())
			e.solver.Exclude()
		}
	}
	return w.importFacts()
}

// exportFacts passes on the facts that are new.
func (w *worker) exportFacts() {
	e := &w.sat
	for _, change := range w.grid.Changes(e.mark) {
		if e.inkAt[w.grid.Cell(change)] == 0 {
			continue // it was decided before the formula was made
		}
		inks := e.inksOf(w.grid.Cell(change))
		if change.Removed.Has(puzzle.Paper) {
			e.solver.Add(inks...)
		}
		for ink, lit := range inks {
			if change.Removed.Has(puzzle.Cell(ink + 1)) {
				e.solver.Add(lit.Not())
			}
		}
	}
	e.mark = w.grid.Mark()
}

// importFacts narrows the grid by the facts that clause learning has proved.
func (w *worker) importFacts() status {
	e := &w.sat
	for _, cell := range e.cells {
		allowed := ^line.Set(0)
		for ink, lit := range e.inksOf(int(cell)) {
			if only := line.Only(puzzle.Cell(ink + 1)); e.solver.Fixed(lit) {
				allowed &= only
			} else if e.solver.Fixed(lit.Not()) {
				allowed &^= only
			}
		}
		if !w.narrow(int(cell), allowed) {
			return exhausted
		}
	}
	return paused
}

// setPhases gives CDCL its target phases, from a picture that meets the rows'
// clues and one that meets the columns'.
func (w *worker) setPhases(pictures [2][]puzzle.Cell) {
	e := &w.sat
	e.solver.Rewind()
	for _, cell := range e.cells {
		for ink, lit := range e.inksOf(int(cell)) {
			v, value, _ := lit.Split()
			if int(pictures[0][cell]) != ink+1 {
				value--
			}
			e.solver.SetTarget(v, value)
		}
	}
	for _, open := range e.lines {
		first, stride, length := w.grid.Span(open.index)
		cells, block := cellLine{pictures[e.axis(open.index)], first, stride, length}, open.firstBlock
		for start := range length {
			if cells.at(start) != puzzle.Paper && cells.at(start) != cells.at(start-1) {
				e.solver.SetTarget(block, start)
				block++
			}
		}
	}
}
