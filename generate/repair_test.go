package generate_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func TestRepairListsItsChangesAndKeepsTheRest(t *testing.T) {
	for seed := range 24 {
		p := fixture.RandomNonogram(rng.New(3, seed), 9, 7, 1+seed%3, 0.35)
		p.Title, p.Givens = "Static", puzzle.NewGrid(9, 7, puzzle.Unknown)
		p.Givens.Cells[seed] = p.Solution.Cells[seed]
		mode := []generate.RepairMode{generate.RepairPixels, generate.RepairGivens}[seed%2]
		made, err := generate.Repair(t.Context(), p, generate.RepairOptions{Mode: mode})
		if err != nil {
			t.Fatal(err)
		}
		picture, givens := p.Solution.Clone(), p.Givens.Clone()
		for _, c := range made.Changes {
			if c.From != picture.At(c.Square.Row, c.Square.Col) || c.Given != (mode == generate.RepairGivens) {
				t.Errorf("seed %d: %s made %+v", seed, mode, c)
			}
			if picture.Set(c.Square.Row, c.Square.Col, c.To); c.Given {
				givens.Set(c.Square.Row, c.Square.Col, c.To)
			}
		}
		fair := made.Puzzle.(*puzzle.Nonogram)
		if puzzle.Differences(picture, fair.Solution) != nil || puzzle.Differences(givens, fair.Givens) != nil {
			t.Errorf("seed %d: the changes do not lead to the puzzle", seed)
		}
		if fair.Title != p.Title || len(fair.Palette.Inks) != len(p.Palette.Inks) || fair.Difficulty != made.Grade.Difficulty {
			t.Errorf("seed %d: got %+v", seed, made)
		}
		if again, err := generate.Repair(t.Context(), fair, generate.RepairOptions{}); err != nil || again.Changes != nil {
			t.Errorf("seed %d: a second repair gave %v, %v", seed, again.Changes, err)
		}
	}
}

func TestRepairWithoutTheRightPicture(t *testing.T) {
	for want, stored := range map[string]*puzzle.Grid{"no solution is stored": nil, "stored solution is wrong": fixture.Grid("XX", "..")} {
		p := fixture.Nonogram("X.", ".X")
		p.Solution = stored
		made, err := generate.Repair(t.Context(), p, generate.RepairOptions{})
		if err != nil || len(made.Changes) != 1 || p.Check(made.Original) != nil || !strings.Contains(made.Warning, want) {
			t.Errorf("got %+v, %v; want %q", made, err, want)
		}
	}
}

func TestRepairWarnsWhenItRedrawsMuchOfTheInk(t *testing.T) {
	diagonal := puzzle.NewGrid(12, 12, puzzle.Paper)
	for i := range 12 {
		diagonal.Set(i, i, puzzle.Black)
	}
	for mode, want := range map[generate.RepairMode]bool{generate.RepairPixels: true, generate.RepairGivens: false} {
		made, err := generate.Repair(t.Context(), puzzle.NewNonogram(diagonal, puzzle.Palette{}), generate.RepairOptions{Mode: mode})
		if err != nil || strings.Contains(made.Warning, "with givens") != want {
			t.Errorf("%s: got %q, %v", mode, made.Warning, err)
		}
	}
}

func TestRepairRefuses(t *testing.T) {
	p := fixture.Nonogram("X.", ".X")
	var unfair *generate.UnfairError
	if _, err := generate.Repair(t.Context(), p, generate.RepairOptions{Mode: generate.RepairNone}); !errors.As(err, &unfair) {
		t.Errorf("without repair: %v", err)
	}
	p.Rows[0] = nil
	var none *generate.NoSolutionError
	if _, err := generate.Repair(t.Context(), p, generate.RepairOptions{}); !errors.As(err, &none) || none.Reason == "" {
		t.Errorf("with broken clues: %v", err)
	}
	if _, err := generate.Repair(t.Context(), nil, generate.RepairOptions{}); err == nil {
		t.Error("no puzzle was repaired")
	}
}
