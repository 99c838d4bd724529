package picture

import (
	"math"
	"slices"
)

// In a close-up the subject may have much the colours of its background, and differ only in being sharp.
// Then the blurred part is filled in. That gives the subject an outline and the solver a start, so
// the subject needs no shading: its markings are drawn in lines, and its features in the most ink.

// findSharp marks with 1 the cells of a subject that is in focus. It returns nil unless much at the rim is not.
func findSharp(c *canvas) []float64 {
	light := c.channel(func(color lab) float64 { return color.l })
	near, far := blurred(c.samples, light, max(0.6, c.unit()/7)), blurred(c.samples, light, c.unit())
	band := func(a, b []float64) []float64 {
		return blurred(c.cells, c.average(func(i int) float64 { return math.Abs(a[i] - b[i]) }), 0.04*c.side())
	}
	// A blurred edge may be strong, but it has little fine detail for its strength.
	sharpness := band(light, near)
	for i, coarse := range band(near, far) {
		sharpness[i] /= coarse + 2
	}
	least, figure := quantile(sharpness, 0.8)*0.43, make([]float64, len(sharpness))
	for i, isBlurred := range reachable(c.cells, func(i int) bool { return sharpness[i] < least*(1-0.35*centrality(c.cells, i)) }) {
		if !isBlurred {
			figure[i] = 1
		}
	}
	// A smooth part at the subject's side, such as an eye, is still the subject's if that goes on above and below it.
	sharp, reach := slices.Clone(figure), c.cells.width*int(c.side()/8)
	for i := reach; i < len(figure)-reach; i++ {
		figure[i] = max(sharp[i], min(sharp[i-reach], sharp[i+reach]))
	}
	if share := mean(figure); share < 0.4 || share > 0.8 {
		return nil
	}
	return figure
}

// salience measures how much each sample's neighbourhood catches the eye, by its edges and by a hue
// unlike that around it. It is about 1 where a feature begins.
func salience(c *canvas, edges []float64) []float64 {
	a, b := c.channel(func(color lab) float64 { return color.a }), c.channel(func(color lab) float64 { return color.b })
	usualA, usualB := blurred(c.samples, a, 3*c.unit()), blurred(c.samples, b, 3*c.unit())
	for i := range a {
		a[i] = math.Abs(edges[i]) + 0.2*math.Hypot(a[i]-usualA[i], b[i]-usualB[i])
	}
	striking := blurred(c.samples, a, 2*c.unit())
	usual := quantile(striking, 0.7) + 1e-9
	for i := range striking {
		striking[i] /= usual
	}
	return striking
}

func (c *canvas) channel(of func(lab) float64) []float64 {
	values := make([]float64, len(c.color))
	for i, color := range c.color {
		values[i] = of(color)
	}
	return values
}

// side returns the number of cells along the longer side.
func (c *canvas) side() float64 { return float64(max(c.cells.width, c.cells.height)) }

// unit returns the number of samples in a fiftieth of the longer side, which is about the width of a feature's line.
func (c *canvas) unit() float64 { return float64(c.scale) * c.side() / 50 }
