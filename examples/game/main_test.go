//go:build js && wasm

package main

import (
	"context"
	"math/rand/v2"
	"runtime"
	"strings"
	"syscall/js"
	"testing"
	"time"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/verify"
)

func TestMain(m *testing.M) {
	go main()
	for js.Global().Get("hint").IsUndefined() {
		runtime.Gosched()
	}
	m.Run()
}

func TestAPageGetsHints(t *testing.T) {
	for marks, want := range map[string]string{"??\n??": `"placed"`, "??\n?X": `"mistakes":[{"Row":1,"Col":1}]`, "XX\nX.": `"solved":true`} {
		if got := js.Global().Call("hint", "XX\nX.", marks).String(); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", marks, got, want)
		}
	}
}

// Without package deadline, this search would never end.
func TestAHardPuzzleRunsOutOfTime(t *testing.T) {
	random, noise := rand.New(rand.NewPCG(1, 1)), puzzle.NewGrid(70, 70, puzzle.Paper)
	for i := range noise.Cells {
		noise.Cells[i] = puzzle.Cell(random.IntN(3) / 2)
	}
	hard := puzzle.NewNonogram(noise, puzzle.Palette{})
	hard.Solution = nil
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if report, err := verify.Puzzle(ctx, hard, verify.Options{Map: true}); err != nil || report.Verdict != verify.Undecided {
		t.Errorf("got %v and %v", report, err)
	}
}
