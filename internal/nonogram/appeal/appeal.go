// Package appeal measures what makes a picture worth solving as a nonogram.
//
// The standard is people's own puzzles: those of griddlers.net, by their longer side.
//
//	side                         15    25    40
//	clue numbers a line, median  2.3   2.9   3.7
//	10th percentile              1.7   1.9   2.1
package appeal

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ChildsSide is the side below which any picture that can be named is welcome.
const ChildsSide = 12

// UsualNumbers returns the median of [Numbers] in people's puzzles of a longer side.
func UsualNumbers(side int) float64 { return 1.46 + 0.056*float64(side) }

// Numbers returns the clue numbers a line, without those that specks would add.
func Numbers(g *puzzle.Grid) float64 {
	blocks := 0
	for i, cell := range g.Cells {
		if cell == puzzle.Paper {
			continue
		}
		if i%g.Width == 0 || g.Cells[i-1] != cell {
			blocks++
		}
		if i < g.Width || g.Cells[i-g.Width] != cell {
			blocks++
		}
	}
	return float64(blocks-2*Specks(g)) / float64(g.Width+g.Height)
}

// Specks counts the cells that are like none of the eight around them. Paper surrounds the grid.
func Specks(g *puzzle.Grid) (specks int) {
	for i, cell := range g.Cells {
		alike := 0
		for k := 0; k < 9 && alike < 2; k++ {
			row, col := i/g.Width+k/3-1, i%g.Width+k%3-1
			if inside := row >= 0 && col >= 0 && row < g.Height && col < g.Width; inside && g.At(row, col) == cell || !inside && cell == puzzle.Paper {
				alike++
			}
		}
		if alike == 1 {
			specks++
		}
	}
	return specks
}

// Thin reports whether a picture has well under the clue numbers that are usual for a longer side.
func Thin(g *puzzle.Grid, side int) bool { return 6*Numbers(g) < 5*UsualNumbers(min(side, 50)) }

// Dull reports whether a picture is a poor puzzle for a room of the given longer side: it has
// few clue numbers, leaves much of the room unused, or has a band of empty lines at an edge.
func Dull(g *puzzle.Grid, side int) bool {
	if side < ChildsSide {
		return false
	}
	return Thin(g, side) || 4*max(g.Width, g.Height) < 3*min(side, 100) || HasBand(g)
}

// HasBand reports whether a picture has two empty lines along an edge.
func HasBand(g *puzzle.Grid) bool {
	for _, turned := range []*puzzle.Grid{g, g.Turned(puzzle.Transpose)} {
		band := min(2*turned.Width, len(turned.Cells))
		if slices.Max(turned.Cells[:band]) == puzzle.Paper || slices.Max(turned.Cells[len(turned.Cells)-band:]) == puzzle.Paper {
			return true
		}
	}
	return false
}

// Guesses counts the inked cells that must be told, up to most, before line logic finishes a
// black-and-white picture. It foretells how much repair the picture needs, at a fraction of the cost.
func Guesses(g *puzzle.Grid, most int) (guesses int) {
	state := line.New(puzzle.NewNonogram(g, puzzle.Palette{}))
	state.Propagate()
	// A stride that shares no factor with the size visits every cell, and spreads the guesses out.
	const stride = 7919
	for n := 0; n < len(g.Cells) && state.Undecided() > 0 && guesses < most; n++ {
		if cell := n * stride % len(g.Cells); g.Cells[cell] != puzzle.Paper && !state.Candidates(cell).Decided() {
			state.Set(cell, g.Cells[cell])
			state.Propagate()
			guesses++
		}
	}
	return guesses
}
