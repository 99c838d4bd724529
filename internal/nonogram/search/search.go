// Package search finds, and counts, the solutions of a nonogram.
package search

import (
	"context"
	"sync"

	"github.com/puzzlepress/puzzlepress/internal/effort"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Options says what [Find] looks for.
type Options struct {
	// Limit is the number of solutions wanted, at least 1.
	Limit int
	// Jobs above 1 runs different strategies side by side once a puzzle proves
	// hard. Otherwise the outcome is the same every time.
	Jobs int
	// Near is a stored picture to start from. It may be wrong, or nil.
	Near *puzzle.Grid
}

// Outcome is what [Find] found.
type Outcome struct {
	Solutions []*puzzle.Grid
	Complete  bool   // there are no others
	Reason    string // why there is none, when Complete
	Effort    effort.Counts
}

var grids = sync.Pool{New: func() any { return new(line.Grid) }}

// Find returns up to Limit solutions of a valid puzzle. When ctx ends it returns those found so far.
func Find(ctx context.Context, p *puzzle.Nonogram, options Options) (o Outcome) {
	if reason := Obstacle(p); reason != "" {
		return Outcome{Complete: true, Reason: reason}
	}
	grid := grids.Get().(*line.Grid)
	defer grids.Put(grid)
	grid.Load(p)
	grid.Solved, grid.Stop = 0, ctx.Done()
	var pr prober
	pr.reset(grid)
	var branch func(cells []int32) bool
	branch = func(cells []int32) bool {
		r, state := round{cells: cells}, paused
		for state == paused && ctx.Err() == nil {
			state = pr.settle(&r, grid.Solved+linesPerPoll)
		}
		if state != settled {
			return state == exhausted
		}
		cell, mark := pr.bestCell(cells), grid.Mark()
		if cell < 0 {
			o.Solutions = append(o.Solutions, grid.Picture())
			return len(o.Solutions) < options.Limit || o.Effort.Guesses == 0
		}
		o.Effort.Guesses++
		value := line.Only(pr.trials[cell].mildest)
		if pr.restrict(cell, value) && !branch(cells) {
			return false
		}
		pr.undo(mark)
		return !pr.restrict(cell, ^value) || branch(cells)
	}
	o.Complete = (!grid.Propagate() || branch(appendUndecided(nil, grid))) && ctx.Err() == nil
	if o.Complete && len(o.Solutions) == 0 {
		o.Reason = "a search of every possibility found no picture that meets all the clues"
	}
	o.Effort.Lines, o.Effort.Probes = grid.Solved, pr.probes
	return o
}
