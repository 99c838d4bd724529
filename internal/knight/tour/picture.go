package tour

import (
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// A Picture is a board that need not have a tour.
type Picture struct {
	Board *puzzle.Board // it may give the first and the last step, whose squares stay
	// Inks has a colour for each square. Links run a different way in each, and keep to it where they can.
	Inks []puzzle.Cell
	// Shows says, for each square, how much a change would show, from 0 to 255. It may be nil.
	Shows []uint8
}

// prices returns the price of changing each square. Any change costs more than a long
// augmenting path, and two cost more than nearly any one, so the count matters most.
func (p *Picture) prices() []int {
	const base, perNeighbour, showsPerUnit, removal = 48, 5, 8, 4
	b := p.Board
	prices := make([]int, len(b.Steps))
	for square := range prices {
		row, col, hole := square/b.Width, square%b.Width, b.Steps[square] == puzzle.Hole
		prices[square] = base
		// A change among its like makes a speck. One on the outline only moves it.
		for _, side := range [...][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			r, c := row+side[0], col+side[1]
			if outside := r < 0 || c < 0 || r >= b.Height || c >= b.Width; hole == (outside || b.At(r, c) == puzzle.Hole) {
				prices[square] += perNeighbour
			}
		}
		if p.Shows != nil {
			prices[square] += int(p.Shows[square]) / showsPerUnit
		}
		if !hole {
			prices[square] += removal
		}
	}
	return prices
}

// linkCost keeps links off the paper and within one ink, so that gaps and borders show in
// the path. It also hatches each ink in one direction, as an engraver would.
func (p *Picture) linkCost(random *rand.Rand) linkCost {
	frame, hatching := shape.Rectangle(p.Board.Size()), random.IntN(4)
	costs := make([][8]uint8, len(frame.Moves))
	for square, moves := range frame.Moves {
		for move := range moves.All() {
			rows, cols := shape.Moves(1 << move).Offset()
			to, over := frame.To(square, 1<<move), square+rows/2*frame.Width+cols/2
			half := p.crossing(square, over) + p.crossing(square, to)/2
			if move&3 != (hatching+int(p.Inks[square]))&3 {
				half++
			}
			costs[square][move] += half
			costs[to][move^4] += half
		}
	}
	return func(square int, move shape.Moves) int { return int(costs[square][move.Index()]) }
}

// crossing is the cost of a line from one square over another.
func (p *Picture) crossing(from, over int) uint8 {
	const overPaper, overInk = 8, 3
	switch {
	case p.Board.Steps[over] == puzzle.Hole:
		return overPaper
	case p.Inks[from] != p.Inks[over]:
		return overInk
	}
	return 0
}
