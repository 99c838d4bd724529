// Package search finds and counts the solutions of a knight puzzle.
//
// Plain obstacles, such as a step given twice, need no search, and nor does a
// finished tour of any size. A board that gives only its ends goes to
// package tour first. Otherwise an [Engine] runs a depth-first search with the
// rules of package logic at every node. It branches on a link, used or not, chosen
// by dom/wdeg: where few choices remain and conflicts have been frequent.
//
// That search never restarts, so when it ends it has seen every solution. On a
// board with few givens it can be slow to meet the first, so it is interleaved with
// randomised Warnsdorff walks from the givens, which restart often and only ever
// add solutions.
package search

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/effort"
	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/tour"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Options tunes [Find].
type Options struct {
	// Limit is the most solutions wanted. 0 means one.
	Limit int
	// Near is a stored solution, possibly wrong. The search starts from it.
	Near *puzzle.Board
	// Random varies which solutions are found when there are many. It may be nil.
	Random *rand.Rand
}

// Outcome is what [Find] has established.
type Outcome struct {
	Solutions []*puzzle.Board
	Complete  bool          // there are no other solutions
	Reason    words.Message // why there are none, if so
	Effort    effort.Counts
}

// Find returns different solutions of a valid puzzle, up to the limit. If the
// context ends first, the outcome is not complete. The only error is that of an
// unfinished board past [logic.MaxSquares].
func Find(ctx context.Context, k *puzzle.Knight, opts Options) (Outcome, error) {
	if reason := Obstacle(k); !reason.IsZero() {
		return Outcome{Complete: true, Reason: reason}, nil
	}
	if logic.IsFinished(k.Board) {
		return Outcome{Solutions: []*puzzle.Board{k.Board.Clone()}, Complete: true}, nil
	}
	if opts.Random == nil {
		opts.Random = rng.New(0)
	}
	if opts.Near != nil && k.Check(opts.Near) != nil {
		opts.Near = nil
	}
	found := collection{limit: max(opts.Limit, 1), seen: map[string]bool{}}
	if opts.Near != nil {
		found.add(opts.Near.Clone())
	}
	if reason := found.addTours(ctx, k, opts.Random); !reason.IsZero() {
		return Outcome{Complete: true, Reason: reason}, nil
	}
	if found.isFull() || ctx.Err() != nil {
		return Outcome{Solutions: found.boards}, nil
	}
	if err := logic.CheckSize(k.Board); err != nil {
		return Outcome{}, err
	}
	return found.search(ctx, k, opts), nil
}

// search adds the solutions that an [Engine] finds.
func (c *collection) search(ctx context.Context, k *puzzle.Knight, opts Options) Outcome {
	outcome := Outcome{Complete: true}
	for _, colour := range logic.OddColours(k.Board) {
		graph := logic.NewGraph(k.Board, k.Closed, colour)
		engine := NewEngine(graph)
		if opts.Near != nil {
			engine.Follow(graph.Read(opts.Near))
		}
		outcome.Complete = engine.solve(ctx, graph.Read(k.Board), opts.Random, func(numbers logic.Numbers) bool {
			c.add(graph.Board(numbers))
			return !c.isFull()
		})
		outcome.Effort.Add(engine.counts)
		if !outcome.Complete {
			break
		}
	}
	outcome.Solutions = c.boards
	if outcome.Complete && len(c.boards) == 0 {
		outcome.Reason = whyNone(k)
	}
	return outcome
}

// Count returns the number of numberings that solve a valid puzzle, by visiting
// each. If the context ends first, it returns the context's error.
func Count(ctx context.Context, k *puzzle.Knight) (*big.Int, error) {
	if !Obstacle(k).IsZero() {
		return big.NewInt(0), nil
	}
	if logic.IsFinished(k.Board) {
		return big.NewInt(1), nil
	}
	if err := logic.CheckSize(k.Board); err != nil {
		return nil, err
	}
	var count int64
	for _, colour := range logic.OddColours(k.Board) {
		graph := logic.NewGraph(k.Board, k.Closed, colour)
		if !NewEngine(graph).each(ctx, graph.Read(k.Board), func(logic.Numbers) bool { count++; return true }) {
			return nil, ctx.Err()
		}
	}
	return big.NewInt(count), nil
}

// whyNone gives the reason for a puzzle that has no solution and no plain obstacle.
func whyNone(k *puzzle.Knight) words.Message {
	if k.Board.Given() == 0 {
		return words.New("no-tour.searched-board")
	}
	if state, ok, _ := logic.Load(k); ok && !state.Deduce(logic.Direct) {
		return words.New("no-tour.forced").With("fault", state.Contradiction())
	}
	return words.New("no-tour.searched-givens")
}

// collection gathers solutions without repeats, since a walk and the search may meet the same one.
type collection struct {
	limit  int
	boards []*puzzle.Board
	seen   map[string]bool
}

func (c *collection) isFull() bool { return len(c.boards) >= c.limit }

// add reports whether the solution is new.
func (c *collection) add(board *puzzle.Board) bool {
	hash := sha256.New() // a large board is not worth holding twice
	for steps := range slices.Chunk(board.Steps, 1<<16) {
		binary.Write(hash, binary.LittleEndian, steps)
	}
	key := hash.Sum(nil)
	if c.seen[string(key)] {
		return false
	}
	c.seen[string(key)] = true
	c.boards = append(c.boards, board)
	return true
}

// addTours adds random tours of a board that gives at most its two ends, until
// one repeats. It returns the reason if there is proved to be none.
func (c *collection) addTours(ctx context.Context, k *puzzle.Knight, random *rand.Rand) words.Message {
	for k.Board.Given() <= 2 && !c.isFull() {
		board, err := tour.Find(ctx, k.Board, tour.Options{Closed: k.Closed, Random: random})
		if none, ok := errors.AsType[*tour.NoneError](err); ok && !none.Searched {
			return none.Reason
		} else if ok {
			return whyNone(k)
		}
		if err != nil || !c.add(board) {
			break
		}
	}
	return words.Message{}
}
