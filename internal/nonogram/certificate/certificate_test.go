package certificate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/drattest"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// written returns a formula, and what a reader of its text gets.
func written(t *testing.T, p *puzzle.Nonogram, forbidden *puzzle.Grid) (*Formula, drattest.Formula) {
	t.Helper()
	var text strings.Builder
	f, err := New(p, forbidden)
	if err == nil {
		err = f.Write(&text)
	}
	parsed, parseErr := drattest.Parse(text.String())
	if err := errors.Join(err, parseErr); err != nil {
		t.Fatal(err)
	}
	return f, parsed
}

// spoil gives some puzzles a given, which may be wrong, and some a changed clue.
func spoil(random *rand.Rand, p *puzzle.Nonogram) {
	width, height := p.Size()
	if random.IntN(3) == 0 {
		p.Givens = puzzle.NewGrid(width, height, puzzle.Unknown)
		p.Givens.Cells[random.IntN(width*height)] = puzzle.Cell(random.IntN(p.Palette.InkCount() + 1))
	}
	switch clue := p.Rows[random.IntN(height)]; {
	case len(clue) > 0 && random.IntN(8) == 0:
		clue[0].Length++
	case random.IntN(4) == 0:
		slices.Reverse(clue)
	}
}

// bruteForce tries every picture, and spells each solution as its true cell variables.
func bruteForce(p *puzzle.Nonogram) (solutions []string) {
	width, height := p.Size()
	picture := puzzle.NewGrid(width, height, puzzle.Paper)
	var extend func(cell int, variables []int)
	extend = func(cell int, variables []int) {
		if cell == width*height {
			if p.Check(picture) == nil {
				solutions = append(solutions, fmt.Sprint(slices.Sorted(slices.Values(variables))))
			}
			return
		}
		picture.Cells[cell] = puzzle.Paper
		extend(cell+1, variables)
		for ink := range p.Palette.InkCount() {
			picture.Cells[cell] = puzzle.Cell(ink + 1)
			extend(cell+1, append(variables, ink*width*height+cell+1))
		}
	}
	extend(0, nil)
	slices.Sort(solutions)
	return solutions
}

func TestModelsAreExactlyTheSolutions(t *testing.T) {
	shapes := [][3]int{{3, 3, 1}, {5, 2, 1}, {2, 5, 1}, {4, 3, 1}, {7, 1, 1}, {3, 2, 2}, {2, 4, 2}, {2, 3, 3}, {1, 1, 1}}
	var verdicts [3]int
	for seed := range fixture.Rounds(200) {
		random, shape := rng.New(1, seed), shapes[seed%len(shapes)]
		p := fixture.RandomNonogram(random, shape[0], shape[1], shape[2], 0.4)
		spoil(random, p)
		want := bruteForce(p)
		verdicts[min(len(want), 2)]++
		models := func(forbidden *puzzle.Grid) (got []string) {
			_, parsed := written(t, p, forbidden)
			for _, model := range parsed.Models() {
				got = append(got, fmt.Sprint(slices.DeleteFunc(model, func(v int) bool { return v > shape[0]*shape[1]*shape[2] })))
			}
			return slices.Sorted(slices.Values(got))
		}
		if got := models(nil); !slices.Equal(got, want) {
			t.Fatalf("seed %d: the models are %v, and the solutions %v", seed, got, want)
		}
		if p.Check(p.Solution) == nil && len(models(p.Solution)) != len(want)-1 {
			t.Fatalf("seed %d: forbidding one of %v leaves %v", seed, want, models(p.Solution))
		}
	}
	if slices.Min(verdicts[:]) == 0 {
		t.Errorf("puzzles with no, one and more solutions: %v", verdicts)
	}
}

func TestOnlyTheLastClauseDependsOnTheSolution(t *testing.T) {
	p := fixture.Nonogram("XX.", ".XX")
	_, clues := written(t, p, nil)
	_, whole := written(t, p, p.Solution)
	if want := append(clues.Clauses, []int{-1, -2, 3, 4, -5, -6}); !slices.EqualFunc(whole.Clauses, want, slices.Equal) {
		t.Errorf("got %v, want %v", whole.Clauses, want)
	}
}

// needsSearch inks a random picture until it has one solution, which line logic seldom finds.
func needsSearch(t *testing.T, random *rand.Rand, side, inks int, density float64) *puzzle.Nonogram {
	for p := fixture.RandomNonogram(random, side, side, inks, density); ; p = puzzle.NewNonogram(p.Solution, p.Palette) {
		found := search.Find(t.Context(), p, search.Options{Limit: 2, Near: p.Solution}).Solutions
		if len(found) < 2 {
			return p
		}
		differences := puzzle.Differences(found[0], found[1])
		at := differences[random.IntN(len(differences))]
		p.Solution.Set(at.Row, at.Col, puzzle.Cell(1+random.IntN(inks)))
	}
}

func TestProofsAreCheckedAndFitNoOtherPuzzle(t *testing.T) {
	var unique, none, steps int
	for seed := range fixture.Rounds(60) {
		random, inks := rng.New(2, seed), []int{1, 1, 2, 3}[seed%4]
		p := needsSearch(t, random, 8+random.IntN(9), inks, 0.35-0.05*float64(inks))
		spoil(random, p)
		var forbidden *puzzle.Grid
		found := search.Find(t.Context(), p, search.Options{Limit: 2}).Solutions
		if len(found) > 0 {
			forbidden = found[0]
		}
		f, parsed := written(t, p, forbidden)
		var proof strings.Builder
		err := f.Refute(t.Context(), &proof)
		if len(found) == 2 && errors.Is(err, ErrSatisfiable) {
			continue
		}
		if err := errors.Join(err, parsed.Check(proof.String())); err != nil || len(found) == 2 {
			t.Fatalf("seed %d, with %d solutions: %v", seed, len(found), err)
		}
		steps += strings.Count(proof.String(), "\n")
		if forbidden == nil {
			none++
			continue
		}
		// The same proof must fail for the clues of another picture, which has a model.
		unique++
		other := forbidden.Clone()
		other.Cells[0] = 1 - min(other.Cells[0], 1)
		if _, changed := written(t, puzzle.NewNonogram(other, p.Palette), forbidden); changed.Check(proof.String()) == nil {
			t.Fatalf("seed %d: the proof holds with a clue changed", seed)
		}
	}
	if t.Log(unique, none, steps); unique < 3 || none < 3 || steps < 10*unique {
		t.Errorf("only %d unique puzzles, %d with no solution, and %d steps", unique, none, steps)
	}
}

type fullDisk struct{}

var errFull = errors.New("full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestStopsAndLimits(t *testing.T) {
	p := fixture.Nonogram("XX.", "XXX")
	f, parsed := written(t, p, p.Solution)
	if err := f.Refute(t.Context(), fullDisk{}); !errors.Is(err, errFull) || !errors.Is(f.Write(fullDisk{}), errFull) {
		t.Errorf("on a full disk: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var proof strings.Builder
	if err := f.Refute(ctx, &proof); !errors.Is(err, context.Canceled) || parsed.Check(proof.String()) == nil {
		t.Errorf("when cancelled: %v, after %q", err, &proof)
	}
	if _, err := New(fixture.RandomNonogram(rng.New(3), 300, 300, 1, 0.5), nil); err == nil {
		t.Error("a formula past the limit was made")
	}
}
