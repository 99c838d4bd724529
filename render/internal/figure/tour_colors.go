package figure

import (
	"image/color"
	"math"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// scheme is the colours of a tour.
type scheme struct {
	paper, light, dark, frame color.RGBA
	gradient                  []color.RGBA
}

func schemeFor(style Style) scheme {
	if style.Book {
		return scheme{canvas.White, canvas.White, canvas.Tint, canvas.Black, []color.RGBA{canvas.Black, canvas.Gray(0x70)}}
	}
	// Both gradients grow lighter all the way, so that their direction survives in grey.
	s := scheme{canvas.White, canvas.RGB(0xfdfaf3), canvas.RGB(0xece4d4), canvas.RGB(0x2b2740), []color.RGBA{
		canvas.RGB(0x1b2a78), canvas.RGB(0x5b2a9d), canvas.RGB(0xa82a8a), canvas.RGB(0xdc4550), canvas.RGB(0xee8a1a),
	}}
	paper := ink{color: canvas.White}
	if style.Background.A != 0 {
		paper.color = style.Background
		s.paper, s.light, s.dark, s.frame = paper.color, paper.toned(0.02), paper.toned(0.09), paper.toned(0.85)
	}
	switch {
	case len(style.Colors) > 0:
		s.gradient = style.Colors
	case style.Line:
		s.gradient = []color.RGBA{paper.contrast()}
	case paper.contrast() == canvas.White:
		s.gradient = []color.RGBA{canvas.RGB(0x4a6cf0), canvas.RGB(0xa860e0), canvas.RGB(0xf2649a), canvas.RGB(0xffa060), canvas.RGB(0xffe9a0)}
	}
	return s
}

// shades is the number of colours along a path. More would not show, and each costs a stroke.
const shades = 256

// A painter gives each point of a path its colour.
type painter struct {
	steps    int
	symmetry puzzle.Tour
	own      map[color.RGBA]color.RGBA // a picture's colours, as they are printed
}

func newPainter(tour *puzzle.Board, s scheme, style Style) painter {
	p := painter{steps: tour.Squares(), own: map[color.RGBA]color.RGBA{}}
	if !style.Book {
		p.symmetry = tour.Tour()
	}
	for _, c := range style.Squares {
		if _, known := p.own[c]; !known {
			p.own[c] = visibleOn(s.paper, c)
		}
	}
	return p
}

// visibleOn moves a colour away from the paper's lightness, since a thin line needs more contrast than a patch.
func visibleOn(paper, c color.RGBA) color.RGBA {
	const least = 20
	moved := c
	for share := 0.05; share < 1 && math.Abs(lightness(moved, screenGray)-lightness(paper, screenGray)) < least; share += 0.05 {
		moved = canvas.Mix(c, ink{color: paper}.contrast(), share)
	}
	return moved
}

func (p painter) isSymmetric() bool { return p.symmetry.Period+p.symmetry.Fold > 0 }

// progress returns how far through the gradient a point of the path is, in steps counted from 0.
// On a symmetric tour it runs there and back, so that images have the same colour.
func (p painter) progress(step float64) float64 {
	if !p.isSymmetric() {
		return min(step/float64(max(p.steps-1, 1)), 1)
	}
	period, turn := float64(p.steps), 0.0
	if p.symmetry.Period > 0 {
		period = float64(p.symmetry.Period)
	}
	if p.symmetry.Fold > 0 {
		turn = float64(p.symmetry.Fold-2) / 2
	}
	distance := math.Abs(math.Remainder(step-turn, period)) / (period / 2)
	if p.symmetry.Fold > 0 {
		return 1 - distance // the fold of an open tour is its middle
	}
	return distance
}

// shade returns the colour a share of the way through the gradient.
func (s scheme) shade(share float64) color.RGBA {
	if len(s.gradient) == 1 {
		return s.gradient[0]
	}
	along := share * float64(len(s.gradient)-1)
	stop := min(int(along), len(s.gradient)-2)
	return canvas.Mix(s.gradient[stop], s.gradient[stop+1], along-float64(stop))
}

// colorAt returns the colour of a step counted from 0.
func (t *tour) colorAt(step int) color.RGBA {
	if t.style.Squares != nil {
		return t.own[t.style.Squares[t.path[step]]]
	}
	return t.shade(t.progress(float64(step)))
}

// colorOfMove returns the colour of the move from a step, which many moves of a long path share.
func (t *tour) colorOfMove(step int) color.RGBA {
	if t.isSymmetric() {
		return t.shade(math.Round(t.progress(float64(step)+0.5)*shades) / shades)
	}
	return t.colorOfSquare(step)
}

// colorOfSquare is colorAt in at most so many shades, unless the colours are a picture's or show a symmetry.
func (t *tour) colorOfSquare(step int) color.RGBA {
	if t.style.Squares == nil && !t.isSymmetric() {
		step -= step % (t.steps/shades + 1)
	}
	return t.colorAt(step)
}
