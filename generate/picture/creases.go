package picture

import "slices"

// liftCreases marks the cells along thin lines that are darker than both their sides, and too narrow to be
// regions of their own: the strokes of a pen, and those with the faint creases, such as between fingers.
//
// It lifts the strokes off the canvas. Left there, they would want paper on both sides, and a
// brown dog in black outlines would come out white. They are drawn again once the areas have their tones.
func liftCreases(c *canvas) (strokes, all []bool) {
	darkness := make([]float64, len(c.color))
	for i, color := range c.color {
		darkness[i] = color.darkness()
	}
	depth, bank := c.valleys(darkness)
	// A line counts for nothing at the first difference of darkness, and in full at the second.
	lines := func(faintest, plain float64) []bool {
		cover := c.average(func(i int) float64 { return clamp((depth[i]-faintest)/(plain-faintest), 0, 1) })
		onLine := make([]bool, len(cover))
		for i := range cover {
			onLine[i] = ridge(c.cells, cover, i, 0) >= 0.22
		}
		joinStrokes(c.cells, cover, onLine, 0.1)
		return onLine
	}
	strokes = lines(12, 26)
	near := make([]bool, len(strokes)) // a shorter stroke is an eye, and stays
	for _, stroke := range groups(c.cells, strokes) {
		for _, i := range stroke {
			for _, next := range c.cells.around(i) {
				if len(stroke) >= 4 && next != outside {
					near[i], near[next] = true, true
				}
			}
		}
	}
	before := slices.Clone(c.color)
	for i := range depth {
		if depth[i] > 4 && near[c.cellOf(i)] {
			c.color[i] = before[bank[i]]
		}
	}
	return strokes, lines(2.5, 7)
}

// valleys says by how much each sample is darker than both sides of it, a little over half a cell away,
// and which sample is the darker of those sides.
func (c *canvas) valleys(darkness []float64) (depth []float64, bank []int) {
	reach, width := max(1, (3*c.scale+2)/5), c.samples.width
	slant := (3*reach + 2) / 4
	depth, bank = make([]float64, len(darkness)), make([]int, len(darkness))
	for y := reach; y < c.samples.height-reach; y++ {
		for i := y*width + reach; i < (y+1)*width-reach; i++ {
			for _, step := range [4]int{reach, reach * width, slant * (width + 1), slant * (width - 1)} {
				side := i - step
				if darkness[i+step] > darkness[side] {
					side = i + step
				}
				if darkness[i]-darkness[side] > depth[i] && c.solid(i) && c.solid(i-step) && c.solid(i+step) {
					depth[i], bank[i] = darkness[i]-darkness[side], side
				}
			}
		}
	}
	return depth, bank
}
