package verify_test

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
	"github.com/puzzlepress/puzzlepress/verify"
)

// crossed has the rows of one picture and the columns of another.
func crossed(rows, columns *puzzle.Nonogram) *puzzle.Nonogram {
	return &puzzle.Nonogram{Rows: rows.Rows, Columns: columns.Columns, Palette: rows.Palette}
}

func TestVerdictsOnBothEngines(t *testing.T) {
	knight := func(rows ...string) *puzzle.Knight { return &puzzle.Knight{Board: fixture.Board(rows...)} }
	for name, c := range map[string]struct {
		puzzle  puzzle.Puzzle
		verdict verify.Verdict
		logic   puzzle.Logic
		reason  string
	}{
		"last line":     {fixture.Nonogram(".XX", ".X.", "X.X"), verify.Unique, puzzle.Direct, ""},
		"touching inks": {fixture.Nonogram("abb"), verify.Unique, puzzle.Direct, ""},
		"stalls":        {fixture.Nonogram("X..X", "XX..", "..X.", "..X."), verify.Unique, puzzle.Lookahead, ""},
		"diagonals":     {fixture.Nonogram("X.", ".X"), verify.Multiple, "", ""},
		"totals":        {crossed(fixture.Nonogram("XX", "X."), fixture.Nonogram("XX", "..")), verify.None, "", "3"},
		"totals agree":  {crossed(fixture.Nonogram("XX", ".."), fixture.Nonogram("X.", "X.")), verify.None, "", " "},
		"finished tour": {knight("1 4 7 10", "12 9 2 5", "3 6 11 8"), verify.Unique, puzzle.Direct, ""},
		"lone start":    {knight("1 . . .", ". . . .", ". . . ."), verify.Multiple, "", ""},
		"step twice":    {knight("1 . . .", ". . 2 .", "2 . . ."), verify.None, "", "step 2 is given twice"},
	} {
		for _, engine := range []solve.Engine{solve.Auto, solve.Plain} {
			report, err := verify.Puzzle(t.Context(), c.puzzle, verify.Options{Engine: engine})
			witnesses := map[verify.Verdict]int{verify.Unique: 1, verify.Multiple: 2}[c.verdict]
			if err != nil || report.Verdict != c.verdict || report.Grade.Logic != c.logic ||
				len(report.Solutions) != witnesses || !strings.Contains(report.Reason, c.reason) {
				t.Errorf("%s, %s: got %+v, %v", name, engine, report, err)
			}
		}
	}
}

func TestAWrongStoredSolutionIsNotSound(t *testing.T) {
	n := fixture.Nonogram("XX", "X.").WithAnswer(fixture.Grid("XX", ".X"))
	report, err := verify.Puzzle(t.Context(), n, verify.Options{})
	if err != nil || report.Verdict != verify.Unique || report.Stored != verify.StoredWrong || report.Sound() ||
		!strings.Contains(report.StoredFault, "column 1") {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestTheStoredDrawingIsTheFirstWitness(t *testing.T) {
	for _, n := range []*puzzle.Nonogram{fixture.Nonogram("X..", ".X.", "..X"), fixture.Nonogram("..X", "X..", ".X.")} {
		report, err := verify.Puzzle(t.Context(), n, verify.Options{Engine: solve.Plain})
		if err != nil || report.Solutions[0] != n.Answer() || puzzle.Differences(report.Solutions[0], report.Solutions[1]) == nil {
			t.Errorf("got %+v, %v", report, err)
		}
	}
}

func TestOutOfTimeIsUndecided(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	hard := fixture.RandomNonogram(rng.New(1), 60, 60, 1, 0.4).WithAnswer(nil)
	for _, engine := range []solve.Engine{solve.Auto, solve.Plain} {
		report, err := verify.Puzzle(ctx, hard, verify.Options{Engine: engine})
		if err != nil || report.Verdict != verify.Undecided || report.Sound() || report.Solutions != nil {
			t.Errorf("%s: got %+v, %v", engine, report, err)
		}
	}
}

// countdown is a context that ends once it has been asked so many times, whatever the machine's speed.
type countdown struct {
	context.Context
	cancel context.CancelFunc
	left   *atomic.Int64
}

func (c countdown) Err() error {
	if c.left.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

func TestOneSolutionFoundInTimeIsNotUnique(t *testing.T) {
	tour := fixture.Board("1 4 7 10", "12 9 2 5", "3 6 11 8")
	knight := &puzzle.Knight{Board: fixture.Board("1 . . .", ". . . .", ". . . ."), Solution: tour}
	nonogram := fixture.RandomNonogram(rng.New(3), 12, 12, 1, 0.3)
	for _, p := range []puzzle.Puzzle{knight, knight.WithAnswer(nil), nonogram, nonogram.WithAnswer(nil)} {
		for _, engine := range []solve.Engine{solve.Auto, solve.Plain} {
			for asks, verdict := int64(0), verify.Undecided; verdict != verify.Multiple; asks += 1 + asks/4 {
				ctx := countdown{left: new(atomic.Int64)}
				ctx.Context, ctx.cancel = context.WithCancel(t.Context())
				ctx.left.Store(asks)
				report, err := verify.Puzzle(ctx, p, verify.Options{Engine: engine, NoGrade: true})
				if verdict = report.Verdict; err != nil || verdict == verify.Unique || verdict == verify.None {
					t.Fatalf("%s, %s, stopped after %d asks: got %v, %v", p.Kind(), engine, asks, report, err)
				}
			}
		}
	}
}

// bruteForce tries every black-and-white grid against the rules alone.
func bruteForce(n *puzzle.Nonogram) verify.Verdict {
	width, height := n.Size()
	grid, found := puzzle.NewGrid(width, height, puzzle.Paper), 0
	for bits := range 1 << len(grid.Cells) {
		for i := range grid.Cells {
			grid.Cells[i] = puzzle.Cell(bits >> i & 1)
		}
		if n.Check(grid) == nil {
			found++
		}
	}
	return []verify.Verdict{verify.None, verify.Unique, verify.Multiple}[min(found, 2)]
}

func TestBothEnginesAgreeWithBruteForce(t *testing.T) {
	seen := map[verify.Verdict]int{}
	for seed := range uint64(150) {
		random := rng.New(seed)
		width, height := 2+random.IntN(2), 2+random.IntN(2)
		n := fixture.RandomNonogram(random, width, height, 1, 0.4)
		if seed%3 == 0 {
			n = crossed(n, fixture.RandomNonogram(random, width, height, 1, 0.4))
		}
		want := bruteForce(n)
		seen[want]++
		for _, engine := range []solve.Engine{solve.Auto, solve.Plain} {
			if report, err := verify.Puzzle(t.Context(), n, verify.Options{Engine: engine}); err != nil || report.Verdict != want {
				t.Fatalf("seed %d, %s: got %s, %v; want %s", seed, engine, report.Verdict, err, want)
			}
		}
	}
	if len(seen) != 3 {
		t.Errorf("the puzzles covered only %v", seen)
	}
}
