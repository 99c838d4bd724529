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
	// The walks' nodes for each node of the complete search.
	sparseShare, denseShare = 4, 0.125
)

// walker looks for solutions by walking on from the written steps, always to the
// square with the fewest ways out (Warnsdorff's rule). An early mistake shows only
// near the end, so a walk gives up after a few dead ends, and the next breaks ties afresh.
type walker struct {
	engine *Engine
	givens logic.Numbers
	root   *logic.State
	states stack
	random *rand.Rand
	share  float64
	credit float64 // the nodes that may be spent before the complete search has its turn again
	cutoff int     // the conflicts left to this walk
	walks  int
	chain  *logic.Chain
}

func newWalker(engine *Engine, givens logic.Numbers, random *rand.Rand) *walker {
	given := 0
	for _, step := range givens {
		if step != 0 {
			given++
		}
	}
	if len(givens) > sparseRatio*given {
		return &walker{engine: engine, givens: givens, random: random, share: sparseShare}
	}
	return &walker{engine: engine, givens: givens, random: random, share: denseShare, credit: -float64(len(givens))}
}

// walkIfDue makes a walk if one is due, and reports whether the search should go on.
func (w *walker) walkIfDue(ctx context.Context) bool {
	if w.credit += w.share; w.credit < 0 {
		return true
	}
	if w.root == nil {
		graph := w.engine.graph
		w.root, w.states = graph.NewState(), stack{graph.NewState()}
		w.chain = graph.NewChain()
		// The complete search has got past this state, so it holds no contradiction.
		w.root.Reset(w.givens)
		applyFourLines(w.root)
		w.root.Deduce(rules)
	}
	w.walks++
	// A ruler sequence of restarts: mostly short walks, and now and then one twice as long as any before.
	w.cutoff = 8 * (w.walks & -w.walks)
	w.states[0].Copy(w.root)
	return w.walk(ctx, 0)
}

// walk reports whether the search should go on.
func (w *walker) walk(ctx context.Context, depth int) bool {
	state := w.states[depth]
	for w.cutoff > 0 {
		w.credit--
		if ctx.Err() != nil {
			return false
		}
		if !state.Deduce(rules) {
			w.engine.counts.Conflicts++
			w.cutoff--
			return true
		}
		if state.Empty() == 0 {
			return w.engine.visit(state.Numbers())
		}
		w.engine.counts.Guesses++
		square, step := w.choose(state)
		w.states.below(depth).Put(square, step)
		if !w.walk(ctx, depth+1) {
			return false
		}
		state.Forbid(square, step)
	}
	return true
}

// choose returns the next step to write, and its square.
func (w *walker) choose(state *logic.State) (square, step int) {
	w.chain.Reset(state.Numbers())
	best := math.Inf(1)
	consider := func(target, next, gap int) {
		if !state.Allows(target, next) {
			return
		}
		if cost := float64(16*gap+state.Open(target).Len()) + w.random.Float64(); cost < best {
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
			if next := state.Beside(int(number), by); next != 0 && w.chain.Square(next) < 0 {
				gap := w.gapLength(next)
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
func (w *walker) gapLength(step int) int {
	gap := w.chain.Gap(step)
	if gap.From == 0 || gap.To == 0 {
		return gap.Length + w.root.Squares
	}
	return gap.Length
}
