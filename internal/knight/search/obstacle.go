package search

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/knight/theorem"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Obstacle says why a valid puzzle has no solution, or nothing
// if that cannot be seen without a search. It takes time linear in the squares,
// and is exact for a finished tour.
func Obstacle(k *puzzle.Knight) words.Message {
	if reason := givensObstacle(k); !reason.IsZero() || logic.IsFinished(k.Board) {
		return reason
	}
	if reason := theorem.Obstacle(k.Board, k.Closed); !reason.IsZero() {
		return reason
	}
	return colourObstacle(k.Board)
}

// given is a step printed on the board.
type given struct {
	step   int
	square puzzle.Square
}

func (g given) name() words.Message {
	return words.New("no-tour.given").Int("number", g.step).With("square", words.Square(g.square))
}

// givensObstacle checks each given against the next.
func givensObstacle(k *puzzle.Knight) words.Message {
	cells, reason := cellsByStep(k.Board)
	if !reason.IsZero() {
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
		} else if reason := gapObstacle(previous, next, next.step-previous.step); !reason.IsZero() {
			return reason
		}
		previous = next
	}
	// Across the join of an unfinished tour, an odd number of squares is the plainer reason.
	moves := len(cells) - previous.step + first.step
	if k.Closed && first.step != 0 && (len(cells)%2 == 0 || moves == 1) {
		if reason := gapObstacle(previous, first, moves); !reason.IsZero() {
			return words.New("no-tour.unclosed").With("reason", reason)
		}
	}
	return words.Message{}
}

// cellsByStep returns, for steps 1, 2, ..., one more than the index of the square on which it is given, or 0.
func cellsByStep(board *puzzle.Board) (cells []int32, reason words.Message) {
	cells = make([]int32, board.Squares())
	for cell, step := range board.Steps {
		switch {
		case step <= puzzle.Empty:
		case int(step) > len(cells):
			return nil, words.New("no-tour.past-last").With("given", given{int(step), squareAt(board, cell)}.name()).Int("last", len(cells))
		case cells[step-1] != 0:
			return nil, words.New("no-tour.twice").Int("number", int(step))
		default:
			cells[step-1] = int32(cell + 1)
		}
	}
	return cells, words.Message{}
}

// gapObstacle says why no knight gets from one given to another in a number of moves.
func gapObstacle(from, to given, moves int) words.Message {
	rows, cols := abs(from.square.Row-to.square.Row), abs(from.square.Col-to.square.Col)
	long, short := max(rows, cols), min(rows, cols)
	between := func(key string) words.Message {
		return words.New(key).With("from", from.name()).With("to", to.name()).Int("moves", moves)
	}
	switch {
	case long == 2 && short == 1 && moves == 1:
		return words.Message{}
	case moves == 1 && short == 0 && long > 1:
		return between("no-tour.straight").Int("count", long)
	case moves == 1:
		return between("no-tour.no-move")
	case (long+short)%2 == 0 && moves%2 == 1:
		return between("no-tour.same-colour")
	case (long+short)%2 == 1 && moves%2 == 0:
		return between("no-tour.different-colours")
	case fewestMoves(long, short) > moves:
		return between("no-tour.too-far").Int("fewest", fewestMoves(long, short))
	}
	return words.Message{}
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
func colourObstacle(board *puzzle.Board) words.Message {
	cell := slices.IndexFunc(board.Steps, func(step int32) bool { return step > puzzle.Empty })
	if cell < 0 {
		return words.Message{}
	}
	geometry, sample := shape.Of(board), given{int(board.Steps[cell]), squareAt(board, cell)}
	have := geometry.Colours()[geometry.Colour(cell)]
	need, parity := geometry.Squares/2, "no-tour.even"
	if sample.step%2 == 1 {
		need, parity = (geometry.Squares+1)/2, "no-tour.odd"
	}
	if have == need {
		return words.Message{}
	}
	return words.New("no-tour.wrong-colour").With("given", sample.name()).Int("need", need).With("parity", words.New(parity)).Int("have", have)
}

func squareAt(board *puzzle.Board, cell int) puzzle.Square {
	return puzzle.Square{Row: cell / board.Width, Col: cell % board.Width}
}

func abs(n int) int { return max(n, -n) }
