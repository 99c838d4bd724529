// Package knighttest builds knight puzzles from a seed. Only tests import it.
package knighttest

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/tour"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Tour returns a random tour of a rectangle, and panics if there is none.
func Tour(random *rand.Rand, width, height int, closed bool) *puzzle.Board {
	board, err := tour.Find(context.Background(), puzzle.NewBoard(width, height), tour.Options{Closed: closed, Random: random})
	if err != nil {
		panic(err)
	}
	return board
}

// Puzzle returns a puzzle that may have no, one or many solutions: the first
// squares of a tour with some left empty, holes for the rest, and now and then a
// wrong given. About half of those with an even number of squares are closed.
func Puzzle(random *rand.Rand, width, height, squares, empty int) *puzzle.Knight {
	k := &puzzle.Knight{Closed: random.IntN(2) == 0 && (squares%2 == 0 || random.IntN(8) == 0)}
	k.Board = path(random, width, height, squares, k.Closed)
	for _, step := range random.Perm(squares)[:min(empty, squares)] {
		k.Board.Steps[slices.Index(k.Board.Steps, int32(step+1))] = puzzle.Empty
	}
	if cell := random.IntN(width * height); k.Board.Steps[cell] != puzzle.Hole && random.IntN(2) == 0 {
		k.Board.Steps[cell] = 1 + random.Int32N(int32(squares))
	}
	return k
}

// path returns a stretch of a tour among holes, one that closes if asked and the tour has such.
func path(random *rand.Rand, width, height, squares int, closed bool) *puzzle.Board {
	whole := Tour(random, width, height, false)
	var board *puzzle.Board
	for skip := range len(whole.Steps) - squares + 1 {
		board = whole.Clone()
		for cell := range board.Steps {
			if board.Steps[cell] -= int32(skip); board.Steps[cell] < 1 || int(board.Steps[cell]) > squares {
				board.Steps[cell] = puzzle.Hole
			}
		}
		if (&puzzle.Knight{Closed: closed, Board: board}).Check(board) == nil {
			break
		}
	}
	return board
}

// Read returns the open puzzle in a file written as for [fixture.Board].
func Read(t testing.TB, path string) *puzzle.Knight {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return &puzzle.Knight{Board: fixture.Board(strings.Split(strings.TrimSpace(string(text)), "\n")...)}
}
