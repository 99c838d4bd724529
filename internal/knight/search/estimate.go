package search

import (
	"context"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

const (
	// listable is about the most solutions that [Count] could visit in a day.
	listable = 1e10
	// hopelessNodes at one depth is past any search, whatever the solutions below.
	hopelessNodes = 1e24
	trialWork     = 1 << 21 // in nodes times squares
	sampleSize    = 64
)

// IsOutOfReach reports whether a valid puzzle seems to have far too many solutions to visit.
//
// It is Knuth's estimate of a search tree, with a sample of nodes at each depth in place of
// one. The estimate is unbiased, so it is seldom much too high.
func IsOutOfReach(ctx context.Context, k *puzzle.Knight) bool {
	state, ok, _ := logic.Load(k)
	if !ok {
		return false
	}
	engine, random := NewEngine(state.Graph), rng.New(0)
	// A short search settles what has a small flaw somewhere, and teaches the engine its weights.
	solvable := k.Board.Given() <= 2
	engine.Allow(trialWork / state.Squares)
	if engine.each(ctx, state.Read(k.Board), func(logic.Numbers) bool { solvable = true; return true }) {
		return false
	}
	engine.start(state.Read(k.Board), nil)
	sample := []*logic.State{engine.states[0]}
	solutions, weight := 0.0, 1.0 // each state of the sample stands for weight nodes
	for len(sample) > 0 && solutions <= listable && weight < hopelessNodes && ctx.Err() == nil {
		var children []*logic.State
		for _, state := range sample {
			switch {
			case !state.Deduce(rules):
			case state.Empty() == 0:
				solutions += weight
			default:
				other := state.NewState()
				other.Copy(state)
				engine.split(state, other)
				children = append(children, state, other)
			}
		}
		random.Shuffle(len(children), func(i, j int) { children[i], children[j] = children[j], children[i] })
		sample = children[:min(len(children), sampleSize)]
		weight *= float64(len(children)) / float64(max(len(sample), 1))
	}
	return solutions > listable || weight >= hopelessNodes && solvable
}
