package search

import "github.com/puzzlepress/puzzlepress/internal/nonogram/search/lagrange"

// weigher tries to prove the first solution unique by a counting argument.
type weigher struct {
	perceptron       lagrange.Perceptron
	started, stalled bool
}

func (e *weigher) ticks() int64 { return e.perceptron.Work / 8 }

// weigh gives the perceptron a time slice.
func (w *worker) weigh(ticks int64) status {
	e := &w.weigher
	if !e.started {
		e.started, e.stalled = true, !e.perceptron.Reset(w.puzzle, w.shared.listed()[0], w.ctx.Done())
	}
	for until := e.ticks() + ticks; e.ticks() < until && !e.stalled && !w.done(); {
		switch e.perceptron.Sweep() {
		case lagrange.Proved:
			return exhausted
		case lagrange.Stalled:
			e.stalled = true
		}
	}
	return paused
}
