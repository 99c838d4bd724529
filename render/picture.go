package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/device"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
)

// Style says how a finished tour is drawn. Where numbers would be too small to
// read, every style draws the path alone.
type Style string

// The styles.
const (
	StyleAuto    Style = "" // the same as StyleBoth
	StyleNumbers Style = "numbers"
	StylePath    Style = "path"
	StyleBoth    Style = "both"
	StyleLine    Style = "line" // a black line on white and nothing else: in SVG, one path for a plotter
)

// ParseStyle reads the name of a style, in any letter case.
func ParseStyle(name string) (Style, error) {
	switch style := Style(strings.ToLower(name)); style {
	case StyleAuto, StyleNumbers, StylePath, StyleBoth, StyleLine:
		return style, nil
	}
	return "", fmt.Errorf("%q is not a style: use numbers, path, both or line", name)
}

// Options say how to draw a picture. The zero value gives a PNG of the puzzle unsolved.
type Options struct {
	Format   Format
	Solution bool // draw the stored solution
	// Cell is the side of a cell in pixels, which in PDF and SVG are 96 to the
	// inch. With 0, it is chosen to suit the puzzle.
	Cell     int
	Style    Style
	Font     *Font
	Language *Language
	TourLook *TourLook // may be nil
}

func (o Options) artist(p puzzle.Puzzle) figure.Artist {
	return figure.Of(p, o.Font.family(), o.Language.words())
}

// Limits on pictures of tours.
const (
	MaxAnimatedSquares = 10_000    // in a GIF
	MaxVectorSquares   = 2_000_000 // in a PDF or an SVG

	maxFrames      = 150 // a longer tour makes several moves in a frame
	maxFramePixels = 4_000_000
	animationSide  = 720 // in pixels, where the cell is chosen
)

// Picture draws one puzzle, tightly cropped. A knight puzzle that is finished,
// or whose solution is asked for, is drawn as a tour.
func Picture(ctx context.Context, w io.Writer, p puzzle.Puzzle, opts Options) error {
	if err := opts.validate(p); err != nil {
		return err
	}
	if k, ok := p.(*puzzle.Knight); ok && k.Board.Given() == k.Board.Squares() {
		p, opts.Solution = k.WithAnswer(k.Board), true
	}
	if opts.Solution && p.Answer() == nil {
		return errors.New("the puzzle has no stored solution to draw: solve it first")
	}
	style, err := opts.tourStyle(p)
	if err != nil {
		return err
	}
	if opts.Format == GIF && opts.Solution {
		return animate(ctx, w, p, style, opts)
	}
	artist := opts.artist(p)
	f := artist.Blank()
	if opts.Solution {
		f = artist.Solved(style)
	}
	cell, dpi := opts.scale(artist.Pixels())
	drawing := onPaper(f, cell, style)
	drawing.Plot = style.Line
	return write(ctx, w, drawing, opts.Format, dpi)
}

// validate checks the options for a puzzle, and puts the style in its plain form.
func (o *Options) validate(p puzzle.Puzzle) (err error) {
	if err := validatePuzzle(p); err != nil {
		return err
	}
	if o.Cell < 0 {
		return fmt.Errorf("a cell cannot be %d pixels wide", o.Cell)
	}
	if width, height := p.Size(); (o.Format == PDF || o.Format == SVG) && width*height > MaxVectorSquares {
		return fmt.Errorf("a board of %dx%d is too large for PDF or SVG, which hold %d squares: write PNG", width, height, MaxVectorSquares)
	}
	o.Style, err = ParseStyle(string(o.Style))
	return err
}

func validatePuzzle(p puzzle.Puzzle) error {
	if p == nil {
		return errors.New("there is no puzzle")
	}
	return p.Validate()
}

// screenDPI makes a hairline one pixel wide.
const screenDPI = 96

// scale returns the side of a cell in points and the resolution. Left to choose,
// it spends spare pixels on sharpness, so that the picture prints at a sensible size.
func (o Options) scale(suited int) (cell, dpi float64) {
	pixels, dpi := o.Cell, float64(screenDPI)
	if pixels == 0 {
		if pixels = suited; pixels >= 32 {
			dpi *= 2
		}
	}
	return float64(pixels) * canvas.Inch / dpi, dpi
}

// cropped leaves a figure just enough margin not to touch the picture's edge.
func cropped(f figure.Figure, cell float64) canvas.Drawing {
	const pixel = canvas.Inch / screenDPI
	margin := math.Ceil(max(cell/4, 3)/pixel) * pixel
	width, height := f.Size(cell)
	return canvas.Drawing{Width: width + 2*margin, Height: height + 2*margin, Draw: func(c canvas.Canvas) {
		f.Draw(c, canvas.Pt(margin, margin), cell)
	}}
}

func animate(ctx context.Context, w io.Writer, p puzzle.Puzzle, style figure.Style, opts Options) error {
	width, height := p.Size()
	if p.Kind() == puzzle.KindKnight && width*height > MaxAnimatedSquares {
		return fmt.Errorf("a board of %dx%d is too large to animate, since a GIF holds %d squares: write PNG", width, height, MaxAnimatedSquares)
	}
	figures := figure.Frames(p, opts.Font.family(), style, maxFrames)
	if figures == nil {
		return ErrNotTour
	}
	if opts.Cell == 0 {
		opts.Cell = min(max(animationSide/max(width, height), 6), 72)
	}
	cell, dpi := opts.scale(0)
	frames := make([]canvas.Drawing, len(figures))
	for i, f := range figures {
		frames[i] = onPaper(f, cell, style)
	}
	last := frames[len(frames)-1]
	if err := checkPixels(last, dpi, maxFramePixels); err != nil {
		return err
	}
	var text proofreader
	text.read(last)
	if err := text.check(GIF); err != nil {
		return err
	}
	return device.GIF(ctx, w, frames, dpi)
}
