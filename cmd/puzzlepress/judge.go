package main

import (
	"context"
	"iter"

	"github.com/puzzlepress/puzzlepress/internal/batch"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/verify"
)

// judge verifies all of a command's input.
type judge struct {
	options verify.Options
	timeout timeout
	jobs    int
}

// judged is an entry and, unless it has an error, its report.
type judged struct {
	entry
	only   bool // the whole input is this one puzzle
	report verify.Report
}

// judgeAll gives a core to each puzzle of a batch, and all of them to a puzzle on its own.
func (j judge) judgeAll(ctx context.Context, all *puzzles) iter.Seq[judged] {
	return batch.Map(ctx, j.jobs, all.entries(), func(ctx context.Context, e entry) judged {
		result := judged{entry: e, only: e.alone && len(all.sources) == 1}
		if e.err != nil {
			return result
		}
		options := j.options
		if result.only {
			options.Jobs = batch.Workers(j.jobs)
		}
		ctx, cancel := j.timeout.start(ctx)
		defer cancel()
		var err error
		if result.report, err = verify.Puzzle(ctx, e.puzzle, options); err != nil {
			result.err = &format.Error{Name: e.name(), Message: err.Error(), Err: err}
		}
		return result
	})
}
