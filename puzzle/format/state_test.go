package format_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

var statePuzzles = []puzzle.Puzzle{
	fixture.Nonogram("X.X", "XX."), fixture.Nonogram("a.b", "ab."), &puzzle.Knight{Board: fixture.Board("1 . .", ". . x")},
}

func TestReadState(t *testing.T) {
	plain, colour, knight := statePuzzles[0], statePuzzles[1], statePuzzles[2]
	for _, c := range []struct {
		puzzle     puzzle.Puzzle
		text, want string
	}{
		{plain, "X?.\n??X\n", "X?./??X"},
		{plain, "\uFEFFMy marks\r\n\r\n# ? .\r\n? ? x\r\n", "X?./??X"},
		{plain, "X,,0\n;;1\n", "X?./??X"},
		{plain, "X\t\t.\n\t\tX\n", "X?./??X"},
		{colour, "A?.\n?b?", "a?./?b?"},
		{knight, "1 . 3\n. 2 x", "1 . 3/. 2 x"},
		{knight, "1 0 3\n4 2 x", "1 . 3/4 2 x"},
		{plain, "X?.\n??", "s.txt: line 2: this row has 2 cells"},
		{plain, "X?.\n", "the grid is 3x1, but the puzzle is 3x2"},
		{colour, "X?.\n???", "line 1: 'X' is not a cell"},
	} {
		state, err := format.ReadState(strings.NewReader(c.text), "s.txt", c.puzzle)
		if got := strings.Join(c.puzzle.Lines(state), "/"); got != c.want && (err == nil || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%q: got %q, %v, want %q", c.text, got, err, c.want)
		}
	}
}

func FuzzReadState(f *testing.F) {
	f.Add("X?.\n??X\n")
	f.Add("1,,3\n,2,x")
	f.Fuzz(func(t *testing.T, text string) {
		for _, p := range statePuzzles {
			state, err := format.ReadState(strings.NewReader(text), "", p)
			if err != nil {
				continue
			}
			again, err := format.ReadState(strings.NewReader(strings.Join(p.Lines(state), "\n")), "", p)
			if err != nil || !slices.Equal(p.Lines(again), p.Lines(state)) {
				t.Errorf("%q reads back as %q, %v", p.Lines(state), p.Lines(again), err)
			}
		}
	})
}
