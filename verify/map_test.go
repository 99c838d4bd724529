package verify_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/knighttest"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
	"github.com/puzzlepress/puzzlepress/verify"
)

// checkMap compares the map and Open with a list of all solutions, given the squares beyond direct logic.
func checkMap(t *testing.T, p puzzle.Puzzle, open func(square int) bool, seen map[puzzle.Mark]int) {
	t.Helper()
	all, err := solve.Find(t.Context(), p, solve.Options{Engine: solve.Plain, Limit: 1 << 30})
	report, failure := verify.Puzzle(t.Context(), p, verify.Options{Map: true})
	if err != nil || failure != nil || (report.Map == nil) != (len(all.Solutions) == 0) {
		t.Fatalf("%d solutions, but the map is %v: %v, %v", len(all.Solutions), report.Map, err, failure)
	}
	if report.Map == nil {
		return
	}
	width, height := p.Size()
	want := &puzzle.Map{Width: width, Height: height, Marks: slices.Repeat([]puzzle.Mark{puzzle.MarkDirect}, width*height)}
	for square := range want.Marks {
		if k, ok := p.(*puzzle.Knight); ok && k.Board.Steps[square] == puzzle.Hole {
			want.Marks[square] = puzzle.MarkHole
		} else if open(square) {
			want.Marks[square] = puzzle.MarkFixed
		}
	}
	wantOpen := want.Count(puzzle.MarkFixed)
	for _, other := range all.Solutions {
		for _, square := range puzzle.Differences(all.Solutions[0], other) {
			if want.At(square.Row, square.Col) == puzzle.MarkDirect {
				t.Fatalf("direct logic decides %v, which varies in %q", square, p.Lines(other))
			}
			want.Marks[square.Row*width+square.Col] = puzzle.MarkVaries
		}
	}
	if !slices.Equal(report.Map.Marks, want.Marks) || *report.Open != wantOpen {
		t.Fatalf("%q: got %q with %d open, want %q with %d", p.Lines(all.Solutions[0]), report.Map.Lines(), *report.Open, want.Lines(), wantOpen)
	}
	for _, mark := range want.Marks {
		if report.Verdict == verify.Multiple {
			seen[mark]++
		}
	}
}

func TestNonogramMapsAgreeWithBruteForce(t *testing.T) {
	for inks := 1; inks <= 3; inks++ {
		seen := map[puzzle.Mark]int{}
		for seed := range fixture.Rounds(400) {
			random := rng.New(7, inks, seed)
			n := fixture.RandomNonogram(random, 3+random.IntN(6), 3+random.IntN(5), inks, 0.2+0.25*random.Float64())
			if seed%5 == 0 {
				width, height := n.Size()
				cell := random.IntN(width * height)
				n.Givens = puzzle.NewGrid(width, height, puzzle.Unknown)
				n.Givens.Cells[cell] = n.Solution.Cells[cell]
			}
			if seed%2 == 0 {
				n.Solution = nil
			}
			reached := fixture.LineLogic(n)
			checkMap(t, n, func(cell int) bool { return reached.Cells[cell] == puzzle.Unknown }, seen)
		}
		if seen[puzzle.MarkFixed] < min(25, fixture.Rounds(25)) || seen[puzzle.MarkVaries] < 50 {
			t.Errorf("%d inks: the puzzles are too tame: %v", inks, seen)
		}
	}
}

func TestKnightMapsAgreeWithBruteForce(t *testing.T) {
	seen := map[puzzle.Mark]int{}
	for seed := range fixture.Rounds(300) {
		random := rng.New(8, seed)
		squares := 2 + random.IntN(21)
		k := knighttest.Puzzle(random, 5, 5, squares, max(squares-random.IntN(4), 0))
		reached, err := solve.Directly(t.Context(), k)
		if err != nil {
			t.Fatal(err)
		}
		checkMap(t, k, func(square int) bool { return reached.(*puzzle.Board).Steps[square] == puzzle.Empty }, seen)
	}
	if seen[puzzle.MarkFixed] < 10 || seen[puzzle.MarkVaries] < 50 {
		t.Errorf("the puzzles are too tame: %v", seen)
	}
}

// Whenever the time runs out, each mark that was made is the final one.
func TestAPartialMapIsNeverWrong(t *testing.T) {
	n := fixture.RandomNonogram(rng.New(3), 20, 20, 1, 0.4)
	whole, err := verify.Puzzle(t.Context(), n, verify.Options{Map: true})
	if err != nil || whole.Map.Count(puzzle.MarkUnsettled) > 0 || whole.Map.Count(puzzle.MarkFixed) == 0 {
		t.Fatalf("got %v, %v", whole.Map, err)
	}
	for allowed := time.Duration(0); allowed < 20*time.Millisecond; allowed = 2*allowed + 10*time.Microsecond {
		ctx, cancel := context.WithTimeout(t.Context(), allowed)
		report, err := verify.Puzzle(ctx, n, verify.Options{Map: true})
		cancel()
		if err != nil || allowed == 0 && report.Map.Count(puzzle.MarkUnsettled) == 0 {
			t.Fatalf("got %v, %v", report.Map, err)
		}
		for square, mark := range report.Map.Marks {
			if mark != puzzle.MarkUnsettled && mark != whole.Map.Marks[square] {
				t.Fatalf("after %v:\n%s", allowed, strings.Join(report.Map.Lines(), "\n"))
			}
		}
	}
}

// These are large enough for the quick ways of finding another solution to give up.
func TestLargerMapsAgreeWithASearchForEachCell(t *testing.T) {
	for seed := range fixture.Rounds(2) {
		n := fixture.RandomNonogram(rng.New(11, seed), 17, 17, 1, 0.36)
		report, err := verify.Puzzle(t.Context(), n, verify.Options{Map: true})
		if err != nil {
			t.Fatal(err)
		}
		for cell, mark := range report.Map.Marks {
			flipped := &puzzle.Nonogram{Rows: n.Rows, Columns: n.Columns, Givens: puzzle.NewGrid(17, 17, puzzle.Unknown)}
			flipped.Givens.Cells[cell] = 1 - n.Solution.Cells[cell]
			if found, err := solve.Find(t.Context(), flipped, solve.Options{}); err != nil || (mark == puzzle.MarkVaries) != (len(found.Solutions) > 0) {
				t.Fatalf("seed %d: cell %d is marked %c, with error %v", seed, cell, mark, err)
			}
		}
	}
}
