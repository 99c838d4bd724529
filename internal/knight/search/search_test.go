package search_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/knighttest"
	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/plain"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

const unlimited = 1 << 30

func find(t *testing.T, k *puzzle.Knight, opts search.Options) search.Outcome {
	t.Helper()
	outcome, err := search.Find(t.Context(), k, opts)
	if err != nil {
		t.Fatal(err)
	}
	for _, solution := range outcome.Solutions {
		if err := k.Check(solution); err != nil {
			t.Fatalf("%v in\n%s", err, fixture.Show(k))
		}
	}
	return outcome
}

func sorted(boards []*puzzle.Board) []string {
	var texts []string
	for _, board := range boards {
		texts = append(texts, fmt.Sprint(board.Steps))
	}
	slices.Sort(texts)
	return texts
}

// bruteForce fills the empty squares in every order, and leaves the rules to Check.
func bruteForce(k *puzzle.Knight, board *puzzle.Board) (solutions []*puzzle.Board) {
	cell := slices.Index(board.Steps, puzzle.Empty)
	if cell < 0 {
		if k.Check(board) == nil {
			solutions = append(solutions, board.Clone())
		}
		return solutions
	}
	for step := range int32(board.Squares()) {
		if !slices.Contains(board.Steps, step+1) {
			board.Steps[cell] = step + 1
			solutions = append(solutions, bruteForce(k, board)...)
			board.Steps[cell] = puzzle.Empty
		}
	}
	return solutions
}

// agree compares every way into the fast engine with the solutions wanted.
func agree(t *testing.T, k *puzzle.Knight, random *rand.Rand, want []*puzzle.Board) {
	t.Helper()
	opts := search.Options{Limit: unlimited, Random: random}
	if len(want) > 0 && random.IntN(2) == 0 {
		opts.Near = want[random.IntN(len(want))]
	} else if random.IntN(2) == 0 {
		opts.Near = k.Board
	}
	outcome := find(t, k, opts)
	count, err := search.Count(t.Context(), k)
	if err != nil || !outcome.Complete || count.Int64() != int64(len(want)) || !slices.Equal(sorted(outcome.Solutions), sorted(want)) {
		t.Fatalf("found %d and counted %v (%v), want %d in\n%s", len(outcome.Solutions), count, err, len(want), fixture.Show(k))
	}
	if outcome.Reason.IsZero() == (len(want) == 0) {
		t.Fatalf("reason %q with %d solutions in\n%s", outcome.Reason, len(want), fixture.Show(k))
	}
}

type tally [3]int

func (c *tally) add(solutions []*puzzle.Board) { c[min(len(solutions), 2)]++ }

func (c *tally) check(t *testing.T) {
	t.Helper()
	if slices.Min(c[:]) == 0 {
		t.Errorf("want cases with no, one and many solutions, but had %v", *c)
	}
}

func TestBothEnginesAgreeWithBruteForce(t *testing.T) {
	var seen tally
	for i := range fixture.Rounds(600) {
		random := rng.New(1, i)
		k := knighttest.Puzzle(random, 6, 5, 1+random.IntN(20), random.IntN(7))
		want := bruteForce(k, k.Board.Clone())
		seen.add(want)
		agree(t, k, random, want)
		for _, order := range []*rand.Rand{nil, random} {
			if got, complete, _ := plain.Find(t.Context(), k, unlimited, order); !complete || !slices.Equal(sorted(got), sorted(want)) {
				t.Fatalf("the plain search found %d, want %d in\n%s", len(got), len(want), fixture.Show(k))
			}
		}
	}
	seen.check(t)
}

func TestFindAgreesWithThePlainSearch(t *testing.T) {
	var seen tally
	for i := range fixture.Rounds(240) {
		random := rng.New(2, i)
		k := knighttest.Puzzle(random, 6, 5, 12+random.IntN(10), 10+random.IntN(11))
		want, _, _ := plain.Find(t.Context(), k, unlimited, nil)
		seen.add(want)
		agree(t, k, random, want)
	}
	seen.check(t)
}

// Step sets fill a word at 126 to 130 squares, and a second at 254 to 258.
func TestFindAgreesWithThePlainSearchAcrossWords(t *testing.T) {
	var seen tally
	// Few of these have several solutions, so a short run needs most of the rounds too.
	for i := range max(fixture.Rounds(300), 200) {
		random := rng.New(3, i)
		squares := 128*(1+i%2) - 3 + random.IntN(7)
		k := knighttest.Puzzle(random, 17, 17, squares, 45)
		want, _, _ := plain.Find(t.Context(), k, unlimited, nil)
		seen.add(want)
		agree(t, k, random, want)
	}
	seen.check(t)
}

func TestSparseBoardsHaveSeveralSolutions(t *testing.T) {
	for _, size := range [][2]int{{8, 8}, {12, 12}, {50, 3}, {20, 20}} {
		for _, closed := range []bool{false, true} {
			for _, step := range []int{puzzle.Empty, 1, 21} {
				k := &puzzle.Knight{Closed: closed, Board: puzzle.NewBoard(size[0], size[1])}
				k.Board.Set(0, 0, step)
				if outcome := find(t, k, search.Options{Limit: 2}); len(outcome.Solutions) != 2 || outcome.Complete {
					t.Errorf("%v, closed %v, step %d: %d solutions, complete %v", size, closed, step, len(outcome.Solutions), outcome.Complete)
				}
			}
		}
	}
}

func TestReasons(t *testing.T) {
	for want, rows := range map[string][]string{
		"step 7 is given twice":         {"7 . . .", ". . . .", ". . 7 ."},
		"past the last step, 12":        {"1 . . .", ". . . .", ". . . 13"},
		"3 squares away in a straight":  {"1 . . 2", ". . . .", ". . . ."},
		"is not a knight's move from":   {"1 . . .", ". 2 . .", ". . . ."},
		"are on the same colour":        {"1 . 4 .", ". . . .", ". . . ."},
		"are on different colours":      {"1 5 . .", ". . . .", ". . . ."},
		"needs at least 4 moves, not 2": {"1 . . .", ". . . .", ". . 3 ."},
		"all 12 even steps share":       {"8 . . . .", ". . . . .", ". . . . .", ". . . . .", ". . . . ."},
		"that the given steps force":    {"1 . . . .", ". . 4 . .", ". 6 . . .", ". . . . .", ". . . . ."},
	} {
		if outcome := find(t, &puzzle.Knight{Board: fixture.Board(rows...)}, search.Options{}); !outcome.Complete || !strings.Contains(outcome.Reason.String(), want) {
			t.Errorf("reason %q, want %q", outcome.Reason, want)
		}
	}
}

func TestOnlyUnfinishedBoardsHaveASizeLimit(t *testing.T) {
	k := &puzzle.Knight{Board: knighttest.Tour(rng.New(4), 60, 60, false)}
	if outcome := find(t, k, search.Options{Limit: 2}); len(outcome.Solutions) != 1 || !outcome.Complete {
		t.Errorf("a finished tour has %d solutions, complete %v", len(outcome.Solutions), outcome.Complete)
	}
	k.Board.Steps[0] = puzzle.Empty
	if _, err := search.Find(t.Context(), k, search.Options{}); err == nil || !strings.Contains(err.Error(), fmt.Sprint(logic.MaxSquares)) {
		t.Errorf("error %v, want one that names the limit", err)
	}
}

func TestAnEndedContextIsNeverComplete(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	k := &puzzle.Knight{Board: puzzle.NewBoard(8, 8)}
	k.Board.Set(0, 0, 9)
	if outcome, err := search.Find(ctx, k, search.Options{Limit: unlimited}); err != nil || outcome.Complete {
		t.Errorf("Find: complete %v, error %v", outcome.Complete, err)
	}
	if count, err := search.Count(ctx, k); !errors.Is(err, context.Canceled) {
		t.Errorf("Count: %v, error %v", count, err)
	}
	if _, complete, _ := plain.Find(ctx, k, unlimited, nil); complete {
		t.Error("the plain search is complete")
	}
}

func TestASearchOverBudgetGivesNoAnswer(t *testing.T) {
	givens := make(logic.Numbers, 64)
	givens[0] = 1
	engine := search.NewEngine(logic.NewGraph(puzzle.NewBoard(8, 8), false, 0))
	engine.Allow(3)
	if _, err := engine.CanAvoid(t.Context(), givens, 1, 3); !errors.Is(err, search.ErrOverBudget) {
		t.Errorf("error %v", err)
	}
}

func TestPublishedPuzzles(t *testing.T) {
	for _, c := range []struct {
		name   string
		closed bool
		want   int64
	}{{"tarek-closed-8x8.txt", true, 1}, {"rosetta-holy-8x8.txt", false, 48422}, {"rosetta-holy-13x13.txt", false, 147448}} {
		t.Run(c.name, func(t *testing.T) {
			k := knighttest.Read(t, fixture.Corpus(t, "knights", "published", c.name))
			k.Closed = c.closed
			if outcome := find(t, k, search.Options{Limit: 2}); int64(len(outcome.Solutions)) != min(c.want, 2) {
				t.Errorf("found %d solutions", len(outcome.Solutions))
			}
			if c.want > 1 {
				fixture.Long(t)
			}
			if count, err := search.Count(t.Context(), k); err != nil || count.Int64() != c.want {
				t.Errorf("counted %v (%v), want %d", count, err, c.want)
			}
		})
	}
}

func TestMinimalPuzzlesHaveNoGivenToSpare(t *testing.T) {
	for _, size := range []string{"6x6", "8x8", "10x10"} {
		t.Run(size, func(t *testing.T) {
			if size == "10x10" {
				fixture.Long(t)
			}
			for i := range 5 {
				k := knighttest.Read(t, fixture.Corpus(t, "knights", "minimal", fmt.Sprintf("min-%s-%02d.txt", size, i)))
				outcome := find(t, k, search.Options{Limit: 2})
				if len(outcome.Solutions) != 1 || !outcome.Complete {
					t.Fatalf("puzzle %d has %d solutions", i, len(outcome.Solutions))
				}
				k.Board.Steps[slices.Index(k.Board.Steps, slices.Max(k.Board.Steps))] = puzzle.Empty
				if len(find(t, k, search.Options{Limit: 2, Near: outcome.Solutions[0]}).Solutions) != 2 {
					t.Errorf("puzzle %d can spare its highest given", i)
				}
			}
		})
	}
}
