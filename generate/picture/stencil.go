package picture

import "github.com/puzzlepress/puzzlepress/puzzle"

// stencilPen draws a silhouette or lines as they are. Only a look that was asked for hollows the one or fills
// the other. The negative of lines is filled too, so that inverting it fills the background alone.
func stencilPen(sub *subject, look Look) func(style) *sketch {
	return func(st style) *sketch {
		if sub.scale == 1 || look != LookOutline && look != LookSolid && !st.negative {
			return drawStencil(sub, st.weight)
		}
		s := drawStencil(sub, 0)
		if look == LookOutline {
			s.hollow()
		} else if sub.pen() < 0.7 {
			s.flood()
		}
		return s
	}
}

// hollow leaves the outline of each filled shape.
func (s *sketch) hollow() {
	inner := inset(s.frame, s.inked())
	for i, isInner := range inner {
		if isInner {
			s.cells[i] = puzzle.Paper
		}
	}
	s.embolden(inner)
}

// flood fills what the lines enclose, and turns the lines within it to paper.
func (s *sketch) flood() {
	shape := s.inked()
	for i, isOpen := range reachable(s.frame, func(i int) bool { return s.cells[i] == puzzle.Paper }) {
		shape[i] = !isOpen
	}
	for i, isInner := range inset(s.frame, shape) {
		if isInner {
			s.cells[i] = puzzle.Black - s.cells[i]
		}
	}
}

// drawStencil traces the shape. The thinnest line it keeps follows the pen that drew the picture.
func drawStencil(sub *subject, weight float64) *sketch {
	c := sub.canvas
	cover, pen := sub.symmetric(c.cover()), c.pen()
	if c.scale == 1 {
		filled, sure := rounded(cover)
		return newSketch(c.cells, filled, sure)
	}
	if isHalftone(cover) {
		return threshold(c.cells, cover, clamp(darkShare(cover), 0.25, 0.7)+0.12*weight)
	}
	for i := range cover {
		cover[i] = min(1, cover[i]*(1+0.3*weight))
	}
	filled, sure := trace(c.cells, cover, min(0.25, pen/2), 0.45+0.2*weight)
	if isLineArt := pen < 0.5; isLineArt {
		joinStrokes(c.cells, cover, filled, pen/2)
	}
	s := sub.finish(newSketch(c.cells, filled, sure))
	filled = s.inked()
	joinParts(c, cover, filled, sub.reflections)
	return newSketch(c.cells, filled, s.sure)
}

// isHalftone reports whether nearly every cell is partly covered, as when dots stand for shades of grey.
func isHalftone(cover []float64) bool {
	plain := 0
	for _, share := range cover {
		if share < 0.01 || share > 0.99 {
			plain++
		}
	}
	return len(cover) >= 100 && plain < len(cover)/10
}
