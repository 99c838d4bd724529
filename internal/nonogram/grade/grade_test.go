package grade

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// randomPuzzle has any shape, colours and givens, and often several solutions.
func randomPuzzle(seed int) *puzzle.Nonogram {
	random := rng.New(1, seed)
	p := fixture.RandomNonogram(random, 1+random.IntN(12), 1+random.IntN(12), 1+seed%3/2*random.IntN(4), 0.3+0.4*random.Float64())
	if seed%5 == 0 {
		p.Givens = puzzle.NewGrid(p.Solution.Width, p.Solution.Height, puzzle.Unknown)
		cell := random.IntN(len(p.Givens.Cells))
		p.Givens.Cells[cell] = p.Solution.Cells[cell]
	}
	return p
}

func seeds() int {
	if testing.Short() {
		return 150
	}
	return 500
}

// slowLogic follows the definitions, with no short cuts.
func slowLogic(p *puzzle.Nonogram) (puzzle.Logic, *puzzle.Grid) {
	g := line.New(p)
	if g.Propagate(); g.Undecided() == 0 {
		return puzzle.Direct, g.Picture()
	}
	for progress := true; progress; {
		progress = false
		for cell := range p.Solution.Cells {
			for value := range puzzle.Cell(p.Palette.InkCount() + 1) {
				mark := g.Mark()
				refuted := g.Set(cell, value) && !g.Propagate()
				if g.Undo(mark); refuted {
					progress = g.Restrict(cell, ^line.Only(value)) && g.Propagate()
				}
			}
		}
	}
	if g.Undecided() == 0 {
		return puzzle.Lookahead, g.Picture()
	}
	return puzzle.Search, g.Picture()
}

func mustGrade(t *testing.T, p *puzzle.Nonogram) puzzle.Grade {
	t.Helper()
	grade, err := Grade(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return grade
}

func TestGradeFollowsTheDefinitionsInEverySymmetry(t *testing.T) {
	seen := map[puzzle.Difficulty]int{}
	for seed := range seeds() {
		p := randomPuzzle(seed)
		grade := mustGrade(t, p)
		seen[grade.Difficulty]++
		if logic, _ := slowLogic(p); grade.Logic != logic {
			t.Fatalf("seed %d: the logic is %s, want %s", seed, grade.Logic, logic)
		}
		p.Solution = nil
		for s := range puzzle.Symmetries {
			if turned := mustGrade(t, p.Turned(s)); turned != grade {
				t.Fatalf("seed %d, symmetry %d: the grade is %v, want %v", seed, s, turned, grade)
			}
		}
	}
	for d := puzzle.Easy; d <= puzzle.Extreme; d++ {
		if seen[d] == 0 && !testing.Short() {
			t.Errorf("no puzzle was %s", d)
		}
	}
}

func TestSizeAloneDoesNotRaiseTheScore(t *testing.T) {
	small := fixture.Nonogram("X..X.", "XXXXX", "X.X.X", "XXXXX", ".X...")
	const scale = 20
	large := puzzle.NewGrid(5*scale, 5*scale, puzzle.Paper)
	for cell := range large.Cells {
		large.Cells[cell] = small.Solution.At(cell/large.Width/scale, cell%large.Width/scale)
	}
	if grade := mustGrade(t, puzzle.NewNonogram(large, small.Palette)); grade.Difficulty != puzzle.Easy {
		t.Errorf("an easy picture at %d times the size is %v", scale, grade)
	}
}

func TestStepsAreTrueAndReachWhatTheLogicDoes(t *testing.T) {
	for seed := range seeds() {
		p := randomPuzzle(seed)
		steps, reached, err := Steps(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		logic, want := slowLogic(p)
		replayed := p.Givens.Clone()
		if replayed == nil {
			replayed = puzzle.NewGrid(want.Width, want.Height, puzzle.Unknown)
		}
		deepest := puzzle.Direct
		for _, step := range steps {
			if step.Logic != puzzle.Direct {
				deepest = step.Logic
			}
			for _, placed := range step.Placed {
				if replayed.At(placed.Square.Row, placed.Square.Col) != puzzle.Unknown {
					t.Fatalf("seed %d: %q places %v again", seed, step.Text, placed.Square)
				}
				replayed.Set(placed.Square.Row, placed.Square.Col, placed.Cell)
			}
		}
		if deepest != logic || puzzle.Differences(reached, want) != nil || puzzle.Differences(replayed, want) != nil {
			t.Fatalf("seed %d: %s steps reach %q, want %s and %q", seed, deepest, p.Lines(replayed), logic, p.Lines(want))
		}
	}
}

func TestWording(t *testing.T) {
	for _, c := range []struct{ picture, marks, want string }{
		{"....", "????", "there are no blocks, so squares 1 to 4 are empty"},
		{"XX.X", "????", "the clue needs the whole line, so squares 1, 2 and 4 are filled, and square 3 is empty"},
		{".XX.", "?XX?", "every block is in place, so squares 1 and 4 are empty"},
		{"XXX..", "?????", "the 3 lies somewhere in squares 1 to 5 and always covers the middle square, so square 3 is filled"},
		{"XX..XX..", "X???????", "the first 2 fits only in squares 1 and 2, so square 2 is filled, and square 3 is empty"},
		{"XX..", "X???", "the clue fits the marks in only one way, so square 2 is filled, and squares 3 and 4 are empty"},
		{"XXX.....", "?X??????", "the marks keep the 3 within squares 1 to 4, where it always covers the middle 2 squares, so square 3 is filled"},
		{".XX...", "??X???", "the blocks can reach only part of the line, so squares 1, 5 and 6 are empty"},
		{"XX..XX....", "????XX????", "all ways of fitting the clue to the marks have something in common, so squares 4 and 7 are empty"},
		{"a.b", "???", "each colour can go only where its blocks fit, so square 3 cannot be colour a, and square 1 cannot be colour b"},
		{"c..", "???", "each colour can go only where its blocks fit, so no cell can have a colour that the clue lacks"},
	} {
		p := fixture.Nonogram(c.picture)
		p.Givens = fixture.Grid(c.marks)
		tutor := newTutor(p)
		want := "Row 1 (" + p.Rows[0].Text(p.Palette) + "): " + c.want + "."
		if got := tutor.explain(0, tutor.simplestMove(0)).Text; got != want {
			t.Errorf("%s:\n got %s\nwant %s", c.marks, got, want)
		}
	}
}

func TestContradiction(t *testing.T) {
	p := fixture.Nonogram("XX", "..")
	p.Columns[0] = nil
	if _, err := Grade(t.Context(), p); !errors.Is(err, ErrNoSolution) {
		t.Errorf("Grade gave %v", err)
	}
	steps, _, err := Steps(t.Context(), p)
	if err != nil || !strings.Contains(steps[len(steps)-1].Text, "no solution") {
		t.Errorf("Steps gave %v, %v", steps, err)
	}
}

func TestStall(t *testing.T) {
	got, err := Stall(t.Context(), fixture.Nonogram("X..", ".X.", "..."))
	if want := fixture.Grid("??.", "??.", "..."); err != nil || puzzle.Differences(got, want) != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := randomPuzzle(1)
	_, gradeErr := Grade(ctx, p)
	_, _, stepsErr := Steps(ctx, p)
	_, stallErr := Stall(ctx, p)
	for _, err := range []error{gradeErr, stepsErr, stallErr} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}

// People take about a minute at 10x10, and six at 20x20. Static is slower than pictures, but not ten times.
func TestMinutesAreOfTheRightSize(t *testing.T) {
	for inks := 1; inks <= 2; inks++ {
		for side, typical := range map[int]float64{5: 0.2, 10: 1.1, 20: 6, 40: 25} {
			minutes := mustGrade(t, fixture.RandomNonogram(rng.New(2, side), side, side, inks, 0.75)).Minutes
			if minutes < typical/2 || minutes > 10*typical {
				t.Errorf("%d inks at side %d: %v minutes", inks, side, minutes)
			}
		}
	}
}

func TestTheSameScoreIsHarderInASmallerPuzzle(t *testing.T) {
	for side, want := range map[int]puzzle.Difficulty{10: puzzle.Hard, 20: puzzle.Medium, 40: puzzle.Easy} {
		p := puzzle.NewNonogram(puzzle.NewGrid(side, side, puzzle.Black), puzzle.Palette{})
		if got := Difficulty(p, 15, Side(p)); got != want {
			t.Errorf("a score of 15 at side %d is %s, want %s", side, got, want)
		}
	}
}
