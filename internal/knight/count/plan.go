package count

import (
	"math/bits"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
)

// maxSquares keeps the plan small. It is more than a rectangle narrow enough to sweep can have.
const maxSquares = 1 << 16

// A stage decides the links from one square to those that come later.
type stage struct {
	slot        slot
	colour      uint8
	ahead       []neighbour
	linksBefore int    // the most that the square can have before its stage
	newSlots    []slot // of the squares that join the frontier in this stage
	newEnds     []slot // fixed ends of the tour that join the frontier in this stage
	mayFinish   bool   // every square has been on the frontier
}

type neighbour struct {
	slot        slot
	linksBefore int // the most that it can have before this stage
	movesLeft   int // that can still become its links after this stage
}

// plan returns the stages of the sweep, across or down, that has the narrower frontier.
func plan(s *shape.Shape) (best []stage, ok bool) {
	if s.Squares > maxSquares {
		return nil, false
	}
	byRows := func(i int) int { return i }
	byColumns := func(i int) int { return i%s.Height*s.Width + i/s.Height }
	var leastLoad int64
	for _, squareAt := range []func(int) int{byRows, byColumns} {
		p := planner{Shape: s, slots: map[int]slot{}, movesUsed: map[int]int{}, taken: 1 << outside}
		if stages, fits := p.stages(squareAt); fits && (best == nil || p.load < leastLoad) {
			best, leastLoad = stages, p.load
		}
	}
	return best, best != nil
}

// A planner follows the frontier through one order of the squares.
type planner struct {
	*shape.Shape
	slots     map[int]slot // of the squares on the frontier
	taken     uint32       // a bit for each slot in use
	movesUsed map[int]int  // how many neighbours of each square on the frontier have had their stage
	entered   int          // squares that are or were on the frontier
	load      int64        // grows with the size of the tables to be expected
}

func (p *planner) stages(squareAt func(int) int) ([]stage, bool) {
	stages := make([]stage, 0, p.Squares)
	done := make([]bool, len(p.Moves))
	for i := range p.Moves {
		square := squareAt(i)
		if p.IsHole(square) {
			continue
		}
		t := stage{colour: uint8(p.Colour(square))}
		t.linksBefore = p.linksSoFar(square)
		t.slot = p.slotOf(square, &t)
		for m := p.Moves[square]; m != 0; m = m.Rest() {
			if to := p.To(square, m); !done[to] {
				before := p.linksSoFar(to)
				p.movesUsed[to]++
				t.ahead = append(t.ahead, neighbour{p.slotOf(to, &t), before, p.Moves[to].Len() - p.movesUsed[to]})
			}
		}
		if p.taken >= 1<<maxSlots {
			return nil, false
		}
		t.mayFinish = p.entered == p.Squares
		stages = append(stages, t)
		p.load += 1 << len(p.slots)
		done[square] = true
		p.taken &^= 1 << t.slot
		delete(p.slots, square)
		delete(p.movesUsed, square)
	}
	return stages, true
}

// linksSoFar returns the most links that a square can have, counting an end as one.
func (p *planner) linksSoFar(square int) int {
	if _, known := p.slots[square]; known && p.IsEnd(square) {
		return p.movesUsed[square] + 1
	}
	return p.movesUsed[square]
}

// slotOf puts a square on the frontier in stage t, unless it is there.
func (p *planner) slotOf(square int, t *stage) slot {
	s, known := p.slots[square]
	if known {
		return s
	}
	s = slot(bits.TrailingZeros32(^p.taken))
	p.taken |= 1 << s
	p.slots[square] = s
	p.entered++
	t.newSlots = append(t.newSlots, s)
	if p.IsEnd(square) {
		t.newEnds = append(t.newEnds, s)
	}
	return s
}
