package generate_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/plain"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape/shapetest"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

var turns = []puzzle.TourSymmetry{puzzle.HalfTurn, puzzle.QuarterTurn}

func hasSymmetry(tour *puzzle.Board, symmetry puzzle.TourSymmetry) bool {
	has := tour.Tour().Symmetry
	return has == symmetry || has == puzzle.QuarterTurn
}

// symmetricTour returns a tour, or else the reason that there is none. Any other outcome fails the test.
func symmetricTour(t *testing.T, o generate.TourOptions) (*puzzle.Knight, string) {
	t.Helper()
	tour, err := generate.Tour(t.Context(), o)
	if none, ok := errors.AsType[*generate.NoTourError](err); ok {
		return nil, none.Reason
	}
	if err != nil || !hasSymmetry(tour.Board, o.Symmetry) {
		t.Fatalf("%+v: %v", o, err)
	}
	return tour, ""
}

func checkSquare(t *testing.T, side int, seed uint64) {
	t.Helper()
	o := generate.TourOptions{Width: side, Seed: &seed, Symmetry: puzzle.HalfTurn}
	if tour, reason := symmetricTour(t, o); tour == nil || tour.Closed != (side%2 == 0) || side%2 == 1 && tour.Board.At(side/2, side/2) != (side*side+1)/2 {
		t.Errorf("side %d has no half turn of the right kind: %s", side, reason)
	}
	o.Symmetry = puzzle.QuarterTurn
	if tour, reason := symmetricTour(t, o); (tour != nil) != (side%4 == 2) || tour == nil && !strings.Contains(reason, "Dejter") {
		t.Errorf("side %d, quarter turn: %q", side, reason)
	}
}

func TestSquaresHaveTheKnownSymmetries(t *testing.T) {
	for _, side := range []int{5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 30} {
		checkSquare(t, side, 1)
	}
	t.Run("to 1002", func(t *testing.T) {
		fixture.Long(t)
		for seed := range uint64(5) {
			for side := 5; side <= 60; side++ {
				checkSquare(t, side, seed)
			}
			for _, side := range []int{101, 102, 200, 1002} {
				checkSquare(t, side, seed)
			}
		}
	})
}

func TestEveryRectangleHasASymmetricTourOrAReason(t *testing.T) {
	var searched []string
	longest := min(20, max(12, fixture.Rounds(2)))
	for i := 1; i < longest*longest; i++ {
		for _, closed := range []bool{false, true} {
			o := generate.TourOptions{Width: 1 + i%longest, Height: 1 + i/longest, Closed: closed, Symmetry: puzzle.HalfTurn}
			if _, reason := symmetricTour(t, o); strings.Contains(reason, "exhaustive") && o.Width < o.Height {
				searched = append(searched, fmt.Sprint(o.Width, o.Height, closed))
			}
		}
	}
	if want := []string{"5 6 false", "5 6 true", "3 12 true"}; !slices.Equal(searched, want) {
		t.Errorf("only a search rules out %q, want %q", searched, want)
	}
}

// agreeOnSymmetry compares the symmetric search with a list of all the tours, and counts the answers.
func agreeOnSymmetry(t *testing.T, k *puzzle.Knight, all []*puzzle.Board, seen map[string]int) {
	t.Helper()
	for _, symmetry := range turns {
		want := slices.ContainsFunc(all, func(tour *puzzle.Board) bool { return hasSymmetry(tour, symmetry) })
		tour, reason := symmetricTour(t, generate.TourOptions{Board: k.Board, Closed: k.Closed, Symmetry: symmetry})
		if seen[fmt.Sprint(symmetry, want)]++; (tour != nil) != want {
			t.Fatalf("%s: a tour exists: %v, but the reason is %q:\n%s", symmetry, want, reason, fixture.Show(k))
		}
	}
}

func TestListingEveryTourConfirmsTheReasonsOnRectangles(t *testing.T) {
	for _, c := range []struct {
		width, height int
		closed        bool
	}{
		{3, 4, false}, {3, 7, false}, {3, 8, false}, {4, 4, false}, {4, 5, false}, {4, 6, false}, {5, 5, false},
		{3, 8, true}, {3, 10, true}, {3, 12, true}, {4, 5, true}, {5, 5, true}, {5, 6, true},
	} {
		k := &puzzle.Knight{Board: puzzle.NewBoard(c.width, c.height), Closed: c.closed}
		if c.closed {
			k.Board.Steps[0] = 1
		}
		all, err := search.Find(t.Context(), k, search.Options{Limit: 1 << 20})
		if err != nil || !all.Complete {
			t.Fatal(c, err)
		}
		agreeOnSymmetry(t, k, all.Solutions, map[string]int{})
	}
}

// symmetricShape returns a small board whose holes have a rotation, often with ends given.
func symmetricShape(random *rand.Rand) *puzzle.Knight {
	for {
		k := shapetest.Random(random)
		turn := []puzzle.Symmetry{puzzle.Mirror | puzzle.Flip, puzzle.Transpose | puzzle.Mirror}[random.IntN(2)]
		if turn&puzzle.Transpose != 0 && k.Board.Width != k.Board.Height {
			continue
		}
		var squares []int
		for range 3 {
			squares = nil
			for square, step := range k.Board.Turned(turn).Steps {
				if step != puzzle.Hole || k.Board.Steps[square] != puzzle.Hole {
					k.Board.Steps[square], squares = puzzle.Empty, append(squares, square)
				}
			}
		}
		for _, step := range []int{1, len(squares)} {
			if random.IntN(3) == 0 {
				k.Board.Steps[squares[random.IntN(len(squares))]] = int32(step)
			}
		}
		if len(squares) > 1 && len(squares) <= 17 {
			return k
		}
	}
}

func TestSymmetricToursAgreeWithThePlainSearch(t *testing.T) {
	seen := map[string]int{}
	for i := range fixture.Rounds(600) {
		k := symmetricShape(rng.New(17, i))
		all, _, _ := plain.Find(t.Context(), k, 1<<20, nil)
		agreeOnSymmetry(t, k, all, seen)
	}
	if len(seen) != 4 {
		t.Errorf("want both answers for both turns, but had %v", seen)
	}
}

func TestSymmetricToursKeepTheirEndsAndVaryWithTheSeed(t *testing.T) {
	for _, o := range []generate.TourOptions{
		{Width: 11, Start: squareAt(2, 4)}, {Width: 11, End: squareAt(0, 2)}, {Width: 12, Height: 9, Start: squareAt(0, 0), End: squareAt(8, 11)},
		{Width: 10, Start: squareAt(4, 4), End: squareAt(2, 3)}, {Width: 200, Height: 3, Closed: true}, {Width: 4, Height: 101},
	} {
		o.Symmetry = puzzle.HalfTurn
		tours := map[string]bool{}
		for _, seed := range []uint64{1, 2, 1} {
			o.Seed = &seed
			tour, reason := symmetricTour(t, o)
			if tour == nil || o.Start != nil && tour.Board.At(o.Start.Row, o.Start.Col) != 1 || o.End != nil && tour.Board.At(o.End.Row, o.End.Col) != tour.Board.Squares() {
				t.Fatalf("%+v: %s", o, reason)
			}
			tours[fmt.Sprint(tour.Board.Steps)] = true
		}
		if len(tours) != 2 {
			t.Errorf("%+v: two seeds gave %d tours", o, len(tours))
		}
	}
}
