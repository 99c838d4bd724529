package theorem

import (
	"fmt"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

// smallRectangle knows the rectangles that are too narrow or too short for a tour.
func smallRectangle(s *shape.Shape, closed bool) string {
	short, long := min(s.Width, s.Height), max(s.Width, s.Height)
	switch {
	case short <= 2 || long == 3:
		return unreachable(s, closed)
	case short == 3 && (long == 5 || long == 6), short == 4 && long == 4:
		return fmt.Sprintf("a %dx%d board is too small: of the rectangles with both sides 3 or more, just 3x3, 3x5, 3x6 and 4x4 have no tour", s.Width, s.Height)
	case closed && short == 3 && (long == 4 || long == 8):
		return fmt.Sprintf("by Schwenk's theorem, a %dx%d board has no closed tour: with a side of 3, the other must be even and at least 10", s.Width, s.Height)
	}
	return ""
}

// fourLines is Pósa's argument. On a board of four lines, the two outer ones
// hold half the squares and no move joins two of those. A tour that is closed, or
// has an end on an inner line, must then be on an outer line at every second
// step. But those steps all have one colour, and the outer lines have both.
func fourLines(s *shape.Shape, closed bool) string {
	if min(s.Width, s.Height) != 4 {
		return ""
	}
	lines, lineOf := "rows", func(square int) int { return s.Place(square).Row }
	if s.Height != 4 {
		lines, lineOf = "columns", func(square int) int { return s.Place(square).Col }
	}
	const why = "the knight would be on an outer one at every second step, and so reach only one colour there"
	if closed {
		return fmt.Sprintf("by Schwenk's theorem, a board of 4 %s has no closed tour: %s", lines, why)
	}
	for _, end := range s.Ends() {
		if line := lineOf(end); line == 1 || line == 2 {
			return fmt.Sprintf("on a board of 4 %s a tour starts and ends on the outer two, not at %v: otherwise %s", lines, s.Place(end), why)
		}
	}
	return ""
}
