package picture

import "github.com/puzzlepress/puzzlepress/puzzle"

// unlikeness is what a sketch of a subject loses in a contest for its false tones and lost borders.
func (sub *subject) unlikeness(s *sketch, negative bool) float64 {
	if sub.thumb.genre == photo || sub.isLinear {
		return 0
	}
	inner := inset(sub.cells, sub.shape) // the outline is no matter of choice
	return perFalseTone*sub.falseTone(s, inner, negative) + perBorder*sub.lostBorders(s, inner)
}

// lostBorders returns the length of clear borders between colours at which the sketch shows nothing, for each cell of the subject.
func (sub *subject) lostBorders(s *sketch, inner []bool) float64 {
	lost, area := 0.0, 1.0
	for i, cell := range sub.colors {
		if !inner[i] {
			continue
		}
		area++
		for _, next := range s.ahead(i) {
			if at(inner, next) && s.cells[i] == s.cells[next] && (s.isPlain(i) || s.isPlain(next)) {
				lost += clamp((cell.color.distance(sub.colors[next].color)-7)/15, 0, 1)
			}
		}
	}
	return lost / area
}

// falseTone says how far a sketch has made the subject's dark parts paper, and its light parts ink, from 0 to about 1.
func (sub *subject) falseTone(s *sketch, inner []bool, negative bool) float64 {
	wrong, area := 0.0, 1.0
	for i, cell := range sub.colors {
		if !inner[i] {
			continue
		}
		if area++; (s.cells[i] == puzzle.Black) != negative {
			wrong += max(0, 25-cell.color.darkness()) / 80
		} else {
			wrong += max(0, cell.color.darkness()-35) / 50
		}
	}
	return wrong / area
}

// clutter counts what the eye takes for noise: specks, and cells that are joined to their like only at a corner.
func (s *sketch) clutter() (clutter float64) {
	for i, cell := range s.cells {
		switch {
		case count(s.cells, s.neighbours(i), cell) > 0:
		case count(s.cells, s.corners(i), cell) == 0:
			clutter++
		default:
			clutter += 0.6
		}
	}
	return clutter
}
