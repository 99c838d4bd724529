package figure

import "github.com/puzzlepress/puzzlepress/render/internal/canvas"

// moves is the diagram of a knight and the eight squares that it reaches.
type moves struct{}

const movesSide = 5

func (moves) Cells() (comfortable, largest float64) { return 13, 17 }

func (moves) Size(cell float64) (width, height float64) {
	return framedSize(movesSide, movesSide, cell)
}

func (moves) Rise(float64) float64 { return 0 }

func (moves) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	const middle = movesSide / 2
	grid := framed(at, movesSide, movesSide, cell)
	thin, heavy := weights(cell)
	grid.fill(c, func(row, col int) bool { return (row+col)%2 == 0 }, canvas.Tint)
	grid.rule(c, 1, 0, 0, thin, canvas.Dark)
	canvas.Frame(c, grid.bounds(), heavy, canvas.Black)
	for i := range movesSide * movesSide {
		if down, across := i/movesSide-middle, i%movesSide-middle; down*down+across*across == 2*2+1*1 {
			c.Disc(grid.box(middle+down, middle+across).Center(), cell*0.2, canvas.Black)
		}
	}
	chessKnight().draw(c, grid.box(middle, middle).Center(), cell*0.44, canvas.Black, canvas.Tint)
}
