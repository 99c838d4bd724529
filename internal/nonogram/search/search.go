// Package search finds, and counts, the solutions of a nonogram.
//
// No one method wins on every puzzle, so [Find] brings them in by rising cost,
// and each starts only if those before it left something open:
//
//  1. Line logic (package line), which finishes most puzzles.
//  2. Failed-literal probing (probe.go), then a short depth-first search (branch.go).
//  3. Four engines on one schedule, by work done (schedule.go): ADMM, a
//     local search, to find solutions (seek.go); CDCL on the blocks' starts,
//     to refute the rest (sat.go, formula.go); a perceptron, to prove a lone
//     solution unique by counting (argue.go); and the depth-first search.
//  4. With several jobs, a portfolio of such workers that share clauses (portfolio.go).
//
// The neighbourhood of each solution is searched for another (near.go). The
// engines share one list of solutions, and one grid of what holds in every
// solution not yet listed (shared.go). The search is complete when any of them
// shows that nothing fits that grid. ADMM never concludes anything.
package search

import (
	"context"

	"github.com/puzzlepress/puzzlepress/internal/effort"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Options says what [Find] looks for.
type Options struct {
	// Limit is the number of solutions wanted, at least 1.
	Limit int
	// Jobs above 1 runs a portfolio of workers once a puzzle proves
	// hard. Otherwise the outcome is the same every time.
	Jobs int
	// Near is a stored picture to start from. It may be wrong, or nil.
	Near *puzzle.Grid
}

// Outcome is what [Find] found.
type Outcome struct {
	Solutions []*puzzle.Grid
	Complete  bool          // there are no others
	Reason    words.Message // why there is none, when Complete
	Effort    effort.Counts
}

// Find returns up to Limit solutions of a valid puzzle. When ctx ends it returns those found so far.
func Find(ctx context.Context, p *puzzle.Nonogram, options Options) Outcome {
	return find(ctx, p, options, standardPlan())
}

func find(ctx context.Context, p *puzzle.Nonogram, options Options, plan plan) (o Outcome) {
	if reason := Obstacle(p); !reason.IsZero() {
		return Outcome{Complete: true, Reason: reason}
	}
	w := newWorker(job{ctx: ctx, puzzle: p, near: options.Near}, plan)
	switch {
	case !w.start():
		if ctx.Err() == nil {
			o.Complete, o.Reason = true, words.New("no-picture.forced").With("clue", nameClue(p, w.grid.Failed()))
		}
	case w.grid.Undecided() == 0:
		o.Complete, o.Solutions = true, []*puzzle.Grid{w.grid.Picture()}
	default:
		w.shared = &shared{limit: max(options.Limit, 1)}
		o.Complete = w.search(options.Jobs) && !w.shared.overflow && ctx.Err() == nil
		if o.Solutions = w.shared.solutions; o.Complete && len(o.Solutions) == 0 {
			o.Reason = words.New("no-picture.searched")
		}
	}
	o.Effort = w.effort()
	w.release()
	return o
}
