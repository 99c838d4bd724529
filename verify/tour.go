package verify

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// finishedTour describes a puzzle that has a solution, if it is a knight's tour with every step given.
func finishedTour(p puzzle.Puzzle) *puzzle.Tour {
	if k, ok := p.(*puzzle.Knight); ok && !slices.Contains(k.Board.Steps, puzzle.Empty) {
		return new(k.Board.Tour())
	}
	return nil
}

func describeTour(t puzzle.Tour) string {
	ends := words.New("tour.open")
	if t.Closed {
		ends = words.New("tour.closed")
	}
	return words.New("tour.valid").With("ends", ends).
		With("symmetry", words.New("tour.symmetry."+string(t.Symmetry))).With("magic", words.New("tour.magic."+string(t.Magic))).String()
}
