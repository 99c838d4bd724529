package tour

import (
	"context"
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

// pollEvery is the work, in squares looked at, between two looks at the context.
const pollEvery = 1 << 16

// A twoFactor links the squares of a shape, each to at most two others. When it is
// complete, every square lies on a cycle or on the one path that an open tour
// has. When it is also connected, it is a tour.
type twoFactor struct {
	*shape.Shape
	cycle    bool // no square may be an end
	freeEnds int  // ends of the path that the shape does not fix
	links    []shape.Moves
	random   *rand.Rand

	// With a rotation, every change is made to a whole orbit, and a component stands for its images too.
	rotation shape.Rotation

	// scratch has a number for each square. It is by turns a queue, the label
	// of each square's component and the finished tour, so that one array serves.
	scratch []int32
	via     []shape.Moves // how augment reached each square; all 0 between calls

	ctx      context.Context
	err      error // the context's, once it has ended
	work     int
	nextPoll int
}

func newTwoFactor(ctx context.Context, s *shape.Shape, cycle bool, random *rand.Rand) *twoFactor {
	f := &twoFactor{
		Shape: s, cycle: cycle, random: random, ctx: ctx,
		links:   make([]shape.Moves, len(s.Moves)),
		scratch: make([]int32, len(s.Moves)),
	}
	if !cycle {
		f.freeEnds = 2 - len(s.Ends())
	}
	return f
}

// spend records work and reports whether to go on.
func (f *twoFactor) spend(work int) bool {
	f.work += work
	if f.work >= f.nextPoll {
		f.nextPoll = f.work + pollEvery
		f.err = f.ctx.Err()
	}
	return f.err == nil
}

// toggle adds or removes the link along one move, and returns its far square.
func (f *twoFactor) toggle(square int, move shape.Moves) int { return f.flip(f.links, square, move) }

// toggleFrozen takes a move out of the shape, or puts it back. While it is out,
// it stays a link if it is one, and otherwise cannot become one.
func (f *twoFactor) toggleFrozen(b edge) { f.flip(f.Moves, b.from, b.move) }

// flip toggles a move and its images at both their ends, and returns the move's far square.
func (f *twoFactor) flip(sets []shape.Moves, square int, move shape.Moves) int {
	to := f.To(square, move)
	for left := f.rotation; ; left-- {
		sets[square] ^= move
		sets[f.To(square, move)] ^= move.Reversed()
		if left <= 1 {
			return to
		}
		square, move = f.Turn(f.rotation, square, move)
	}
}

// swap exchanges two opposite sides of a rhombus for the other two. If they
// were on different components, these become one.
//
//	a --along-- b        a           b
//	                ->   | across    |
//	c --along-- d        c           d
func (f *twoFactor) swap(a int, along, across shape.Moves) {
	f.toggle(f.toggle(a, along), across)
	f.toggle(f.toggle(a, across), along)
}

// spare returns how many more links a square can take.
func (f *twoFactor) spare(square int) int {
	if f.IsEnd(square) {
		return 1 - f.links[square].Len()
	}
	return 2 - f.links[square].Len()
}

// freeEndSquares returns where the free ends of a complete 2-factor now are. A square
// without links that is both of them is listed twice.
func (f *twoFactor) freeEndSquares() []int { return f.withRoom(f.freeEnds) }

// withRoom lists a square for each link that it lacks, until it has as many as wanted.
func (f *twoFactor) withRoom(wanted int) []int {
	squares := make([]int, 0, wanted)
	for square, links := range f.links {
		if len(squares) >= wanted {
			break
		}
		if links.Rest() == 0 && !f.IsHole(square) {
			for range f.spare(square) {
				squares = append(squares, square)
			}
		}
	}
	return squares
}

// pick returns one of the moves at random.
func (f *twoFactor) pick(moves shape.Moves) shape.Moves {
	for range f.random.IntN(moves.Len()) {
		moves = moves.Rest()
	}
	return moves.First()
}

// anySquare returns a random square that is not a hole.
func (f *twoFactor) anySquare() int {
	for {
		if square := f.random.IntN(len(f.links)); !f.IsHole(square) {
			return square
		}
	}
}
