package logic

import (
	"iter"
	"math/bits"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/words"
)

// Fault is a contradiction: a square that no step fits, or a step that fits no square.
type Fault struct {
	Square int // -1 if the fault is a step's
	Step   int // 0 if the fault is a square's
}

// Contradiction describes the state's Fault in words.
func (s *State) Contradiction() words.Message {
	if s.Fault.Step != 0 {
		return words.New("tour.fault.no-square").Int("number", s.Fault.Step)
	}
	square := words.Square(s.Place(s.Fault.Square))
	if s.Drawn(s.Fault.Square).Len() > 2 {
		return words.New("tour.fault.links").With("square", square)
	}
	if step := s.numbers[s.Fault.Square]; step != 0 {
		return words.New("tour.fault.blocked").Int("number", int(step)).With("square", square)
	}
	return words.New("tour.fault.no-number").With("square", square)
}

// State is what is known about a puzzle. Its methods that change it leave the
// consequences to [State.Deduce]. After a contradiction only Fault has meaning,
// until the state is reset or overwritten.
type State struct {
	*Graph
	Fault Fault

	steps   []uint64 // word w of a square's set is at w*Squares+square
	taken   []uint64 // the steps that are written down, at 2*w+side
	pending []uint64 // the squares to look at again, a bit each
	edges   []linkState
	numbers Numbers
	empty   int
}

// linkState is the links of one square. Those drawn are also open.
type linkState struct{ open, drawn shape.Moves }

// NewState returns a state to be filled by [State.Reset] or [State.Copy].
func (g *Graph) NewState() *State {
	return &State{
		Graph:   g,
		steps:   make([]uint64, g.words*g.Squares),
		taken:   make([]uint64, 2*g.words),
		pending: make([]uint64, (g.Squares+63)/64),
		edges:   make([]linkState, g.Squares),
		numbers: make(Numbers, g.Squares),
	}
}

// Reset forgets everything but the givens. It returns false, without a Fault,
// if they repeat a step or if they or the board do not suit the colouring.
func (s *State) Reset(givens Numbers) bool {
	if s.odd != (s.Squares+1)/2 || s.Closed && s.Squares%2 == 1 {
		return false
	}
	clear(s.taken)
	clear(s.numbers)
	s.empty = s.Squares
	for square, step := range givens {
		s.edges[square] = linkState{open: s.links[square]}
		s.touch(square)
		if step == 0 {
			for w := range s.planes[0] {
				s.steps[w*s.Squares+square] = s.planes[s.sideOf(square)][w].all
			}
			continue
		}
		if side, w, bit := locate(int(step)); side != s.sideOf(square) || s.taken[2*w+side]&bit != 0 {
			return false
		}
		s.keepOnly(square, int(step))
		s.write(square, int(step))
	}
	return true
}

// Copy overwrites s with another state of the same graph.
func (s *State) Copy(from *State) {
	copy(s.steps, from.steps)
	copy(s.taken, from.taken)
	copy(s.pending, from.pending)
	copy(s.edges, from.edges)
	copy(s.numbers, from.numbers)
	s.empty = from.empty
}

// Numbers returns the steps written down so far. The caller must not change them.
func (s *State) Numbers() Numbers { return s.numbers }

// Empty returns the number of squares with no step written down.
func (s *State) Empty() int { return s.empty }

// Open returns the links of a square that are not cut.
func (s *State) Open(square int) shape.Moves { return s.edges[square].open }

// Drawn returns the links of a square that the tour is known to use.
func (s *State) Drawn(square int) shape.Moves { return s.edges[square].drawn }

// Allows reports whether a square may still hold a step.
func (s *State) Allows(square, step int) bool {
	side, w, bit := locate(step)
	return side == s.sideOf(square) && s.steps[w*s.Squares+square]&bit != 0
}

// StepCount returns the number of steps that a square may still hold.
func (s *State) StepCount(square int) int {
	count := 0
	for i := square; i < len(s.steps); i += s.Squares {
		count += bits.OnesCount64(s.steps[i])
	}
	return count
}

// Steps yields the steps that a square may still hold, in rising order.
func (s *State) Steps(square int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for w := range s.words {
			for set := s.steps[w*s.Squares+square]; set != 0; set &= set - 1 {
				if !yield(stepAt(s.sideOf(square), w, bits.TrailingZeros64(set))) {
					return
				}
			}
		}
	}
}

// FirstStep returns the lowest step that a square may still hold, or 0.
func (s *State) FirstStep(square int) int {
	for step := range s.Steps(square) {
		return step
	}
	return 0
}

// SquaresFor appends the squares that may still hold a step.
func (s *State) SquaresFor(squares []int, step int) []int {
	side, w, bit := locate(step)
	from, to := s.span(side)
	for square := from; square < to; square++ {
		if s.steps[w*s.Squares+square]&bit != 0 {
			squares = append(squares, square)
		}
	}
	return squares
}

// Put writes a step on an empty square that allows it. No square may hold it yet.
func (s *State) Put(square, step int) {
	s.keepOnly(square, step)
	s.write(square, step)
	s.touchAround(square)
}

// Forbid rules out a step on a square of its side.
func (s *State) Forbid(square, step int) {
	_, w, bit := locate(step)
	s.steps[w*s.Squares+square] &^= bit
	s.touchAround(square)
}

// Draw makes some open links of a square part of the tour.
func (s *State) Draw(square int, links shape.Moves) {
	s.draw(square, links)
	s.touch(square)
}

// Cut rules out some links of a square, none of them drawn.
func (s *State) Cut(square int, links shape.Moves) {
	s.cut(square, links)
	s.touch(square)
}

func (s *State) draw(square int, links shape.Moves) {
	s.edges[square].drawn |= links
	for ; links != 0; links &= links - 1 {
		move := links.Index()
		other := s.Target(square, move)
		s.edges[other].drawn |= 1 << (move ^ reverse)
		s.touch(other)
	}
}

func (s *State) cut(square int, links shape.Moves) {
	s.edges[square].open &^= links
	for ; links != 0; links &= links - 1 {
		move := links.Index()
		other := s.Target(square, move)
		s.edges[other].open &^= 1 << (move ^ reverse)
		s.touch(other)
	}
}

func (s *State) keepOnly(square, step int) {
	for i := square; i < len(s.steps); i += s.Squares {
		s.steps[i] = 0
	}
	_, w, bit := locate(step)
	s.steps[w*s.Squares+square] = bit
}

func (s *State) write(square, step int) {
	side, w, bit := locate(step)
	s.taken[2*w+side] |= bit
	s.numbers[square] = int16(step)
	s.empty--
}

func (s *State) touch(square int) { s.pending[uint(square)/64] |= 1 << (uint(square) % 64) }

func (s *State) touchAround(square int) {
	s.touch(square)
	for move := range s.edges[square].open.All() {
		s.touch(s.Target(square, move))
	}
}

// Review makes the next [State.Deduce] look at every square, as it must when given more rules than before.
func (s *State) Review() {
	for square := range s.Squares {
		s.touch(square)
	}
}
