package solve_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/knighttest"
	"github.com/puzzlepress/puzzlepress/internal/knight/thin"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// unmarked stands for no mark in either kind of state.
const unmarked = -2

func markAt(s puzzle.Solution, at puzzle.Square) int {
	if grid, ok := s.(*puzzle.Grid); ok && grid.At(at.Row, at.Col) != puzzle.Unknown {
		return int(grid.At(at.Row, at.Col))
	} else if board, ok := s.(*puzzle.Board); ok && board.At(at.Row, at.Col) != puzzle.Empty {
		return board.At(at.Row, at.Col)
	}
	return unmarked
}

func setMark(s puzzle.Solution, at puzzle.Square, value int) {
	if grid, ok := s.(*puzzle.Grid); ok {
		grid.Set(at.Row, at.Col, puzzle.Cell(value))
	} else {
		s.(*puzzle.Board).Set(at.Row, at.Col, value)
	}
}

func squaresOf(p puzzle.Puzzle) (squares []puzzle.Square) {
	width, height := p.Size()
	for i := range width * height {
		squares = append(squares, puzzle.Square{Row: i / width, Col: i % width})
	}
	return squares
}

// halfSolved returns a state with about half of a solution's marks.
func halfSolved(random *rand.Rand, p puzzle.Puzzle, solution puzzle.Solution) puzzle.Solution {
	state := puzzle.Start(p)
	for _, at := range squaresOf(p) {
		if random.IntN(2) == 0 {
			setMark(state, at, markAt(solution, at))
		}
	}
	return state
}

// eachSmallPuzzle gives small puzzles of both kinds and any verdict, with all their solutions by brute force.
func eachSmallPuzzle(t *testing.T, try func(random *rand.Rand, p puzzle.Puzzle, all []puzzle.Solution)) {
	for seed := range fixture.Rounds(240) {
		random := rng.New(9, seed)
		var p puzzle.Puzzle = fixture.RandomNonogram(random, 3+random.IntN(5), 3+random.IntN(4), 1+seed%4, 0.3+0.25*random.Float64())
		if squares := 8 + random.IntN(15); seed%4 == 3 {
			p = knighttest.Puzzle(random, 5, 5, squares, squares-random.IntN(5))
		}
		all, err := solve.Find(t.Context(), p, solve.Options{Engine: solve.Plain, Limit: 1 << 30})
		if err != nil {
			t.Fatal(err)
		}
		try(random, p.WithAnswer(nil), all.Solutions)
	}
}

// follow takes hints to their end, and checks each against all solutions. It counts their rules.
func follow(t *testing.T, p puzzle.Puzzle, state puzzle.Solution, all []puzzle.Solution, rules map[string]int) (solved bool) {
	t.Helper()
	for {
		advice, err := solve.Hint(t.Context(), p, state)
		if _, none := errors.AsType[*solve.NoHintError](err); none && len(all) != 1 {
			return false
		}
		if advice.Solved && p.Check(state) == nil {
			return true
		}
		if err != nil || advice.Step == nil || len(advice.Step.Placed) == 0 || advice.Ambiguous != (len(all) > 1) || len(all) == 0 {
			t.Fatalf("%q: got %+v, %v", p.Lines(state), advice, err)
		}
		rules[advice.Step.Rule]++
		for _, step := range advice.Groundwork {
			if rules[step.Rule]++; step.Placed != nil {
				t.Fatalf("%q: the groundwork %q leaves a mark", p.Lines(state), step.Text)
			}
		}
		for _, placed := range advice.Step.Placed {
			value := int(placed.Cell) + placed.Number
			if markAt(state, placed.Square) != unmarked || slices.ContainsFunc(all, func(s puzzle.Solution) bool { return markAt(s, placed.Square) != value }) {
				t.Fatalf("%q: %q is no news, or could be wrong", p.Lines(state), advice.Step.Text)
			}
			setMark(state, placed.Square, value)
		}
	}
}

func TestHintsHoldInEverySolutionAndFinishAUniquePuzzle(t *testing.T) {
	rules := map[string]int{}
	eachSmallPuzzle(t, func(random *rand.Rand, p puzzle.Puzzle, all []puzzle.Solution) {
		states := []puzzle.Solution{puzzle.Start(p)}
		if len(all) > 0 {
			states = append(states, halfSolved(random, p, all[random.IntN(len(all))]))
		}
		for _, state := range states {
			if !follow(t, p, state, all, rules) && len(all) == 1 {
				t.Fatalf("hints do not finish %q", p.Lines(all[0]))
			}
		}
	})
	for _, rule := range []string{"overlap", "narrowing", "lookahead", "neighbour", "route"} {
		if rules[rule] == 0 {
			t.Errorf("no hint used the rule %s", rule)
		}
	}
}

func TestOnlyAPuzzleBeyondLookaheadHasACellRevealed(t *testing.T) {
	for difficulty := puzzle.Hard; difficulty <= puzzle.Extreme; difficulty++ {
		for seed := range fixture.Rounds(3) {
			random, rules := rng.New(10, seed), map[string]int{}
			closed := seed%3 == 1
			tour := knighttest.Tour(random, 6, 6, closed)
			board, err := thin.Tour(t.Context(), tour, random, thin.Options{Difficulty: difficulty, Closed: closed})
			k := &puzzle.Knight{Board: board, Closed: closed}
			if err != nil || !follow(t, k, puzzle.Start(k), []puzzle.Solution{tour}, rules) {
				t.Fatalf("hints do not finish\n%s\n%v", fixture.Show(k), err)
			}
			if deduction, _ := solve.Deduce(t.Context(), k); deduction.Solved != (rules["reveal"] == 0) {
				t.Errorf("the rules are %v for\n%s", rules, fixture.Show(k))
			}
		}
	}
}

func TestEverySingleMistakeIsNamedAndNoRightMark(t *testing.T) {
	named := 0
	eachSmallPuzzle(t, func(random *rand.Rand, p puzzle.Puzzle, all []puzzle.Solution) {
		if len(all) == 0 {
			return
		}
		least, values, seed := 0, 0, random.Uint64()
		if n, ok := p.(*puzzle.Nonogram); ok {
			values = n.Palette.InkCount() + 1
		} else {
			least, values = 1, p.(*puzzle.Knight).Board.Squares()
		}
		for _, at := range squaresOf(p) {
			state, value := halfSolved(rng.New(seed), p, all[0]), least+random.IntN(values)
			setMark(state, at, value)
			advice, err := solve.Hint(t.Context(), p, state)
			possible := slices.ContainsFunc(all, func(s puzzle.Solution) bool { return markAt(s, at) == value })
			if slices.Equal(advice.Mistakes, []puzzle.Square{at}) && !possible {
				named++
			} else if advice.Mistakes != nil || !possible && len(all) == 1 {
				t.Fatalf("%q with %v changed: got %v, %v", p.Lines(state), at, advice.Mistakes, err)
			}
		}
	})
	if named < min(1000, fixture.Rounds(1000)) {
		t.Errorf("only %d mistakes were made", named)
	}
}

func TestAStateMustFitItsPuzzle(t *testing.T) {
	n := fixture.Nonogram("XX", "X.")
	for _, state := range []puzzle.Solution{fixture.Grid("???", "???"), fixture.Board("1 .", ". ."), &puzzle.Grid{Width: 2, Height: 2}} {
		if advice, err := solve.Hint(t.Context(), n, state); err == nil {
			t.Errorf("%v gave %+v", state, advice)
		}
	}
}
