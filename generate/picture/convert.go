package picture

import (
	"context"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// A picture becomes a grid in these steps:
//
//	thumbnail  pixel art recovered, background cleared, cropped        (sprite.go, background.go)
//	hinting    straight edges moved onto the grid                      (hinting.go)
//	shape      the cells that the subject covers, thin parts included  (strokes.go)
//	regions    the patches of colour within it                         (regions.go)
//	tones      ink or paper for each patch, so that most borders show  (tones.go)
//	  or inks  a palette, and an ink for each patch                    (palette.go, colors.go)
//	details    eyes and inner lines kept, specks removed, symmetry     (details.go)
//
// A stencil stops at its shape (stencil.go). A scene has none, and goes by light and shade (scene.go).

func convert(ctx context.Context, thumb *thumbnail, options Options) (*Drawing, error) {
	c := newCanvas(thumb)
	s, err := firstSketch(ctx, c, thumb.genre, options)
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

// firstSketch draws the picture in the way that suits its genre.
func firstSketch(ctx context.Context, c *canvas, genre genre, options Options) (*sketch, error) {
	inColor := options.Colors > 1
	switch {
	case genre == stencil || genre == cutout && c.scale > 1 && c.pen() < 0.3: // the second is a drawing in coloured pens
		s := drawStencil(c, options.Weight)
		if inColor && genre == cutout {
			s.paint(c.cellColors(), options.Colors)
		}
		return s, nil
	case inColor && genre == scene:
		return paintScene(c, options.Colors), nil
	case inColor && c.scale == 1:
		shape, sure := shapeOf(c)
		s := newSketch(c.cells, shape, sure)
		s.paint(c.cellColors(), options.Colors)
		s.outlinePaper(shape, options.Colors)
		return s, nil
	case inColor:
		return paintRegions(ctx, c, options)
	case genre == scene:
		return drawScene(c, c.average(func(i int) float64 { return c.alpha[i] * c.color[i].darkness() }), options.Weight), nil
	}
	return drawTones(ctx, c, options.Weight)
}

// shapeOf returns the cells that the subject covers. A soft shadow is no part of it.
func shapeOf(c *canvas) (shape []bool, sure []float64) {
	cover := c.average(func(i int) float64 { return clamp(2*c.alpha[i]-0.5, 0, 1) })
	if c.scale == 1 {
		return rounded(cover)
	}
	return trace(c.cells, cover, 0.45-0.15*c.fineness(), 0.35+0.12*c.fineness())
}
