// Package theorem gives quick proofs that a board has no knight's tour.
//
// Every proof is sound and takes time linear in the squares. For a rectangle
// with no end fixed they are also complete. Otherwise a board may pass them all
// and still have no tour, which only a search can show.
package theorem

import (
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Obstacle says why no tour fits a valid board's holes and its
// given first and last step, or nothing if it knows no reason. It ignores
// the other given steps.
func Obstacle(board *puzzle.Board, closed bool) words.Message {
	return ShapeObstacle(shape.Of(board), closed)
}

// ShapeObstacle is [Obstacle] for a caller that has the board's shape already.
func ShapeObstacle(s *shape.Shape, closed bool) words.Message {
	if s.Squares <= 1 {
		if closed {
			return words.New("no-tour.one-square")
		}
		return words.Message{}
	}
	proofs := []func(*shape.Shape, bool) words.Message{unreachable, colours, endColours, closingMove, deadEnds}
	if s.IsRectangle() {
		proofs = []func(*shape.Shape, bool) words.Message{smallRectangle, colours, endColours, closingMove, fourLines}
	}
	for _, proof := range proofs {
		if reason := proof(s, closed); !reason.IsZero() {
			return reason
		}
	}
	return words.Message{}
}

func name(s *shape.Shape, square int) words.Message { return words.Square(s.Place(square)) }

func colours(s *shape.Shape, closed bool) words.Message {
	counts := s.Colours()
	more, fewer := max(counts[0], counts[1]), min(counts[0], counts[1])
	switch {
	case closed && more != fewer:
		return words.New("no-tour.unequal-colours").Int("more", more).Int("fewer", fewer)
	case more > fewer+1:
		return words.New("no-tour.uneven-colours").Int("more", more).Int("fewer", fewer)
	}
	return words.Message{}
}

func endColours(s *shape.Shape, _ bool) words.Message {
	ends := s.Ends()
	if s.Squares%2 == 0 {
		if len(ends) == 2 && s.Colour(s.First) == s.Colour(s.Last) {
			return words.New("no-tour.ends-alike").Int("count", s.Squares).With("first", name(s, s.First)).With("last", name(s, s.Last))
		}
		return words.Message{}
	}
	counts := s.Colours()
	for _, end := range ends {
		if own := counts[s.Colour(end)]; 2*own < s.Squares {
			return words.New("no-tour.end-colour").Int("count", s.Squares).Int("more", s.Squares-own).With("square", name(s, end))
		}
	}
	return words.Message{}
}

func closingMove(s *shape.Shape, closed bool) words.Message {
	if closed && len(s.Ends()) == 2 && s.Between(s.First, s.Last) == 0 {
		return words.New("no-tour.ends-apart").With("first", name(s, s.First)).With("last", name(s, s.Last))
	}
	return words.Message{}
}
