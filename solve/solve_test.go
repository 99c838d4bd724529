package solve_test

import (
	"context"
	"errors"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// rooks has a single cell in every line, and so side! solutions.
func rooks(side int) *puzzle.Nonogram {
	picture := puzzle.NewGrid(side, side, puzzle.Paper)
	for i := range side {
		picture.Set(i, i, puzzle.Black)
	}
	return puzzle.NewNonogram(picture, puzzle.Palette{})
}

func TestFindStopsAtTheLimit(t *testing.T) {
	tours := &puzzle.Knight{Board: puzzle.NewBoard(4, 3)}
	for _, engine := range []solve.Engine{solve.Auto, solve.Plain} {
		for _, c := range []struct {
			puzzle      puzzle.Puzzle
			limit, want int
			complete    bool
		}{
			{rooks(4), 0, 1, false}, {rooks(4), 5, 5, false}, {rooks(4), 100, 24, true},
			{tours, 3, 3, false}, {tours, 100, 16, true},
		} {
			result, err := solve.Find(t.Context(), c.puzzle, solve.Options{Limit: c.limit, Engine: engine})
			if err != nil || len(result.Solutions) != c.want || result.Complete != c.complete {
				t.Errorf("%s, %s, limit %d: %d solutions, complete %t, error %v",
					engine, c.puzzle.Kind(), c.limit, len(result.Solutions), result.Complete, err)
			}
		}
	}
}

func TestCountConventions(t *testing.T) {
	started := puzzle.NewBoard(6, 5)
	started.Set(0, 0, 1)
	midway := puzzle.NewBoard(6, 5)
	midway.Set(2, 2, 7)
	for name, c := range map[string]struct {
		puzzle puzzle.Puzzle
		want   int64
	}{
		"nonogram":             {rooks(5), 120},
		"numberings":           {&puzzle.Knight{Board: puzzle.NewBoard(5, 5)}, 1728},
		"undirected circuits":  {&puzzle.Knight{Board: puzzle.NewBoard(6, 5), Closed: true}, 8},
		"circuits from step 1": {&puzzle.Knight{Board: started, Closed: true}, 16},
		"circuits from step 7": {&puzzle.Knight{Board: midway, Closed: true}, 16},
		"step given twice":     {&puzzle.Knight{Board: fixture.Board("2 . . .", ". . . .", ". . . 2")}, 0},
	} {
		if got, err := solve.Count(t.Context(), c.puzzle); err != nil || got.Int64() != c.want {
			t.Errorf("%s: got %v, %v; want %d", name, got, err, c.want)
		}
	}
}

func TestAnEndedContextGivesNoFinalAnswer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, p := range []puzzle.Puzzle{rooks(40), &puzzle.Knight{Board: puzzle.NewBoard(10, 10)}} {
		if result, err := solve.Find(ctx, p, solve.Options{Limit: 1 << 30}); result.Complete || !errors.Is(err, context.Canceled) {
			t.Errorf("%s: Find is complete: %t, with error %v", p.Kind(), result.Complete, err)
		}
		if count, err := solve.Count(ctx, p); count != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("%s: Count gave %v, %v", p.Kind(), count, err)
		}
	}
}

func TestInvalidInputIsAnError(t *testing.T) {
	for _, p := range []puzzle.Puzzle{nil, (*puzzle.Nonogram)(nil), &puzzle.Nonogram{}, &puzzle.Knight{}} {
		_, findErr := solve.Find(t.Context(), p, solve.Options{})
		_, countErr := solve.Count(t.Context(), p)
		_, deduceErr := solve.Deduce(t.Context(), p)
		_, directErr := solve.Directly(t.Context(), p)
		if findErr == nil || countErr == nil || deduceErr == nil || directErr == nil {
			t.Errorf("%#v: got %v, %v, %v, %v", p, findErr, countErr, deduceErr, directErr)
		}
	}
	if _, err := solve.Find(t.Context(), rooks(2), solve.Options{Engine: "steam"}); err == nil {
		t.Error("an unknown engine was accepted")
	}
}
