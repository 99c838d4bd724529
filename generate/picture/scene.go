package picture

import (
	"math"
	"slices"
)

// drawScene inks the darker part of a photograph, given the shade of each cell
// from 0 to 100. A cell is judged partly against its surroundings, so that
// detail survives in both light and shade.
func drawScene(c *canvas, shade []float64, weight float64) *sketch {
	if c.scale > 1 {
		surroundings := blurred(c.cells, shade, max(2, max(c.cells.width, c.cells.height)/6))
		for i := range shade {
			shade[i] -= 0.65 * surroundings[i]
		}
	}
	sorted := slices.Sorted(slices.Values(shade))
	cut := splitPoint(sorted)
	if c.scale > 1 {
		share := clamp(1-float64(cut)/float64(len(sorted)), 0.33, 0.78) + 0.12*weight
		cut = int((1 - share) * float64(len(sorted)))
	}
	spread := max(sorted[len(sorted)*9/10]-sorted[len(sorted)/10], 1)
	filled, sure := make([]bool, len(shade)), make([]float64, len(shade))
	for i, value := range shade {
		filled[i], sure[i] = value >= sorted[cut], min(1, 3*math.Abs(value-sorted[cut])/spread)
	}
	s := newSketch(c.cells, filled, sure)
	if c.scale > 1 {
		s.smooth()
	}
	return s
}

// splitPoint returns where to cut sorted values so that the two parts differ most (Otsu's method).
func splitPoint(sorted []float64) int {
	total := 0.0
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
	return best
}

// blurred returns the mean of the values within a radius, across and then down.
func blurred(f frame, values []float64, radius int) []float64 {
	for _, way := range [2][2]int{{1, 0}, {0, 1}} {
		means := make([]float64, len(values))
		for i := range values {
			n := 0.0
			for d := -radius; d <= radius; d++ {
				if j := f.step(i, d*way[0], d*way[1]); j != outside {
					means[i] += values[j]
					n++
				}
			}
			means[i] /= n
		}
		values = means
	}
	return values
}

// smooth lets doubtful cells follow three of their four neighbours, which clears the grain of a photograph.
func (s *sketch) smooth() {
	for range 2 {
		for i := range s.cells {
			around := s.neighbours(i)
			for _, next := range around {
				if next != outside && s.sure[i] < 0.3 && count(s.cells, around, s.cells[next]) >= 3 {
					s.cells[i] = s.cells[next]
				}
			}
		}
	}
}

// paintScene paints a picture that fills its frame. Pixel art keeps its own colours.
func paintScene(c *canvas, mostInks int) *sketch {
	shape, sure := shapeOf(c)
	s, colors := newSketch(c.cells, shape, sure), c.cellColors()
	if c.scale == 1 {
		s.paint(colors, mostInks)
		return s
	}
	brighten(colors)
	s.paint(colors, mostInks)
	s.smooth()
	return s
}

// brighten spreads a photograph's lightness from dark ink to white paper, and
// strengthens its colours, since a few dull inks would be hard to tell apart.
func brighten(colors []swatch) {
	lightness := make([]float64, len(colors))
	for i, cell := range colors {
		lightness[i] = cell.color.l
	}
	slices.Sort(lightness)
	darkest, lightest := lightness[len(colors)/50], lightness[len(colors)*19/20]
	gain := clamp(85/(lightest-darkest+1), 1, 2.5)
	for i, cell := range colors {
		vivid := math.Sqrt(gain)
		colors[i].color = lab{clamp(min(darkest, 15)+(cell.color.l-darkest)*gain, 0, 100), cell.color.a * vivid, cell.color.b * vivid}
	}
}
