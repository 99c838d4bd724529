package press

import (
	"context"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/solve"
	"github.com/puzzlepress/puzzlepress/verify"
)

// Explain chooses what a picture of a verdict shows.
func (p Press) Explain(ctx context.Context, subject puzzle.Puzzle, report verify.Report) (render.Explanation, error) {
	switch report.Verdict {
	case verify.Multiple:
		return render.Explanation{Caption: "Two solutions fit the clues. They differ on the marked squares.", Solutions: report.Solutions}, nil
	case verify.None:
		return render.Explanation{Caption: "No solution: " + report.Reason + "."}, nil
	}
	ctx, cancel := p.Limit(ctx)
	defer cancel()
	reached, err := solve.Directly(ctx, subject)
	caption := "One solution, but direct logic stalls at the marked squares."
	switch {
	case subject.Check(reached) == nil:
		caption = "One solution, and direct logic finds all of it."
	case report.Verdict == verify.Undecided:
		caption = "Undecided in the time allowed. Direct logic stalls at the marked squares."
	}
	return render.Explanation{Caption: caption, Solutions: []puzzle.Solution{reached}}, err
}
