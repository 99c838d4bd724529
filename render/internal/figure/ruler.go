package figure

import (
	"strconv"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// ruler numbers the rows and columns of a grid, for the steps and hints that name them.
// The numbers stand on the right and below, where they cannot pass for clues. The zero ruler shows none.
type ruler struct {
	family        typeface.Family
	columns, rows int
}

func (r ruler) pen(cell float64) canvas.Pen {
	size := max(min(cell*0.42, 11), cell*0.25, canvas.SmallestText, r.family.Least)
	return canvas.Pen{Type: r.family.Type(typeface.Regular, size), Paint: canvas.Dark}
}

// room returns what the numbers add to a figure's width and height.
func (r ruler) room(cell float64) (right, below float64) {
	if r.rows == 0 {
		return 0, 0
	}
	pen := r.pen(cell)
	return pen.Size*0.5 + pen.Width(strconv.Itoa(r.rows)), pen.Size*0.5 + pen.Cap()
}

// draw numbers every line or, if the cells are too small for that, every fifth, tenth and so on.
func (r ruler) draw(c canvas.Canvas, grid lattice) {
	if r.rows == 0 {
		return
	}
	pen, box := r.pen(grid.cell), grid.bounds()
	every := 1
	for float64(every)*grid.cell < pen.Width(strconv.Itoa(r.columns))+pen.Size*0.4 {
		every = max(2*every, 5)
	}
	for row := every; row <= r.rows; row += every {
		pen.Write(c, strconv.Itoa(row), canvas.Pt(box.Right()+pen.Size*0.5, grid.box(row-1, 0).Center().Y+pen.Cap()/2), canvas.Left)
	}
	for col := every; col <= r.columns; col += every {
		pen.Write(c, strconv.Itoa(col), canvas.Pt(grid.box(0, col-1).Center().X, box.Bottom()+pen.Size*0.5+pen.Cap()), canvas.Center)
	}
}
