// Package thin turns a knight's tour into a puzzle by rubbing out its numbers.
//
// It takes the numbers in random order, and leaves one out if the chosen reasoning
// still finds it. Fewer givens never help any of these kinds of reasoning, so a
// number that has to stay once has to stay for good, and one pass is enough.
package thin

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Options says how far to thin.
type Options struct {
	Closed bool
	// Difficulty is the most that the puzzle may need; it can come out easier.
	// Extreme leaves only the givens that uniqueness needs.
	Difficulty puzzle.Difficulty
	// Keep marks the squares whose numbers stay, by any step on them. It may be nil.
	Keep *puzzle.Board
	// Symmetry pairs the squares, whose numbers then stay or go together.
	// It must map the board onto itself, and be its own inverse.
	Symmetry puzzle.Symmetry
}

// longestGap is the longest run of missing steps at each difficulty. A person finds
// long routes tiring to count, however simple the rule. Minimal puzzles have no limit.
var longestGap = [...]int{puzzle.Easy: 3, puzzle.Medium: 5, puzzle.Hard: 9, puzzle.Expert: 12, puzzle.Extreme: logic.MaxSquares}

// squaresPerTrial sets how many givens an expert puzzle loses beyond those of direct
// logic. Losing all that lookahead allows would take a person hundreds of trials.
const squaresPerTrial = 50

// largeBoard is the size past which a minimal puzzle tends to lose its central
// numbers first. That leaves a given or two more, and makes the proofs many times shorter.
const largeBoard = 64

// searchBudget is the search nodes allowed for one tour, about ten times what 12x12
// usually takes. A few tours would take far more, and another is quicker to draw.
const searchBudget = 150_000

type thinner struct {
	tour         logic.Numbers
	givens       logic.Numbers
	groups       [][]int // the squares that may yet be rubbed out, in the order to try
	gap          int
	chain        *logic.Chain
	state, trial *logic.State
	engine       *search.Engine
}

// test reports whether the givens still determine a group that has just been rubbed out.
type test func(ctx context.Context, group []int) (bool, error)

// Tour returns the givens of a puzzle whose only solution is a finished tour.
// The error is the context's, that of [logic.CheckSize], or [search.ErrOverBudget]
// if this tour is too slow to thin.
func Tour(ctx context.Context, tour *puzzle.Board, random *rand.Rand, opts Options) (*puzzle.Board, error) {
	if err := logic.CheckSize(tour); err != nil {
		return nil, err
	}
	graph := logic.NewGraph(tour, opts.Closed, logic.OddColours(tour)[0])
	t := &thinner{
		tour: graph.Read(tour), givens: graph.Read(tour), groups: groups(graph, tour, opts),
		gap: longestGap[opts.Difficulty], chain: graph.NewChain(),
		state: graph.NewState(), trial: graph.NewState(), engine: search.NewEngine(graph),
	}
	t.engine.Follow(t.tour)
	t.engine.Allow(searchBudget)
	random.Shuffle(len(t.groups), func(i, j int) { t.groups[i], t.groups[j] = t.groups[j], t.groups[i] })

	var err error
	switch all := len(t.groups); opts.Difficulty {
	case puzzle.Easy:
		err = t.pass(ctx, t.byNeighbours, all)
	case puzzle.Medium:
		err = t.pass(ctx, t.byRules(logic.Singles), all)
	case puzzle.Hard:
		err = t.pass(ctx, t.byRules(logic.Direct), all)
	case puzzle.Expert:
		if err = t.pass(ctx, t.byRules(logic.Direct), all); err == nil {
			err = t.pass(ctx, t.byLookahead, 1+graph.Squares/squaresPerTrial)
		}
	default:
		if graph.Squares > largeBoard {
			centreFirst(graph, t.groups, random)
		}
		err = t.pass(ctx, t.bySearch, all)
	}
	return graph.Board(t.givens), err
}

// groups returns the squares that may be rubbed out, each with its image under the symmetry.
func groups(graph *logic.Graph, tour *puzzle.Board, opts Options) [][]int {
	steps, images, kept := graph.Read(tour), graph.Read(tour.Turned(opts.Symmetry)), make(logic.Numbers, graph.Squares)
	if opts.Keep != nil {
		kept = graph.Read(opts.Keep)
	}
	var groups [][]int
	for square, step := range images {
		if image := slices.Index(steps, step); square <= image && kept[square] == 0 && kept[image] == 0 {
			groups = append(groups, slices.Compact([]int{square, image}))
		}
	}
	return groups
}

// centreFirst orders the groups by their number of moves, blurred so that some central givens remain.
func centreFirst(graph *logic.Graph, groups [][]int, random *rand.Rand) {
	const blur = 6
	rank := make([]int, graph.Squares)
	for square := range rank {
		rank[square] = graph.Moves(square).Len() + random.IntN(blur)
	}
	slices.SortStableFunc(groups, func(a, b []int) int { return rank[b[0]] - rank[a[0]] })
}

// pass rubs out each group that the test allows, up to a limit.
func (t *thinner) pass(ctx context.Context, isDetermined test, limit int) error {
	var stayed [][]int
	for _, group := range t.groups {
		for _, square := range group {
			t.givens[square] = 0
		}
		t.chain.Reset(t.givens)
		gone := limit > 0 && !slices.ContainsFunc(group, t.isInLongGap)
		if gone && slices.ContainsFunc(group, t.needsMoreThanNeighbours) {
			var err error
			if gone, err = isDetermined(ctx, group); err != nil {
				return err
			}
		}
		if gone {
			limit--
			continue
		}
		for _, square := range group {
			t.givens[square] = t.tour[square]
		}
		stayed = append(stayed, group)
	}
	t.groups = stayed
	return ctx.Err()
}

func (t *thinner) isInLongGap(square int) bool {
	return t.chain.Gap(int(t.tour[square])).Length > t.gap
}

// needsMoreThanNeighbours is false for most of the first numbers to go, which then need no other test.
func (t *thinner) needsMoreThanNeighbours(square int) bool {
	return t.chain.Only(int(t.tour[square])) < 0
}

func (t *thinner) byNeighbours(context.Context, []int) (bool, error) { return t.chain.Fill() == 0, nil }

func (t *thinner) byRules(rules logic.Rules) test {
	return func(context.Context, []int) (bool, error) {
		return t.state.Reset(t.givens) && t.state.Deduce(rules) && t.state.Empty() == 0, nil
	}
}

func (t *thinner) byLookahead(ctx context.Context, group []int) (bool, error) {
	// A search meets a second solution much sooner than lookahead gives up.
	if unique, err := t.bySearch(ctx, group); !unique {
		return false, err
	}
	t.state.Reset(t.givens)
	t.state.Deduce(logic.Direct)
	ok, err := t.state.LookAhead(ctx, t.trial)
	return ok && t.state.Empty() == 0, err
}

// bySearch seeks only solutions that differ within the group, since the puzzle was unique with it.
func (t *thinner) bySearch(ctx context.Context, group []int) (bool, error) {
	givens := slices.Clone(t.givens)
	if slices.Max(givens) == 0 {
		return false, nil // the search would assume a colour for step 1
	}
	for _, square := range group {
		if differs, err := t.engine.CanAvoid(ctx, givens, square, int(t.tour[square])); differs || err != nil {
			return false, err
		}
		givens[square] = t.tour[square]
	}
	return true, nil
}
