package picture

import "slices"

// subject is a thumbnail that has been measured: hinted, with its symmetries and the cells that it covers.
type subject struct {
	*canvas
	thumb       *thumbnail
	isLinear    bool // its shape is all there is to draw: a silhouette, or lines
	reflections []reflection
	colors      []swatch // of each cell
	shape       []bool
	sure        []float64 // how clearly each cell is in or out of the shape
}

func newSubject(thumb *thumbnail) *subject {
	sub := &subject{canvas: newCanvas(thumb), thumb: thumb}
	sub.isLinear = thumb.genre == stencil || thumb.genre == cutout && sub.isPenWork()
	if thumb.scale == 1 || thumb.genre == photo {
		sub.shape, sub.sure = rounded(solidCover(sub.canvas))
		return sub
	}
	sub.reflections = sub.canvas.reflections()
	sub.hint(thumb.pixels)
	sub.colors = sub.cellColors()
	cover := sub.symmetric(solidCover(sub.canvas))
	shape, sure := traceShape(sub.canvas, cover)
	s := sub.finish(newSketch(sub.cells, shape, sure))
	sub.shape, sub.sure = s.inked(), s.sure
	joinParts(sub.canvas, cover, sub.shape, sub.reflections)
	return sub
}

// solidCover returns the share of each cell that the subject covers. A soft shadow is no part of it.
func solidCover(c *canvas) []float64 {
	return c.average(func(i int) float64 { return clamp(2*c.alpha[i]-0.5, 0, 1) })
}

func traceShape(c *canvas, cover []float64) (shape []bool, sure []float64) {
	return trace(c.cells, cover, 0.45-0.15*c.fineness(), 0.35+0.12*c.fineness())
}

// symmetric evens out a measure between twin cells. A stem that is a little
// off centre would otherwise fall in one half, and be lost with that half.
func (sub *subject) symmetric(values []float64) []float64 {
	for _, r := range sub.reflections {
		before := slices.Clone(values)
		for i, holds := range r.holds {
			if holds && sub.isMiddle(i, r.twin(i)) {
				values[i] = (before[i] + before[r.twin(i)]) / 2
			}
		}
	}
	return values
}

// isMiddle reports whether twin cells meet on the axis.
func (sub *subject) isMiddle(i, twin int) bool {
	around := sub.cells.neighbours(i)
	return slices.Contains(around[:], twin)
}

// finish clears a sketch of specks, and makes it as symmetric as the subject.
func (sub *subject) finish(s *sketch) *sketch {
	if sub.scale > 1 {
		s.removeSpecks()
	}
	s.restoreSymmetry(sub.reflections)
	return s
}
