package generate

import (
	"math"
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ornaments say whether a point is inked. Each fills the square from -1 to 1, with y growing downwards.
var ornaments = []func(x, y float64) bool{
	func(x, y float64) bool { return math.Pow(math.Abs(x), 0.62)+math.Pow(math.Abs(y), 0.62) < 1.1 }, // a star
	func(x, y float64) bool { // a heart
		return math.Hypot(math.Abs(x)-0.48, y+0.42) < 0.55 || y > -0.3 && math.Abs(x)+y*0.9 < 0.95
	},
	func(x, y float64) bool { return math.Hypot(x, y) < 1 && math.Hypot(x-0.6, y+0.2) > 0.75 },   // a moon
	func(x, y float64) bool { return math.Abs(x) < 0.2 || y < 0.6 && math.Abs(x) < (y+1.1)*0.6 }, // a fir tree
	func(x, y float64) bool { return math.Hypot(x, y) < 1 && math.Hypot(x, y) > 0.45 },           // a ring
	func(x, y float64) bool { return math.Abs(x)+math.Abs(y) < 1.05 },                            // a diamond
}

// adorn gives a tile that is too plain to be worth solving the nth ornament, clear of
// the picture and of the tile's edges. It reports whether it did.
func adorn(tile *picture.Drawing, enclosed bool, n int, random *rand.Rand) bool {
	grid := tile.Grid
	ground, others := commonest(grid)
	// Outside the subject the ornament is a backdrop. Within, it is a blemish, and so is rarer and smaller.
	ink, mostOthers, share := puzzle.Cell(1+n%max(len(tile.Palette.Inks), 1)), len(grid.Cells)/14, 0.75
	if ground != puzzle.Paper {
		ink, enclosed = puzzle.Paper, true
	}
	if enclosed {
		mostOthers, share = len(grid.Cells)/50, 0.5
	}
	corner, room := largestSquare(grid, ground)
	if others > mostOthers || room < smallestTile {
		return false
	}
	side := min(room-2, max(int(share*float64(min(grid.Width, grid.Height))), 3))
	side -= 1 - side%2 // so that it has a middle
	top, left := corner.Row+1+random.IntN(room-1-side), corner.Col+1+random.IntN(room-1-side)
	at := func(i int) float64 { return float64(2*i+1)/float64(side) - 1 }
	for i := range side * side {
		if row, col := i/side, i%side; ornaments[n%len(ornaments)](at(col), at(row)) {
			grid.Set(top+row, left+col, ink)
		}
	}
	return true
}

// encloses reports whether a picture has ink on all four sides of a square, which may be off its grid.
func encloses(grid *puzzle.Grid, row, col int) bool {
	onGrid := func(at puzzle.Square) bool {
		return min(at.Row, at.Col) >= 0 && at.Row < grid.Height && at.Col < grid.Width
	}
	for _, step := range []puzzle.Square{{Row: 1}, {Row: -1}, {Col: 1}, {Col: -1}} {
		at := puzzle.Square{Row: row, Col: col}
		for onGrid(at) && grid.At(at.Row, at.Col) == puzzle.Paper {
			at.Row, at.Col = at.Row+step.Row, at.Col+step.Col
		}
		if !onGrid(at) {
			return false
		}
	}
	return true
}

// commonest returns the value that most cells hold, and how many hold another.
func commonest(grid *puzzle.Grid) (value puzzle.Cell, others int) {
	var counts [puzzle.MaxInks + 1]int
	for _, cell := range grid.Cells {
		if counts[cell]++; counts[cell] > counts[value] {
			value = cell
		}
	}
	return value, len(grid.Cells) - counts[value]
}

// largestSquare returns the top left corner and the side of the largest square of one value.
func largestSquare(grid *puzzle.Grid, value puzzle.Cell) (corner puzzle.Square, side int) {
	ending := make([]int, len(grid.Cells)) // the side of the square that has each cell at its bottom right
	for i, cell := range grid.Cells {
		if cell != value {
			continue
		}
		row, col := i/grid.Width, i%grid.Width
		if ending[i] = 1; row > 0 && col > 0 {
			ending[i] += min(ending[i-1], ending[i-grid.Width], ending[i-grid.Width-1])
		}
		if ending[i] > side {
			corner, side = puzzle.Square{Row: row + 1 - ending[i], Col: col + 1 - ending[i]}, ending[i]
		}
	}
	return corner, side
}
