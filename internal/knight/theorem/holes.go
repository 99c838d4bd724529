package theorem

import (
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/words"
)

// unreachable looks for a square that no chain of moves joins to the others.
func unreachable(s *shape.Shape, _ bool) words.Message {
	origin := shape.Anywhere
	for square, moves := range s.Moves {
		switch {
		case s.IsHole(square):
		case moves == 0:
			return words.New("no-tour.isolated").With("square", name(s, square))
		case origin == shape.Anywhere:
			origin = square
		}
	}
	reached := reachable(s, origin)
	for square, moves := range s.Moves {
		if moves != 0 && !reached[square] {
			return words.New("no-tour.disconnected").With("from", name(s, origin)).With("to", name(s, square))
		}
	}
	return words.Message{}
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
func deadEnds(s *shape.Shape, closed bool) words.Message {
	if s.Squares == 2 {
		return words.Message{} // its one move also closes the tour
	}
	ends := s.Ends()
	for square, moves := range s.Moves {
		switch {
		case moves.Len() != 1:
		case closed:
			return words.New("no-tour.dead-end").With("square", name(s, square))
		case s.IsEnd(square):
		case len(ends) == 2:
			return words.New("no-tour.third-end").With("square", name(s, square)).With("first", name(s, ends[0])).With("second", name(s, ends[1]))
		default:
			ends = append(ends, square)
		}
	}
	return words.Message{}
}
