package format

import (
	"cmp"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// This file reads a bare grid as a knight's board.

// hasSteps reports whether the grid has numbers that could be a knight's steps.
func (g *bareGrid) hasSteps() bool {
	hasNumbers := g.larger > 0 || g.dots > 0 && g.zeros+g.ones > 0 || g.crosses > 0 && g.ones > 0
	return hasNumbers && !g.usesKey() && !g.hasManyMisfits()
}

// hasManyMisfits tells steps, which may have a slip or two among them, from clues,
// coordinates and colour indexes. A misfit is a repeat, or a number too large for a grid that is full.
func (g *bareGrid) hasManyMisfits() bool {
	steps, misfits := g.ones+g.larger, 0
	isFull := steps+min(g.zeros, 1) == len(g.cells)
	seen := make([]bool, len(g.cells)+1)
	var beyond int32 // the last number past the last square
	for _, cell := range g.cells {
		switch {
		case cell <= 0:
		case int(cell) >= len(seen):
			if isFull || cell == beyond {
				misfits++
			}
			beyond = cell
		case seen[cell]:
			misfits++
		default:
			seen[cell] = true
		}
	}
	const narrowestTour = 3
	if g.dots == 0 && min(g.width, g.height) == 1 && steps > narrowestTour || g.hasCountsAtEdge() {
		return true
	}
	if g.dots == 0 && (min(g.width, g.height) < narrowestTour || g.largest <= 3) {
		return misfits > 0
	}
	return misfits > max(1, steps/4)
}

// hasCountsAtEdge reports whether the numbers are just one beside each row of a picture.
func (g *bareGrid) hasCountsAtEdge() bool {
	isNumbers := func(col int) bool { return slices.Min(g.column(0, g.height, col)) >= 0 }
	return g.height > 2 && g.crosses >= g.height && g.zeros+g.ones+g.larger == g.height && (isNumbers(0) || isNumbers(g.width-1))
}

// hasPaddedClues reports whether all that is empty lies at the same end of the rows, as in a table of clues.
func (g *bareGrid) hasPaddedClues() bool {
	before, after := false, false
	for i := range g.rows {
		for row := g.row(i); len(row) > 1; row = row[1:] {
			before, after = before || row[0] <= 0 && row[1] > 0, after || row[0] > 0 && row[1] <= 0
		}
	}
	return !before || !after
}

func (g *bareGrid) knight() (puzzle.Puzzle, error) {
	board, err := g.board()
	if err != nil {
		return nil, err
	}
	return &puzzle.Knight{Meta: g.meta, Board: board}, nil
}

// board uses up the grid. With exactly one 0 it is numbered from 0, and several are empty squares.
func (g *bareGrid) board() (*puzzle.Board, error) {
	if err := g.checkSquares(); err != nil {
		return nil, err
	}
	g.warnOfNumbering()
	hasHoles := g.crosses > 0
	for i, cell := range g.cells {
		switch {
		case cell >= 0 && g.zeros == 1:
			g.cells[i]++
		case cell >= 0:
		case hasHoles && isAmong(cell, filledSymbols):
			g.cells[i] = puzzle.Hole
		default:
			g.cells[i] = puzzle.Empty
		}
	}
	return &puzzle.Board{Width: g.width, Height: g.height, Steps: g.cells}, nil
}

// checkSquares refuses what is no square. Of two symbols for an empty square one may be meant for a hole, and the other way round.
func (g *bareGrid) checkSquares() error {
	const usualHoles = "Xx#" // which the manual gives as alike
	var empties, holes []int32
	if g.zeros > 1 {
		empties = []int32{0}
	}
	for _, cell := range g.symbols {
		switch {
		case isEmpty(cell):
			empties = append(empties, cell)
		case !isBlack(cell):
			return locate(g.lineOf(cell), notACell(spell(cell)))
		case len(holes) == 0 || !isAmong(cell, usualHoles) || !isAmong(holes[0], usualHoles):
			holes = append(holes, cell)
		}
	}
	if g.joinedDigits != 0 {
		return errorAt(g.joinedDigits, "the digits of this row run together: put a space between the squares")
	}
	return cmp.Or(g.allowSynonyms(empties), g.allowSynonyms(holes))
}

// warnOfNumbering doubts a -1 in a finished tour, and a 0 that is not a move from the 1.
func (g *bareGrid) warnOfNumbering() {
	if slices.Contains(g.symbols, minusOne) && g.isNumberedThroughout() {
		g.out.warn(g.lineOf(minusOne), "-1 was read as an empty square: if it is a hole, write x")
	}
	if g.zeros != 1 || g.ones == 0 {
		return
	}
	zero, one := slices.Index(g.cells, 0), slices.Index(g.cells, 1)
	if !isKnightMove(zero/g.width-one/g.width, zero%g.width-one%g.width) {
		g.out.warn(g.lineOf(0), "the one 0 was read as the first step, and each number as one more: write . if it is an empty square, or x if it is a hole")
	}
}

func isKnightMove(rows, columns int) bool { return rows*columns == 2 || rows*columns == -2 }

// isNumberedThroughout reports whether the numbers could be a whole tour.
func (c census) isNumberedThroughout() bool {
	const shortestTour = 8 // round the edge of 3x3
	steps := c.ones + c.larger
	return steps+min(c.zeros, 1) >= shortestTour && steps == int(c.largest)
}
