package search

import (
	"fmt"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/knight/theorem"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Obstacle says in plain words why a valid puzzle has no solution, or returns ""
// if that cannot be seen without a search. It takes time linear in the squares,
// and is exact for a finished tour.
func Obstacle(k *puzzle.Knight) string {
	if reason := givensObstacle(k); reason != "" || logic.IsFinished(k.Board) {
		return reason
	}
	if reason := theorem.Obstacle(k.Board, k.Closed); reason != "" {
		return reason
	}
	return colourObstacle(k.Board)
}

// given is a step printed on the board.
type given struct {
	step   int
	square puzzle.Square
}

func (g given) String() string { return fmt.Sprintf("step %d (%v)", g.step, g.square) }

// givensObstacle checks each given against the next.
func givensObstacle(k *puzzle.Knight) string {
	cells, reason := cellsByStep(k.Board)
	if reason != "" {
		return reason
	}
	var first, previous given
	for i, cell := range cells {
		if cell == 0 {
			continue
		}
		next := given{i + 1, squareAt(k.Board, int(cell)-1)}
		if first.step == 0 {
			first = next
		} else if reason := gapObstacle(previous, next, next.step-previous.step); reason != "" {
			return reason
		}
		previous = next
	}
	// Across the join of an unfinished tour, an odd number of squares is the plainer reason.
	moves := len(cells) - previous.step + first.step
	if k.Closed && first.step != 0 && (len(cells)%2 == 0 || moves == 1) {
		if reason := gapObstacle(previous, first, moves); reason != "" {
			return "the tour cannot be closed: " + reason
		}
	}
	return ""
}

// cellsByStep returns, for steps 1, 2, ..., one more than the index of the square on which it is given, or 0.
func cellsByStep(board *puzzle.Board) (cells []int32, reason string) {
	cells = make([]int32, board.Squares())
	for cell, step := range board.Steps {
		switch {
		case step <= puzzle.Empty:
		case int(step) > len(cells):
			return nil, fmt.Sprintf("%v is past the last step, %d", given{int(step), squareAt(board, cell)}, len(cells))
		case cells[step-1] != 0:
			return nil, fmt.Sprintf("step %d is given twice", step)
		default:
			cells[step-1] = int32(cell + 1)
		}
	}
	return cells, ""
}

// gapObstacle says why no knight gets from one given to another in a number of moves.
func gapObstacle(from, to given, moves int) string {
	rows, cols := abs(from.square.Row-to.square.Row), abs(from.square.Col-to.square.Col)
	long, short := max(rows, cols), min(rows, cols)
	switch {
	case long == 2 && short == 1 && moves == 1:
		return ""
	case moves == 1 && short == 0 && long > 1:
		return fmt.Sprintf("%v is not a knight's move from %v, but %d squares away in a straight line", to, from, long)
	case moves == 1:
		return fmt.Sprintf("%v is not a knight's move from %v", to, from)
	case (long+short+moves)%2 == 1:
		relation := "different colours"
		if moves%2 == 1 {
			relation = "the same colour"
		}
		return fmt.Sprintf("%v and %v are on %s, but they are %d moves apart and a knight changes colour with every move", from, to, relation, moves)
	case fewestMoves(long, short) > moves:
		return fmt.Sprintf("%v is too far from %v: a knight needs at least %d moves, not %d", to, from, fewestMoves(long, short), moves)
	}
	return ""
}

// fewestMoves is a knight's distance on an endless board. Edges and holes can only add to it.
func fewestMoves(long, short int) int {
	switch {
	case long == 1 && short == 0:
		return 3
	case long == 2 && short == 2:
		return 4
	}
	moves := max((long+1)/2, (long+short+2)/3)
	return moves + (moves+long+short)%2
}

// colourObstacle checks that the givens, which agree with each other, put the odd steps on a colour with enough squares.
func colourObstacle(board *puzzle.Board) string {
	cell := slices.IndexFunc(board.Steps, func(step int32) bool { return step > puzzle.Empty })
	if cell < 0 {
		return ""
	}
	geometry, sample := shape.Of(board), given{int(board.Steps[cell]), squareAt(board, cell)}
	have := geometry.Colours()[geometry.Colour(cell)]
	need, parity := geometry.Squares/2, "even"
	if sample.step%2 == 1 {
		need, parity = (geometry.Squares+1)/2, "odd"
	}
	if have == need {
		return ""
	}
	return fmt.Sprintf("%v is on the wrong colour: a knight changes colour with every move, so all %d %s steps share a colour, but this one has %d squares", sample, need, parity, have)
}

func squareAt(board *puzzle.Board, cell int) puzzle.Square {
	return puzzle.Square{Row: cell / board.Width, Col: cell % board.Width}
}

func abs(n int) int { return max(n, -n) }
