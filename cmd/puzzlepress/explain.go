package main

import (
	"context"
	"io"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/solve"
	"github.com/puzzlepress/puzzlepress/verify"
)

// explainer draws the pictures of verify --explain. Without a path it does nothing.
type explainer struct {
	path   string
	format render.Format
	to     *destination
}

func (e *explainer) open(p *program) (err error) {
	if e.path == "" {
		return nil
	}
	if e.format, err = render.FormatForPath(e.path); err != nil {
		return err
	}
	e.to, err = p.openDestination(e.path)
	return err
}

func (e *explainer) draw(ctx context.Context, j judged) error {
	if e.to == nil {
		return nil
	}
	explanation, err := explanationOf(ctx, j.puzzle, j.report)
	if err != nil {
		return err
	}
	return e.to.draw(func(w io.Writer) error {
		return render.Explain(context.WithoutCancel(ctx), w, j.puzzle, explanation, render.Options{Format: e.format})
	})
}

func explanationOf(ctx context.Context, p puzzle.Puzzle, report verify.Report) (render.Explanation, error) {
	switch report.Verdict {
	case verify.Multiple:
		return render.Explanation{Caption: "Two solutions fit the clues. They differ on the marked squares.", Solutions: report.Solutions}, nil
	case verify.None:
		return render.Explanation{Caption: "No solution: " + report.Reason + "."}, nil
	}
	reached, err := solve.Directly(ctx, p)
	caption := "One solution, but direct logic stalls at the marked squares."
	switch {
	case p.Check(reached) == nil:
		caption = "One solution, and direct logic finds all of it."
	case report.Verdict == verify.Undecided:
		caption = "Undecided in the time allowed. Direct logic stalls at the marked squares."
	}
	return render.Explanation{Caption: caption, Solutions: []puzzle.Solution{reached}}, err
}
