package picture

import (
	"context"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// A picture becomes a grid in these steps:
//
//	thumbnail  recover pixel art, clear the background, crop, scale  (sprite.go, background.go)
//	shape      the cells that the subject covers, thin parts included (strokes.go)
//	regions    the patches of colour within it                        (regions.go)
//	tones      ink or paper for each patch, so that most borders show (tones.go)
//	  or inks  a palette, and an ink for each patch                   (palette.go, colors.go)
//	finish     specks removed, symmetry restored, each cell's cost
//
// A stencil stops at its shape. A scene has none, and goes by light and shade (scene.go).

// sketch is a drawing in progress.
type sketch struct {
	frame
	cells []puzzle.Cell
	sure  []float64 // how clearly each cell is what it is, from 0 to 1
	inks  []lab     // none in black and white
}

func newSketch(f frame, filled []bool, sure []float64) *sketch {
	s := &sketch{frame: f, cells: make([]puzzle.Cell, f.size()), sure: sure}
	for i := range filled {
		if filled[i] {
			s.cells[i] = puzzle.Black
		}
	}
	return s
}

func convert(ctx context.Context, thumb *thumbnail, options Options) (*Drawing, error) {
	c := newCanvas(thumb)
	var s *sketch
	var err error
	switch {
	case thumb.genre == stencil:
		s = drawStencil(c, options)
	case options.Colors > 1 && (thumb.genre == scene || c.scale == 1):
		s = paintCells(c, options)
	case options.Colors > 1:
		s, err = paintRegions(ctx, c, options)
	case thumb.genre == scene:
		s = drawScene(c, options.Weight)
	default:
		s, err = drawTones(ctx, c, options.Weight)
	}
	if err != nil {
		return nil, err
	}
	if options.Colors > 0 && s.inks == nil {
		s.inks = []lab{soleInk(c)}
	}
	if c.scale > 1 {
		s.removeSpecks()
	}
	s.restoreSymmetry(thumb.mirrored)
	if slices.Max(s.cells) == puzzle.Paper {
		return nil, errFaint
	}
	return s.drawing(), nil
}

// shapeOf returns the cells that the subject covers.
func shapeOf(c *canvas) (shape []bool, sure []float64) {
	cover := c.average(func(i int) float64 { return clamp(2*c.alpha[i]-0.5, 0, 1) })
	if c.scale == 1 {
		return trace(c.cells, cover, 2, 2)
	}
	return trace(c.cells, cover, 0.45-0.15*c.fineness(), 0.35+0.12*c.fineness())
}

// drawStencil traces the shape. The thinnest line it keeps follows the pen that drew the picture.
func drawStencil(c *canvas, options Options) *sketch {
	cover := c.average(func(i int) float64 { return c.alpha[i] })
	thinnestLine, thinnestGap := 2.0, 2.0
	if c.scale > 1 {
		touched := slices.DeleteFunc(slices.Sorted(slices.Values(cover)), func(share float64) bool { return share < 0.005 })
		thinnestLine, thinnestGap = 0.25, 0.45+0.2*options.Weight
		if len(touched) > 0 {
			thinnestLine = min(thinnestLine, 0.5*touched[len(touched)/2])
		}
		for i := range cover {
			cover[i] = min(1, cover[i]*(1+0.3*options.Weight))
		}
	}
	filled, sure := trace(c.cells, cover, thinnestLine, thinnestGap)
	return newSketch(c.cells, filled, sure)
}

// cost says how much changing a cell would show.
func (s *sketch) cost(i int) uint8 {
	cell, around := s.cells[i], s.neighbours(i)
	sides, corners := count(s.cells, around, cell), count(s.cells, s.corners(i), cell)
	isThin := at(s.cells, around[0]) != cell && at(s.cells, around[1]) != cell ||
		at(s.cells, around[2]) != cell && at(s.cells, around[3]) != cell
	var least, most float64
	switch {
	case sides+corners == 0 || sides == 1 && corners == 0: // an eye, or a spot
		least, most = 160, 255
	case isThin: // a line would break
		least, most = 90, 200
	case sides == 4: // a speck would appear
		least, most = 110, 150
	case sides == 3: // a straight edge would get a bump
		least, most = 15, 80
	default: // a corner would move
		least, most = 1, 50
	}
	return uint8(least + (most-least)*clamp(s.sure[i], 0, 1))
}

// drawing finishes the sketch, leaving out any ink that no cell has.
func (s *sketch) drawing() *Drawing {
	d := &Drawing{Grid: &puzzle.Grid{Width: s.width, Height: s.height, Cells: slices.Clone(s.cells)}, Cost: make([]uint8, s.size())}
	for i := range d.Cost {
		d.Cost[i] = s.cost(i)
	}
	if s.inks == nil {
		return d
	}
	var used []lab
	var renamed [puzzle.MaxInks + 1]puzzle.Cell
	for i, cell := range s.cells {
		if cell != puzzle.Paper && renamed[cell] == puzzle.Paper {
			used = append(used, s.inks[cell-1])
			renamed[cell] = puzzle.Cell(len(used))
		}
		d.Grid.Cells[i] = renamed[cell]
	}
	d.Palette = lettered(used)
	return d
}
