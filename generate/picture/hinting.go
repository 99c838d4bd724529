package picture

import (
	"image"
	"math"
	"slices"
)

// hint shifts rows and columns by less than half a cell so that long straight
// edges fall between cells, as a font is hinted for a screen. Windows then come
// out square and stripes even, while curves, which have no such edges, stay put.
func (c *canvas) hint(img *image.NRGBA) {
	columns, rows := combsOf(img)
	fromX, fromY := columns.warp(c.scale), rows.warp(c.scale)
	color, alpha := slices.Clone(c.color), slices.Clone(c.alpha)
	for y, row := range fromY {
		for x, column := range fromX {
			to, from := y*len(fromX)+x, row*len(fromX)+column
			c.color[to], c.alpha[to] = color[from], alpha[from]
		}
	}
}

// warp returns the place that each column or row is taken from.
func (c comb) warp(scale int) []int {
	lines := c.gridLines(scale)
	from := make([]int, len(c))
	for i := range from {
		start, end := lines[i/scale], lines[i/scale+1]
		from[i] = start + (2*(i%scale)+1)*(end-start)/(2*scale)
	}
	return from
}

// gridLines places the boundaries of the cells, by dynamic programming over how far each is shifted.
func (c comb) gridLines(scale int) []int {
	stiffness := 1.8 * float64(max(scale, 5)) // what it costs to stretch a cell by its own width, in average edges
	mean := 1.0
	for _, change := range c {
		mean += change / float64(len(c))
	}
	type choice struct {
		score float64
		from  int
	}
	cells, reach := len(c)/scale, (scale-1)/2
	best := slices.Repeat([]choice{{score: math.Inf(-1)}}, len(c)+1) // by the place of the line
	best[0].score = 0
	for line := 1; line <= cells; line++ {
		for place := line*scale - reach; place <= min(line*scale+reach, len(c)); place++ {
			gain := 0.0
			if place < len(c) {
				gain = max(0, c[place]/mean-1.2)
			}
			for from := max(0, (line-1)*scale-reach); from <= (line-1)*scale+reach; from++ {
				stretch, shift := float64(place-from-scale)/float64(scale), float64(place-line*scale)/float64(scale)
				if score := best[from].score + gain - stiffness*stretch*stretch - shift*shift; score > best[place].score {
					best[place] = choice{score, from}
				}
			}
		}
	}
	lines := make([]int, cells+1)
	lines[cells] = len(c)
	for line := cells; line > 0; line-- {
		lines[line-1] = best[lines[line]].from
	}
	return lines
}
