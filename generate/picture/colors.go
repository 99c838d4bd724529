package picture

import (
	"context"
	"math"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// paintCells gives each cell the ink nearest its own colour, as suits pixel art and photographs.
func paintCells(c *canvas, options Options) *sketch {
	shape, sure := shapeOf(c)
	colors := c.cellColors()
	if c.scale > 1 {
		brighten(colors)
	}
	s := newSketch(c.cells, nil, sure)
	s.inks = choosePalette(colors, options.Colors)
	for i, cell := range colors {
		if shape[i] {
			ink, miss := nearest(s.inks, cell.color)
			s.cells[i], s.sure[i] = puzzle.Cell(ink), 1-miss/inkGap
		}
	}
	if c.scale > 1 {
		s.smooth()
	} else {
		s.outlinePaper(shape)
	}
	return s
}

// paintRegions gives each region one ink, which keeps edges clean and areas even.
func paintRegions(ctx context.Context, c *canvas, options Options) (*sketch, error) {
	shape, sure := shapeOf(c)
	c.sharpen()
	r, err := findRegions(ctx, c, 7+3*options.Weight)
	if err != nil {
		return nil, err
	}
	borders := r.borders(c, nil)
	// A small region that stands out, such as an eye, deserves more than its area.
	swatches := make([]swatch, len(r.patches))
	for region, patch := range r.patches {
		swatches[region] = swatch{patch.color, math.Pow(patch.weight, 0.75)}
	}
	spots := findSpots(c, r, make([]bool, len(shape)))
	for _, eye := range spots {
		swatches[eye.region].weight += 2
	}
	s := newSketch(c.cells, nil, sure)
	s.inks = choosePalette(swatches, options.Colors)
	inkOf := assignInks(r, borders, s.inks)

	best := make([]float64, len(shape))
	for ink := range len(s.inks) + 1 {
		cover := c.average(func(i int) float64 {
			if r.of[i] != outside && inkOf[r.of[i]] == ink {
				return 1
			}
			return 0
		})
		for i, vote := range cover {
			if vote == 0 || !shape[i] {
				continue
			}
			if line := ridge(c.cells, cover, i); line >= 0.36 {
				vote += 0.3 + 0.3*s.color(puzzle.Cell(ink)).darkness()/100
			}
			if vote > best[i] {
				best[i], s.cells[i], s.sure[i] = vote, puzzle.Cell(ink), 2*vote-1
			}
		}
	}
	for _, eye := range spots {
		if shape[eye.cell] {
			s.cells[eye.cell], s.sure[eye.cell] = puzzle.Cell(inkOf[eye.region]), 1
		}
	}
	s.outlinePaper(shape)
	return s, nil
}

func (s *sketch) color(cell puzzle.Cell) lab {
	if cell == puzzle.Paper {
		return white
	}
	return s.inks[cell-1]
}

// assignInks gives each region the nearest ink, or the next nearest where that keeps a clear border from vanishing.
func assignInks(r *regions, borders []border, inks []lab) []int {
	colors := append([]lab{white}, inks...)
	inkOf := make([]int, len(r.patches))
	links := make([][]link, len(r.patches))
	for region, patch := range r.patches {
		inkOf[region], _ = nearest(inks, patch.color)
	}
	for _, e := range borders {
		worth := 22 * e.length * r.worth(e)
		links[e.a] = append(links[e.a], link{region: e.b, asInk: worth})
		links[e.b] = append(links[e.b], link{region: e.a, asInk: worth})
	}
	for range 2 {
		for region, patch := range r.patches {
			var loss [puzzle.MaxInks + 1]float64
			for _, l := range links[region] {
				loss[inkOf[l.region]] += l.asInk
			}
			least := math.Inf(1)
			for ink, color := range colors {
				miss := patch.color.distance(color)
				if total := loss[ink] + patch.weight*miss*miss/30; total < least {
					least, inkOf[region] = total, ink
				}
			}
		}
	}
	return inkOf
}

// outlinePaper draws the edge of the subject where it is as white as the paper around it.
func (s *sketch) outlinePaper(shape []bool) {
	pen := 0
	for i, ink := range s.inks {
		if ink.distance(lab{l: 55}) < s.inks[pen].distance(lab{l: 55}) {
			pen = i
		}
	}
	for i, onEdge := range outlineOf(s.frame, shape) {
		if onEdge && s.cells[i] == puzzle.Paper {
			s.cells[i] = puzzle.Cell(pen + 1)
		}
	}
}
