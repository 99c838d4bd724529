// Package shape describes a board as the tour engines see it: which squares
// there are, which moves join them, and where the tour must begin and end.
//
// A square is its index in reading order. A set of moves is one byte, with the
// bits numbered clockwise, so that half a turn of the byte reverses each move:
//
//	. 7 . 0 .
//	6 . . . 1
//	. . N . .
//	5 . . . 2
//	. 4 . 3 .
package shape

import (
	"iter"
	"math/bits"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Anywhere stands for an end of the tour that is not fixed.
const Anywhere = -1

// Moves is a set of directions: bit m stands for move m.
type Moves uint8

// Forward holds the moves that lead down the board: one of each opposite pair.
const Forward Moves = 0b00111100

var (
	rowSteps = [8]int{-2, -1, 1, 2, 2, 1, -1, -2}
	colSteps = [8]int{1, 2, 2, 1, -1, -2, -2, -1}
)

// Len returns the number of moves.
func (m Moves) Len() int { return bits.OnesCount8(uint8(m)) }

// First returns the set of only the lowest move.
func (m Moves) First() Moves { return m & -m }

// Index returns the number of the lowest move of a set that is not empty.
func (m Moves) Index() int { return bits.TrailingZeros8(uint8(m)) & 7 }

// All yields the number of each move.
func (m Moves) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; m != 0 && yield(m.Index()); m = m.Rest() {
		}
	}
}

// Rest returns the set without its lowest move.
func (m Moves) Rest() Moves { return m & (m - 1) }

// Reversed returns the opposite of each move.
func (m Moves) Reversed() Moves { return Moves(bits.RotateLeft8(uint8(m), 4)) }

// Shape is a board without the steps between the first and the last.
type Shape struct {
	Width, Height int
	Squares       int     // not counting holes
	First, Last   int     // the squares of the first and last step, or [Anywhere]
	Given         int     // how many steps the board gives, those two included
	Moves         []Moves // from each square; none from a hole

	steps   []int32 // the board's own, or nil for a bare rectangle
	offsets [8]int
}

// Rectangle returns a shape without holes whose ends are not fixed.
func Rectangle(width, height int) *Shape {
	s := &Shape{
		Width: width, Height: height, Squares: width * height,
		First: Anywhere, Last: Anywhere,
		Moves: make([]Moves, width*height),
	}
	for i := range s.offsets {
		s.offsets[i] = rowSteps[i]*width + colSteps[i]
	}
	for row := range height {
		line := s.Moves[row*width:][:width]
		if row > 2 && row < height-2 {
			copy(line, s.Moves[2*width:])
			continue
		}
		vertical := staysWithin(&rowSteps, row, height)
		for col := range line {
			line[col] = vertical & staysWithin(&colSteps, col, width)
		}
	}
	return s
}

// staysWithin returns the moves that keep one coordinate on the board.
func staysWithin(steps *[8]int, at, side int) Moves {
	var moves Moves
	for i, step := range steps {
		if at+step >= 0 && at+step < side {
			moves |= 1 << i
		}
	}
	return moves
}

// Of returns the shape of a valid board, which must not change while the shape is in use.
func Of(board *puzzle.Board) *Shape {
	s := Rectangle(board.Width, board.Height)
	s.steps = board.Steps
	highest := int32(puzzle.Empty)
	for square, step := range board.Steps {
		if step == puzzle.Empty {
			continue
		}
		if step == puzzle.Hole {
			s.cutOut(square)
			continue
		}
		s.Given++
		if step == 1 {
			s.First = square
		}
		if step > highest {
			highest, s.Last = step, square
		}
	}
	if int(highest) != s.Squares {
		s.Last = Anywhere
	}
	return s
}

func (s *Shape) cutOut(square int) {
	for m := s.Moves[square]; m != 0; m = m.Rest() {
		s.Moves[s.To(square, m)] &^= m.First().Reversed()
	}
	s.Moves[square] = 0
	s.Squares--
}

// SetHole cuts a square out of the shape and its board, or puts it back with
// those of some moves that lead to a square.
func (s *Shape) SetHole(square int, hole bool, moves Moves) {
	if hole {
		s.steps[square] = puzzle.Hole
		s.cutOut(square)
		return
	}
	s.steps[square] = puzzle.Empty
	s.Squares++
	for m := moves; m != 0; m = m.Rest() {
		if to := s.To(square, m); !s.IsHole(to) {
			s.Moves[square] |= m.First()
			s.Moves[to] |= m.First().Reversed()
		}
	}
}

// To returns the square that the lowest of the moves leads to.
func (s *Shape) To(square int, m Moves) int {
	return square + s.offsets[m.Index()]
}

// Between returns the move from one square to another, or no move.
func (s *Shape) Between(from, to int) Moves {
	for m := s.Moves[from]; m != 0; m = m.Rest() {
		if s.To(from, m) == to {
			return m.First()
		}
	}
	return 0
}

// IsRectangle reports whether there are no holes.
func (s *Shape) IsRectangle() bool { return s.Squares == len(s.Moves) }

// IsHole reports whether a square is cut out.
func (s *Shape) IsHole(square int) bool { return s.steps != nil && s.steps[square] == puzzle.Hole }

// IsEnd reports whether the first or the last step is fixed on a square.
func (s *Shape) IsEnd(square int) bool { return square == s.First || square == s.Last }

// Ends returns the squares on which the first and last step are fixed.
func (s *Shape) Ends() []int {
	var ends []int
	if s.First != Anywhere {
		ends = append(ends, s.First)
	}
	if s.Last != Anywhere && s.Last != s.First {
		ends = append(ends, s.Last)
	}
	return ends
}

// OnlyEndsGiven reports whether the shape says all that its board does.
func (s *Shape) OnlyEndsGiven() bool { return s.Given <= len(s.Ends()) }

// Place returns the row and column of a square.
func (s *Shape) Place(square int) puzzle.Square {
	return puzzle.Square{Row: square / s.Width, Col: square % s.Width}
}

// Colour returns 0 for the colour of the top left square and 1 for the other.
func (s *Shape) Colour(square int) int {
	place := s.Place(square)
	return (place.Row + place.Col) & 1
}

// Colours returns the number of squares of each colour.
func (s *Shape) Colours() [2]int {
	counts := [2]int{(len(s.Moves) + 1) / 2, len(s.Moves) / 2}
	if s.IsRectangle() {
		return counts
	}
	for square := range s.Moves {
		if s.IsHole(square) {
			counts[s.Colour(square)]--
		}
	}
	return counts
}

// Circuit reports whether a tour is a cycle of moves, in which no square is
// special. Otherwise it is a path between the ends: a closed tour with both ends
// fixed is just that, and so is one of two squares, which has only one move.
// It returns the shape to search, whose ends are free for a cycle.
func (s *Shape) Circuit(closed bool) (*Shape, bool) {
	if !closed || len(s.Ends()) == 2 || s.Squares <= 2 {
		return s, false
	}
	cycle := *s
	cycle.First, cycle.Last = Anywhere, Anywhere
	return &cycle, true
}
