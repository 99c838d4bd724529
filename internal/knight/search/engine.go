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
	// blameKept is the share of its blame that a square takes into the next search.
	blameKept = 0.1
)

// Engine searches puzzles of one graph, and reuses its memory from each to the
// next. One goroutine may use it at a time.
type Engine struct {
	graph   *logic.Graph
	states  stack
	guide   logic.Numbers // a solution whose links are tried first, or nil
	blame   []float32     // by square: how many dead ends it has had
	urgency []float32     // by square, within choose
	homes   []int
	counts  effort.Counts
	nodes   int
	budget  int // of nodes, over all searches

	// Of the current search:
	visit func(logic.Numbers) bool
	scout *scout // may be nil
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
		graph:   graph,
		budget:  math.MaxInt,
		states:  stack{graph.NewState()},
		blame:   make([]float32, graph.Squares),
		urgency: make([]float32, graph.Squares),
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

// solve is each with the help of scouts, so it may visit a solution more than once.
func (e *Engine) solve(ctx context.Context, givens logic.Numbers, random *rand.Rand, visit func(logic.Numbers) bool) bool {
	if !e.start(givens, visit) {
		return true
	}
	e.scout = newScout(e, givens, random)
	return e.explore(ctx, 0)
}

func (e *Engine) start(givens logic.Numbers, visit func(logic.Numbers) bool) bool {
	e.visit, e.scout = visit, nil
	for square, blame := range e.blame {
		e.blame[square] = 1 + blameKept*blame
	}
	return e.states[0].Reset(givens)
}

// explore visits the solutions of the state at a depth, and reports whether it got through them all.
func (e *Engine) explore(ctx context.Context, depth int) bool {
	state := e.states[depth]
	for {
		if e.nodes++; e.nodes > e.budget || e.nodes%pollEvery == 0 && ctx.Err() != nil {
			return false
		}
		if !state.Deduce(rules) {
			e.charge(depth)
			return true
		}
		if state.Empty() == 0 {
			return e.visit(state.Numbers())
		}
		if e.scout != nil && !e.scout.takeTurn(ctx) {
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

// charge blames a dead end on the square that no step fits, or on those that a homeless step last had.
func (e *Engine) charge(depth int) {
	e.counts.Conflicts++
	if fault := e.states[depth].Fault; fault.Step == 0 {
		e.blame[fault.Square]++
	} else if depth > 0 {
		e.homes = e.states[depth-1].Homes(e.homes[:0], fault.Step)
		for _, square := range e.homes {
			e.blame[square] += 1 / float32(len(e.homes))
		}
	}
}

// choose returns the undecided link whose ends have the most blame for the fewest choices.
func (e *Engine) choose(state *logic.State) (square, move int, ok bool) {
	for square := range e.urgency {
		open, drawn := state.Open(square), state.Drawn(square)
		if open == drawn {
			continue
		}
		ways := (open &^ drawn).Count()
		if drawn == 0 {
			ways = max(ways*(ways-1)/2, 2)
		}
		e.urgency[square] = e.blame[square] / float32(ways*(state.StepCount(square)+4))
	}
	best := float32(-1)
	// Every link has one end on the odd side.
	for from := range (state.Squares + 1) / 2 {
		for m := range (state.Open(from) &^ state.Drawn(from)).All() {
			if urgency := e.urgency[from] + e.urgency[state.Target(from, m)]; urgency > best {
				square, move, best = from, m, urgency
			}
		}
	}
	return square, move, best >= 0
}
