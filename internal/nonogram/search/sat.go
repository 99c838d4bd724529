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
	starts    []int32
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

// setPhases makes a picture the target phases, given the value of each cell and the starts of each line's blocks.
func (e *satEngine) setPhases(value func(cell int) puzzle.Cell, appendStarts func(starts []int32, index int) []int32) {
	e.solver.Rewind()
	for _, cell := range e.cells {
		wanted := value(int(cell))
		for ink, lit := range e.inksOf(int(cell)) {
			if int(wanted) != ink+1 {
				lit = lit.Not()
			}
			e.solver.SetTarget(lit)
		}
	}
	for _, encoded := range e.lines {
		e.starts = appendStarts(e.starts[:0], encoded.index)
		for j, start := range e.starts {
			// Order literals repeat, so those that are to hold come last and win.
			for block, at := encoded.blocks[j], encoded.blocks[j].first; at < block.last; at++ {
				lit := e.started(block, at)
				if at < start {
					lit = lit.Not()
				}
				e.solver.SetTarget(lit)
			}
		}
	}
}

func (w *worker) phasesFromBeliefs() {
	graph := &w.beliefs.graph
	w.sat.setPhases(func(cell int) puzzle.Cell { value, _ := graph.Likeliest(cell); return value }, graph.Starts)
}

func (w *worker) phasesFromSolution(solution *puzzle.Grid) {
	w.sat.setPhases(func(cell int) puzzle.Cell { return solution.Cells[cell] }, func(starts []int32, index int) []int32 {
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
