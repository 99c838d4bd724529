package press

import (
	"context"

	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/verify"
)

// Solved returns an entry's puzzle with a solution that fits its clues.
func (p Press) Solved(ctx context.Context, e section.Entry) (puzzle.Puzzle, error) {
	if stored := e.Puzzle.Answer(); stored != nil && e.Puzzle.Check(stored) == nil {
		return e.Puzzle, nil
	}
	ctx, cancel := p.Limit(ctx)
	defer cancel()
	report, err := verify.Puzzle(ctx, e.Puzzle, verify.Options{NoGrade: true})
	if err != nil {
		return nil, err
	}
	if len(report.Solutions) == 0 || report.Stored == verify.StoredWrong {
		return nil, &verify.UnsoundError{Report: report}
	}
	if report.Verdict == verify.Multiple {
		p.Warn(words.New("warn.several-solutions").Text("name", e.Name()).String())
	}
	return e.Puzzle.WithAnswer(report.Solutions[0]), nil
}
