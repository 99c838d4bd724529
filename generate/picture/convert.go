package picture

import (
	"context"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// A picture becomes a grid in these steps:
//
//	thumbnail   pixel art recovered, background cleared, cropped        (sprite.go, background.go)
//	subject     edges hinted, symmetries found, the shape traced        (hinting.go, symmetry.go, strokes.go, join.go)
//	regions     the patches of colour within it                         (regions.go)
//	tones       ink or paper for each patch, so that most borders show  (tones.go, shade.go)
//	  or inks   a palette, and an ink for each patch                    (palette.go, colors.go)
//	details     eyes and inner lines kept, specks removed               (details.go, creases.go)
//	candidates  in black and white, the best of several styles          (candidates.go, likeness.go)
//
// A stencil stops at its shape (stencil.go). A photograph has none, and goes by tone and edges (photo.go, figure.go).

func convert(ctx context.Context, thumb *thumbnail, options Options) (*Drawing, error) {
	var s *sketch
	var err error
	sub := newSubject(thumb)
	if options.Silhouette && thumb.genre == cutout {
		s = newSketch(sub.cells, sub.shape, sub.sure)
	} else if options.Colors > 1 && thumb.genre != stencil {
		s, err = paintSubject(ctx, sub, options)
	} else {
		s, err = bestSketch(ctx, sub, options)
	}
	switch {
	case err != nil:
		return nil, err
	case slices.Max(s.cells) == puzzle.Paper:
		return nil, errFaint
	case options.Colors > 0 && s.inks == nil:
		s.inks = []lab{soleInk(sub.canvas)}
	}
	if thumb.scale > 1 {
		s = s.trimmed()
	}
	d := s.drawing()
	d.Warning = loss(sub, s).String()
	return d, nil
}

// paintSubject draws a subject in several inks.
func paintSubject(ctx context.Context, sub *subject, options Options) (s *sketch, err error) {
	switch {
	case sub.scale == 1:
		s = newSketch(sub.cells, sub.shape, sub.sure)
		s.paint(sub.cellColors(), options.Colors)
		if sub.thumb.genre == cutout {
			s.outlinePaper(sub.shape, options.Colors)
		}
		return s, nil
	case sub.thumb.genre == photo:
		s = paintPhoto(sub, options)
	case sub.isPenWork():
		s = drawStencil(sub, options.Weight)
		s.paint(sub.cellColors(), options.Colors)
	default:
		if s, err = paintRegions(ctx, sub, options); err != nil {
			return nil, err
		}
	}
	sub.finish(s).dropStrayInks()
	s.spreadInks()
	return s, nil
}

// loss says what the sketch has lost of the picture, if that is much.
func loss(sub *subject, s *sketch) words.Message {
	if design := sub.thumb.design; design.X > 0 {
		return words.New("picture.shrunk").Int("width", design.X).Int("height", design.Y).Int("to_width", s.width).Int("to_height", s.height)
	}
	least := 0.6
	if sub.thumb.genre == photo {
		least = 0.8 // it has no outline to fall back on
	}
	if sub.scale > 1 && sub.survival() < least {
		return words.New("picture.lost").Int("width", s.width).Int("height", s.height)
	}
	return words.Message{}
}

// survival returns the share of the picture's contrast that lies between cells, and not
// within them, where it is lost. A thin line is drawn whatever its share, so pen work
// is judged by how crowded its strokes are.
func (sub *subject) survival() float64 {
	if sub.isLinear {
		touched := make([]bool, sub.cells.size())
		for i, share := range sub.cover() {
			touched[i] = share > 0.02 && share < 0.9
		}
		crowded := newSketch(sub.cells, inset(sub.cells, touched), nil).fill()
		return 1 - crowded/max(newSketch(sub.cells, touched, nil).fill(), 1e-9)
	}
	shade := func(i int) float64 { return sub.alpha[i] * sub.color[i].darkness() }
	if sub.thumb.genre == cutout {
		shade = func(i int) float64 { return sub.alpha[i] * (20 + sub.color[i].darkness()) } // a white subject still has its outline
	}
	means, squares := sub.average(shade), sub.average(func(i int) float64 { return shade(i) * shade(i) })
	mean, between, all := 0.0, 0.0, 0.0
	for i, n := 0, float64(len(means)); i < len(means); i++ {
		mean, between, all = mean+means[i]/n, between+means[i]*means[i]/n, all+squares[i]/n
	}
	return (between - mean*mean + 1) / (all - mean*mean + 1)
}
