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

// What each fault costs a candidate. They were set by eye, on contact sheets of the library and of clip art.
const (
	perWeight    = 0.4  // of straying from the weight asked for
	forStyle     = 0.2  // detailed or shaded, where the plain style would do
	forGround    = 0.25 // a ground line
	forInverse   = 0.4  // the background filled in
	forFrame     = 1.2
	forMargin    = 8   // divided by the side: a small grid can ill spare two lines for any of those three
	perThinness  = 2.5 // of the share by which the clue numbers fall short of people's
	perBusyness  = 2   // and by which they exceed them
	perFalseTone = 2.5
	perBorder    = 4  // that is lost
	perFill      = 3  // of the share of ink below a third or above 0.7
	perDensity   = 20 // of the share of ink by which it misses the density asked for
	forBlank     = 100
)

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
		return photoPen(sub, options), nil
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
	if hasMargin && (options.Look == LookInverse || options.Look == LookAuto && c.needsAid()) {
		err = c.enterAids(ctx, sub)
	}
	return c.best, cmp.Or(err, ctx.Err())
}

// styles lists the styles that the look allows.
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
		plain := style{weight: weight + shift*(1-math.Abs(weight)), negative: negative, price: perWeight * math.Abs(shift)}
		detailed, shaded := plain, plain
		detailed.detailed, detailed.price = true, plain.price+forStyle
		shaded.shaded, shaded.price = true, plain.price+forStyle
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
// A child's grid has no room for an aid.
func (c *contest) needsAid() bool {
	return max(c.best.width, c.best.height) >= appeal.ChildsSide && (c.guesses > 1.2 || c.Density-c.best.fill() > 0.1)
}

// enterAids draws the subject two cells smaller, to leave room around it.
func (c *contest) enterAids(ctx context.Context, sub *subject) error {
	room := sub.cells
	smaller := newSubject(sub.thumb.resized(room.width-2, room.height-2))
	pen, err := penFor(ctx, smaller, c.Options)
	if err != nil {
		return err
	}
	margin := forMargin / float64(max(room.width, room.height))
	inverse := func(s *sketch) *sketch {
		s = s.within(room, image.Pt(1, 1))
		s.invert()
		return s
	}
	c.enterStyles(smaller, pen, true, inverse, forInverse+margin)
	if c.Look == LookAuto {
		outline := pen(style{weight: c.Weight})
		price := margin + smaller.unlikeness(outline, false)
		c.enter(outline.within(room, image.Pt(1, 0)).filling(func(_, y int) bool { return y >= room.height-2 }), price+forGround)
		c.enter(outline.within(room, image.Pt(1, 1)).filling(func(x, y int) bool {
			return min(x, y, room.width-1-x, room.height-1-y) == 0
		}), price+forFrame)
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
	faults := price + perThinness*max(0, 0.95-richness) + perBusyness*max(0, richness-1.1) + s.clutter()/float64(side)
	if c.Density > 0 {
		faults += perDensity * math.Abs(s.fill()-c.Density)
	} else {
		faults += perFill * max(0, math.Abs(s.fill()-0.52)-0.18)
	}
	if !slices.Contains(s.cells, puzzle.Paper) || !slices.Contains(s.cells, puzzle.Black) {
		faults += forBlank
	}
	if -faults <= c.score {
		return
	}
	// A few changes go unseen and many ruin a picture, so their cost grows with their square.
	cells := min(s.size(), 5000) // which bounds the time on a large grid
	guesses := 100 * float64(appeal.Guesses(grid, 2+cells/25)) / float64(cells)
	if score := -faults - (0.15+0.17*guesses)*guesses; score > c.score {
		c.best, c.score, c.guesses = s, score, guesses
	}
}
