package grade_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/grade"
	"github.com/puzzlepress/puzzlepress/internal/knight/knighttest"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/internal/knight/thin"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// unique returns the i-th of a series of unique puzzles of every difficulty.
func unique(t *testing.T, i int) *puzzle.Knight {
	t.Helper()
	random := rng.New(1, i)
	k := &puzzle.Knight{Closed: i%2 == 0}
	k.Solution = knighttest.Tour(random, 6+i%3, 6, k.Closed)
	var err error
	if k.Board, err = thin.Tour(t.Context(), k.Solution, random, thin.Options{Closed: k.Closed, Difficulty: puzzle.Easy + puzzle.Difficulty(i%5)}); err != nil {
		t.Fatal(err)
	}
	return k
}

func gradeOf(t *testing.T, k *puzzle.Knight) puzzle.Grade {
	t.Helper()
	g, err := grade.Grade(t.Context(), k)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// follow writes the steps on the board, checks them against solutions, and returns them and whether they fill it.
func follow(t *testing.T, k *puzzle.Knight, solutions []*puzzle.Board) (steps []puzzle.Step, filled bool) {
	t.Helper()
	steps, reached, err := grade.Steps(t.Context(), k)
	if err != nil {
		t.Fatal(err)
	}
	board := k.Board.Clone()
	for _, step := range steps {
		if !strings.HasSuffix(step.Text, ".") || strings.Contains(step.Text, " 0") {
			t.Errorf("badly worded: %q", step.Text)
		}
		for _, p := range step.Placed {
			differs := func(solution *puzzle.Board) bool { return solution.At(p.Square.Row, p.Square.Col) != p.Number }
			if board.At(p.Square.Row, p.Square.Col) != puzzle.Empty || slices.ContainsFunc(solutions, differs) {
				t.Fatalf("%q is wrong in\n%s", step.Text, fixture.Show(k))
			}
			if !slices.Contains(step.Focus, p.Square) || !strings.Contains(step.Text, fmt.Sprint(p.Number)) {
				t.Errorf("%q does not show %v", step.Text, p)
			}
			board.Set(p.Square.Row, p.Square.Col, p.Number)
		}
	}
	if !slices.Equal(board.Steps, reached.Steps) {
		t.Fatalf("the steps do not lead to the board reached in\n%s", fixture.Show(k))
	}
	return steps, k.Check(board) == nil
}

func TestGradeIsTheSameWhicheverWayUp(t *testing.T) {
	for i := range fixture.Rounds(20) {
		k := unique(t, i)
		want := gradeOf(t, k)
		if int(want.Score) != int(want.Difficulty-puzzle.Easy) {
			t.Errorf("%+v: the score is outside its band", want)
		}
		for symmetry := range puzzle.Symmetries {
			if got := gradeOf(t, k.Turned(symmetry)); got != want {
				t.Fatalf("%+v, but %+v when turned:\n%s", want, got, fixture.Show(k))
			}
		}
	}
}

func TestStepsAndStallNeedTheLogicOfTheGrade(t *testing.T) {
	for i := range fixture.Rounds(30) {
		k := unique(t, i)
		g := gradeOf(t, k)
		steps, filled := follow(t, k, []*puzzle.Board{k.Solution})
		hardest := puzzle.Direct
		for _, step := range steps {
			if step.Logic != puzzle.Direct {
				hardest = step.Logic
			}
			if g.Difficulty == puzzle.Easy && !strings.HasPrefix(step.Text, "Only one empty square") {
				t.Errorf("an easy puzzle needs %q", step.Text)
			}
		}
		stall, err := grade.Stall(t.Context(), k)
		if err != nil || hardest != g.Logic || filled != (g.Logic != puzzle.Search) || (k.Check(stall) == nil) != (g.Logic == puzzle.Direct) {
			t.Fatalf("%+v, but the steps use %v (filled: %v, error: %v) in\n%s", g, hardest, filled, err, fixture.Show(k))
		}
	}
}

func TestStepsOfAnyPuzzleAreSoundAndSayWhyTheyStop(t *testing.T) {
	endings := map[string]int{}
	for i := range fixture.Rounds(300) {
		random := rng.New(2, i)
		squares := 1 + random.IntN(30)
		k := knighttest.Puzzle(random, 6, 5, squares, squares-random.IntN(6)*squares/25)
		outcome, _ := search.Find(t.Context(), k, search.Options{Limit: 20})
		steps, filled := follow(t, k, outcome.Solutions)
		switch {
		case filled:
			endings["filled"]++
		case strings.HasPrefix(steps[len(steps)-1].Text, "There is no solution") && len(outcome.Solutions) == 0:
			endings["contradiction"]++
		case steps[len(steps)-1].Logic == puzzle.Search:
			endings["stalled"]++
		default:
			t.Fatalf("the steps end with %q in\n%s", steps[len(steps)-1].Text, fixture.Show(k))
		}
	}
	if len(endings) != 3 {
		t.Errorf("endings %v, want all three", endings)
	}
}

func TestAFinishedTourOfAnySizeIsEasy(t *testing.T) {
	k := &puzzle.Knight{Board: knighttest.Tour(rng.New(3), 60, 60, false)}
	if got, want := gradeOf(t, k), (puzzle.Grade{Logic: puzzle.Direct, Difficulty: puzzle.Easy}); got != want {
		t.Errorf("%+v, want %+v", got, want)
	}
	if steps, filled := follow(t, k, nil); len(steps) != 0 || !filled {
		t.Errorf("%d steps, filled: %v", len(steps), filled)
	}
}

func TestAnEndedContextGivesNoGrade(t *testing.T) {
	k := unique(t, 3)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if g, err := grade.Grade(ctx, k); !errors.Is(err, context.Canceled) {
		t.Errorf("Grade: %+v, error %v", g, err)
	}
	if _, _, err := grade.Steps(ctx, k); !errors.Is(err, context.Canceled) {
		t.Errorf("Steps: error %v", err)
	}
}

// The logic wanted is what an independent program reports for these files.
func TestLogicOfMinimalPuzzles(t *testing.T) {
	const direct, lookahead, deeper = puzzle.Direct, puzzle.Lookahead, puzzle.Search
	for size, logics := range map[string][]puzzle.Logic{
		"6x6":   {lookahead, lookahead, lookahead, lookahead, direct},
		"8x8":   {deeper, lookahead, lookahead, deeper, lookahead},
		"10x10": {deeper, deeper},
	} {
		for i, want := range logics {
			k := knighttest.Read(t, fixture.Corpus(t, "knights", "minimal", fmt.Sprintf("min-%s-%02d.txt", size, i)))
			if got := gradeOf(t, k).Logic; got != want {
				t.Errorf("%s, puzzle %d: %v, want %v", size, i, got, want)
			}
		}
	}
}
