package search

import (
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
)

// branching is a depth-first search that probes at every node. Between its
// time slices the grid is back at the root for the other engines, and the path is kept.
type branching struct {
	path        []choice
	round       round
	nextRestart int64 // in ticks of the prober
}

// choice is one step of the path.
type choice struct {
	cell    int
	allowed line.Set
	second  bool // the other values have been searched already
	mark    int
}

// branch gives the depth-first search a time slice. With shallow set it stops, settled, where it would first guess.
func (w *worker) branch(ticks int64, shallow bool) status {
	b, until := &w.branching, w.prober.ticks()+ticks
	defer w.leavePath()
	for ok := w.resumePath(); ; {
		if !ok && !w.backtrack() {
			return exhausted
		}
		ok = true
		if w.prober.ticks() >= until || w.done() {
			return paused
		}
		switch w.prober.settle(&b.round, min(until, w.prober.ticks()+ticksPerPoll)) {
		case exhausted:
			ok = false
		case settled:
			switch cell := w.prober.bestCell(b.round.cells); {
			case cell < 0:
				if w.found(w.grid.Picture()) {
					until = w.prober.ticks() + ticks // an engine that is finding solutions goes on
				}
				ok = false
			case shallow:
				return settled
			default:
				ok = w.guess(cell)
			}
		}
	}
}

// guess tries the likelier value of a cell.
func (w *worker) guess(cell int) bool {
	value := w.prober.trials[cell].mildest
	if known := w.shared.listed(); len(known) > 0 && w.grid.Candidates(cell).Has(known[0].Cells[cell]) {
		value = known[0].Cells[cell] // other solutions are mostly near this one
	} else if s := &w.seeker; s.run > 0 && w.grid.Candidates(cell).Has(s.admm.Pictures[0][cell]) {
		value = s.admm.Pictures[0][cell]
	}
	w.counts.Guesses++
	b := &w.branching
	b.path, b.round.quiet = append(b.path, choice{cell: cell, allowed: line.Only(value), mark: w.grid.Mark()}), 0
	return w.prober.restrict(cell, line.Only(value))
}

// backtrack rules out the latest guess that has an alternative, and reports
// whether there was one. At the root that makes a fact for all engines.
func (w *worker) backtrack() bool {
	b := &w.branching
	b.round.quiet = 0
	for len(b.path) > 0 {
		last := b.path[len(b.path)-1]
		b.path = b.path[:len(b.path)-1]
		w.prober.undo(last.mark)
		if last.second {
			continue
		}
		w.counts.Conflicts++
		last.allowed, last.second = ^last.allowed, true
		if len(b.path) > 0 {
			b.path = append(b.path, last)
		}
		if w.prober.restrict(last.cell, last.allowed) {
			return true
		}
	}
	return false
}

// resumePath makes the choices again. It returns false, with the path cut, where one now fails.
func (w *worker) resumePath() bool {
	b := &w.branching
	// An early wrong guess can cost any amount of time, so start again whenever
	// the work has doubled. The spans grow, so the search is still complete.
	if w.prober.ticks() >= b.nextRestart && len(w.shared.listed()) < 2 {
		b.path, b.nextRestart = b.path[:0], 2*w.prober.ticks()
	}
	for i := range b.path {
		step := &b.path[i]
		step.mark = w.grid.Mark()
		if !w.prober.restrict(step.cell, step.allowed) {
			b.path = b.path[:i+1]
			return false
		}
	}
	return true
}

func (w *worker) leavePath() {
	if b := &w.branching; len(b.path) > 0 {
		w.prober.undo(b.path[0].mark)
		b.round.quiet = 0
	}
}
