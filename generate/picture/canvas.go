package picture

import (
	"slices"
)

// canvas is a thumbnail ready for measuring.
type canvas struct {
	cells, samples frame
	scale          int
	color          []lab     // of each sample
	alpha          []float64 // of each sample, from 0 to 1
	cell           []int32   // that holds each sample
}

// newMask returns a canvas that has the shape of the subject, and no colours.
func newMask(thumb *thumbnail) *canvas {
	samples := frame{thumb.pixels.Rect.Dx(), thumb.pixels.Rect.Dy()}
	c := &canvas{
		cells: frame{samples.width / thumb.scale, samples.height / thumb.scale}, samples: samples, scale: thumb.scale,
		alpha: make([]float64, samples.size()), cell: make([]int32, 0, samples.size()),
	}
	for y := range samples.height {
		for x := range samples.width {
			c.alpha[len(c.cell)] = float64(thumb.pixels.Pix[4*len(c.cell)+3]) / 255
			c.cell = append(c.cell, int32(y/c.scale*c.cells.width+x/c.scale))
		}
	}
	return c
}

func newCanvas(thumb *thumbnail) *canvas {
	c := newMask(thumb)
	c.color = make([]lab, len(c.alpha))
	for i := range c.color {
		switch p := pixelAt(thumb.pixels, i); {
		case i > 0 && p == pixelAt(thumb.pixels, i-1): // saves most cube roots in flat artwork
			c.color[i] = c.color[i-1]
		case p[3] > 0:
			c.color[i] = toLab(p[0], p[1], p[2])
		}
	}
	return c
}

func (c *canvas) solid(sample int) bool { return at(c.alpha, sample) >= 0.5 }

func (c *canvas) cellOf(sample int) int { return int(c.cell[sample]) }

// sampleArea is the share of a cell that one sample covers.
func (c *canvas) sampleArea() float64 { return 1 / float64(c.scale*c.scale) }

// fineness is 1 for a grid of 25 cells or more, and falls with the size. On a coarse
// grid an eye is much less than a cell, and a stray cell spoils the shape.
func (c *canvas) fineness() float64 { return min(1, float64(max(c.cells.width, c.cells.height))/25) }

// detailArea is the area, in cells, of a small feature of the picture.
func (c *canvas) detailArea() float64 {
	if c.scale == 1 {
		return 1
	}
	return c.fineness() * c.fineness()
}

// average returns the mean of a measure over the samples of each cell.
func (c *canvas) average(measure func(sample int) float64) []float64 {
	means := make([]float64, c.cells.size())
	for i := range c.alpha {
		means[c.cellOf(i)] += measure(i) * c.sampleArea()
	}
	return means
}

// cover returns the share of each cell that the subject fills.
func (c *canvas) cover() []float64 { return c.average(func(i int) float64 { return c.alpha[i] }) }

// pen returns the usual cover of the cells that the subject touches: 1 for a
// solid shape, and the width of a stroke for line art.
func (c *canvas) pen() float64 {
	touched := slices.DeleteFunc(c.cover(), func(share float64) bool { return share < 0.005 })
	if len(touched) == 0 {
		return 1
	}
	slices.Sort(touched)
	return touched[len(touched)/2]
}

// isPenWork reports whether the subject is a drawing in thin strokes, of whatever colours.
func (c *canvas) isPenWork() bool { return c.scale > 1 && c.pen() < 0.3 }

// cellColors returns the mean colour of what is solid in each cell, weighted by how much that is.
func (c *canvas) cellColors() []swatch {
	colors := make([]swatch, c.cells.size())
	for i, color := range c.color {
		colors[c.cellOf(i)].add(color, c.alpha[i]*c.sampleArea())
	}
	return colors
}

// sharpen gives each sample that blends two neighbours the colour of the nearer
// one. Otherwise every smooth edge would become a thin region of its own.
func (c *canvas) sharpen() {
	const leastEdge = 10
	sharp := make([]lab, len(c.color))
	for i, here := range c.color {
		sharp[i] = here
		around, strongest := c.samples.neighbours(i), float64(leastEdge)
		for side := 0; side < 4; side += 2 {
			if !c.solid(around[side]) || !c.solid(around[side+1]) {
				continue
			}
			a, b := c.color[around[side]], c.color[around[side+1]]
			edge := a.distance(b)
			if edge <= strongest {
				continue
			}
			if toA, toB := here.distance(a), here.distance(b); toA+toB < 1.2*edge {
				strongest, sharp[i] = edge, a
				if toB < toA {
					sharp[i] = b
				}
			}
		}
	}
	c.color = sharp
}
