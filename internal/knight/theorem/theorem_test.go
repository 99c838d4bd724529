package theorem_test

import (
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/plain"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape/shapetest"
	"github.com/puzzlepress/puzzlepress/internal/knight/theorem"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func TestReasons(t *testing.T) {
	tests := []struct {
		board  *puzzle.Board
		closed bool
		want   string // "" for no obstacle
	}{
		{puzzle.NewBoard(1, 1), false, ""},
		{puzzle.NewBoard(1, 1), true, "only one square"},
		{puzzle.NewBoard(3, 3), false, "no knight's move reaches row 2, column 2"},
		{puzzle.NewBoard(9, 2), false, "cannot get from row 1, column 1 to row 1, column 2"},
		{puzzle.NewBoard(6, 3), false, "6x3 board is too small"},
		{puzzle.NewBoard(8, 3), true, "Schwenk"},
		{puzzle.NewBoard(4, 9), true, "4 columns has no closed tour"},
		{puzzle.NewBoard(7, 7), true, "25 of one colour and 24 of the other"},
		{fixture.Board(". . . . .", "1 . . . .", ". . . . .", ". . . . ."), false, "outer two, not at row 2, column 1"},
		{fixture.Board(". 1 . . . . .", ". . . . . . .", ". . . . . . ."), false, "the colour that has 11"},
		{fixture.Board("1 . . .", ". . . .", "12 . . ."), false, "have the same colour"},
		{fixture.Board("1 . .", "8 x .", ". . ."), true, "row 2, column 1 is not a knight's move"},
		{fixture.Board("x . . . .", ". . . . .", ". . . . x", ". . . . ."), false, "10 squares of one colour and only 8"},
		{fixture.Board(". . . . . .", ". . x x . .", ". . . . . .", ". . . . . .", ". . . . . ."), true, "only one move reaches"},
		{fixture.Board("x . .", ". x .", ". . ."), false, ""},
		{fixture.Board(". x x", "x x ."), true, ""},
		{fixture.Board("x . . .", ". . . .", ". . . x"), false, ""},
	}
	for _, test := range tests {
		got := theorem.Obstacle(test.board, test.closed).String()
		if (got == "") != (test.want == "") || !strings.Contains(got, test.want) {
			t.Errorf("%s\ngot %q, want %q", fixture.Show(&puzzle.Knight{Board: test.board, Closed: test.closed}), got, test.want)
		}
	}
}

func TestNoObstacleBarsATour(t *testing.T) {
	random := rng.New(1)
	obstacles, deadEnds := 0, 0
	for range fixture.Rounds(3000) {
		k := shapetest.Random(random)
		reason := theorem.Obstacle(k.Board, k.Closed).String()
		if reason == "" {
			continue
		}
		obstacles++
		if strings.Contains(reason, "must start or end there") {
			deadEnds++
		}
		if tours, _, _ := plain.Find(t.Context(), k, 1, nil); len(tours) > 0 {
			t.Fatalf("%s\nhas a tour, but: %s", fixture.Show(k), reason)
		}
	}
	if deadEnds == 0 || deadEnds == obstacles {
		t.Errorf("%d obstacles, %d of them dead ends: the boards are too alike", obstacles, deadEnds)
	}
}
