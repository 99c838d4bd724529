package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/outfile"
	"github.com/puzzlepress/puzzlepress/render"
)

// printer writes a sheet or a book: one PDF, or a picture of each page.
type printer struct {
	path           string
	page           render.PageOptions
	pages, answers *destination
}

func (r *printer) dpiFlag() cli.Flag {
	return numberFlag("dpi", "the resolution of a PNG, in `DOTS` to the inch (default: 300)", &r.page.DPI, 30, 1200)
}

// open checks the output's name before any puzzle is made.
func (r *printer) open(p *program) (err error) {
	if r.page.Format, err = render.FormatForPath(r.path); r.path == "-" {
		r.page.Format = render.PDF
	} else if err != nil || r.page.Format == render.GIF {
		return fmt.Errorf("%s: pages are written as .pdf, .png or .svg", r.path)
	}
	if r.pages, err = p.openDestination(r.path); err != nil || r.page.Format == render.PDF {
		return err
	}
	r.answers, err = p.openDestination(outfile.WithSuffix(r.path, "-answers"))
	return err
}

func (r *printer) print(ctx context.Context, p *program, document *render.Document) error {
	progress := func(done, total int) { p.showProgress("drawing", done, total) }
	if r.page.Format == render.PDF {
		err := r.pages.draw(func(w io.Writer) error { return document.WritePDF(ctx, w, progress) })
		return errors.Join(err, r.pages.flush())
	}
	for i := range document.Pages() {
		to := r.pages
		if i >= document.Pages()-document.AnswerPages() {
			to = r.answers
		}
		if err := to.draw(func(w io.Writer) error { return document.WritePage(ctx, w, i, r.page) }); err != nil {
			return err
		}
		progress(i+1, document.Pages())
	}
	return nil
}
