package picture

import (
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// A photograph is inked by tone and by edges, as in the extended difference of
// Gaussians (XDoG). Tone alone gives blobs, and edges alone give static:
//
//	shade = tone, relative to the wide surroundings + gain x (fine blur - coarse blur)
//
// Grain is first combed along the edges, as in the flow-based difference of Gaussians. The
// background is made plain, and a mark with little evidence behind it is rubbed out.

// photoPen returns the function that draws a photograph, or pixel art that fills its frame.
func photoPen(sub *subject, options Options) func(style) *sketch {
	c := sub.canvas
	if c.scale == 1 {
		shade := c.average(func(i int) float64 { return c.alpha[i] * c.color[i].darkness() })
		return func(style) *sketch { return threshold(c.cells, shade, darkShare(shade)) }
	}
	const lineGain = 8
	tone, edges := toneAndEdges(c)
	figure, colors := findFigure(sub), c.cellColors()
	middle := quantile(tone, 1-darkShare(tone))
	lines := linesOn(c, tone, figure)
	// The background has one tone all over: paper, unless it is much darker than the figure.
	ground, groundInk := -0.9, 0.0
	if sub.thumb.ground == nil && isOnDarkGround(colors, figure) {
		ground, groundInk = 0.9, 1-mean(figure)
		clear(lines)
	} else if sharp := findSharp(c); sharp != nil && sub.thumb.ground == nil && slices.Min(figure) == 1 {
		figure, ground, groundInk = sharp, 3, 1-mean(sharp)
		for i, striking := range salience(c, edges) {
			tone[i] += 2*min(striking, 3) - 2.6
			edges[i] *= 2 * figure[c.cellOf(i)]
		}
	}
	for i := range tone {
		share := figure[c.cellOf(i)]
		tone[i] = share*(tone[i]-middle) + (1-share)*ground + lineGain*lines[i]
	}
	return func(st style) *sketch {
		gain, least, most := photoLook(options, st.weight, mean(figure), groundInk)
		shade := make([]float64, len(tone))
		for i := range shade {
			shade[i] = tone[i] + gain*edges[i]
		}
		cut := clamp(0, quantile(shade, 1-most), quantile(shade, 1-least))
		cover := c.average(func(i int) float64 { return clamp(0.5+shade[i]-cut, 0, 1) })
		filled, sure := trace(c.cells, cover, 0.42, 0.55)
		s := newSketch(c.cells, filled, sure)
		s.outline(figure, colors)
		s.smooth()
		s.rubOut()
		return s
	}
}

func isOnDarkGround(colors []swatch, figure []float64) bool {
	var in, out swatch
	for i, cell := range colors {
		in.add(cell.color, figure[i])
		out.add(cell.color, 1-figure[i])
	}
	return out.weight > 0 && out.color.l < min(in.color.l-10, 40)
}

// photoLook returns the gain of the edges, and the least and most share of the picture to ink.
func photoLook(options Options, weight, figureShare, groundInk float64) (gain, least, most float64) {
	gain, least, most = 5, 0.39+0.1*weight, 0.5+0.1*weight
	switch options.Look {
	case LookSolid:
		gain /= 3
	case LookOutline:
		gain, least, most = 3*gain, 0.25, 0.3
	case LookDetail:
		gain *= 1.6
	}
	if options.Density > 0 {
		return gain, options.Density, options.Density
	}
	return gain, least * min(1, 0.3+figureShare), most + groundInk*(1-most) // a plain background needs no ink
}

// linesOn measures the thin lines that cross the background. Light or dark, they are drawn in ink.
func linesOn(c *canvas, darkness, figure []float64) []float64 {
	lightness := make([]float64, len(darkness))
	for i := range darkness {
		lightness[i] = -darkness[i]
	}
	dark, _ := c.valleys(darkness)
	light, _ := c.valleys(lightness)
	for i := range dark {
		dark[i] = max(0, max(dark[i], 2*light[i])-0.15) * (1 - figure[c.cellOf(i)])
	}
	return dark
}

// outline inks the edge of a light figure, where its colour plainly differs from the background beside it.
func (s *sketch) outline(figure []float64, colors []swatch) {
	onLine := make([]bool, s.size())
	for i, cell := range s.cells {
		for _, next := range s.neighbours(i) {
			if next != outside && figure[i] >= 0.5 && figure[next] < 0.5 && cell == puzzle.Paper && s.cells[next] == puzzle.Paper {
				onLine[i] = onLine[i] || colors[i].color.distance(colors[next].color) > 7
			}
		}
	}
	s.reverseLines(onLine)
}

// toneAndEdges measures each sample, in units of the picture's spread of darkness.
func toneAndEdges(c *canvas) (tone, edges []float64) {
	darkness := make([]float64, len(c.color))
	for i, color := range c.color {
		darkness[i] = c.alpha[i] * (100 - color.l)
	}
	spread := max(quantile(darkness, 0.95)-quantile(darkness, 0.05), 10) / 3
	for i := range darkness {
		darkness[i] /= spread
	}
	// On a large grid strokes grow with the picture, since hairlines could not be solved.
	cell := float64(c.scale) * max(1, c.side()/60)
	dx, dy := flowOf(c.samples, darkness, 0.6*cell)
	darkness = combed(c.samples, darkness, dx, dy, int(1.2*cell))
	// Two bands count: the finer draws lines, and the wider sets an eye off from the fur around it.
	fine, coarse := blurred(c.samples, darkness, 0.2*cell), blurred(c.samples, darkness, 0.9*cell)
	wide := blurred(c.samples, coarse, 2.5*cell)
	surroundings := blurred(c.cells, c.average(func(i int) float64 { return darkness[i] }), c.side()/8)
	for i := range darkness {
		fine[i] += 0.3*(coarse[i]-wide[i]) - coarse[i]
		darkness[i] -= 0.2 * surroundings[c.cellOf(i)]
	}
	return darkness, fine
}

// threshold inks a share of the cells, the darkest first.
func threshold(f frame, shade []float64, share float64) *sketch {
	cut, spread := quantile(shade, 1-share), max(quantile(shade, 0.9)-quantile(shade, 0.1), 1e-9)
	lightest := slices.Min(shade)
	filled, sure := make([]bool, len(shade)), make([]float64, len(shade))
	for i, value := range shade {
		filled[i], sure[i] = value >= cut && value > lightest, min(1, 3*math.Abs(value-cut)/spread)
	}
	return newSketch(f, filled, sure)
}

// smooth lets doubtful cells follow three of their four neighbours, unless that would cut a line.
func (s *sketch) smooth() {
	for range 2 {
		for i, cell := range s.cells {
			if s.sure[i] >= 0.2 || pieces(s.frame, i, func(j int) bool { return j != outside && s.cells[j] == cell }) > 1 {
				continue
			}
			around := s.neighbours(i)
			for _, next := range around {
				if next != outside && count(s.cells, around, s.cells[next]) >= 3 {
					s.cells[i] = s.cells[next]
				}
			}
		}
	}
}

// rubOut clears the small marks, of ink and of paper, whose cells are together not sure enough.
func (s *sketch) rubOut() {
	for range 2 {
		for _, mark := range groups(s.frame, s.inked()) {
			evidence := 0.0
			for _, i := range mark {
				evidence += s.sure[i]
			}
			for _, i := range mark {
				if evidence < 1.7 && len(mark) < s.size()/50 {
					s.cells[i] = puzzle.Paper
				}
			}
		}
		s.invert()
	}
}
