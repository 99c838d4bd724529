package figure

import (
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// drawGrid draws the holes and the lines, and leaves the frame for last. The holes around the shape of a picture
// are left as bare paper, so that it shows, and only those within it are blacked out.
func (b *board) drawGrid(c canvas.Canvas, grid lattice) (drawFrame func()) {
	thin, heavy := weights(grid.cell)
	if b.Picture == "" {
		grid.fill(c, b.isHole, canvas.Dark)
		if grid.cell >= ruledFrom {
			grid.rule(c, 1, 0, 0, thin, canvas.Dark)
		}
		return func() { canvas.Frame(c, grid.bounds(), heavy, canvas.Black) }
	}
	inside := b.extent()
	grid.fill(c, func(row, col int) bool { return inside(row, col) && b.isHole(row, col) }, canvas.Dark)
	grid.edges(c, inside, func(a, b bool) bool { return a && b }, thin, canvas.Dark)
	return func() { grid.outline(c, inside, canvas.Black) }
}

// extent returns the squares, and the holes that they enclose.
func (b *board) extent() region {
	width, height := b.Board.Size()
	outside := map[puzzle.Square]bool{}
	for queue := []puzzle.Square{{Row: -1, Col: -1}}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		onBoard := s.Row >= 0 && s.Col >= 0 && s.Row < height && s.Col < width
		if outside[s] || min(s.Row, s.Col) < -1 || s.Row > height || s.Col > width || onBoard && !b.isHole(s.Row, s.Col) {
			continue
		}
		outside[s] = true
		queue = append(queue, puzzle.Square{Row: s.Row - 1, Col: s.Col}, puzzle.Square{Row: s.Row + 1, Col: s.Col},
			puzzle.Square{Row: s.Row, Col: s.Col - 1}, puzzle.Square{Row: s.Row, Col: s.Col + 1})
	}
	return func(row, col int) bool { return !outside[puzzle.Square{Row: row, Col: col}] }
}
