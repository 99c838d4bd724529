package theorem

import (
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/words"
)

// smallRectangle knows the rectangles that are too narrow or too short for a tour.
func smallRectangle(s *shape.Shape, closed bool) words.Message {
	short, long := min(s.Width, s.Height), max(s.Width, s.Height)
	switch {
	case short <= 2 || long == 3:
		return unreachable(s, closed)
	case short == 3 && (long == 5 || long == 6), short == 4 && long == 4:
		return words.New("no-tour.too-small").Int("width", s.Width).Int("height", s.Height)
	case closed && short == 3 && (long == 4 || long == 8):
		return words.New("no-tour.three-lines").Int("width", s.Width).Int("height", s.Height)
	}
	return words.Message{}
}

// fourLines is Pósa's argument. On a board of four lines, the two outer ones
// hold half the squares and no move joins two of those. A tour that is closed, or
// has an end on an inner line, must then be on an outer line at every second
// step. But those steps all have one colour, and the outer lines have both.
func fourLines(s *shape.Shape, closed bool) words.Message {
	if min(s.Width, s.Height) != 4 {
		return words.Message{}
	}
	lines, lineOf := words.New("no-tour.rows"), func(square int) int { return s.Place(square).Row }
	if s.Height != 4 {
		lines, lineOf = words.New("no-tour.columns"), func(square int) int { return s.Place(square).Col }
	}
	if closed {
		return words.New("no-tour.four-lines").With("lines", lines)
	}
	for _, end := range s.Ends() {
		if line := lineOf(end); line == 1 || line == 2 {
			return words.New("no-tour.inner-end").With("lines", lines).With("square", name(s, end))
		}
	}
	return words.Message{}
}
