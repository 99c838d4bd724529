package puzzle

import "slices"

// Symmetry is one of the eight ways to turn or mirror a rectangle: any
// combination of the three below, with 0 for none. Transpose applies first.
type Symmetry uint8

// The parts of a Symmetry.
const (
	Mirror    Symmetry = 1 << iota // swap left and right
	Flip                           // swap top and bottom
	Transpose                      // swap rows and columns

	// Symmetries is how many there are, for use in "for s := range Symmetries".
	Symmetries Symmetry = 8
)

// turn rearranges the squares of a rectangle, and returns them with its new size.
func turn[T Cell | int32 | string](squares []T, width, height int, s Symmetry) ([]T, int, int) {
	first, across, down := 0, 1, width
	if s&Transpose != 0 {
		width, height, across, down = height, width, down, across
	}
	if s&Mirror != 0 {
		first, across = first+(width-1)*across, -across
	}
	if s&Flip != 0 {
		first, down = first+(height-1)*down, -down
	}
	turned := make([]T, 0, len(squares))
	for row := range height {
		for col := range width {
			turned = append(turned, squares[first+row*down+col*across])
		}
	}
	return turned, width, height
}

// Turned returns a turned or mirrored copy of the grid, or nil for nil.
func (g *Grid) Turned(s Symmetry) *Grid {
	if g == nil {
		return nil
	}
	cells, width, height := turn(g.Cells, g.Width, g.Height, s)
	return &Grid{Width: width, Height: height, Cells: cells}
}

// Turned returns a turned or mirrored copy of the board, or nil for nil.
func (b *Board) Turned(s Symmetry) *Board {
	if b == nil {
		return nil
	}
	steps, width, height := turn(b.Steps, b.Width, b.Height, s)
	return &Board{Width: width, Height: height, Steps: steps}
}

// Turned returns a turned or mirrored copy of the puzzle.
func (n *Nonogram) Turned(s Symmetry) *Nonogram {
	rows, columns := n.Rows, n.Columns
	if s&Transpose != 0 {
		rows, columns = columns, rows
	}
	turned := *n
	turned.Rows = turnClues(rows, s&Flip != 0, s&Mirror != 0)
	turned.Columns = turnClues(columns, s&Mirror != 0, s&Flip != 0)
	turned.Givens, turned.Solution = n.Givens.Turned(s), n.Solution.Turned(s)
	return &turned
}

func turnClues(clues []Clue, reverseLines, reverseBlocks bool) []Clue {
	turned := make([]Clue, len(clues))
	for i, clue := range clues {
		turned[i] = slices.Clone(clue)
		if reverseBlocks {
			slices.Reverse(turned[i])
		}
	}
	if reverseLines {
		slices.Reverse(turned)
	}
	return turned
}

// Turned returns a turned or mirrored copy of the puzzle.
func (k *Knight) Turned(s Symmetry) *Knight {
	turned := *k
	turned.Board, turned.Solution = k.Board.Turned(s), k.Solution.Turned(s)
	if k.Letters != nil {
		turned.Letters, _, _ = turn(k.Letters, k.Board.Width, k.Board.Height, s)
	}
	return &turned
}
