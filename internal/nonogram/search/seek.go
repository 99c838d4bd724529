package search

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/cdcl"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/lagrange"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// seeker runs ADMM, with restarts. The runs grow longer.
type seeker struct {
	admm       lagrange.ADMM
	run        int     // from 1
	left       int     // the iterations until the next restart
	mark       int     // of the grid, when ADMM last took it up
	usual      float64 // the moving average of the disagreements
	fewest     float64 // disagreements lately: it creeps up
	lastRepair int64   // in ticks
}

func (s *seeker) ticks() int64 { return s.admm.Work / 8 }

// The first runs are so many iterations long. On noise, a restart only loses what the multipliers have found.
const noiseRun, drawingRun = 8000, 600

// seek gives ADMM a time slice. Now and then CDCL starts from its pictures, and tries to repair them.
func (w *worker) seek(ticks int64) status {
	s := &w.seeker
	if s.left == 0 {
		w.restartSeeker()
	} else if s.mark != w.grid.Mark() {
		s.admm.Narrow()
	}
	s.mark = w.grid.Mark()
	gap := w.plan.repairGap * int64(w.grid.Undecided())
	for until := s.ticks() + ticks; s.left > 0 && s.ticks() < until && !w.done(); {
		near := w.iterate()
		if since := s.ticks() - s.lastRepair; (near && since > gap || since > 4*gap) && w.prepareFormula() {
			s.lastRepair = s.ticks()
			w.setPhases(s.admm.Pictures)
			return w.runCDCL(cdcl.Seek, since/2+4*int64(w.sat.solver.Size()))
		}
	}
	return paused
}

// iterate does an iteration of ADMM, and reports whether the pictures are much closer than usual.
func (w *worker) iterate() bool {
	s := &w.seeker
	disagreements := float64(s.admm.Iterate())
	s.left, s.fewest = s.left-1, min(s.fewest+0.005, disagreements)
	s.usual += (disagreements - s.usual) / 256
	if disagreements == 0 {
		picture := w.grid.Picture()
		copy(picture.Cells, s.admm.Pictures[0])
		if s.left = 0; w.puzzle.Check(picture) == nil { // it could still break a given
			w.found(picture)
		}
	}
	return disagreements < s.usual/2
}

func (w *worker) restartSeeker() {
	s := &w.seeker
	s.run, s.usual = s.run+1, 0
	settings := lagrange.Settings{Random: rng.New(w.plan.seed, s.run)}
	if s.run == 1 {
		settings.Near = w.near
	}
	if s.left = noiseRun * s.run; looksDrawn(w.puzzle) {
		s.left = drawingRun * (1 + s.run/3)
		// The two priors take turns, since each solves drawings that defeat the other.
		if (s.run+int(w.plan.seed))%2 == 1 {
			settings.Sweeps = 20 + 10*s.run
		} else {
			settings.Smoothing = 0.1
		}
	} else if s.run == 1 {
		settings.Sweeps, settings.BeliefLasts = 10, 20 // on noise, beliefs are only good for a start
	}
	s.admm.Reset(w.ctx, w.puzzle, &w.grid, settings)
}

// looksDrawn reports whether a puzzle has clearly fewer blocks than noise of the same inks would.
func looksDrawn(p *puzzle.Nonogram) bool {
	blocks, expected, cells := 0, 0, len(p.Rows)*len(p.Columns)
	for _, clue := range slices.Concat(p.Rows, p.Columns) {
		blocks += len(clue)
	}
	for _, inked := range inkTotals(p.Rows) {
		// In noise a cell begins a block, in each direction, if it has the ink and the one before has not.
		expected += int(2 * int64(inked) * int64(cells-inked) / int64(cells))
	}
	return 6*blocks < 5*expected
}
