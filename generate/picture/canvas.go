package picture

import "math"

// frame is a rectangle of cells or samples, numbered in reading order.
type frame struct{ width, height int }

// outside stands for a neighbour beyond the frame, and for the region of a transparent sample.
const outside = -1

func (f frame) size() int { return f.width * f.height }

// step returns the place dx to the right of i and dy below it.
func (f frame) step(i, dx, dy int) int {
	x, y := i%f.width+dx, i/f.width+dy
	if x < 0 || y < 0 || x >= f.width || y >= f.height {
		return outside
	}
	return y*f.width + x
}

// neighbours returns left, right, up and down, so that side^1 is the opposite side.
func (f frame) neighbours(i int) [4]int {
	around := [4]int{i - 1, i + 1, i - f.width, i + f.width}
	x := i % f.width
	for side, beyond := range [4]bool{x == 0, x == f.width-1, i < f.width, i+f.width >= f.size()} {
		if beyond {
			around[side] = outside
		}
	}
	return around
}

// corners returns the diagonal neighbours, in opposite pairs.
func (f frame) corners(i int) [4]int {
	return [4]int{f.step(i, -1, -1), f.step(i, 1, 1), f.step(i, 1, -1), f.step(i, -1, 1)}
}

func (f frame) mirror(i int) int { return i + f.width - 1 - 2*(i%f.width) }

// at returns values[i], or the zero value outside.
func at[T any](values []T, i int) T {
	if i == outside {
		var zero T
		return zero
	}
	return values[i]
}

// canvas is a thumbnail ready for measuring.
type canvas struct {
	cells, samples frame
	scale          int
	color          []lab     // of each sample
	alpha          []float64 // of each sample, from 0 to 1
}

func newCanvas(thumb *thumbnail) *canvas {
	samples := frame{thumb.pixels.Rect.Dx(), thumb.pixels.Rect.Dy()}
	c := &canvas{
		cells: frame{samples.width / thumb.scale, samples.height / thumb.scale}, samples: samples, scale: thumb.scale,
		color: make([]lab, samples.size()), alpha: make([]float64, samples.size()),
	}
	for i := range c.color {
		if p := pixelAt(thumb.pixels, i); p[3] > 0 {
			c.color[i], c.alpha[i] = toLab(p[0], p[1], p[2]), float64(p[3])/255
		}
	}
	return c
}

func (c *canvas) solid(sample int) bool { return at(c.alpha, sample) >= 0.5 }

func (c *canvas) cellOf(sample int) int {
	return sample/c.samples.width/c.scale*c.cells.width + sample%c.samples.width/c.scale
}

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
	for i := range c.color {
		means[c.cellOf(i)] += measure(i) * c.sampleArea()
	}
	return means
}

// cellColors returns the mean colour of what is solid in each cell, weighted by how much that is.
func (c *canvas) cellColors() []swatch {
	colors := make([]swatch, c.cells.size())
	for i, color := range c.color {
		colors[c.cellOf(i)].add(color, c.alpha[i]*c.sampleArea())
	}
	return colors
}

// mirrored marks the cells that look like their mirror image, as do those
// around them. It returns nil unless nearly all of the picture is symmetric.
func (c *canvas) mirrored() []bool {
	colors := c.cellColors()
	unlike := make([]bool, len(colors))
	area, unlikeArea := 0.0, 0.0
	for i, here := range colors {
		there := colors[c.cells.mirror(i)]
		area += here.weight
		if math.Abs(here.weight-there.weight) > 0.3 || min(here.weight, there.weight) > 0.3 && here.color.distance(there.color) > 12 {
			unlike[i] = true
			unlikeArea++
		}
	}
	if unlikeArea > 0.16*area {
		return nil
	}
	mirrored := make([]bool, len(colors))
	for i := range mirrored {
		mirrored[i] = unlikeArea <= 0.02*area || !unlike[i] && count(unlike, c.cells.neighbours(i), true) == 0
	}
	return mirrored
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
