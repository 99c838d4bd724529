// Package picture turns an image or a short message into the grid of a nonogram.
//
// A [Source] is something to draw: a [File], the [Bytes] of one, an [Image] or
// a [Text]. Drawing does not make the grid a fair puzzle; package generate
// repairs and grades it, guided by [Drawing.Cost].
//
// The same source and options always give the same drawing, and any number of
// goroutines may draw one source at once. How a picture is converted may be
// refined between releases. A file may hold at most [MaxFileSize] bytes and
// [MaxPixels] pixels, which is checked before its pixels are decoded.
package picture

import (
	"context"
	"fmt"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// DefaultSide is the longer side of an image's grid when [Options] give no size.
const DefaultSide = 25

// Source is a picture that can be drawn at any size.
type Source interface {
	// Name identifies the picture in messages. The errors of Draw do not repeat it.
	Name() string
	// Metadata returns the picture's title and credit.
	Metadata() puzzle.Meta
	// Draw returns a new grid that looks like the picture.
	Draw(ctx context.Context, options Options) (*Drawing, error)
}

// Options say how to draw a picture. The zero value gives black and white at a size that suits the source.
type Options struct {
	// Width and Height bound the grid. The picture keeps its proportions, and
	// pixel art that fits keeps its own grid. If just one is 0, it is the other.
	Width, Height int
	// Exact pads the picture with paper to exactly Width x Height.
	Exact bool
	// Colors is the most inks beside the paper, up to [puzzle.MaxInks]. 0 is black and white.
	Colors int
	// Weight runs from -1 (sparser, with more outlines) through 0 (the best
	// likeness) to 1 (more solid). Solid pictures make easier puzzles.
	Weight float64
}

// Drawing is a picture as a grid of cells.
type Drawing struct {
	Grid    *puzzle.Grid
	Palette puzzle.Palette
	// Cost says, for each cell in reading order, how much changing it would show:
	// from 1 for a cell that was a near thing to 255 for an eye or a thin outline.
	Cost []uint8
}

// checked returns the options with both sides or neither, or says what is wrong with them.
func (o Options) checked() (Options, error) {
	switch {
	case min(o.Width, o.Height) < 0 || max(o.Width, o.Height) > puzzle.MaxNonogramSide:
		return o, fmt.Errorf("the size is %dx%d, but each side must be from 1 to %d", o.Width, o.Height, puzzle.MaxNonogramSide)
	case o.Colors < 0 || o.Colors > puzzle.MaxInks:
		return o, fmt.Errorf("the number of colours is %d, but it must be from 0 to %d", o.Colors, puzzle.MaxInks)
	case !(o.Weight >= -1 && o.Weight <= 1):
		return o, fmt.Errorf("the weight is %v, but it must be from -1 to 1", o.Weight)
	}
	if o.Width == 0 || o.Height == 0 {
		side := max(o.Width, o.Height)
		o.Width, o.Height = side, side
	}
	return o, nil
}

// framed returns the drawing, in the middle of more paper if the options ask for an exact size.
func (d *Drawing) framed(options Options) *Drawing {
	width, height := options.Width, options.Height
	if !options.Exact || width == 0 {
		return d
	}
	const marginCost = 128 // a stray cell in an empty margin is plain to see
	out := &Drawing{Grid: puzzle.NewGrid(width, height, puzzle.Paper), Palette: d.Palette, Cost: make([]uint8, width*height)}
	for i := range out.Cost {
		out.Cost[i] = marginCost
	}
	w, h := d.Grid.Size()
	for row := range h {
		to := (row+(height-h)/2)*width + (width-w)/2
		copy(out.Grid.Cells[to:], d.Grid.Cells[row*w:(row+1)*w])
		copy(out.Cost[to:], d.Cost[row*w:(row+1)*w])
	}
	return out
}
