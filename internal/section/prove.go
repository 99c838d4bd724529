package section

import (
	"context"
	"iter"

	"github.com/puzzlepress/puzzlepress/internal/batch"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/verify"
)

// Judged is an entry and, unless it has an error, its report.
type Judged struct {
	Entry
	Report verify.Report
}

// Judge verifies entries, in order. It gives a core to each puzzle of a batch, and all of them to a puzzle on its own.
func (env Env) Judge(ctx context.Context, entries iter.Seq[Entry], options verify.Options) iter.Seq[Judged] {
	return batch.MapWithin(ctx, env.Jobs, entries, memoryShare, func(ctx context.Context, e Entry) Judged {
		judged, options := Judged{Entry: e}, options
		if e.Err != nil {
			return judged
		}
		if e.Only {
			options.Jobs = batch.Workers(env.Jobs)
		}
		ctx, cancel := env.Limit(ctx)
		defer cancel()
		var err error
		if judged.Report, err = verify.Puzzle(ctx, e.Puzzle, options); err != nil {
			judged.Err = &format.Error{Name: e.Name(), Message: err.Error(), Err: err}
		}
		return judged
	})
}

// memoryShare lets only one of the largest boards be in hand at a time.
func memoryShare(e Entry) float64 {
	const squaresAtOnce = 8 << 20
	if e.Err != nil || e.Puzzle == nil {
		return 0
	}
	width, height := e.Puzzle.Size()
	return float64(width*height) / squaresAtOnce
}

// Proved is a puzzle that is fit to print. It stores its one solution.
type Proved struct {
	Name   string
	Puzzle puzzle.Puzzle
	Grade  puzzle.Grade // ungraded if the time ran out after the proof
}

// WithGrade returns a copy of a puzzle that states a grade, as its file then does.
func WithGrade(p puzzle.Puzzle, grade puzzle.Grade) puzzle.Puzzle {
	meta := p.Metadata()
	meta.Difficulty, meta.Score, meta.Minutes = grade.Difficulty, grade.Score, grade.Minutes
	return p.WithMetadata(meta)
}

// Prove yields each entry as fit to print, or the error that says why it is not.
func (env Env) Prove(ctx context.Context, entries iter.Seq[Entry]) iter.Seq2[Proved, error] {
	return func(yield func(Proved, error) bool) {
		for judged := range env.Judge(ctx, entries, verify.Options{}) {
			if !yield(judged.proved()) {
				return
			}
		}
	}
}

func (j Judged) proved() (Proved, error) {
	switch {
	case j.Err != nil:
		return Proved{}, j.Err
	case !j.Report.Sound():
		return Proved{}, j.Blame(&verify.UnsoundError{Report: j.Report})
	}
	return Proved{Name: j.Name(), Puzzle: j.Puzzle.WithAnswer(j.Report.Solutions[0]), Grade: j.Report.Grade}, nil
}
