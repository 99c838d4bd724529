// Package plain is the textbook backtracking search for a knight's tour: move
// to a free square, and step back when there is none.
//
// It is the reference that the fast engine is tested against, so it shares
// nothing with it and prunes nothing. It can take minutes on an empty 6x6 board.
package plain

import (
	"context"
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/internal/effort"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// pollEvery is the number of moves tried between looks at the context.
const pollEvery = 1 << 14

type move struct{ rows, cols int8 }

var clockwise = [8]move{{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}}

// visit is a square on the path. Each has its own order of moves: shuffling one
// shared list would make earlier squares skip some moves and repeat others.
type visit struct {
	row, col int16
	tried    uint8
	moves    [8]move
}

type walker struct {
	puzzle    *puzzle.Knight
	limit     int
	random    *rand.Rand
	last      int           // the number of the last step
	given     []bool        // by step
	tour      *puzzle.Board // the steps on the path, and the holes
	path      []visit       // in place of recursion, which would be as deep as the board
	tries     int
	solutions []*puzzle.Board
	counts    effort.Counts
}

// Find returns up to limit solutions of a valid puzzle, and at least one if it
// can. Complete means that there are no others; it is false if the limit was
// reached or the context ended.
//
// With a nil random it tries the moves clockwise, and otherwise in an order
// drawn afresh for each square. Unless step 1 is given, it tries the starts in
// reading order.
func Find(ctx context.Context, k *puzzle.Knight, limit int, random *rand.Rand) (solutions []*puzzle.Board, complete bool, counts effort.Counts) {
	w := walker{puzzle: k, limit: max(limit, 1), random: random, last: k.Board.Squares(), tour: k.Board.Clone()}
	w.given = make([]bool, w.last+1)
	for i, step := range k.Board.Steps {
		if step <= puzzle.Empty {
			continue
		}
		if int(step) > w.last || w.given[step] {
			return nil, true, w.counts
		}
		w.given[step] = true
		w.tour.Steps[i] = puzzle.Empty
	}
	for row := range k.Board.Height {
		for col := range k.Board.Width {
			if w.canEnter(row, col) && !w.walkFrom(ctx, row, col) {
				return w.solutions, false, w.counts
			}
		}
	}
	return w.solutions, true, w.counts
}

// walkFrom follows every path from one start, and reports whether it got through them all.
func (w *walker) walkFrom(ctx context.Context, row, col int) bool {
	w.enter(row, col)
	for len(w.path) > 0 {
		if len(w.solutions) == w.limit || w.tries%pollEvery == 0 && ctx.Err() != nil {
			return false
		}
		w.tries++
		here := &w.path[len(w.path)-1]
		if int(here.tried) == len(here.moves) {
			w.stepBack()
			continue
		}
		next := here.moves[here.tried]
		here.tried++
		if row, col := int(here.row)+int(next.rows), int(here.col)+int(next.cols); w.canEnter(row, col) {
			w.enter(row, col)
		}
	}
	return true
}

// canEnter reports whether the next step may go on a square.
func (w *walker) canEnter(row, col int) bool {
	if row < 0 || row >= w.tour.Height || col < 0 || col >= w.tour.Width || w.tour.At(row, col) != puzzle.Empty {
		return false
	}
	step, printed := len(w.path)+1, w.puzzle.Board.At(row, col)
	return printed == step || printed == puzzle.Empty && !w.given[step]
}

func (w *walker) enter(row, col int) {
	w.counts.Guesses++
	w.path = append(w.path, visit{row: int16(row), col: int16(col), moves: clockwise})
	w.tour.Set(row, col, len(w.path))
	if w.random != nil {
		moves := &w.path[len(w.path)-1].moves
		w.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	}
	if len(w.path) == w.last && (!w.puzzle.Closed || w.reachesStart(row, col)) {
		w.solutions = append(w.solutions, w.tour.Clone())
	}
}

func (w *walker) stepBack() {
	w.counts.Conflicts++
	here := w.path[len(w.path)-1]
	w.tour.Set(int(here.row), int(here.col), puzzle.Empty)
	w.path = w.path[:len(w.path)-1]
}

func (w *walker) reachesStart(row, col int) bool {
	rows, cols := row-int(w.path[0].row), col-int(w.path[0].col)
	return rows*rows+cols*cols == 5
}
