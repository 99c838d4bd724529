package picture

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// paint gives each inked cell the ink nearest its own colour, or paper if that is nearer.
func (s *sketch) paint(colors []swatch, mostInks int) {
	s.inks = choosePalette(colors, mostInks)
	for i, cell := range colors {
		if s.cells[i] != puzzle.Paper {
			ink, miss := nearest(s.inks, cell.color)
			s.cells[i], s.sure[i] = puzzle.Cell(ink), 1-miss/inkGap
		}
	}
}

// paintRegions gives each region one ink, which keeps edges clean and areas even.
func paintRegions(ctx context.Context, sub *subject, options Options) (*sketch, error) {
	c, shape, sure := sub.canvas, sub.shape, slices.Clone(sub.sure)
	c.sharpen()
	r, err := findRegions(ctx, c, 6+3*max(options.Weight, -0.5))
	if err != nil {
		return nil, err
	}
	spots := findSpots(c, r, make([]bool, len(shape)))
	s := newSketch(c.cells, nil, sure)
	s.inks = choosePalette(prominence(r, spots), options.Colors)
	if len(s.inks) < options.Colors {
		exaggerateShading(r, s.inks)
		s.inks = extendPalette(s.inks, prominence(r, spots), options.Colors)
	}
	inkOf := assignInks(r, r.borders(c, nil), s.inks)

	best := make([]float64, len(shape)) // each cell goes to the ink with the highest vote
	for ink := range len(s.inks) + 1 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		cover := r.cover(c, func(region int) bool { return inkOf[region] == ink })
		for i, vote := range cover {
			if vote == 0 || !shape[i] {
				continue
			}
			if ridge(c.cells, cover, i, 0) >= 0.36 {
				vote += 0.3 + 0.3*s.color(puzzle.Cell(ink)).darkness()/100 // a line beats the area that it crosses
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
	s.outlinePaper(shape, options.Colors)
	return s, nil
}

// prominence weighs each region's claim on the palette. A small one, and above all an eye, deserves more than its area.
func prominence(r *regions, spots []spot) []swatch {
	swatches := make([]swatch, len(r.patches))
	for region, patch := range r.patches {
		swatches[region] = swatch{patch.color, math.Pow(patch.weight, 0.75)}
	}
	for _, eye := range spots {
		swatches[eye.region].weight += 2
	}
	return swatches
}

// exaggerateShading deepens the regions that are a little darker than their ink,
// so that spare inks can draw the folds and creases.
func exaggerateShading(r *regions, inks []lab) {
	for region, patch := range r.patches {
		if cell, miss := nearest(inks, patch.color); cell > 0 && miss > 6 && miss < inkGap && patch.color.l < inks[cell-1].l-3 {
			r.patches[region].color.l = max(0, inks[cell-1].l-inkGap)
		}
	}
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
	type neighbour struct {
		region int
		worth  float64
	}
	neighbours := make([][]neighbour, len(r.patches))
	for region, patch := range r.patches {
		inkOf[region], _ = nearest(inks, patch.color)
	}
	for _, e := range borders {
		worth := 22 * e.length * r.worth(e)
		neighbours[e.a] = append(neighbours[e.a], neighbour{e.b, worth})
		neighbours[e.b] = append(neighbours[e.b], neighbour{e.a, worth})
	}
	for range 2 {
		for region, patch := range r.patches {
			var loss [puzzle.MaxInks + 1]float64
			for _, n := range neighbours[region] {
				loss[inkOf[n.region]] += n.worth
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

// outlinePaper draws the edge of the subject where it is as white as the paper
// around it, in the ink nearest to grey or, if that is faint, in a spare one.
func (s *sketch) outlinePaper(shape []bool, mostInks int) {
	var bare []int
	for i, isInner := range inset(s.frame, shape) {
		if shape[i] && !isInner && s.cells[i] == puzzle.Paper {
			bare = append(bare, i)
		}
	}
	grey := lab{l: 50}
	pen := slices.MinFunc(s.inks, func(a, b lab) int { return cmp.Compare(a.distance(grey), b.distance(grey)) })
	if darker := (lab{grey.l, pen.a, pen.b}); pen.l > 70 && len(bare) > s.width/2 && len(s.inks) < mostInks && isDistinct(darker, s.inks) {
		pen, s.inks = darker, append(s.inks, darker)
	}
	for _, i := range bare {
		s.cells[i] = puzzle.Cell(slices.Index(s.inks, pen) + 1)
	}
}

// dropStrayInks repaints the cells of an ink that has too few to be worth a pencil. Each takes
// the nearest colour that still stands out from its neighbours, so that an eye stays an eye.
func (s *sketch) dropStrayInks() {
	fewest := 3 + s.size()/600
	var uses [puzzle.MaxInks + 1]int
	for _, cell := range s.cells {
		uses[cell]++
	}
	if slices.Max(uses[1:]) < fewest {
		return
	}
	before := slices.Clone(s.cells)
	for i, cell := range before {
		if cell == puzzle.Paper || uses[cell] >= fewest {
			continue
		}
		least := math.Inf(1)
		for other := range puzzle.Cell(len(s.inks) + 1) {
			miss := s.color(other).distance(s.color(cell))
			if count(before, s.neighbours(i), other) >= 2 && s.color(cell).l < 35 {
				miss += 50
			}
			if (other == puzzle.Paper || uses[other] >= fewest) && miss < least {
				least, s.cells[i] = miss, other
			}
		}
	}
}
