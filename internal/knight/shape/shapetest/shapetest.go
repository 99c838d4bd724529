// Package shapetest makes boards for the tests of the tour engines. Only tests import it.
package shapetest

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Random returns a board small enough for the plain search, open or closed, with
// or without its first and last step. Its squares are those of a random walk,
// so that a fair share of the boards have a tour.
func Random(random *rand.Rand) *puzzle.Knight {
	const maxSquares = 15
	width, height := 3+random.IntN(4), 3+random.IntN(4)
	board, rectangle := puzzle.NewBoard(width, height), shape.Rectangle(width, height)
	for square := range board.Steps {
		board.Steps[square] = puzzle.Hole
	}
	var squares []int
	at := random.IntN(width * height)
	for steps := 1 + random.IntN(10*maxSquares); steps > 0 && len(squares) < maxSquares; steps-- {
		if board.Steps[at] == puzzle.Hole {
			board.Steps[at] = puzzle.Empty
			squares = append(squares, at)
		}
		if move := rectangle.Moves[at] & (1 << random.IntN(8)); move != 0 {
			at = rectangle.To(at, move)
		}
	}
	for _, step := range []int{1, len(squares)} {
		if random.IntN(3) == 0 {
			board.Steps[squares[random.IntN(len(squares))]] = int32(step)
		}
	}
	return &puzzle.Knight{Board: board, Closed: random.IntN(4) == 0}
}

// Table returns the fields of each row of a table in the corpus's knights folder, without its heading.
func Table(t *testing.T, name string) [][]string {
	t.Helper()
	text, err := os.ReadFile(fixture.Corpus(t, "knights", name))
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return rows[1:]
}
