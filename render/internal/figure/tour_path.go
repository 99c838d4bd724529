package figure

import (
	"image/color"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// fewSteps is the longest path that is seen move by move. A longer one is seen as tones, which need more ink.
const fewSteps = 200

// pathWidth is thin among numbers, and heavier where the path is all there is to see.
func (t *tour) pathWidth(cell float64, labelled bool) float64 {
	share := 0.085
	switch {
	case labelled:
		share = 0.055
	case t.style.Squares != nil:
		share = 0.3
	case t.style.Bare && t.last <= fewSteps:
		share = 0.12
	case t.style.Bare:
		share = min(max(0.22, 2/cell), 0.3)
	case cell < detailFrom:
		return max(cell*0.14, min(cell*0.24, 1.5), canvas.Hairline) // thinner, and a vast tour looks washed out
	}
	return max(cell*share, canvas.Hairline)
}

// drawPath strokes the path in as few pieces as its colours allow.
func (t *tour) drawPath(c canvas.Canvas, grid lattice, labelled bool) {
	width, moves := t.pathWidth(grid.cell, labelled), t.drawn-1
	if t.Closed && t.drawn == len(t.path) {
		moves++
	}
	points := []canvas.Point{t.centerOf(grid, 0)}
	var paint color.RGBA
	lineTo := func(to canvas.Point, next color.RGBA) {
		if next != paint && len(points) > 1 {
			c.Stroke(points, width, paint)
			points = append(points[:0], points[len(points)-1])
		}
		points, paint = append(points, to), next
	}
	for step := range moves {
		next := (step + 1) % len(t.path)
		from, to := t.centerOf(grid, step), t.centerOf(grid, next)
		if t.style.Squares == nil {
			lineTo(to, t.colorOfMove(step))
			continue
		}
		if t.colorAt(step) != t.colorAt(next) {
			lineTo(canvas.Pt((from.X+to.X)/2, (from.Y+to.Y)/2), t.colorAt(step))
		}
		lineTo(to, t.colorAt(next))
	}
	if moves > 0 {
		c.Stroke(points, width, paint)
	}
	for step := 0; !labelled && !t.style.Bare && t.style.Squares == nil && grid.cell >= detailFrom && step < t.drawn; step++ {
		c.Disc(t.centerOf(grid, step), width*1.25, t.colorAt(step))
	}
}
