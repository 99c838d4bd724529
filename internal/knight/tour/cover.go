package tour

import (
	"context"
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

// pollEvery is the work, in squares looked at, between two looks at the context.
const pollEvery = 1 << 16

// A cover links the squares of a shape, each to at most two others. When it is
// complete, every square lies on a ring or on the one path that an open tour
// has. When it is also in one piece, it is a tour.
type cover struct {
	*shape.Shape
	ring     bool // no square may be an end
	freeEnds int  // ends of the path that the shape does not fix
	links    []shape.Moves
	random   *rand.Rand

	// scratch has a number for each square. It is by turns a queue, the label
	// of each square's piece and the finished tour, so that one array serves.
	scratch []int32
	via     []shape.Moves // how augment reached each square; all 0 between calls

	ctx      context.Context
	err      error // the context's, once it has ended
	work     int
	nextPoll int
}

func newCover(ctx context.Context, s *shape.Shape, ring bool, random *rand.Rand) *cover {
	c := &cover{
		Shape: s, ring: ring, random: random, ctx: ctx,
		links:   make([]shape.Moves, len(s.Moves)),
		scratch: make([]int32, len(s.Moves)),
	}
	if !ring {
		c.freeEnds = 2 - len(s.Ends())
	}
	return c
}

// spend records work and reports whether to go on.
func (c *cover) spend(work int) bool {
	c.work += work
	if c.work >= c.nextPoll {
		c.nextPoll = c.work + pollEvery
		c.err = c.ctx.Err()
	}
	return c.err == nil
}

// toggle adds or removes the link along one move, and returns its far square.
func (c *cover) toggle(square int, move shape.Moves) int {
	to := c.To(square, move)
	c.links[square] ^= move
	c.links[to] ^= move.Reversed()
	return to
}

// toggleFrozen takes a move out of the shape, or puts it back. While it is out,
// it stays a link if it is one, and otherwise cannot become one.
func (c *cover) toggleFrozen(b bridge) {
	c.Moves[b.from] ^= b.move
	c.Moves[c.To(b.from, b.move)] ^= b.move.Reversed()
}

// swap exchanges two opposite sides of a rhombus for the other two. If they
// were on different pieces, these become one.
//
//	a --along-- b        a           b
//	                ->   | across    |
//	c --along-- d        c           d
func (c *cover) swap(a int, along, across shape.Moves) {
	c.toggle(c.toggle(a, along), across)
	c.toggle(c.toggle(a, across), along)
}

// spare returns how many more links a square can take.
func (c *cover) spare(square int) int {
	if c.IsEnd(square) {
		return 1 - c.links[square].Len()
	}
	return 2 - c.links[square].Len()
}

// looseEnds returns where the free ends of a complete cover now are. A square
// without links that is both of them is listed twice.
func (c *cover) looseEnds() []int { return c.withRoom(c.freeEnds) }

// withRoom lists a square for each link that it lacks, until it has as many as wanted.
func (c *cover) withRoom(wanted int) []int {
	squares := make([]int, 0, wanted)
	for square, links := range c.links {
		if len(squares) >= wanted {
			break
		}
		if links.Rest() == 0 && !c.IsHole(square) {
			for range c.spare(square) {
				squares = append(squares, square)
			}
		}
	}
	return squares
}

// pick returns one of the moves at random.
func (c *cover) pick(moves shape.Moves) shape.Moves {
	for range c.random.IntN(moves.Len()) {
		moves = moves.Rest()
	}
	return moves.First()
}

// anySquare returns a random square that is not a hole.
func (c *cover) anySquare() int {
	for {
		if square := c.random.IntN(len(c.links)); !c.IsHole(square) {
			return square
		}
	}
}
