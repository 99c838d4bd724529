package search

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/effort"
	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
)

const (
	rules = logic.Direct | logic.Pairing
	// pollEvery is the number of nodes between looks at the context.
	pollEvery = 16
	// weightKept is the share of its weight that a square takes into the next search.
	weightKept = 0.1
)

// Engine searches puzzles of one graph, and reuses its memory from each to the
// next. One goroutine may use it at a time.
type Engine struct {
	graph      *logic.Graph
	states     stack
	guide      logic.Numbers // a solution whose links are tried first, or nil
	weight     []float32     // by square: its conflicts so far, the wdeg of dom/wdeg
	score      []float32     // by square, within choose
	candidates []int
	counts     effort.Counts
	nodes      int
	budget     int // of nodes, over all searches

	// Of the current search:
	visit  func(logic.Numbers) bool
	walker *walker // may be nil
}

// stack holds a state for each depth of a search.
type stack []*logic.State

// below returns a copy of the state at a depth, to be the state one deeper.
func (s *stack) below(depth int) *logic.State {
	parent := (*s)[depth]
	if depth+1 == len(*s) {
		*s = append(*s, parent.NewState())
	}
	child := (*s)[depth+1]
	child.Copy(parent)
	return child
}

// NewEngine returns an engine for the puzzles of a graph.
func NewEngine(graph *logic.Graph) *Engine {
	return &Engine{
		graph:  graph,
		budget: math.MaxInt,
		states: stack{graph.NewState()},
		weight: make([]float32, graph.Squares),
		score:  make([]float32, graph.Squares),
	}
}

// Follow makes searches start from a solution, since others tend to lie close to it.
func (e *Engine) Follow(solution logic.Numbers) { e.guide = solution }

// ErrOverBudget says that an engine has done all the work that it was allowed.
var ErrOverBudget = errors.New("the search has used up its work limit")

// Allow limits the nodes that all the engine's searches may visit together.
func (e *Engine) Allow(nodes int) { e.budget = nodes }

// CanAvoid reports whether some solution keeps the givens without having a step on a square.
// If it is cut short, it returns the context's error or [ErrOverBudget].
func (e *Engine) CanAvoid(ctx context.Context, givens logic.Numbers, square, step int) (bool, error) {
	found := false
	if !e.start(givens, func(logic.Numbers) bool { found = true; return false }) {
		return false, nil
	}
	e.states[0].Forbid(square, step)
	if e.explore(ctx, 0) || found {
		return found, nil
	}
	return false, cmp.Or(ctx.Err(), ErrOverBudget)
}

// each visits every solution once, and reports whether it got through them all
// before visit returned false or the context ended.
func (e *Engine) each(ctx context.Context, givens logic.Numbers, visit func(logic.Numbers) bool) bool {
	return !e.start(givens, visit) || e.explore(ctx, 0)
}

// solve is each with the help of Warnsdorff walks, so it may visit a solution more than once.
func (e *Engine) solve(ctx context.Context, givens logic.Numbers, random *rand.Rand, visit func(logic.Numbers) bool) bool {
	if !e.start(givens, visit) {
		return true
	}
	e.walker = newWalker(e, givens, random)
	return e.explore(ctx, 0)
}

func (e *Engine) start(givens logic.Numbers, visit func(logic.Numbers) bool) bool {
	e.visit, e.walker = visit, nil
	for square, weight := range e.weight {
		e.weight[square] = 1 + weightKept*weight
	}
	if !e.states[0].Reset(givens) {
		return false
	}
	applyFourLines(e.states[0])
	return true
}

// explore visits the solutions of the state at a depth, and reports whether it got through them all.
func (e *Engine) explore(ctx context.Context, depth int) bool {
	state := e.states[depth]
	for {
		if e.nodes++; e.nodes > e.budget || e.nodes%pollEvery == 0 && ctx.Err() != nil {
			return false
		}
		if !state.Deduce(rules) {
			e.bumpWeights(depth)
			return true
		}
		if state.Empty() == 0 {
			return e.visit(state.Numbers())
		}
		if e.walker != nil && !e.walker.walkIfDue(ctx) {
			return false
		}
		e.counts.Guesses++
		e.split(e.states.below(depth), state)
		if !e.explore(ctx, depth+1) {
			return false
		}
	}
}

// split divides the solutions between two equal states, the likelier ones to the first.
func (e *Engine) split(first, second *logic.State) {
	square, move, ok := e.choose(first)
	if !ok {
		// Every link is decided, but not where the numbering starts or which way it runs.
		square = slices.Index(first.Numbers(), 0)
		step := first.FirstStep(square)
		first.Put(square, step)
		second.Forbid(square, step)
		return
	}
	if e.guide != nil && !e.guideUses(square, move) {
		first, second = second, first
	}
	first.Draw(square, 1<<move)
	second.Cut(square, 1<<move)
}

func (e *Engine) guideUses(square, move int) bool {
	step, other := int(e.guide[square]), int(e.guide[e.graph.Target(square, move)])
	return other == e.graph.Beside(step, 1) || other == e.graph.Beside(step, -1)
}

// bumpWeights adds a conflict to the square that no step fits, or shares it among those that an unplaced step last had.
func (e *Engine) bumpWeights(depth int) {
	e.counts.Conflicts++
	if fault := e.states[depth].Fault; fault.Step == 0 {
		e.weight[fault.Square]++
	} else if depth > 0 {
		e.candidates = e.states[depth-1].SquaresFor(e.candidates[:0], fault.Step)
		for _, square := range e.candidates {
			e.weight[square] += 1 / float32(len(e.candidates))
		}
	}
}

// choose returns an undecided link by dom/wdeg: its ends have the most conflicts for the smallest domains.
func (e *Engine) choose(state *logic.State) (square, move int, ok bool) {
	for square := range e.score {
		open, drawn := state.Open(square), state.Drawn(square)
		if open == drawn {
			continue
		}
		ways := (open &^ drawn).Len()
		if drawn == 0 {
			ways = max(ways*(ways-1)/2, 2)
		}
		e.score[square] = e.weight[square] / float32(ways*(state.StepCount(square)+4))
	}
	best := float32(-1)
	// Every link has one end on the odd side.
	for from := range (state.Squares + 1) / 2 {
		for m := range (state.Open(from) &^ state.Drawn(from)).All() {
			if score := e.score[from] + e.score[state.Target(from, m)]; score > best {
				square, move, best = from, m, score
			}
		}
	}
	return square, move, best >= 0
}
