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
func TestEachAndDirectlyKeepToADeadline(t *testing.T) {
	ones := slices.Repeat([]puzzle.Clue{{{Length: 1, Ink: puzzle.Black}}}, 5)
	p := &puzzle.Nonogram{Rows: ones, Columns: ones}
	expired := func() context.Context {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		t.Cleanup(cancel)
		for start := time.Now(); time.Since(start) < 40*time.Millisecond; {
		}
		return ctx
	}
	if _, err := solve.Directly(expired(), p); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Directly: got %v", err)
	}
	if _, err := solve.Each(expired(), p, solve.Options{Limit: 2, Engine: solve.Plain}, func(puzzle.Solution) error { return nil }); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Each: got %v", err)
	}
}
