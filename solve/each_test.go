package solve

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

func inSmallBatches(t *testing.T, squares int) {
	usual := heldSquares
	t.Cleanup(func() { heldSquares = usual })
	heldSquares = squares
}

// listed returns the different solutions that Each visits, and fails if one comes twice.
func listed(t *testing.T, p puzzle.Puzzle, options Options) (int, Result) {
	t.Helper()
	seen := map[string]bool{}
	result, err := Each(t.Context(), p, options, func(s puzzle.Solution) error {
		text := fmt.Sprint(p.Lines(s))
		if seen[text] {
			return errors.New("a repeat: " + text)
		}
		seen[text] = true
		return p.Check(s)
	})
	if err != nil {
		t.Fatal(err)
	}
	return len(seen), result
}

func TestEachListsEverySolutionOnceInSmallBatches(t *testing.T) {
	inSmallBatches(t, 500)
	ones := slices.Repeat([]puzzle.Clue{{{Length: 1, Ink: puzzle.Black}}}, 5)
	corner := puzzle.NewBoard(5, 5)
	corner.Set(0, 0, 1)
	for p, total := range map[puzzle.Puzzle]int{&puzzle.Nonogram{Rows: ones, Columns: ones}: 120, &puzzle.Knight{Board: corner}: 304} {
		for _, limit := range []int{1, 50, total - 1, 1000} {
			if got, result := listed(t, p, Options{Limit: limit}); got != min(limit, total) || result.Complete != (limit > total) || result.Reason != "" {
				t.Errorf("%s up to %d: %d of %d solutions, and %+v", p.Kind(), limit, got, total, result)
			}
		}
	}
	if got, result := listed(t, &puzzle.Knight{Board: puzzle.NewBoard(3, 3)}, Options{}); got != 0 || !result.Complete || result.Reason == "" {
		t.Errorf("a board with no tour has %d, and %+v", got, result)
	}
	if got, _ := listed(t, &puzzle.Knight{Board: puzzle.NewBoard(40, 40)}, Options{Limit: 7}); got != 7 {
		t.Errorf("a board too large to search has %d tours, want 7", got)
	}
}
