package search

import "github.com/puzzlepress/puzzlepress/internal/nonogram/search/lagrange"

// arguer tries to prove the first solution unique by a counting argument.
type arguer struct {
	perceptron       lagrange.Perceptron
	started, stalled bool
}

func (e *arguer) ticks() int64 { return e.perceptron.Work / 8 }

// argue gives the perceptron a time slice.
func (w *worker) argue(ticks int64) status {
	e := &w.arguer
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
