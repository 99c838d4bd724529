package main

import (
	"context"
	"io"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/render"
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

func (e *explainer) draw(ctx context.Context, j section.Judged) error {
	if e.to == nil {
		return nil
	}
	return e.to.draw(func(w io.Writer) error {
		return render.Explain(ctx, w, j.Puzzle, press.Explain(j.Report), render.Options{Format: e.format})
	})
}
