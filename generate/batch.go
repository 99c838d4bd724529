package generate

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"time"

	"github.com/puzzlepress/puzzlepress/internal/batch"
	"github.com/puzzlepress/puzzlepress/internal/deadline"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// MaxCount is the most puzzles in one batch. A batch remembers a fingerprint of each.
const MaxCount = 10_000_000

// Batch holds the options that every kind of puzzle shares.
type Batch struct {
	// Seed picks the puzzles. 0 is a seed like any other.
	Seed uint64
	// Count is the number of puzzles. 0 means one or, unless they are shuffled, one for each picture given.
	Count int
	// Jobs is the number of workers, or 0 for one on each core. It never changes the puzzles.
	Jobs int
	// Avoid, if set, reports the puzzles to leave out, such as those that a book
	// already holds. It is called on the goroutine that reads the batch.
	Avoid func(puzzle.Fingerprint) bool
	// Timeout, unless it is 0, limits the time for each puzzle. Running out is the error
	// [context.DeadlineExceeded], and never another puzzle, so the seed still decides them all.
	Timeout time.Duration
}

// limit starts the clock for one puzzle.
func (b Batch) limit(ctx context.Context) (context.Context, context.CancelFunc) {
	return deadline.After(ctx, b.Timeout)
}

// ExhaustedError ends a batch that can find no new puzzle of the kind asked
// for, as happens on very small grids.
type ExhaustedError struct {
	Made, Wanted int
}

func (e *ExhaustedError) Error() string {
	if e.Made == 0 {
		return "no such puzzle could be found: try a larger size or another difficulty"
	}
	return fmt.Sprintf("only %d different puzzles could be found of the %d asked for: ask for fewer, or try a larger size or another difficulty", e.Made, e.Wanted)
}

// errMissed is what an attempt returns if it came to nothing, but another may not.
var errMissed = errors.New("the attempt gave no puzzle")

// maxAttempts bounds the attempts at one puzzle of a batch.
const maxAttempts = 1000

// attemptFunc makes one attempt at one puzzle of a batch, both counted from 0.
// Its result depends on nothing else, and several goroutines call it at once.
type attemptFunc func(ctx context.Context, index, attempt int) (Made, error)

func (b Batch) validate() error {
	if b.Count < 0 || b.Count > MaxCount {
		return fmt.Errorf("the count is %d, but it must be from 1 to %d", b.Count, MaxCount)
	}
	if b.Jobs < 0 {
		return fmt.Errorf("the number of jobs is %d, but it cannot be negative", b.Jobs)
	}
	return nil
}

// run yields the batch in order: proved, stamped and without repeats. It ends at the first error.
//
// Only the reader knows which puzzles are repeats, so it makes those again itself,
// going on from the attempt at which the worker stopped.
func (b Batch) run(ctx context.Context, try attemptFunc) iter.Seq2[Made, error] {
	count := max(b.Count, 1)
	return func(yield func(Made, error) bool) {
		seen, index := b.newLedger(), 0
		from := func(ctx context.Context, index, attempt int) candidate {
			ctx, cancel := b.limit(ctx)
			defer cancel()
			return try.from(ctx, index, attempt)
		}
		first := func(ctx context.Context, index int) candidate { return from(ctx, index, 0) }
		for c := range batch.Map(ctx, b.Jobs, batch.Count(count), first) {
			for c.err == nil && !seen.admit(c) {
				c = from(ctx, index, c.attempt+1)
			}
			if errors.Is(c.err, errMissed) {
				c.err = &ExhaustedError{Made: index, Wanted: count}
			}
			if c.err != nil {
				yield(Made{}, c.err)
				return
			}
			index++
			if !yield(b.stamp(c.Made, index), nil) {
				return
			}
		}
	}
}

// from returns the first attempt, from the given one on, that does not miss.
func (try attemptFunc) from(ctx context.Context, index, attempt int) candidate {
	for ; attempt < maxAttempts; attempt++ {
		if err := ctx.Err(); err != nil {
			return candidate{err: err}
		}
		if made, err := try(ctx, index, attempt); !errors.Is(err, errMissed) {
			c := newCandidate(ctx, made, err)
			c.attempt = attempt
			return c
		}
	}
	return candidate{err: errMissed}
}

// stamp records in the puzzle its grade and its place in the batch, from 1.
func (b Batch) stamp(made Made, index int) Made {
	meta := made.Puzzle.Metadata()
	meta.Seed, meta.Index, meta.Difficulty = new(b.Seed), index, made.Grade.Difficulty
	meta.Score, meta.Minutes = made.Grade.Score, made.Grade.Minutes
	made.Puzzle = made.Puzzle.WithMetadata(meta)
	return made
}

// failed returns a batch that yields only an error.
func failed(err error) iter.Seq2[Made, error] {
	return func(yield func(Made, error) bool) { yield(Made{}, err) }
}
