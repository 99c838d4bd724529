package search

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
)

const (
	// A puzzle with more squares than this for each given almost always has many solutions, or none.
	sparseRatio = 10
	// The scouts' nodes for each node of the complete search.
	sparseShare, denseShare = 4, 0.125
)

// scout looks for solutions by walking on from the written steps, always to the
// square with the fewest ways out (Warnsdorff's rule). An early mistake shows only
// near the end, so a walk gives up after a few dead ends, and the next breaks ties afresh.
type scout struct {
	engine   *Engine
	givens   logic.Numbers
	root     *logic.State
	states   stack
	random   *rand.Rand
	share    float64
	credit   float64 // the nodes that may be spent before the complete search has its turn again
	patience int     // the dead ends left to this walk
	walks    int
	chain    *logic.Chain
}

func newScout(engine *Engine, givens logic.Numbers, random *rand.Rand) *scout {
	given := 0
	for _, step := range givens {
		if step != 0 {
			given++
		}
	}
	if len(givens) > sparseRatio*given {
		return &scout{engine: engine, givens: givens, random: random, share: sparseShare}
	}
	return &scout{engine: engine, givens: givens, random: random, share: denseShare, credit: -float64(len(givens))}
}

// takeTurn makes a walk if one is due, and reports whether the search should go on.
func (s *scout) takeTurn(ctx context.Context) bool {
	if s.credit += s.share; s.credit < 0 {
		return true
	}
	if s.root == nil {
		graph := s.engine.graph
		s.root, s.states = graph.NewState(), stack{graph.NewState()}
		s.chain = graph.NewChain()
		// The complete search has got past this state, so it holds no contradiction.
		s.root.Reset(s.givens)
		s.root.Deduce(rules)
	}
	s.walks++
	// Mostly short walks, and now and then one that is twice as patient as any before.
	s.patience = 8 * (s.walks & -s.walks)
	s.states[0].Copy(s.root)
	return s.walk(ctx, 0)
}

// walk reports whether the search should go on.
func (s *scout) walk(ctx context.Context, depth int) bool {
	state := s.states[depth]
	for s.patience > 0 {
		s.credit--
		if ctx.Err() != nil {
			return false
		}
		if !state.Deduce(rules) {
			s.engine.counts.Conflicts++
			s.patience--
			return true
		}
		if state.Empty() == 0 {
			return s.engine.visit(state.Numbers())
		}
		s.engine.counts.Guesses++
		square, step := s.choose(state)
		s.states.below(depth).Put(square, step)
		if !s.walk(ctx, depth+1) {
			return false
		}
		state.Forbid(square, step)
	}
	return true
}

// choose returns the next step to write, and its square.
func (s *scout) choose(state *logic.State) (square, step int) {
	s.chain.Reset(state.Numbers())
	best := math.Inf(1)
	consider := func(target, next, gap int) {
		if !state.Allows(target, next) {
			return
		}
		if cost := float64(16*gap+state.Open(target).Count()) + s.random.Float64(); cost < best {
			square, step, best = target, next, cost
		}
	}
	for from, number := range state.Numbers() {
		if number == 0 {
			if state.Empty() == state.Squares {
				consider(from, state.FirstStep(from), 0)
			}
			continue
		}
		for _, by := range [2]int{-1, 1} {
			if next := state.Beside(int(number), by); next != 0 && s.chain.Square(next) < 0 {
				gap := s.gapLength(next)
				for move := range state.Open(from).All() {
					consider(state.Target(from, move), next, gap)
				}
			}
		}
	}
	return square, step
}

// gapLength orders the runs of missing steps. Those with a free end come last,
// since they can best take up the squares left over.
func (s *scout) gapLength(step int) int {
	gap := s.chain.Gap(step)
	if gap.From == 0 || gap.To == 0 {
		return gap.Length + s.root.Squares
	}
	return gap.Length
}
