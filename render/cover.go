package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/device"
	"github.com/puzzlepress/puzzlepress/render/internal/layout"
)

// Cover describes the outside of a book. Only Pages is required.
type Cover struct {
	Pages       int         // of the book, as [NewBook] laid it out
	Blurb       string      // for the back; its line breaks are kept
	Color       color.RGBA  // of the ground; if it is the zero value, the title picks one
	Image       image.Image // fills the front, which is otherwise designed from the book's puzzles
	NoLettering bool        // leaves the title and the author off the Image
	Puzzles     []int       // the numbers of those to show: the large one, three beside it, and one on the back; of more than five, the best are chosen
}

// NewCover lays out a book's back, spine and front as one page, with 0.125 inches of
// bleed all round. The box for the barcode holds the book's ISBN, or else is left clear.
func NewCover(ctx context.Context, b Book, c Cover) (*Document, error) {
	if c.Pages < 1 {
		return nil, fmt.Errorf("a book cannot have %d pages", c.Pages)
	}
	if c.Image != nil && c.Image.Bounds().Empty() {
		return nil, errors.New("the cover's image has no pixels")
	}
	if c.Color != (color.RGBA{}) {
		c.Color.A = 0xff
	}
	largePrint := b.LargePrint
	b.LargePrint = false // the cover's own type follows from its size
	book, err := b.matter()
	if err != nil {
		return nil, err
	}
	var chosen []int
	for _, number := range c.Puzzles {
		if count := len(book.Items()); number < 1 || number > count {
			return nil, fmt.Errorf("there is no puzzle %d to show on the cover: the book has %d", number, count)
		}
		chosen = append(chosen, number-1)
	}
	laid := layout.Cover{
		Book: book, Pages: c.Pages, Spine: float64(c.Pages) * stocks[cmp.Or(b.Stock, StockWhite)].thickness * canvas.Inch,
		Blurb: c.Blurb, Color: c.Color, Image: c.Image, NoLettering: c.NoLettering, LargePrint: largePrint, Chosen: chosen,
	}.Lay()
	d, err := newDocument(ctx, laid, device.Info{Title: book.Title, Author: book.Author})
	if err != nil {
		return nil, err
	}
	// Small clues in a cover's pictures are no fault.
	d.warnings = d.warnings[len(d.warnings)-len(laid.Warnings):]
	return d, nil
}
