package render

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/device"
	"github.com/puzzlepress/puzzlepress/render/internal/layout"
)

// Document is a sheet or a book, laid out and ready to be written.
type Document struct {
	pages       []canvas.Drawing
	answerPages int
	warnings    []string
	text        proofreader
	info        device.Info
}

// newDocument proofreads a layout, so that every fault is known before a page is written.
func newDocument(ctx context.Context, laid layout.Result, info device.Info) (*Document, error) {
	d := &Document{pages: laid.Pages, answerPages: laid.AnswerPages, info: info}
	var tight, tiny []int
	for i, cell := range laid.Cells {
		if cell < layout.WritableCell-rounding {
			tight = append(tight, i+1)
		}
	}
	for i, page := range d.pages {
		if d.text.read(page) < canvas.SmallestText-rounding {
			tiny = append(tiny, i+1)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	if d.text.missing != nil {
		return nil, d.text.missing
	}
	if tight != nil {
		d.warn(words.New("warn.small-cells").With("puzzles", listed("warn.puzzles", tight)).Text("size", millimetres(slices.Min(laid.Cells))))
	}
	if tiny != nil {
		d.warn(words.New("warn.small-text").With("pages", listed("warn.pages", tiny)))
	}
	for _, warning := range laid.Warnings {
		d.warn(warning)
	}
	return d, nil
}

// rounding is far less than can be printed, and more than sums of floats go astray.
const rounding = 1e-6

func (d *Document) warn(m words.Message) { d.warnings = append(d.warnings, m.String()) }

// listed names numbers for a terminal, giving only the first of a long list.
func listed(key string, numbers []int) words.Message {
	const shown, span = 12, "warn.range"
	if len(words.Runs(span, numbers, 2)) > shown {
		return words.New("warn.more").With("list", words.Numbered(key, span, numbers[:shown])).Int("count", len(numbers)-shown)
	}
	return words.Numbered(key, span, numbers)
}

// millimetres rounds down, so that a cell just under a limit is not reported as meeting it.
func millimetres(points float64) string {
	return fmt.Sprintf("%.1f mm", float64(int(points/canvas.MM*10))/10)
}

// Pages returns the number of pages.
func (d *Document) Pages() int { return len(d.pages) }

// AnswerPages returns how many pages at the end of a sheet hold the answers.
// It is 0 for a book, whose answers are bound in.
func (d *Document) AnswerPages() int { return d.answerPages }

// Warnings says what a reader or a printer may object to: cells under 5 mm, text
// under 7 pt, a picture of too few pixels, or a book's size.
// The wording may change between releases.
func (d *Document) Warnings() []string { return slices.Clone(d.warnings) }

// WritePDF writes every page. Progress, if it is not nil, is called after each.
func (d *Document) WritePDF(ctx context.Context, w io.Writer, progress func(done, total int)) error {
	if err := d.text.check(PDF); err != nil {
		return err
	}
	return device.PDF(ctx, w, func(yield func(canvas.Drawing) bool) {
		for i := 0; i < len(d.pages) && yield(d.pages[i]); i++ {
			if progress != nil {
				progress(i+1, len(d.pages))
			}
		}
	}, d.info)
}

// PageOptions say how to write one page. The zero value gives a PNG at 300 dpi.
type PageOptions struct {
	Format Format
	DPI    int // for PNG: 0, or at least MinDPI
}

// MinDPI is the lowest resolution of a page.
const MinDPI = 30

// WritePage writes the page at an index counted from 0.
func (d *Document) WritePage(ctx context.Context, w io.Writer, index int, opts PageOptions) error {
	if index < 0 || index >= len(d.pages) {
		return fmt.Errorf("there is no page at index %d of %d", index, len(d.pages))
	}
	dpi := cmp.Or(opts.DPI, 300)
	if dpi < MinDPI {
		return fmt.Errorf("the resolution is %d dpi, but it must be at least %d", dpi, MinDPI)
	}
	return write(ctx, w, d.pages[index], opts.Format, float64(dpi))
}
