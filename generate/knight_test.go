package generate_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/plain"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func makeKnights(t *testing.T, options generate.KnightOptions) (puzzles []*puzzle.Knight, warnings []string) {
	t.Helper()
	for made, err := range generate.Knights(t.Context(), options) {
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, made.Puzzle.(*puzzle.Knight))
		if made.Warning != "" {
			warnings = append(warnings, made.Warning)
		}
	}
	return puzzles, warnings
}

func countKnightSolutions(t *testing.T, k *puzzle.Knight) int {
	t.Helper()
	outcome, err := search.Find(t.Context(), k, search.Options{Limit: 2})
	if err != nil {
		t.Fatal(err)
	}
	return len(outcome.Solutions)
}

func TestKnightsHitTheDifficultyAndShowBothEnds(t *testing.T) {
	for difficulty := puzzle.Easy; difficulty <= puzzle.Expert; difficulty++ {
		for _, size := range [][2]int{{5, 5}, {6, 5}, {8, 8}, {12, 12}} {
			options := generate.KnightOptions{Batch: generate.Batch{Count: 2}, Width: size[0], Height: size[1], Closed: size[0] == 6, Difficulty: difficulty}
			puzzles, warnings := makeKnights(t, options)
			for _, k := range puzzles {
				showsEnds := slices.Contains(k.Board.Steps, 1) && slices.Contains(k.Board.Steps, int32(k.Board.Squares()))
				if k.Difficulty != difficulty || k.Closed != options.Closed || warnings != nil || !showsEnds {
					t.Errorf("asked for %v, got %v with warnings %q:\n%s", difficulty, k.Difficulty, warnings, fixture.Show(k))
				}
				if size[0] > 6 {
					continue
				}
				if solutions, _, _ := plain.Find(t.Context(), k, 2, nil); len(solutions) != 1 {
					t.Errorf("the plain search finds %d solutions of\n%s", len(solutions), fixture.Show(k))
				}
			}
		}
	}
}

func TestKnightsWarnOfADifficultyOutOfReach(t *testing.T) {
	puzzles, warnings := makeKnights(t, generate.KnightOptions{Width: 4, Height: 3, Difficulty: puzzle.Expert})
	if puzzles[0].Difficulty >= puzzle.Expert || len(warnings) != 1 {
		t.Errorf("%v, with warnings %q", puzzles[0].Difficulty, warnings)
	}
}

func TestMinimalKnightsHaveNothingToSpare(t *testing.T) {
	for i := range 4 {
		options := generate.KnightOptions{Batch: generate.Batch{Count: 5}, Width: 7, Height: 6, Minimal: true, Closed: i%2 == 1, Symmetric: i >= 2}
		puzzles, _ := makeKnights(t, options)
		for _, k := range puzzles {
			for cell, step := range k.Board.Steps {
				if step == puzzle.Empty {
					continue
				}
				fewer := &puzzle.Knight{Closed: k.Closed, Board: k.Board.Clone()}
				fewer.Board.Steps[cell] = puzzle.Empty
				if opposite := len(k.Board.Steps) - 1 - cell; options.Symmetric {
					if k.Board.Steps[opposite] == puzzle.Empty {
						t.Fatalf("not symmetric:\n%s", fixture.Show(k))
					}
					fewer.Board.Steps[opposite] = puzzle.Empty
				}
				if countKnightSolutions(t, fewer) != 2 {
					t.Fatalf("step %d can be spared in\n%s", step, fixture.Show(k))
				}
			}
		}
	}
}

func TestKnightsKeepTheHolesAndNumbersOfABoard(t *testing.T) {
	board := fixture.Board("x . . . . x", ". . . . . .", ". . 7 . . .", ". . . . . .", ". . . . . .", ". . . . . .")
	puzzles, _ := makeKnights(t, generate.KnightOptions{Batch: generate.Batch{Count: 5}, Board: board, Symmetric: true})
	for _, k := range puzzles {
		mirrored := k.Board.Turned(puzzle.Mirror)
		samePattern := slices.EqualFunc(k.Board.Steps, mirrored.Steps, func(a, b int32) bool { return min(a, 1) == min(b, 1) })
		if k.Board.At(2, 2) != 7 || k.Board.At(0, 0) != puzzle.Hole || !samePattern {
			t.Errorf("the shape, its number or its symmetry is lost:\n%s", fixture.Show(k))
		}
	}
	tour := puzzles[0].Solution
	puzzles, _ = makeKnights(t, generate.KnightOptions{Board: tour})
	if k := puzzles[0]; !slices.Equal(k.Solution.Steps, tour.Steps) || k.Board.Given() == tour.Given() {
		t.Errorf("a whole tour was not thinned:\n%s", fixture.Show(k))
	}
}

func TestKnightMessagesAreSpeltAlongTheTour(t *testing.T) {
	for message, want := range map[string]string{
		"Knights ride, 2!": "K n i g h t s r i d e 2",
		"Z\u0307o\u0301łw — q\u0303uick l’été":               "Ż ó ł w q\u0303 u i c k l é t é",
		"a roll|ing stone gath|ers no moss at all, dear Tom": "a roll ing stone gath ers no moss at all dear Tom",
	} {
		pieces := strings.Fields(want)
		options := generate.KnightOptions{Message: message}
		if len(pieces) == 13 {
			options.Board = fixture.Board(". . . . .", ". . . . x", ". . . . x")
		}
		puzzles, _ := makeKnights(t, options)
		if saying := norm.NFC.String(strings.ReplaceAll(message, "|", "")); puzzles[0].Description != saying {
			t.Errorf("description %q, want %q", puzzles[0].Description, saying)
		}
		for cell, step := range puzzles[0].Solution.Steps {
			if step != puzzle.Hole && puzzles[0].Letters[cell] != pieces[step-1] {
				t.Errorf("%q: step %d has %q, want %q", message, step, puzzles[0].Letters[cell], pieces[step-1])
			}
		}
	}
}

func TestBadKnightOptionsNameTheCause(t *testing.T) {
	for want, options := range map[string]generate.KnightOptions{
		"not both":                      {Minimal: true, Difficulty: puzzle.Easy},
		"extreme puzzles cannot":        {Difficulty: puzzle.Extreme},
		"the size is 13x13":             {Width: 13, Height: 13},
		"the size is 2000000000x2":      {Width: 2e9, Height: 2},
		"the size is -1x-1":             {Width: -1},
		"the board has 169 squares":     {Board: puzzle.NewBoard(13, 13)},
		"has 9 letters":                 {Message: "Too, short !x"},
		"needs 25, one for each square": {Width: 5, Height: 5, Message: "short"},
		"such as 25 (5x5) or 27 (9x3)":  {Message: strings.Repeat("a", 26)},
		"such as 144 (12x12), or":       {Message: strings.Repeat("a", 500)},
		"no letters":                    {Message: "?!"},
		"because the board's holes are": {Symmetric: true, Board: fixture.Board(". x . . .", ". . . . .", ". . . . .")},
		"the count is -1":               {Batch: generate.Batch{Count: -1}},
	} {
		if err := options.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want one with %q", err, want)
		}
	}
}

func TestKnightsOnABoardWithNoTour(t *testing.T) {
	stuck := fixture.Board("1 . . . .", ". . 4 . .", ". 6 . . .", ". . . . .", ". . . . .")
	for _, options := range []generate.KnightOptions{{Width: 4, Height: 4}, {Width: 5, Height: 5, Closed: true}, {Board: stuck}} {
		for _, err := range generate.Knights(t.Context(), options) {
			if _, ok := errors.AsType[*generate.NoTourError](err); !ok {
				t.Errorf("%+v: error %v", options, err)
			}
		}
	}
}

func TestKnightsDependOnlyOnTheSeed(t *testing.T) {
	batchOf := func(seed uint64, jobs int) []*puzzle.Knight {
		puzzles, _ := makeKnights(t, generate.KnightOptions{Batch: generate.Batch{Seed: seed, Count: 12, Jobs: jobs}, Width: 6, Height: 6, Minimal: true})
		return puzzles
	}
	alone := batchOf(5, 1)
	if !reflect.DeepEqual(alone, batchOf(5, 4)) || reflect.DeepEqual(alone[0].Board, batchOf(6, 1)[0].Board) {
		t.Error("the puzzles must change with the seed, and not with the jobs")
	}
}

func TestKnightsStopWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, last = range generate.Knights(ctx, generate.KnightOptions{Batch: generate.Batch{Count: 1000}}) {
		cancel()
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("the batch ended with %v", last)
	}
}
