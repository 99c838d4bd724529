// Package theorem gives quick proofs that a board has no knight's tour.
//
// Every proof is sound and takes time linear in the squares. For a rectangle
// with no end fixed they are also complete. Otherwise a board may pass them all
// and still have no tour, which only a search can show.
package theorem

import (
	"fmt"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Obstacle says in plain words why no tour fits a valid board's holes and its
// given first and last step, or returns "" if it knows no reason. It ignores
// the other given steps.
func Obstacle(board *puzzle.Board, closed bool) string {
	return ShapeObstacle(shape.Of(board), closed)
}

// ShapeObstacle is [Obstacle] for a caller that has the board's shape already.
func ShapeObstacle(s *shape.Shape, closed bool) string {
	if s.Squares <= 1 {
		if closed {
			return "a closed tour ends a move away from its start, but the board has only one square"
		}
		return ""
	}
	proofs := []func(*shape.Shape, bool) string{unreachable, colours, endColours, closingMove, deadEnds}
	if s.IsRectangle() {
		proofs = []func(*shape.Shape, bool) string{smallRectangle, colours, endColours, closingMove, fourLines}
	}
	for _, proof := range proofs {
		if reason := proof(s, closed); reason != "" {
			return reason
		}
	}
	return ""
}

const alternation = "a knight changes colour with every move"

func colours(s *shape.Shape, closed bool) string {
	counts := s.Colours()
	more, fewer := max(counts[0], counts[1]), min(counts[0], counts[1])
	switch {
	case closed && more != fewer:
		return fmt.Sprintf("%s, so a closed tour needs as many light squares as dark, but the board has %d of one colour and %d of the other", alternation, more, fewer)
	case more > fewer+1:
		return fmt.Sprintf("%s, but the board has %d squares of one colour and only %d of the other", alternation, more, fewer)
	}
	return ""
}

func endColours(s *shape.Shape, _ bool) string {
	ends := s.Ends()
	if s.Squares%2 == 0 {
		if len(ends) == 2 && s.Colour(s.First) == s.Colour(s.Last) {
			return fmt.Sprintf("%s, so a tour of %d squares starts and ends on different colours, but %v and %v have the same colour", alternation, s.Squares, s.Place(s.First), s.Place(s.Last))
		}
		return ""
	}
	counts := s.Colours()
	for _, end := range ends {
		if own := counts[s.Colour(end)]; 2*own < s.Squares {
			return fmt.Sprintf("%s, so a tour of %d squares starts and ends on the colour that has %d of them, but %v has the other colour", alternation, s.Squares, s.Squares-own, s.Place(end))
		}
	}
	return ""
}

func closingMove(s *shape.Shape, closed bool) string {
	if closed && len(s.Ends()) == 2 && s.Between(s.First, s.Last) == 0 {
		return fmt.Sprintf("a closed tour ends a move away from its start, but %v is not a knight's move from %v", s.Place(s.Last), s.Place(s.First))
	}
	return ""
}
