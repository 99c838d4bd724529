// Package logic is the direct reasoning about a knight puzzle, which the
// solver, the grader and the generator share.
//
// A [State] keeps, for each square, the steps that it may still hold and the
// links (knight's moves) that the tour may still use, some of them drawn as
// certain. [State.Deduce] narrows these until no rule applies:
//
//   - Routes. A square can hold step k only if a linked square can hold k-1 and one can hold k+1.
//   - Singles. A square with one step left holds it, and so does the only square left for a step.
//   - Links. Those two squares must differ, and every drawn link must lead to one of them.
//     A link is cut if no consecutive steps fit its ends, or if one end has two drawn links already.
//   - Drawing. A square with no more links than it needs (two, or one for an end of the tour) uses them all.
//
// Each rule only removes possibilities, and still applies when others have
// removed more. The result therefore depends neither on the order of work nor
// on which way up the board is.
//
// # Step sets
//
// A knight changes colour with each move, so one side of the board's colouring
// holds the odd steps and the other the even steps. A square's set needs bits
// only for its own side, and one word serves boards of up to 126 squares:
//
//	bit         0   1   2   3
//	odd side    1   3   5   7
//	            | / | / | / |
//	even side   2   4   6   8
//
// The steps next to a set are the same bits (|) and the bits shifted by one (/),
// so a few word operations for each link test all of a square's steps at once.
package logic

import (
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Moves are numbered as in package shape, so move m^reverse undoes move m.
const reverse = 4

// Graph is a board's squares and links, with a choice of the colour that holds
// the odd steps. Squares are numbered from 0, that colour first. It never changes.
type Graph struct {
	Squares int // also the last step
	Closed  bool

	board   *puzzle.Board
	odd     int   // the number of squares on the odd side
	cells   []int // each square's index in the board
	links   []shape.Moves
	targets [][8]uint16 // by square and move
	words   int         // in a step set
	planes  [2][]plane  // by side and word
}

// plane describes one word of the step sets of one side.
type plane struct {
	all uint64 // the steps that exist
	// The ends of an open tour lack the neighbour at the same bit, or at the shifted bit.
	noSame, noShifted uint64
	// The other side's sets, shifted, are word upFrom << up | word downFrom >> down.
	upFrom, downFrom int
	up, down         uint8
}

// NewGraph returns the graph of a board that passes [CheckSize]. Only the holes of the board matter.
func NewGraph(board *puzzle.Board, closed bool, oddColour int) *Graph {
	g := &Graph{board: board, Squares: board.Squares()}
	geometry := shape.Of(board)
	// A closed tour of two squares uses its one link twice, just as an open one would once.
	g.Closed = closed && g.Squares != 2
	g.cells = make([]int, 0, g.Squares)
	for _, colour := range [2]int{oddColour, 1 - oddColour} {
		g.odd = len(g.cells)
		for cell, step := range board.Steps {
			if step != puzzle.Hole && geometry.Colour(cell) == colour {
				g.cells = append(g.cells, cell)
			}
		}
	}
	g.link(geometry)
	g.layOutSteps()
	return g
}

func (g *Graph) link(geometry *shape.Shape) {
	g.links, g.targets = make([]shape.Moves, g.Squares), make([][8]uint16, g.Squares)
	squareOf := make([]uint16, len(g.board.Steps))
	for square, cell := range g.cells {
		squareOf[cell] = uint16(square)
	}
	for square, cell := range g.cells {
		g.links[square] = geometry.Moves[cell]
		for move := range g.links[square].All() {
			g.targets[square][move] = squareOf[geometry.To(cell, 1<<move)]
		}
	}
}

func (g *Graph) layOutSteps() {
	// An open tour keeps the top bit spare, so that nothing wraps round.
	bitCount := (g.Squares + 1) / 2
	g.words = bitCount/64 + 1
	wrap := uint8(63)
	if g.Closed {
		g.words, wrap = (bitCount+63)/64, uint8((bitCount-1)%64)
	}
	last := g.words - 1
	for w := range g.words {
		g.planes[0] = append(g.planes[0], plane{upFrom: w, up: 1, downFrom: (w + last) % g.words, down: 63})
		g.planes[1] = append(g.planes[1], plane{downFrom: w, down: 1, upFrom: (w + 1) % g.words, up: 63})
	}
	g.planes[0][0].down, g.planes[1][last].up = wrap, wrap
	for step := 1; step <= g.Squares; step++ {
		side, w, bit := locate(step)
		g.planes[side][w].all |= bit
	}
	if g.Closed {
		return
	}
	g.planes[0][0].noShifted = 1
	if side, w, bit := locate(g.Squares); side == 0 {
		g.planes[side][w].noSame = bit
	} else {
		g.planes[side][w].noShifted = bit
	}
}

// locate returns where a step, counted from 1, stands in the step sets.
func locate(step int) (side, word int, bit uint64) {
	index := uint(step-1) / 2
	return (step - 1) & 1, int(index / 64), 1 << (index % 64)
}

// stepAt undoes locate.
func stepAt(side, word, position int) int { return 2*(64*word+position) + side + 1 }

func (g *Graph) sideOf(square int) int {
	if square < g.odd {
		return 0
	}
	return 1
}

// span returns the first square of a side and the one after its last.
func (g *Graph) span(side int) (from, to int) {
	if side == 0 {
		return 0, g.odd
	}
	return g.odd, g.Squares
}

// Size returns the columns and rows of the board.
func (g *Graph) Size() (width, height int) { return g.board.Size() }

// Place returns a square's row and column.
func (g *Graph) Place(square int) puzzle.Square {
	return puzzle.Square{Row: g.cells[square] / g.board.Width, Col: g.cells[square] % g.board.Width}
}

// Moves returns all the links of a square.
func (g *Graph) Moves(square int) shape.Moves { return g.links[square] }

// Target returns the square that a move leads to.
func (g *Graph) Target(square, move int) int { return int(g.targets[square][move&7]) }

// Beside returns the step before (by -1) or after (by 1) a step, or 0 past the end of an open tour.
func (g *Graph) Beside(step, by int) int {
	switch next := step + by; {
	case next >= 1 && next <= g.Squares:
		return next
	case !g.Closed:
		return 0
	case next < 1:
		return g.Squares
	}
	return 1
}

// Numbers holds the step written on each square of a [Graph], or 0.
type Numbers []int16

// Read returns the steps on a board of the graph's shape. Those past the last step are left out.
func (g *Graph) Read(board *puzzle.Board) Numbers {
	numbers := make(Numbers, g.Squares)
	for square, cell := range g.cells {
		if step := int(board.Steps[cell]); step > puzzle.Empty && step <= g.Squares {
			numbers[square] = int16(step)
		}
	}
	return numbers
}

// Board returns a new board of the graph's shape with the numbers written in.
func (g *Graph) Board(numbers Numbers) *puzzle.Board {
	board := g.board.Clone()
	for square, cell := range g.cells {
		board.Steps[cell] = int32(numbers[square])
	}
	return board
}
