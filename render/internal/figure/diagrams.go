package figure

import (
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// diagram is the size of a small grid that illustrates a rule.
type diagram struct{ columns, rows int }

func (diagram) Cells() (comfortable, largest float64) { return 13, 17 }

func (d diagram) Size(cell float64) (width, height float64) {
	return framedSize(d.columns, d.rows, cell)
}

func (diagram) Rise(float64) float64 { return 0 }

// drawGrid rules the grid over its tinted squares.
func (d diagram) drawGrid(c canvas.Canvas, at canvas.Point, cell float64, tinted region) lattice {
	grid := framed(at, d.columns, d.rows, cell)
	thin, heavy := weights(cell)
	grid.fill(c, tinted, canvas.Tint)
	grid.rule(c, 1, 0, 0, thin, canvas.Dark)
	canvas.Frame(c, grid.bounds(), heavy, canvas.Black)
	return grid
}

func chequered(row, col int) bool { return (row+col)%2 == 0 }

// moves shows a knight and the eight squares that it reaches.
type moves struct{ diagram }

func newMoves() moves { return moves{diagram{5, 5}} }

func (m moves) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	grid, middle := m.drawGrid(c, at, cell, chequered), m.rows/2
	for i := range m.columns * m.rows {
		if down, across := i/m.columns-middle, i%m.columns-middle; down*down+across*across == 2*2+1*1 {
			c.Disc(grid.box(middle+down, middle+across).Center(), cell*0.2, canvas.Black)
		}
	}
	chessKnight().draw(c, grid.box(middle, middle).Center(), cell*0.44, canvas.Black, canvas.Tint)
}

// leap shows one move, from 1 to 2:
//
//	. . 2
//	1 --^
type leap struct {
	diagram
	family typeface.Family
}

func newLeap(family typeface.Family) leap { return leap{diagram{3, 2}, family} }

func (l leap) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	grid := l.drawGrid(c, at, cell, nowhere)
	from, corner := grid.box(1, 0).Center(), grid.box(1, 2).Center()
	pen := canvas.Pen{Type: l.family.Type(typeface.Bold, cell*0.62), Paint: canvas.Black}
	pen.Middle(c, "1", from)
	pen.Middle(c, "2", grid.box(0, 2).Center())
	bend, head := corner.Plus(0, cell*0.12), corner.Plus(0, -cell*0.3)
	c.Stroke([]canvas.Point{from.Plus(cell*0.4, cell*0.12), bend, head}, cell*0.11, canvas.Black)
	shape(0, -1, 1, 0.8, -1, 0.8).draw(c, head, cell*0.24, canvas.Black, canvas.Black)
}

// solvedRow shows a clue beside the row that it describes.
type solvedRow struct {
	diagram
	family typeface.Family
}

const solvedClue, solvedSquares = "31", "###.#."

func newSolvedRow(family typeface.Family) solvedRow {
	return solvedRow{diagram{len(solvedClue + solvedSquares), 1}, family}
}

func (s solvedRow) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	grid := s.drawGrid(c, at, cell, func(_, col int) bool { return col < len(solvedClue) })
	_, heavy := weights(cell)
	c.Rule(grid.point(0, len(solvedClue)), grid.point(1, len(solvedClue)), heavy, canvas.Black)
	pen := canvas.Pen{Type: s.family.Type(typeface.Medium, cell*0.62), Paint: canvas.Black}
	for col, mark := range solvedClue + solvedSquares {
		if box := grid.box(0, col); col < len(solvedClue) {
			pen.Middle(c, string(mark), box.Center())
		} else if mark == '#' {
			c.Fill(box.Inset(heavy), canvas.Black) // inset, so that the squares can be counted
		}
	}
}
