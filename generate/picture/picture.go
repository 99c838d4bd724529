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
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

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
	// Width and Height bound the grid. The picture keeps its proportions, and pixel art
	// keeps its own grid if that fits or both are 0. If just one is 0, it is the other.
	Width, Height int
	// Exact pads the picture with paper to exactly Width x Height.
	Exact bool
	// Colors is the most inks beside the paper, up to [puzzle.MaxInks]. 0 is black and white.
	Colors int
	// Weight runs from -1 (sparser, with more outlines) through 0 (the best
	// likeness) to 1 (more solid). Solid pictures make easier puzzles.
	Weight float64
	// Look says how to draw in black and white. The zero value is [LookAuto].
	Look Look
	// Density is the share of cells to fill, up to 1, as nearly as the picture allows. 0 leaves it to the picture.
	Density float64
	// Crop, unless it is the zero rectangle, is the part to draw: in pixels from the picture's top left corner.
	Crop image.Rectangle
	// Background, unless it is transparent, is the colour that becomes paper. Otherwise the picture's edge tells.
	Background color.RGBA
	// Silhouette draws every cell that a cut-out subject covers, its white parts too, and nothing within it.
	Silhouette bool
	// Fives stretches the picture a little, if that makes its shorter side a multiple of five like the longer.
	Fives bool
}

// Look is a way to draw a picture in black and white. Pixel art on its own grid can only be inverted.
type Look string

// The looks.
const (
	// LookAuto draws several candidates and keeps the best puzzle. It may add a ground line or a frame.
	LookAuto Look = "auto"
	// LookSolid fills the subject, and leaves its features as paper.
	LookSolid Look = "solid"
	// LookOutline draws the subject in lines, and fills only its darkest parts.
	LookOutline Look = "outline"
	// LookDetail also draws faint folds and markings.
	LookDetail Look = "detail"
	// LookInverse fills the background, and leaves the subject as paper.
	LookInverse Look = "inverse"
)

// Looks lists the looks.
func Looks() []Look { return []Look{LookAuto, LookSolid, LookOutline, LookDetail, LookInverse} }

// Drawing is a picture as a grid of cells.
type Drawing struct {
	Grid    *puzzle.Grid
	Palette puzzle.Palette
	// Cost says, for each cell in reading order, how much changing it would show:
	// from 1 for a cell that was a near thing to 255 for an eye or a thin outline.
	Cost []uint8
	// Warning says what was lost of the picture and what to try, or is empty.
	Warning string
}

// Validate says what is wrong with the options, or returns nil.
func (o Options) Validate() error {
	_, err := o.checked()
	return err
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
	case !(o.Density >= 0 && o.Density <= 1):
		return o, fmt.Errorf("the density is %v, but it must be from 0 to 1", o.Density)
	case o.Look != "" && !slices.Contains(Looks(), o.Look):
		return o, fmt.Errorf("%q is not a look: use auto, solid, outline, detail or inverse", string(o.Look))
	case o.Crop != image.Rectangle{} && (o.Crop.Empty() || min(o.Crop.Min.X, o.Crop.Min.Y) < 0):
		return o, errors.New("the crop must have a width and a height, and cannot start outside the picture")
	}
	o.Look = cmp.Or(o.Look, LookAuto)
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
	out := &Drawing{Grid: puzzle.NewGrid(width, height, puzzle.Paper), Palette: d.Palette, Cost: make([]uint8, width*height), Warning: d.Warning}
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
