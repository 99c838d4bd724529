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
// Grain is first smoothed away without crossing edges. The background counts for
// less than the figure, and a mark with little evidence behind it is rubbed out.

// photoPen returns the function that draws a photograph, or pixel art that fills its frame.
func photoPen(c *canvas, options Options) func(style) *sketch {
	if c.scale == 1 {
		shade := c.average(func(i int) float64 { return c.alpha[i] * c.color[i].darkness() })
		return func(style) *sketch { return threshold(c.cells, shade, darkShare(shade)) }
	}
	tone, edges := toneAndEdges(c)
	figure, colors := findFigure(c), c.cellColors()
	middle := quantile(tone, 1-darkShare(tone))
	lines := linesOn(c, tone, figure)
	return func(st style) *sketch {
		gain, least, most := 5.0, 0.39+0.1*st.weight, 0.5+0.1*st.weight
		switch options.Look {
		case LookSolid:
			gain /= 3
		case LookOutline:
			gain, least, most = 3*gain, 0.25, 0.3
		case LookDetail:
			gain *= 1.6
		}
		// The least share is a share of the figure: a plain background needs no ink.
		least *= min(1, 0.3+mean(figure))
		if options.Density > 0 {
			least, most = options.Density, options.Density
		}
		shade := make([]float64, len(tone))
		for i := range shade {
			shade[i] = tone[i] - middle + gain*edges[i] + 8*lines[i] - 0.6*(1-figure[c.cellOf(i)])
		}
		cut := clamp(0, quantile(shade, 1-most), quantile(shade, 1-least))
		cover := c.average(func(i int) float64 { return clamp(0.5+1*(shade[i]-cut), 0, 1) })
		filled, sure := trace(c.cells, cover, 0.42, 0.55)
		s := newSketch(c.cells, filled, sure)
		s.outline(figure, colors)
		s.smooth()
		s.rubOut()
		return s
	}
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

func mean(values []float64) (average float64) {
	for _, value := range values {
		average += value / float64(len(values))
	}
	return average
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
	cell := float64(c.scale)
	dx, dy := flowOf(c.samples, darkness, 0.6*cell)
	darkness = combed(c.samples, darkness, dx, dy, int(1.2*cell))
	fine, coarse := blurred(c.samples, darkness, 0.2*cell), blurred(c.samples, darkness, 0.9*cell)
	wide := blurred(c.samples, coarse, 2.5*cell)
	surroundings := blurred(c.cells, c.average(func(i int) float64 { return darkness[i] }), float64(max(c.cells.width, c.cells.height))/8)
	for i := range darkness {
		fine[i] += 0.3*(coarse[i]-wide[i]) - coarse[i]
		darkness[i] -= 0.2 * surroundings[c.cellOf(i)]
	}
	return darkness, fine
}

func quantile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[min(int(share*float64(len(values))), len(values)-1)]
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

// darkShare returns the share of values above the cut at which the two parts differ most (Otsu's method).
func darkShare(values []float64) float64 {
	sorted, total := slices.Sorted(slices.Values(values)), 0.0
	for _, value := range sorted {
		total += value
	}
	best, bestScore, below := 0, 0.0, 0.0
	for cut := 1; cut < len(sorted); cut++ {
		below += sorted[cut-1]
		low, high := float64(cut), float64(len(sorted)-cut)
		apart := (total-below)/high - below/low
		if score := low * high * apart * apart; score > bestScore {
			best, bestScore = cut, score
		}
	}
	return 1 - (float64(best)+0.5)/float64(len(sorted))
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
