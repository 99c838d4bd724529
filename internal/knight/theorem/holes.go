package theorem

import (
	"fmt"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

// unreachable looks for a square that no chain of moves joins to the others.
func unreachable(s *shape.Shape, _ bool) string {
	origin := shape.Anywhere
	for square, moves := range s.Moves {
		switch {
		case s.IsHole(square):
		case moves == 0:
			return fmt.Sprintf("no knight's move reaches %v", s.Place(square))
		case origin == shape.Anywhere:
			origin = square
		}
	}
	reached := reachable(s, origin)
	for square, moves := range s.Moves {
		if moves != 0 && !reached[square] {
			return fmt.Sprintf("a knight cannot get from %v to %v", s.Place(origin), s.Place(square))
		}
	}
	return ""
}

// reachable spreads in waves, so that it holds only the edge of what it has seen.
func reachable(s *shape.Shape, origin int) []bool {
	reached := make([]bool, len(s.Moves))
	reached[origin] = true
	var next []int
	for wave := []int{origin}; len(wave) > 0; wave, next = next, wave[:0] {
		for _, square := range wave {
			for m := s.Moves[square]; m != 0; m = m.Rest() {
				if to := s.To(square, m); !reached[to] {
					reached[to] = true
					next = append(next, to)
				}
			}
		}
	}
	return reached
}

// deadEnds counts the squares with only one move, which must be ends of the tour.
func deadEnds(s *shape.Shape, closed bool) string {
	if s.Squares == 2 {
		return "" // its one move also closes the tour
	}
	ends := s.Ends()
	for square, moves := range s.Moves {
		switch {
		case moves.Len() != 1:
		case closed:
			return fmt.Sprintf("only one move reaches %v, but a closed tour needs a way in and a way out", s.Place(square))
		case s.IsEnd(square):
		case len(ends) == 2:
			return fmt.Sprintf("only one move reaches %v, so the tour must start or end there, but its ends must also be %v and %v", s.Place(square), s.Place(ends[0]), s.Place(ends[1]))
		default:
			ends = append(ends, square)
		}
	}
	return ""
}
