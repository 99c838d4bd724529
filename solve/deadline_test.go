//go:build wasm

package solve_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// Under WebAssembly no timer interrupts a busy goroutine, so the context does not know that it has ended.
func TestEachKeepsToADeadline(t *testing.T) {
	ones := slices.Repeat([]puzzle.Clue{{{Length: 1, Ink: puzzle.Black}}}, 7)
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	for start := time.Now(); time.Since(start) < 5*time.Millisecond; {
	}
	_, err := solve.Each(ctx, &puzzle.Nonogram{Rows: ones, Columns: ones}, solve.Options{Limit: 500}, func(puzzle.Solution) error { return nil })
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
