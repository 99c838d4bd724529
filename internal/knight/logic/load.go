package logic

import (
	"fmt"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// MaxSquares is the most squares, holes apart, of a puzzle that is not yet
// finished. A deep search takes memory in proportion to the cube of this.
const MaxSquares = 1024

// CheckSize refuses a board with more than [MaxSquares].
func CheckSize(board *puzzle.Board) error {
	if squares := board.Squares(); squares > MaxSquares {
		return fmt.Errorf("the board has %d squares, but an unfinished knight puzzle may have at most %d", squares, MaxSquares)
	}
	return nil
}

// IsFinished reports whether a board has no empty square.
func IsFinished(board *puzzle.Board) bool { return !slices.Contains(board.Steps, puzzle.Empty) }

// OddColours returns the colours that could hold step 1: the one that the first
// given step implies, or both if none is given. The top left square has colour 0.
func OddColours(board *puzzle.Board) []int {
	cell := slices.IndexFunc(board.Steps, func(step int32) bool { return step > puzzle.Empty })
	if cell < 0 {
		return []int{0, 1}
	}
	return []int{(cell/board.Width + cell%board.Width + int(board.Steps[cell]) + 1) & 1}
}

// Load returns a state that holds the givens of a valid puzzle, and whether they
// suit the board. The only error is that of [CheckSize].
func Load(k *puzzle.Knight) (state *State, ok bool, err error) {
	if err := CheckSize(k.Board); err != nil {
		return nil, false, err
	}
	if int(slices.Max(k.Board.Steps)) > k.Board.Squares() {
		return nil, false, nil
	}
	for _, colour := range OddColours(k.Board) {
		graph := NewGraph(k.Board, k.Closed, colour)
		if state = graph.NewState(); state.Reset(graph.Read(k.Board)) {
			return state, true, nil
		}
	}
	return nil, false, nil
}
