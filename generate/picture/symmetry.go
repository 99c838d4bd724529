package picture

import (
	"math"
	"slices"
)

// reflection is a symmetry that a picture has, in whole or in part.
type reflection struct {
	twin  func(cell int) int
	holds []bool // the cells that should match their twin
}

// reflections finds the picture's symmetries: left to right in whole or in part, and top to bottom in whole.
func (c *canvas) reflections() (found []reflection) {
	colors, darkest := c.cellColors(), make([]float64, c.cells.size())
	for i, color := range c.color {
		darkest[c.cellOf(i)] = max(darkest[c.cellOf(i)], c.alpha[i]*(100-color.l))
	}
	if holds := c.alike(colors, darkest, c.cells.mirror); holds != nil {
		found = append(found, reflection{c.cells.mirror, holds})
	}
	if holds := c.alike(colors, darkest, c.cells.flip); holds != nil && !slices.Contains(holds, false) {
		found = append(found, reflection{c.cells.flip, holds})
	}
	return found
}

// alike marks the cells that look like their twin, as do those around them. If only the shape is symmetric it marks
// the rim, and otherwise it returns nil. A gleam or a shadow on one side is forgiven, but not an eye, however small.
func (c *canvas) alike(colors []swatch, darkest []float64, twin func(int) int) []bool {
	const shading, marking, eye = 12, 30, 45 // differences of colour
	unlike, hasEye := make([]bool, len(colors)), false
	area, misshapen, shaded, marked, slack := 0.0, 0.0, 0.0, 0.0, 0.3*c.pen()
	for i, here := range colors {
		there, darkestThere := colors[twin(i)], darkest[twin(i)]
		for _, next := range c.cells.around(twin(i)) {
			darkestThere = max(darkestThere, at(darkest, next))
		}
		area += here.weight
		switch apart := here.color.distance(there.color); {
		case darkest[i]-darkestThere > eye:
			hasEye = true
		case math.Abs(here.weight-there.weight) > slack:
			misshapen += math.Abs(here.weight - there.weight)
		case min(here.weight, there.weight) > slack && apart > marking:
			marked++
		case min(here.weight, there.weight) > slack && apart > shading:
			shaded++
		default:
			continue
		}
		unlike[i], unlike[twin(i)] = true, true
	}
	whole := !hasEye && misshapen <= 0.03*area && marked <= 0.03*area && shaded <= 0.25*area
	mostly := 2*misshapen+marked+shaded <= 0.2*area
	if !mostly && misshapen > 0.03*area {
		return nil
	}
	holds := make([]bool, len(colors))
	for i := range holds {
		isRim := max(colors[i].weight, colors[twin(i)].weight) < 0.7 && math.Abs(colors[i].weight-colors[twin(i)].weight) <= slack
		holds[i] = whole || isRim || mostly && !unlike[i] && count(unlike, c.cells.neighbours(i), true) == 0
	}
	return holds
}

// restoreSymmetry copies the left half to the right, or the top to the bottom, wherever the picture is symmetric.
func (s *sketch) restoreSymmetry(reflections []reflection) {
	for _, r := range reflections {
		for i, holds := range r.holds {
			if twin := r.twin(i); twin > i && holds {
				s.cells[twin], s.sure[twin] = s.cells[i], s.sure[i]
			}
		}
	}
}
