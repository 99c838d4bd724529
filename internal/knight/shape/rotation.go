package shape

import "math/bits"

// Rotation is the order of a turn about the middle of the board: 2 for a half
// turn, and 4 for a quarter turn clockwise, which needs a square board. 0 is no turn.
// The squares or moves that it takes to each other are an orbit.
type Rotation int

// The rotations that a board can have.
const (
	Half    Rotation = 2
	Quarter Rotation = 4
)

// Turn returns the image of a square and of some moves from it.
func (s *Shape) Turn(r Rotation, square int, m Moves) (int, Moves) {
	if r == Half {
		return len(s.Moves) - 1 - square, m.Reversed()
	}
	row := int(uint32(square) / uint32(s.Width))
	return (square-row*s.Width+1)*s.Width - 1 - row, Moves(bits.RotateLeft8(uint8(m), 2))
}

// Orbit names the orbit of a square by its first square.
func (s *Shape) Orbit(r Rotation, square int) int {
	first := square
	for range r - 1 {
		square, _ = s.Turn(r, square, 0)
		first = min(first, square)
	}
	return first
}

// Centre returns the square that every rotation leaves in place, or [Anywhere] if there is none.
func (s *Shape) Centre() int {
	if centre := len(s.Moves) / 2; len(s.Moves)%2 == 1 && !s.IsHole(centre) {
		return centre
	}
	return Anywhere
}

// NearCentre returns the squares within two rows and columns of the middle of the board.
func (s *Shape) NearCentre() []int {
	var squares []int
	for row := max(0, (s.Height-4)/2); row < min(s.Height, (s.Height+5)/2); row++ {
		for col := max(0, (s.Width-4)/2); col < min(s.Width, (s.Width+5)/2); col++ {
			squares = append(squares, row*s.Width+col)
		}
	}
	return squares
}

// CentralMoves returns one end of each move that a half turn reverses. There are
// at most two, and only where one side of the board is odd and the other even.
func (s *Shape) CentralMoves() []int {
	var ends []int
	for _, square := range s.NearCentre() {
		if image, _ := s.Turn(Half, square, 0); square < image && s.Between(square, image) != 0 {
			ends = append(ends, square)
		}
	}
	return ends
}

// Offset returns the rows down and the columns right that the lowest of the moves goes.
func (m Moves) Offset() (rows, cols int) { return rowSteps[m.Index()], colSteps[m.Index()] }
