package picture

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/appeal"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// In black and white no one style suits every picture, so several are drawn and
// scored as puzzles. If the best is still an outline that logic cannot start on,
// the contest goes on with the aids that people use: the background filled in, a
// ground line, or a frame.

// style is one way to draw a subject in black and white.
type style struct {
	weight   float64
	detailed bool    // faint borders and creases count too
	shaded   bool    // it goes by light and shade, and not by regions
	negative bool    // light parts are the ink, for a sketch that will be inverted
	price    float64 // what it must make up for in a contest
}

// penFor returns the function that draws a subject in any style.
func penFor(ctx context.Context, sub *subject, options Options) (func(style) *sketch, error) {
	switch {
	case sub.thumb.genre == photo:
		return photoPen(sub.canvas, options), nil
	case sub.isLinear:
		return stencilPen(sub, options.Look), nil
	}
	t, err := newToner(ctx, sub)
	if err != nil {
		return nil, err
	}
	return t.draw, nil
}

// contest keeps the best of the sketches entered.
type contest struct {
	Options
	best    *sketch
	score   float64
	guesses float64 // that the best needs, for each hundred cells
}

func bestSketch(ctx context.Context, sub *subject, options Options) (*sketch, error) {
	pen, err := penFor(ctx, sub, options)
	if err != nil {
		return nil, err
	}
	hasMargin := sub.scale > 1 && sub.thumb.genre != photo && min(sub.cells.width, sub.cells.height) >= 7
	if sub.scale == 1 || options.Look == LookInverse && !hasMargin {
		s := pen(style{weight: options.Weight})
		if options.Look == LookInverse {
			s.invert()
		}
		return s, nil
	}
	c := &contest{Options: options, score: math.Inf(-1)}
	if options.Look != LookInverse {
		c.enterStyles(sub, pen, false, func(s *sketch) *sketch { return s }, 0)
	}
	if hasMargin && (options.Look == LookInverse || options.Look == LookAuto && max(sub.cells.width, sub.cells.height) >= appeal.ChildsSide && c.needsAid()) {
		err = c.enterAids(ctx, sub)
	}
	return c.best, cmp.Or(err, ctx.Err())
}

// styles lists the styles of the look, each with its price: how much it strays from what was asked.
func (c *contest) styles(sub *subject, negative bool) (styles []style) {
	weight, shifts := c.Weight, []float64{0, 0.7, -0.7}
	switch {
	case c.Look == LookSolid:
		weight, shifts = 0.9+0.1*weight, shifts[:1]
	case c.Look == LookOutline:
		weight, shifts = -0.9+0.1*weight, shifts[:1]
	case negative:
		weight, shifts = 0, shifts[:2]
	case c.Density > 0:
		shifts = []float64{0, 0.35, -0.35, 0.7, -0.7, 1, -1}
	}
	hasRegions := sub.thumb.genre == cutout && !sub.isLinear
	for _, shift := range shifts {
		plain := style{weight: weight + shift*(1-math.Abs(weight)), negative: negative, price: 0.4 * math.Abs(shift)}
		detailed, shaded := plain, plain
		detailed.detailed, detailed.price = true, plain.price+0.2
		shaded.shaded, shaded.price = true, plain.price+0.2
		switch {
		case !hasRegions:
			styles = append(styles, plain)
		case c.Look == LookDetail:
			styles = append(styles, detailed)
		case c.Look == LookSolid || c.Look == LookOutline:
			styles = append(styles, plain, detailed)
		default:
			styles = append(styles, plain, detailed, shaded)
		}
	}
	return styles
}

// enterStyles draws, dresses and enters each style that could still win.
func (c *contest) enterStyles(sub *subject, pen func(style) *sketch, negative bool, dress func(*sketch) *sketch, handicap float64) {
	for _, st := range c.styles(sub, negative) {
		if price := handicap + st.price; -price > c.score { // no sketch scores above 0
			s := pen(st)
			c.enter(dress(s), price+sub.unlikeness(s, negative))
		}
	}
}

// needsAid reports whether the best sketch would need much repair, or is too sparse for the density.
func (c *contest) needsAid() bool {
	return c.guesses > 1.2 || c.Density-c.best.fill() > 0.1
}

// enterAids draws the subject two cells smaller, to leave room around it.
func (c *contest) enterAids(ctx context.Context, sub *subject) error {
	room := sub.cells
	smaller := newSubject(sub.thumb.resized(room.width-2, room.height-2))
	pen, err := penFor(ctx, smaller, c.Options)
	if err != nil {
		return err
	}
	margin := 8 / float64(max(room.width, room.height)) // a small grid can ill spare two lines
	inverse := func(s *sketch) *sketch {
		s = s.within(room, image.Pt(1, 1))
		s.invert()
		return s
	}
	c.enterStyles(smaller, pen, true, inverse, 0.4+margin)
	if c.Look == LookAuto {
		outline := pen(style{weight: c.Weight})
		price := margin + smaller.unlikeness(outline, false)
		c.enter(outline.within(room, image.Pt(1, 0)).filling(func(_, y int) bool { return y >= room.height-2 }), price+0.25)
		c.enter(outline.within(room, image.Pt(1, 1)).filling(func(x, y int) bool {
			return min(x, y, room.width-1-x, room.height-1-y) == 0
		}), price+1.2)
	}
	return nil
}

// enter scores a sketch by its faults as a puzzle.
func (c *contest) enter(s *sketch, price float64) {
	grid, side := s.grid(), max(s.width, s.height)
	richness := appeal.Numbers(grid) / appeal.UsualNumbers(side)
	if side < appeal.ChildsSide {
		richness = max(richness, 1) // a plain shape is all that can be named
	}
	faults := price + 2.5*max(0, 0.95-richness) + 2*max(0, richness-1.1) + 1*s.clutter()/float64(side)
	if c.Density > 0 {
		faults += 20 * math.Abs(s.fill()-c.Density)
	} else {
		faults += 3 * max(0, math.Abs(s.fill()-0.52)-0.18)
	}
	if !slices.Contains(s.cells, puzzle.Paper) || !slices.Contains(s.cells, puzzle.Black) {
		faults += 100
	}
	if -faults <= c.score {
		return
	}
	guesses := 100 * float64(appeal.Guesses(grid, 2+s.size()/25)) / float64(s.size())
	if score := -faults - (0.15+0.17*guesses)*guesses; score > c.score {
		c.best, c.score, c.guesses = s, score, guesses
	}
}
