package puzzle_test

import (
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// linksOf returns the moves of a drawn path, each both ways, as pairs of squares.
func linksOf(b *puzzle.Board, closed bool) map[[2]int]bool {
	links, last := map[[2]int]bool{}, int32(b.Squares())
	for from, step := range b.Steps {
		for to, next := range b.Steps {
			if step > 0 && (next == step+1 || closed && step == last && next == 1) {
				links[[2]int{from, to}], links[[2]int{to, from}] = true, true
			}
		}
	}
	return links
}

// drawnSymmetry lays the drawn path over its turned copies.
func drawnSymmetry(b *puzzle.Board, closed bool) puzzle.TourSymmetry {
	links := linksOf(b, closed)
	keeps := func(s puzzle.Symmetry) bool {
		turned := b.Turned(s)
		for link := range linksOf(turned, closed) {
			if !links[link] {
				return false
			}
		}
		return turned.Width == b.Width
	}
	switch {
	case keeps(puzzle.Transpose | puzzle.Flip):
		return puzzle.QuarterTurn
	case keeps(puzzle.Mirror | puzzle.Flip):
		return puzzle.HalfTurn
	case keeps(puzzle.Mirror), keeps(puzzle.Flip), keeps(puzzle.Transpose), keeps(puzzle.Symmetries - 1):
		return puzzle.MirrorImage
	}
	return puzzle.NoSymmetry
}

func TestSymmetryIsThatOfTheDrawnPath(t *testing.T) {
	seen := map[puzzle.TourSymmetry]int{}
	for _, k := range []*puzzle.Knight{
		{Board: puzzle.NewBoard(4, 3)}, {Board: puzzle.NewBoard(3, 7)}, {Board: puzzle.NewBoard(4, 5)},
		{Board: puzzle.NewBoard(10, 3), Closed: true}, {Board: fixture.Board(". . .", ". x .", ". . .")},
	} {
		all, _ := search.Find(t.Context(), k, search.Options{Limit: 1000})
		for _, tour := range all.Solutions {
			closed := (&puzzle.Knight{Board: k.Board, Closed: true}).Check(tour) == nil
			got, want := tour.Tour(), drawnSymmetry(tour, closed)
			if seen[want]++; got.Symmetry != want || got.Closed != closed {
				t.Fatalf("%+v, want %s and closed %v:\n%s", got, want, closed, fixture.Show(&puzzle.Knight{Board: tour}))
			}
		}
	}
	if len(seen) != 4 {
		t.Errorf("want tours of every symmetry, but had %v", seen)
	}
}

func TestHolesAroundATourDoNotHideItsSymmetry(t *testing.T) {
	got := fixture.Board("x x x x", "1 4 7 x", "6 x 2 x", "3 8 5 x").Tour()
	if !got.Closed || got.Symmetry != puzzle.QuarterTurn || got.Period != 2 {
		t.Errorf("%+v", got)
	}
}

// The sums do not depend on the moves, so small squares of numbers serve.
func TestMagic(t *testing.T) {
	for want, rows := range map[puzzle.Magic][][]string{
		puzzle.FullMagic: {{"2 7 6", "9 5 1", "4 3 8"}},
		puzzle.SemiMagic: {
			{"7 2 6", "5 9 1", "3 4 8"}, {"8 3 4", "6 7 2", "1 5 9"}, {"1 7 6 4", "8 2 3 5"},
			{"2 4 9", "6 8 1", "7 3 5"}, {"7 3 5", "6 8 1", "2 4 9"}, // one diagonal is not enough
		},
		puzzle.NoMagic: {{"7 2 6", "9 5 1", "4 3 8"}, {"9 7 6", "2 5 1", "4 3 8"}},
	} {
		for _, board := range rows {
			if got := fixture.Board(board...).Tour().Magic; got != want {
				t.Errorf("%q is %s, want %s", board, got, want)
			}
		}
	}
}
