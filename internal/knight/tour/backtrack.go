package tour

import (
	"context"
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/knight/theorem"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

const (
	backtrackWork    = 1 << 24 // in steps tried
	backtrackSquares = 256     // past which that work decides nothing
)

// A backtracker writes the steps in order, each with the steps on its square's images.
type backtracker struct {
	*shape.Shape
	ctx      context.Context
	rotation shape.Rotation
	closed   bool
	// The image of the square of step i has step start+by*i. Steps count from 0, and round.
	start, by int
	squares   []int   // by step, or [shape.Anywhere]
	steps     []int32 // by square, counted from 1
	firstMove int
	work      int
}

// backtrack is the exhaustive search for a symmetric tour of one form, which decides small boards.
func backtrack(ctx context.Context, s *shape.Shape, r shape.Rotation, form theorem.Form, random *rand.Rand) (*puzzle.Board, outcome) {
	if s.Squares > backtrackSquares {
		return nil, undecided
	}
	b := backtracker{
		Shape: s, ctx: ctx, rotation: r, closed: form != theorem.ReversedPath, firstMove: random.IntN(8),
		squares: make([]int, s.Squares), steps: make([]int32, len(s.Moves)),
	}
	for step := range b.squares {
		b.squares[step] = shape.Anywhere
	}
	for square := range b.steps {
		if s.IsHole(square) {
			b.steps[square] = puzzle.Hole
		}
	}
	for b.start = range s.Squares {
		if b.by = b.direction(form); b.by != 0 && b.begin() {
			return &puzzle.Board{Width: s.Width, Height: s.Height, Steps: b.steps}, joined
		}
	}
	if b.work > backtrackWork {
		return nil, undecided
	}
	return nil, impossible
}

// direction returns the by that goes with start in a form, or 0 if the form has no such start.
func (b *backtracker) direction(form theorem.Form) int {
	share := b.Squares / int(b.rotation)
	switch {
	case form == theorem.ShiftedCycle && (b.start == share || b.start == b.Squares-share):
		return 1
	case form == theorem.ReversedCycle && b.start%2 == 1, form == theorem.ReversedPath && b.start == b.Squares-1:
		return -1
	}
	return 0
}

// begin tries each square for the first step. A cycle without ends may as well start on any one.
func (b *backtracker) begin() bool {
	for square := range b.steps {
		if b.steps[square] != puzzle.Empty {
			continue
		}
		if b.try(0, square) {
			return true
		}
		if b.closed && b.Given == 0 {
			break
		}
	}
	return false
}

// extend reports whether the steps before one can be continued to a tour, which it then leaves written.
func (b *backtracker) extend(step int) bool {
	from := b.squares[step-1]
	if step == b.Squares {
		return !b.closed || b.Between(from, b.squares[0]) != 0
	}
	if square := b.squares[step]; square != shape.Anywhere {
		return b.Between(from, square) != 0 && b.extend(step+1)
	}
	for i := range 8 {
		if move := b.Moves[from] & (1 << ((i + b.firstMove) % 8)); move != 0 && b.try(step, b.To(from, move)) {
			return true
		}
	}
	return false
}

// try writes a step and its images, and goes on from there. If that fails, it rubs them out.
func (b *backtracker) try(step, square int) bool {
	if b.work++; b.work%pollEvery == 0 && b.ctx.Err() != nil {
		b.work = backtrackWork + 1
	}
	next, written, fits := step+1, make([]int, 0, shape.Quarter), b.work <= backtrackWork
	for left := b.rotation; fits && left > 0; left-- {
		if b.squares[step] != square {
			if fits = b.allows(step, square); fits {
				b.squares[step], b.steps[square] = square, int32(step+1)
				written = append(written, step)
			}
		}
		square, _ = b.Turn(b.rotation, square, 0)
		step = (b.start + b.by*step + b.Squares) % b.Squares
	}
	if fits && b.extend(next) {
		return true
	}
	for _, step := range written {
		b.steps[b.squares[step]], b.squares[step] = puzzle.Empty, shape.Anywhere
	}
	return false
}

// allows reports whether a step and a square are both free, and agree with the given ends.
func (b *backtracker) allows(step, square int) bool {
	return b.squares[step] == shape.Anywhere && b.steps[square] == puzzle.Empty &&
		(b.First == shape.Anywhere || (step == 0) == (square == b.First)) &&
		(b.Last == shape.Anywhere || (step == b.Squares-1) == (square == b.Last))
}
