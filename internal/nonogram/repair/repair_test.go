package repair

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/grade"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func static(seed, maxSide int) *puzzle.Nonogram {
	random := rng.New(2, seed)
	return fixture.RandomNonogram(random, 1+random.IntN(maxSide), 1+random.IntN(maxSide), 1+seed%2*random.IntN(5), random.Float64())
}

func lineSolvable(p *puzzle.Nonogram) bool {
	g := line.New(p)
	return g.Propagate() && g.Undecided() == 0
}

// mustBeFair repairs p, and checks what holds for all options.
func mustBeFair(t *testing.T, p *puzzle.Nonogram, options Options) *puzzle.Nonogram {
	t.Helper()
	before := p.Solution.Clone()
	fair, claimed, err := Fair(t.Context(), p, rng.New(1), options)
	if err != nil {
		t.Fatal(err)
	}
	graded, err := grade.Grade(t.Context(), fair)
	switch {
	case err != nil || fair.Check(fair.Solution) != nil:
		t.Error("the solution does not fit the clues")
	case graded != claimed:
		t.Errorf("the grade is %v, not %v", graded, claimed)
	case graded.Logic == puzzle.Search || graded.Logic == puzzle.Lookahead && !options.Lookahead:
		t.Errorf("the puzzle needs %s", graded.Logic)
	case p.Check(before) != nil || puzzle.Differences(before, p.Solution) != nil:
		t.Error("the original was changed")
	case Uniform(fair.Solution) && !Uniform(before):
		t.Error("the picture is gone")
	case !options.Givens && fair.Givens != nil:
		t.Error("there are givens")
	case options.Givens && !options.Abstract && puzzle.Differences(before, fair.Solution) != nil:
		t.Error("the picture was changed")
	}
	if t.Failed() {
		t.Fatalf("%+v on %q", options, p.Lines(before))
	}
	return fair
}

func TestAnyPictureIsRepairedWithAnyOptions(t *testing.T) {
	count := 320
	if testing.Short() {
		count = 80
	}
	for seed := range count {
		mustBeFair(t, static(seed, 10), Options{
			Givens: seed&2 != 0, Abstract: seed&4 != 0, Lookahead: seed&8 != 0, Target: puzzle.Difficulty(seed % 5),
		})
	}
}

func TestLargeStaticIsRepaired(t *testing.T) {
	fixture.Long(t)
	for seed := range 60 {
		mustBeFair(t, static(seed, 100), Options{Givens: seed&2 != 0})
	}
}

// Haste depends on the count of lines solved, and a pooled grid may or may not have
// its cache on. So the cache must not change that count, or seeds would not repeat.
func TestRepairInHasteWithAndWithoutTheCache(t *testing.T) {
	for seed := range 40 {
		var results [2]workshop
		results[1].grid.Remember()
		for i := range results {
			w := &results[i]
			w.original, w.random, w.lineCost = static(seed, 20), rng.New(1), 50_000
			w.begin(w.original.Solution)
			mend := []func(context.Context) error{w.redraw, w.reveal}[seed/2%2]
			if err := mend(t.Context()); err != nil || !lineSolvable(w.puzzle) || w.puzzle.Check(w.puzzle.Solution) != nil {
				t.Fatalf("seed %d: no repair, with error %v", seed, err)
			}
		}
		if results[0].work() != results[1].work() || !reflect.DeepEqual(results[0].puzzle, results[1].puzzle) {
			t.Errorf("seed %d: the cache changed the repair", seed)
		}
	}
}

func TestNoChangeAndNoGivenIsNeedless(t *testing.T) {
	for seed := range 60 {
		p := static(seed, 12)
		redrawn := mustBeFair(t, p, Options{}).Solution
		for _, square := range puzzle.Differences(p.Solution, redrawn) {
			undone := redrawn.Clone()
			undone.Set(square.Row, square.Col, p.Solution.At(square.Row, square.Col))
			if lineSolvable(puzzle.NewNonogram(undone, p.Palette)) && pieces(undone) <= max(pieces(redrawn), pieces(p.Solution)) {
				t.Errorf("seed %d: %v need not change", seed, square)
			}
		}
		fair := mustBeFair(t, p, Options{Givens: true})
		for cell := 0; fair.Givens != nil && cell < len(fair.Givens.Cells); cell++ {
			given := fair.Givens.Cells[cell]
			if fair.Givens.Cells[cell] = puzzle.Unknown; given != puzzle.Unknown && lineSolvable(fair) {
				t.Errorf("seed %d: cell %d need not be given", seed, cell)
			}
			fair.Givens.Cells[cell] = given
		}
	}
}

func TestTheCheapestCellIsChanged(t *testing.T) {
	for _, cheap := range []int{1, 2} {
		cost := []uint8{200, 200, 200, 200}
		cost[cheap] = 1
		p := fixture.Nonogram("X.", ".X")
		got := puzzle.Differences(p.Solution, mustBeFair(t, p, Options{Cost: cost}).Solution)
		if want := []puzzle.Square{{Row: cheap / 2, Col: cheap % 2}}; !slices.Equal(got, want) {
			t.Errorf("changed %v, want %v", got, want)
		}
	}
}

func TestAThinOutlineStaysInOnePiece(t *testing.T) {
	p := fixture.Nonogram("....X....", "...X.X...", "..X...X..", ".X.....X.", "X.......X", ".X.....X.", "..X...X..", "...X.X...", "....X....", ".....X...", "......X..", ".......XX")
	if fair := mustBeFair(t, p, Options{}); pieces(fair.Solution) != 1 || pieces(fixture.Grid("X.X", "X..")) != 2 {
		t.Errorf("got %q", p.Lines(fair.Solution))
	}
}

func TestCuts(t *testing.T) {
	for want, pictures := range map[bool][][]string{
		true:  {{"X..", ".X.", "..X"}, {"...", "XXX", "..."}, {"a.b", ".ab", "ba."}},
		false: {{"X..", ".X.", "..."}, {"...", "XXX", "XXX"}, {".X.", "XX.", "..."}, {"XXX", "...", "XXX"}},
	} {
		for _, rows := range pictures {
			if cuts(fixture.Grid(rows...), 4) != want {
				t.Errorf("the middle of %q: want %v", rows, want)
			}
		}
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Fair(ctx, static(1, 20), rng.New(1), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
