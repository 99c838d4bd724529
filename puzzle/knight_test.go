package puzzle_test

import (
	"reflect"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func TestKnightCheck(t *testing.T) {
	ring := &puzzle.Knight{Board: fixture.Board("1 . .", ". x .", ". . ."), Closed: true}
	open := &puzzle.Knight{Board: puzzle.NewBoard(4, 3)}
	tour := fixture.Board("1 4 7 10", "12 9 2 5", "3 6 11 8")
	for _, c := range []struct {
		puzzle   *puzzle.Knight
		solution puzzle.Solution
		want     string
	}{
		{ring, fixture.Board("1 4 7", "6 x 2", "3 8 5"), ""},
		{open, tour, ""},
		{&puzzle.Knight{Board: open.Board, Closed: true}, tour, "not closed"},
		{ring, fixture.Board("7 4 1", "2 x 6", "5 8 3"), "holds step 7, but 1 is given"},
		{ring, fixture.Board("1 4 7", "6 x 2", "3 8 8"), "step 8 is given twice"},
		{ring, fixture.Board("1 4 7", "6 x 2", "3 9 5"), "past the last step"},
		{ring, fixture.Board("1 4 7", "6 x 2", "3 . 5"), "never visited"},
		{ring, fixture.Board("1 4 7", "6 8 2", "3 x 5"), "is a hole in only one"},
		{ring, fixture.Board("1 4 7", "6 x 2", "5 8 3"), "step 3 (row 3, column 3) is not a knight's move"},
		{&puzzle.Knight{Board: fixture.Board(". x x x .")}, fixture.Board("1 x x x 2"), "not a knight's move"},
		{ring, tour, "is 4x3, but the puzzle is 3x3"},
		{ring, fixture.Grid("X"), "must be a board"},
	} {
		wantError(t, c.puzzle.Check(c.solution), c.want)
	}
}

func TestKnightValidate(t *testing.T) {
	for want, k := range map[string]*puzzle.Knight{
		"":                   {Board: fixture.Board("1 1 99")},
		"there is no board":  {},
		"only holes":         {Board: fixture.Board("x x")},
		"steps count from 1": {Board: fixture.Board("-2 .")},
		"1 letters for 2":    {Board: fixture.Board(". ."), Letters: []string{"A"}},
		"has a letter":       {Board: fixture.Board(". x"), Letters: []string{"A", "B"}},
		"needs a letter":     {Board: fixture.Board(". ."), Letters: []string{"A", ""}},
	} {
		wantError(t, k.Validate(), want)
	}
}

func TestKnightTurnsWithItsLetters(t *testing.T) {
	k := &puzzle.Knight{Board: fixture.Board("1 . x"), Letters: []string{"A", "B", ""}}
	turned := k.Turned(puzzle.Transpose | puzzle.Flip)
	if got, want := turned.Lines(turned.Board), []string{"x", ".", "1"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got board %q, want %q", got, want)
	}
	if want := []string{"", "B", "A"}; !reflect.DeepEqual(turned.Letters, want) {
		t.Errorf("got letters %q, want %q", turned.Letters, want)
	}
	if turned.Fingerprint() != k.Fingerprint() {
		t.Error("turning changed the fingerprint")
	}
}
