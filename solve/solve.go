// Package solve finds the solutions of a puzzle, counts them, and deduces them step by step.
//
// Every solution that [Find] returns has passed [puzzle.Puzzle.Check], which
// shares no code with the engines. A search that its context cuts short returns
// the context's error, and never claims to be complete.
//
// Both kinds of puzzle are NP-hard, so give the context a deadline when the
// puzzle comes from elsewhere. A call stops within a fraction of a second of it.
//
// A knight's board that needs deduction or search may have at most 1024 squares,
// holes apart. A finished tour is checked at any size.
//
// The functions keep no state and do not change the puzzle: any number of
// goroutines may call them at once, on the same puzzle too.
package solve

import (
	"context"
	"fmt"

	"github.com/puzzlepress/puzzlepress/internal/deadline"
	"github.com/puzzlepress/puzzlepress/internal/effort"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Engine names a way of searching.
type Engine string

// The engines.
const (
	Auto  Engine = "auto"  // the fast one, and the default
	Plain Engine = "plain" // textbook backtracking: slow, but easy to trust
)

// Options steer [Find]. The zero value asks the fast engine for one solution.
type Options struct {
	// Limit is the number of solutions wanted. Below 1 it is 1.
	Limit  int
	Engine Engine
	// Jobs above 1 lets that many workers share the search of a hard nonogram. Which
	// solutions are found may then differ from run to run.
	Jobs int
}

// Result is what a search found.
type Result struct {
	// Solutions holds at most Options.Limit different solutions.
	Solutions []puzzle.Solution
	// Complete reports a proof that the puzzle has no other solution.
	Complete bool
	// Reason says, for a person, why there is no solution. Its wording may change between releases.
	Reason string
	Effort Effort
}

// Effort counts a search's work in units that do not depend on the machine.
// The counts change as the engines improve.
type Effort struct {
	Lines     int64 `json:"lines,omitempty"`     // rows and columns solved
	Probes    int64 `json:"probes,omitempty"`    // assumptions tried and taken back
	Guesses   int64 `json:"guesses,omitempty"`   // branches of the search
	Conflicts int64 `json:"conflicts,omitempty"` // dead ends
}

// Find searches for solutions until it has options.Limit of them or has proved
// that there are no more. A stored solution is only a place to start looking.
// If ctx ends first, Find returns what it has found, with ctx's error.
func Find(ctx context.Context, p puzzle.Puzzle, options Options) (Result, error) {
	ctx = deadline.Heed(ctx)
	family, err := familyOf(p)
	if err != nil {
		return Result{}, err
	}
	return find(ctx, p, family, options)
}

// find searches a puzzle, or a part of it, and checks what it finds against the whole.
func find(ctx context.Context, p puzzle.Puzzle, family family, options Options) (Result, error) {
	options.Limit = max(options.Limit, 1)
	result, err := runEngine(ctx, family, options)
	if err != nil {
		return Result{}, err
	}
	for _, solution := range result.Solutions {
		if err := p.Check(solution); err != nil {
			return Result{}, fmt.Errorf("internal error: the solver's answer is wrong: %w", err)
		}
	}
	if !result.Complete && len(result.Solutions) < options.Limit {
		return result, whyStopped(ctx)
	}
	if len(result.Solutions) == 0 && result.Reason == "" {
		result.Reason = words.English.Word("no-solution.searched")
	}
	return result, nil
}

func runEngine(ctx context.Context, f family, options Options) (Result, error) {
	switch options.Engine {
	case Auto, "":
		return f.find(ctx, options)
	case Plain:
		if reason := f.obstacle(); !reason.IsZero() {
			return Result{Complete: true, Reason: reason.String()}, nil
		}
		return f.findPlainly(ctx, options.Limit), nil
	}
	return Result{}, fmt.Errorf("%q is not an engine: use %s or %s", options.Engine, Auto, Plain)
}

// whyStopped never returns nil, so that an unfinished search cannot pass for a finished one.
func whyStopped(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return fmt.Errorf("internal error: the search stopped early: %w", context.DeadlineExceeded)
}

func newResult[S puzzle.Solution](solutions []S, complete bool, counts effort.Counts) Result {
	result := Result{Complete: complete, Effort: Effort(counts)}
	for _, solution := range solutions {
		result.Solutions = append(result.Solutions, solution)
	}
	return result
}
