package press

import (
	"context"

	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/solve"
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

// EachSolution is [solve.Each], with a [Refusal] if there is no solution.
func EachSolution(ctx context.Context, subject puzzle.Puzzle, options solve.Options, visit func(puzzle.Solution) error) error {
	result, err := solve.Each(ctx, subject, options, visit)
	if err == nil && result.Reason != "" {
		return Refusal("no solution: " + result.Reason)
	}
	return err
}

// WithSolution returns the puzzle to write in a format. A bare grid or list has no room
// for a solution beside the board, so there the finished tour takes the board's place.
func WithSolution(subject puzzle.Puzzle, solution puzzle.Solution, f format.Format) puzzle.Puzzle {
	if tour, isTour := solution.(*puzzle.Board); isTour && (f == format.Board || f == format.CSV || f == format.Moves || f == format.Pairs) {
		return &puzzle.Knight{Board: tour}
	}
	return subject.WithAnswer(solution)
}
