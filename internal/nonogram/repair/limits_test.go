package repair

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// openCells counts, by brute force, what direct logic leaves of a picture's puzzle.
func openCells(picture *puzzle.Grid, palette puzzle.Palette) (open int) {
	for _, cell := range fixture.LineLogic(puzzle.NewNonogram(picture, palette)).Cells {
		if cell == puzzle.Unknown {
			open++
		}
	}
	return open
}

// canBeFair tries every value on the free cells from one on.
func canBeFair(picture *puzzle.Grid, palette puzzle.Palette, locked []bool, from int) bool {
	at := slices.Index(locked[from:], false)
	if at < 0 {
		return !Uniform(picture) && lineSolvable(puzzle.NewNonogram(picture, palette))
	}
	for value := range puzzle.Cell(palette.InkCount() + 1) {
		if picture.Cells[from+at] = value; canBeFair(picture, palette, locked, from+at+1) {
			return true
		}
	}
	return false
}

func TestLocksAreKeptAndDefeatRepairOnlyWhenTheyMust(t *testing.T) {
	outcomes := map[error]int{}
	for seed := range fixture.Rounds(300) {
		random := rng.New(4, seed)
		p := fixture.RandomNonogram(random, 3+random.IntN(4), 3+random.IntN(4), 1+seed%2, 0.3)
		if lineSolvable(p) {
			continue
		}
		locked := slices.Repeat([]bool{true}, len(p.Solution.Cells))
		for range random.IntN(7) {
			locked[random.IntN(len(locked))] = false
		}
		fair, _, err := Fair(t.Context(), p, random, Options{Locked: locked})
		outcomes[err]++
		if possible := canBeFair(p.Solution.Clone(), p.Palette, locked, 0); possible != (err == nil) || !possible && !errors.Is(err, ErrImpossible) {
			t.Fatalf("seed %d: possible is %v, but the error is %v", seed, possible, err)
		}
		for cell := 0; err == nil && cell < len(locked); cell++ {
			if locked[cell] && fair.Solution.Cells[cell] != p.Solution.Cells[cell] || !lineSolvable(fair) {
				t.Fatalf("seed %d: %q became %q", seed, p.Lines(p.Solution), p.Lines(fair.Solution))
			}
		}
	}
	if outcomes[nil] < 10 || outcomes[ErrImpossible] < 10 {
		t.Errorf("the outcomes are one-sided: %v", outcomes)
	}
}

func TestALockedFrameIsKept(t *testing.T) {
	for seed := range 20 {
		p := fixture.RandomNonogram(rng.New(5, seed), 10, 10, 1, 0.35)
		locked := make([]bool, 100)
		for cell := range locked {
			locked[cell] = cell/10%9 == 0 || cell%10%9 == 0
		}
		for _, square := range puzzle.Differences(p.Solution, mustBeFair(t, p, Options{Locked: locked, Target: puzzle.Difficulty(seed % 4)}).Solution) {
			if locked[10*square.Row+square.Col] {
				t.Errorf("seed %d: %v changed", seed, square)
			}
		}
	}
}

func TestASymmetricPictureStaysSymmetric(t *testing.T) {
	repaired := 0
	for seed := range 60 {
		// The picture lies off centre, with a blank last column.
		half, picture := fixture.RandomNonogram(rng.New(6, seed), 6, 10, 1+seed%2, 0.35).Solution, puzzle.NewGrid(12, 10, puzzle.Paper)
		for cell, value := range half.Cells {
			picture.Set(cell/6, cell%6, value)
			picture.Set(cell/6, 10-cell%6, value)
		}
		p := puzzle.NewNonogram(picture.Turned(puzzle.Symmetry(seed%8)), fixture.Palette(1+seed%2))
		fair := mustBeFair(t, p, Options{Target: puzzle.Difficulty(seed % 4)})
		if axesOf(fair.Solution) != axesOf(p.Solution) || axesOf(p.Solution) == (axes{}) {
			t.Errorf("seed %d: %q became %q", seed, p.Lines(p.Solution), p.Lines(fair.Solution))
		}
		repaired += min(len(puzzle.Differences(p.Solution, fair.Solution)), 1)
	}
	if repaired < 30 {
		t.Errorf("only %d needed repair", repaired)
	}
}

// Here the eyes are all that is ambiguous, so that erasing one would be the shortest repair.
func TestEyesAreSpared(t *testing.T) {
	for _, p := range []*puzzle.Nonogram{
		fixture.Nonogram("XXXXXXXXX", "X.......X", "X.X.....X", "X.....X.X", "X.......X", "X.......X", "XXXXXXXXX"),
		fixture.Nonogram("X....", ".....", "..X..", ".....", "....X"),
	} {
		marks := smallMarks(p.Solution)
		if lineSolvable(p) {
			t.Errorf("%q needs no repair", p.Lines(p.Solution))
		}
		for _, square := range puzzle.Differences(p.Solution, mustBeFair(t, p, Options{}).Solution) {
			if marks[square.Row*p.Solution.Width+square.Col] {
				t.Errorf("%v of %q changed", square, p.Lines(p.Solution))
			}
		}
	}
}

func TestSuggestionsAgreeWithBruteForceAndLeadToAFairPuzzle(t *testing.T) {
	for seed := range fixture.Rounds(60) {
		random := rng.New(7, seed)
		p := fixture.RandomNonogram(random, 3+random.IntN(4), 3+random.IntN(4), 1+seed%2, 0.3)
		cells, inks := len(p.Solution.Cells), p.Palette.InkCount()
		for taken := 0; ; taken++ {
			all, err := Suggest(t.Context(), p, rng.New(1), 1000, Options{})
			if err != nil || taken > cells*inks || len(all) != cells*inks*min(openCells(p.Solution, p.Palette), 1) {
				t.Fatalf("seed %d: %d suggestions after %d edits, with error %v", seed, len(all), taken, err)
			}
			if len(all) == 0 {
				break
			}
			for i, s := range slices.Backward(all) {
				edited := p.Solution.Clone()
				edited.Cells[s.Cell] = s.Value
				if taken == 0 && s.Open != openCells(edited, p.Palette) || s.Open == 0 && i > 0 && all[i-1].Open > 0 {
					t.Fatalf("seed %d: suggestion %d is %+v for %q", seed, i, s, p.Lines(p.Solution))
				}
				if i == 0 {
					p = puzzle.NewNonogram(edited, p.Palette)
				}
			}
		}
	}
}

func TestAnEditBesideAnEyeShowsMore(t *testing.T) {
	w := newWorkshop(fixture.Nonogram("XXXXXXX", ".......", ".......", "..X....", "......."), nil, Options{})
	if beside, elsewhere := w.visibility(edit{24, puzzle.Black}), w.visibility(edit{10, puzzle.Black}); beside < 2*elsewhere {
		t.Errorf("growing the eye shows %d, and thickening the line %d", beside, elsewhere)
	}
}

func TestTheOutlineCatKeepsItsEyes(t *testing.T) {
	fixture.Long(t)
	text, err := os.ReadFile(fixture.Corpus(t, "cases", "outline-cat.txt"))
	if err != nil {
		t.Fatal(err)
	}
	cat := fixture.Nonogram(strings.Fields(string(text))...)
	eyes := make([]bool, len(cat.Solution.Cells))
	for cell := range eyes {
		eyes[cell] = cell/25 >= 5 && cell/25 < 9 && cell%25 >= 4 && cell%25 < 15
	}
	led := cat
	for edits := 0; !lineSolvable(led); edits++ {
		best, err := Suggest(t.Context(), led, rng.New(0), 1, Options{})
		if err != nil || edits == 45 {
			t.Fatalf("after %d edits: %v", edits, err)
		}
		picture := led.Solution.Clone()
		picture.Cells[best[0].Cell] = best[0].Value
		led = puzzle.NewNonogram(picture, led.Palette)
	}
	for _, fair := range []*puzzle.Nonogram{led, mustBeFair(t, cat, Options{Locked: eyes}), mustBeFair(t, cat, Options{Thorough: true})} {
		for _, square := range puzzle.Differences(cat.Solution, fair.Solution) {
			if eyes[square.Row*25+square.Col] && cat.Solution.At(square.Row, square.Col) == puzzle.Black {
				t.Errorf("%v of an eye is gone", square)
			}
		}
	}
}

func TestSuggestionsKeepToLocksAndLeadToAFairPuzzle(t *testing.T) {
	led := 0
	for seed := range fixture.Rounds(40) {
		random := rng.New(8, seed)
		p := fixture.RandomNonogram(random, 6, 6, 1+seed%2, 0.3)
		locked := make([]bool, 36)
		for cell := range locked {
			locked[cell] = random.IntN(3) > 0
		}
		for taken := 0; ; taken++ {
			best, err := Suggest(t.Context(), p, rng.New(1), 3, Options{Locked: locked})
			if len(best) == 0 && (err == nil || isBlocked(err) && taken == 0) {
				led += min(taken, 1)
				break
			}
			if err != nil || taken > 72 || slices.ContainsFunc(best, func(s Suggestion) bool { return locked[s.Cell] }) {
				t.Fatalf("seed %d: after %d edits, got %v, %v", seed, taken, best, err)
			}
			picture := p.Solution.Clone()
			picture.Cells[best[0].Cell] = best[0].Value
			p = puzzle.NewNonogram(picture, p.Palette)
		}
	}
	if led < min(10, fixture.Rounds(10)) {
		t.Errorf("only %d puzzles needed edits", led)
	}
}
