package render

import (
	"fmt"
	"image/color"
	"math"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
)

// TourLook chooses the colours and the trimmings of a tour's picture. The zero value changes nothing.
type TourLook struct {
	// Colors are blended along the path, from its start to its end. On a symmetric
	// tour they run there and back, so that the picture has the same symmetry.
	Colors []color.RGBA
	// Squares, in place of Colors, has the path's colour on each square in reading order, holes included.
	Squares []color.RGBA
	// Background, unless it is transparent, is the colour of the paper, which holes leave bare.
	Background color.RGBA
	NoChequer  bool // leaves out the board: its squares and its outline
	NoEnds     bool // leaves out the marks on the first and the last step
}

// tourStyle returns how a tour of a puzzle is drawn.
func (o Options) tourStyle(p puzzle.Puzzle) (figure.Style, error) {
	var look TourLook
	if o.TourLook != nil && o.Solution && p.Kind() == puzzle.KindKnight {
		look = *o.TourLook
	}
	if width, height := p.Size(); look.Squares != nil && len(look.Squares) != width*height {
		return figure.Style{}, fmt.Errorf("the look has colours for %d squares, but the board is %dx%d", len(look.Squares), width, height)
	}
	line := o.Style == StyleLine && o.Solution && p.Kind() == puzzle.KindKnight
	return figure.Style{
		Numbers: o.Style != StylePath && !line, Path: o.Style != StyleNumbers, Line: line,
		Colors: look.Colors, Squares: look.Squares, Background: look.Background,
		Bare: look.NoChequer || line, NoEnds: look.NoEnds || line,
	}, nil
}

// onPaper crops a figure and lays any background under it. A path without its board has no frame, and gets a wider margin.
func onPaper(f figure.Figure, cell float64, style figure.Style) canvas.Drawing {
	d := cropped(f, cell)
	if style.Bare {
		margin := math.Round(max(d.Width, d.Height)*0.03/cell) * cell
		d = cropped(matted{f, margin}, cell)
	}
	if draw := d.Draw; style.Background.A != 0 {
		d.Draw = func(c canvas.Canvas) {
			c.Fill(canvas.Box{X: -1, Y: -1, W: d.Width + 2, H: d.Height + 2}, style.Background) // past the edge, where pixels are rounded
			draw(c)
		}
	}
	return d
}

// matted is a figure with a margin.
type matted struct {
	figure.Figure
	margin float64
}

func (m matted) Size(cell float64) (width, height float64) {
	width, height = m.Figure.Size(cell)
	return width + 2*m.margin, height + 2*m.margin
}

func (m matted) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	m.Figure.Draw(c, at.Plus(m.margin, m.margin), cell)
}
