package logic_test

import (
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/knighttest"
	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/rng"
)

// slow is direct logic written as the package comment states it, one fact at a time.
type slow struct {
	*logic.Graph
	allows     [][]bool // by square and step
	cut, drawn map[[2]int]bool
	changed    bool
}

func newSlow(graph *logic.Graph, givens logic.Numbers) *slow {
	s := &slow{Graph: graph, cut: map[[2]int]bool{}, drawn: map[[2]int]bool{}}
	for _, given := range givens {
		allows := make([]bool, graph.Squares+1)
		for step := 1; step <= graph.Squares; step++ {
			allows[step] = given == 0 && !slices.Contains(givens, int16(step)) || int(given) == step
		}
		s.allows = append(s.allows, allows)
	}
	return s
}

func link(a, b int) [2]int { return [2]int{min(a, b), max(a, b)} }

func (s *slow) mark(links map[[2]int]bool, a, b int) {
	s.changed = s.changed || !links[link(a, b)]
	links[link(a, b)] = true
}

func (s *slow) forbid(square, step int) {
	s.changed = s.changed || s.allows[square][step]
	s.allows[square][step] = false
}

func (s *slow) steps(square int) (steps []int) {
	for step, allowed := range s.allows[square] {
		if allowed {
			steps = append(steps, step)
		}
	}
	return steps
}

func (s *slow) linked(square int) (open, drawn []int) {
	for move := range s.Moves(square).All() {
		other := s.Target(square, move)
		if !s.cut[link(square, other)] {
			open = append(open, other)
		}
		if s.drawn[link(square, other)] {
			drawn = append(drawn, other)
		}
	}
	return open, drawn
}

// fits reports whether a step can be on a square with some choice of the squares before and after it.
func (s *slow) fits(square, step int) bool {
	open, drawn := s.linked(square)
	choices := func(by int) []int {
		if s.Beside(step, by) == 0 {
			return []int{-2 + by}
		}
		return slices.DeleteFunc(slices.Clone(open), func(other int) bool { return !s.allows[other][s.Beside(step, by)] })
	}
	for _, before := range choices(-1) {
		for _, after := range choices(1) {
			if before != after && !slices.ContainsFunc(drawn, func(other int) bool { return other != before && other != after }) {
				return true
			}
		}
	}
	return false
}

func (s *slow) reviseSquare(square int) {
	for _, step := range s.steps(square) {
		if !s.fits(square, step) {
			s.forbid(square, step)
		}
	}
	steps := s.steps(square)
	open, drawn := s.linked(square)
	canEnd := !s.Closed && (s.allows[square][1] || s.allows[square][s.Squares])
	for _, other := range open {
		follows := func(step int) bool { return s.allows[other][s.Beside(step, -1)] || s.allows[other][s.Beside(step, 1)] }
		if !slices.ContainsFunc(steps, follows) || len(drawn) == 2 && !slices.Contains(drawn, other) {
			s.mark(s.cut, square, other)
		}
		if len(open) == 1 || len(open) == 2 && !canEnd {
			s.mark(s.drawn, square, other)
		}
	}
	for other := range s.Squares {
		if len(steps) == 1 && other != square {
			s.forbid(other, steps[0])
		}
	}
}

func (s *slow) deduce() bool {
	for s.changed = true; s.changed; {
		s.changed = false
		for square := range s.Squares {
			if s.reviseSquare(square); s.steps(square) == nil {
				return false
			}
		}
		for step := 1; step <= s.Squares; step++ {
			holds := func(allows []bool) bool { return allows[step] }
			home := slices.IndexFunc(s.allows, holds)
			if home < 0 {
				return false
			}
			for _, other := range s.steps(home) {
				if other != step && !slices.ContainsFunc(s.allows[home+1:], holds) {
					s.forbid(home, other)
				}
			}
		}
	}
	return true
}

func TestDeduceReachesWhatTheStatedRulesReach(t *testing.T) {
	var refuted, stalled, solved int
	for i := range fixture.Rounds(240) {
		random := rng.New(1, i)
		side, squares := 6, 20+random.IntN(17)
		if i%8 == 0 {
			side, squares = 12, 124+random.IntN(21)
		}
		k := knighttest.Puzzle(random, side, side, squares, squares*(70+random.IntN(20))/100)
		state, ok, _ := logic.Load(k)
		if !ok {
			continue
		}
		want := newSlow(state.Graph, state.Numbers())
		switch ok = state.Deduce(logic.Direct); {
		case ok != want.deduce():
			t.Fatalf("Deduce returns %v for\n%s", ok, fixture.Show(k))
		case !ok:
			refuted++
			continue
		case state.Empty() > 0:
			stalled++
		default:
			solved++
		}
		for square := range state.Squares {
			open, drawn := want.linked(square)
			if !slices.Equal(slices.Collect(state.Steps(square)), want.steps(square)) || state.Open(square).Len() != len(open) || state.Drawn(square).Len() != len(drawn) {
				t.Fatalf("%v differs in\n%s", state.Place(square), fixture.Show(k))
			}
		}
	}
	if min(refuted, stalled, solved) == 0 {
		t.Errorf("%d refuted, %d stalled and %d solved, want some of each", refuted, stalled, solved)
	}
}

func TestLookAheadLeavesNothingToRefute(t *testing.T) {
	progressed := 0
	for i := range fixture.Rounds(100) {
		k := knighttest.Puzzle(rng.New(2, i), 6, 6, 36, 30)
		state, ok, _ := logic.Load(k)
		if !ok || !state.Deduce(logic.Direct) {
			continue
		}
		before, trial := state.Empty(), state.NewState()
		if ok, err := state.LookAhead(t.Context(), trial); !ok || err != nil {
			continue
		}
		if state.Empty() < before {
			progressed++
		}
		for square, number := range state.Numbers() {
			for step := range state.Steps(square) {
				if number == 0 && state.Refutes(trial, square, step) {
					t.Fatalf("%d on %v can still be refuted in\n%s", step, state.Place(square), fixture.Show(k))
				}
			}
		}
	}
	if progressed == 0 {
		t.Error("lookahead never placed a number")
	}
}
