package search_test

import (
	"math/rand/v2"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/knighttest"
	"github.com/puzzlepress/puzzlepress/internal/knight/plain"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// keepSteps returns a rectangle, either way round, that keeps some steps of a tour.
func keepSteps(random *rand.Rand, short, long, kept int) *puzzle.Knight {
	if random.IntN(2) == 0 {
		short, long = long, short
	}
	tour, board := knighttest.Tour(random, short, long, false), puzzle.NewBoard(short, long)
	for _, square := range random.Perm(short * long)[:kept] {
		board.Steps[square] = tour.Steps[square]
	}
	return &puzzle.Knight{Board: board}
}

func TestFourLinesAgreeWithThePlainSearch(t *testing.T) {
	var seen tally
	for i := range fixture.Rounds(120) {
		random := rng.New(19, i)
		long := []int{3, 5, 5, 6}[i%4]
		k := keepSteps(random, 4, long, long-2+random.IntN(4))
		if square := random.IntN(4 * long); i%5 == 0 { // holes void the argument
			k = knighttest.Puzzle(random, 6, 4, 10+random.IntN(12), 9)
		} else if random.IntN(3) == 0 {
			k.Board.Steps[square] = 1 + random.Int32N(int32(4*long))
		}
		want, _, _ := plain.Find(t.Context(), k, unlimited, nil)
		seen.add(want)
		agree(t, k, random, want)
	}
	seen.check(t)
}

func TestNarrowBoardsWithFewGivensAreDecided(t *testing.T) {
	const mostGuesses = 500_000 // a few seconds
	hardest := 0
	for i := range fixture.Rounds(200) {
		size := [][2]int{{3, 30}, {4, 20}, {4, 25}, {5, 16}}[i%4]
		k := keepSteps(rng.New(20, i), size[0], size[1], 3+i/4%12)
		outcome := find(t, k, search.Options{Limit: 2})
		hardest = max(hardest, int(outcome.Effort.Guesses))
		if len(outcome.Solutions) == 0 || hardest > mostGuesses {
			t.Fatalf("%d solutions after %d guesses in\n%s", len(outcome.Solutions), outcome.Effort.Guesses, fixture.Show(k))
		}
	}
	t.Logf("at most %d guesses", hardest)
}

func TestOnlyHopelessCountsAreOutOfReach(t *testing.T) {
	for _, c := range []struct {
		side int
		want bool
	}{{6, false}, {9, true}} {
		board := puzzle.NewBoard(c.side, c.side)
		board.Steps[0], board.Steps[2] = 1, 21
		if got := search.IsOutOfReach(t.Context(), &puzzle.Knight{Board: board}); got != c.want {
			t.Errorf("side %d: %v", c.side, got)
		}
	}
}
