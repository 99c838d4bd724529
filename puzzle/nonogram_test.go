package puzzle_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// wantError checks that err mentions want or, if want is empty, that it is nil.
func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want %q", err, want)
	}
}

func TestCluesOfAColourPicture(t *testing.T) {
	n := fixture.Nonogram("abb.b", ".....", "aa.aa")
	var got []string
	for _, clue := range append(n.Rows, n.Columns...) {
		got = append(got, clue.Text(n.Palette))
	}
	want := []string{"1a 2b 1b", "0", "2a 2a", "1a 1a", "1b 1a", "1b", "1a", "1b 1a"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got clues %q, want %q", got, want)
	}
	if got := n.Rows[0].MinLength(); got != 5 {
		t.Errorf("1a 2b 1b needs %d cells, want 5", got)
	}
}

func TestNonogramCheck(t *testing.T) {
	n := fixture.Nonogram("X.", ".X")
	given := *n
	given.Givens = fixture.Grid("X?", "??")
	for _, c := range []struct {
		puzzle   *puzzle.Nonogram
		solution puzzle.Solution
		want     string
	}{
		{n, fixture.Grid("X.", ".X"), ""},
		{n, fixture.Grid(".X", "X."), ""},
		{n, fixture.Grid("XX", ".X"), "row 1 reads 2, but its clue is 1"},
		{n, fixture.Grid("X.", "X."), "column 1 reads 2"},
		{n, fixture.Grid("X?", ".X"), "neither paper nor"},
		{n, fixture.Grid("X.."), "is 3x1, but the puzzle is 2x2"},
		{n, fixture.Board("1"), "must be a grid"},
		{n, nil, "must be a grid"},
		{&given, fixture.Grid(".X", "X."), "row 1, column 1 differs"},
	} {
		wantError(t, c.puzzle.Check(c.solution), c.want)
	}
}

func TestNonogramValidate(t *testing.T) {
	for want, spoil := range map[string]func(*puzzle.Nonogram){
		"":                  func(n *puzzle.Nonogram) { n.Rows[0][0].Length = 40 },
		"each side must be": func(n *puzzle.Nonogram) { n.Columns = nil },
		"a block of 0":      func(n *puzzle.Nonogram) { n.Rows[0][0].Length = 0 },
		"in ink 3":          func(n *puzzle.Nonogram) { n.Columns[1][0].Ink = 3 },
		"but not x":         func(n *puzzle.Nonogram) { n.Palette.Inks[0].Letter = 'x' },
		"two colours":       func(n *puzzle.Nonogram) { n.Palette.Inks[0].Letter = 'b' },
		"holds 1 squares":   func(n *puzzle.Nonogram) { n.Solution.Cells = n.Solution.Cells[:1] },
		"givens is 1x1":     func(n *puzzle.Nonogram) { n.Givens = fixture.Grid("?") },
	} {
		n := fixture.Nonogram("ab", ".b")
		spoil(n)
		wantError(t, n.Validate(), want)
	}
}

func TestTurningKeepsTheTask(t *testing.T) {
	for seed := range uint64(200) {
		random := rng.New(seed)
		n := fixture.RandomNonogram(random, 1+random.IntN(7), 1+random.IntN(7), 1+random.IntN(3), 0.6)
		n.Givens = puzzle.NewGrid(n.Solution.Width, n.Solution.Height, puzzle.Unknown)
		n.Givens.Cells[0] = n.Solution.Cells[0]
		for s := range puzzle.Symmetries {
			turned := n.Turned(s)
			if err := turned.Check(turned.Solution); err != nil {
				t.Fatalf("seed %d, symmetry %d: %v", seed, s, err)
			}
			if turned.Fingerprint() != n.Fingerprint() {
				t.Fatalf("seed %d, symmetry %d: the fingerprint changed", seed, s)
			}
		}
	}
}

func TestSymmetriesDoWhatTheySay(t *testing.T) {
	n := fixture.Nonogram("XX.", "..X")
	for s, want := range map[puzzle.Symmetry]string{
		puzzle.Mirror: ".XX/X..", puzzle.Flip: "..X/XX.", puzzle.Transpose: "X./X./.X", puzzle.Transpose | puzzle.Mirror: ".X/.X/X.",
	} {
		if got := strings.Join(n.Lines(n.Solution.Turned(s)), "/"); got != want {
			t.Errorf("symmetry %d gives %s, want %s", s, got, want)
		}
	}
}

func TestFingerprintTellsTasksApart(t *testing.T) {
	given := fixture.Nonogram("ab.", ".bb")
	given.Givens = fixture.Grid("a??", "???")
	seen := map[puzzle.Fingerprint]int{}
	for i, p := range []puzzle.Puzzle{
		given, fixture.Nonogram("ab.", ".bb"), fixture.Nonogram("ab.", ".ba"), fixture.Nonogram("XX.", ".XX"),
		&puzzle.Knight{Board: fixture.Board("1 . .", ". . .")},
		&puzzle.Knight{Board: fixture.Board(". 1 .", ". . .")},
		&puzzle.Knight{Board: fixture.Board(". 1 .", ". . ."), Closed: true},
	} {
		if earlier, ok := seen[p.Fingerprint()]; ok {
			t.Errorf("puzzles %d and %d share a fingerprint", earlier, i)
		}
		seen[p.Fingerprint()] = i
	}
	if _, ok := seen[fixture.Nonogram("ba.", ".aa").Fingerprint()]; !ok {
		t.Error("swapping two inks changed the fingerprint")
	}
}

func TestCheckAndDifferencesSurviveWhatIsMissing(t *testing.T) {
	grid, board := fixture.Grid("X."), puzzle.NewBoard(1, 1)
	for p, s := range map[puzzle.Puzzle]puzzle.Solution{
		(*puzzle.Nonogram)(nil): grid, new(puzzle.Nonogram): new(puzzle.Grid),
		(*puzzle.Knight)(nil): board, new(puzzle.Knight): board,
	} {
		if p.Check(s) == nil {
			t.Errorf("%#v has a solution", p)
		}
	}
	unsolved := fixture.Nonogram("X.").WithAnswer(nil)
	if puzzle.Differences(unsolved.Answer(), grid) != nil || puzzle.Differences(grid, unsolved.Answer()) != nil {
		t.Error("a missing solution differs on some squares")
	}
}
