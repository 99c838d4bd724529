package picture

import (
	"cmp"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// paintPhoto paints the figure in its own hues, and leaves the background as paper.
func paintPhoto(sub *subject, options Options) *sketch {
	c, figure := sub.canvas, findFigure(sub)
	tone, edges := toneAndEdges(c)
	lines := linesOn(c, tone, figure)
	cover := c.average(func(i int) float64 { return min(1, figure[c.cellOf(i)]+5*lines[i]) })
	shape, sure := trace(c.cells, cover, 0.4, 1)
	for _, part := range groups(c.cells, shape) {
		for _, i := range part {
			shape[i] = len(part) > len(shape)/150
		}
	}
	s := newSketch(c.cells, shape, sure)
	if s.fill() == 0 {
		return s
	}
	// Eyes and lips are thinner than a cell, so the dark side of an edge counts for more.
	features := c.average(func(i int) float64 { return edges[i] + max(edges[i], 0) })
	colors := vivid(c.cellColors(), features, shape)
	// Highlights become paper too where the background gives too little, or solving would be copying.
	lightest := quantile(lightnessOf(colors), cmp.Or(options.Density, 0.75+0.1*options.Weight)/s.fill())
	for i, cell := range colors {
		if cell.color.l > lightest || cell.color.distance(white) < 12 {
			s.cells[i], colors[i].weight = puzzle.Paper, 0
		}
	}
	s.inks = choosePalette(colors, options.Colors)
	for i, cell := range colors {
		if s.cells[i] != puzzle.Paper {
			ink := slices.MinFunc(s.inks, func(a, b lab) int { return cmp.Compare(a.distance(cell.color), b.distance(cell.color)) })
			s.cells[i] = puzzle.Cell(slices.Index(s.inks, ink) + 1)
		}
		s.sure[i] = min(math.Abs(features[i]), 1)
	}
	s.smooth()
	if slices.Contains(shape, false) {
		s.outlinePaper(shape, options.Colors)
	}
	return s
}

// vivid sharpens the colours of the cells in a shape, spreads their lightness and strengthens
// their hues, since a few dull inks would be hard to tell apart. Other cells get no weight.
func vivid(colors []swatch, features []float64, shape []bool) []swatch {
	for i := range colors {
		if !shape[i] {
			colors[i].weight = 0
		}
	}
	darkest, lightest := quantile(lightnessOf(colors), 0.03), quantile(lightnessOf(colors), 0.97)
	gain := clamp(75/(lightest-darkest+1), 1, 1.6)
	for i, cell := range colors {
		l := min(darkest, 15) + (cell.color.l-darkest)*gain - 30*max(features[i], -0.1)
		colors[i].color = lab{clamp(l, 8, 100), 1.25 * cell.color.a, 1.25 * cell.color.b}
		colors[i].weight *= 1 + math.Hypot(cell.color.a, cell.color.b)/20 + 3*max(features[i], 0)
	}
	return colors
}

// lightnessOf lists the lightness of the colours that have any weight.
func lightnessOf(colors []swatch) (lightness []float64) {
	for _, cell := range colors {
		if cell.weight > 0 {
			lightness = append(lightness, cell.color.l)
		}
	}
	return lightness
}
