package figure

import (
	"strconv"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// lanes are a nonogram's clues: one number to a ruled box, so that "11 1"
// cannot be read as "1 11". A symbol stands after its number, or under it.
type lanes struct {
	nonogramArtist
	rowBoxes, columnBoxes int     // in the longest clues
	rowDigits             float64 // width of the widest number of a row, at a size of 1
	digits                float64 // likewise, of any clue
}

// symbolRoom is the share of a cell by which a clue's box grows to hold a symbol.
const symbolRoom = 0.36

func newLanes(a nonogramArtist) *lanes {
	measure := func(clues []puzzle.Clue) (boxes int, digits float64) {
		longest := 0
		for _, clue := range clues {
			boxes = max(boxes, len(clue))
			for _, block := range clue {
				longest = max(longest, block.Length)
			}
		}
		return max(boxes, 1), a.family.Type(typeface.Medium, 1).Width(strconv.Itoa(longest))
	}
	l := &lanes{nonogramArtist: a}
	l.rowBoxes, l.rowDigits = measure(a.Rows)
	l.columnBoxes, l.digits = measure(a.Columns)
	l.digits = max(l.digits, l.rowDigits)
	return l
}

// textSize keeps to the printers' least size for as long as the widest number fits a cell.
func (l *lanes) textSize(cell float64) float64 {
	return min(max(cell*0.62, canvas.SmallestText), max(cell*0.56, 10), cell*0.82/l.digits, cell*0.85)
}

// boxes returns the width of a box in a row's clue and the height of one in a column's.
func (l *lanes) boxes(cell float64) (wide, tall float64) {
	size := l.textSize(cell)
	wide, tall = max(cell*0.84, l.rowDigits*size+cell*0.2), max(cell*0.84, size*1.15)
	if l.key.symbols {
		return max(wide, l.rowDigits*size+cell*0.3) + cell*symbolRoom, tall + cell*symbolRoom
	}
	return wide, tall
}

// depths returns how far the clues reach left of the grid and above it. Nil lanes take no room.
func (l *lanes) depths(cell float64) (left, top float64) {
	if l == nil {
		return 0, 0
	}
	wide, tall := l.boxes(cell)
	return wide * float64(l.rowBoxes), tall * float64(l.columnBoxes)
}

// draw writes the clues against the grid. The clue of a line in focus is reversed.
func (l *lanes) draw(c canvas.Canvas, grid lattice, focus region) {
	wide, tall := l.boxes(grid.cell)
	for row, clue := range l.Rows {
		inFocus := grid.width > 1 && focus(row, 0) && focus(row, grid.width-1)
		l.drawClue(c, clue, grid.point(row, 0).At(wide, grid.cell), canvas.Pt(1, 0), grid.cell, inFocus)
	}
	for col, clue := range l.Columns {
		inFocus := grid.height > 1 && focus(0, col) && focus(grid.height-1, col)
		l.drawClue(c, clue, grid.point(0, col).At(grid.cell, tall), canvas.Pt(0, 1), grid.cell, inFocus)
	}
}

// drawClue fills the boxes that lead up to edge, in a direction that is right or down.
func (l *lanes) drawClue(c canvas.Canvas, clue puzzle.Clue, edge canvas.Box, along canvas.Point, cell float64, inFocus bool) {
	if len(clue) == 0 {
		clue = puzzle.Clue{{Length: 0, Ink: puzzle.Paper}}
	}
	thin, _ := weights(cell)
	for i, block := range clue {
		back := float64(i - len(clue))
		box := edge.Corner().Plus(back*edge.W*along.X, back*edge.H*along.Y).At(edge.W, edge.H)
		ground := l.ground(block, inFocus)
		c.Fill(box, ground.color)
		c.Rule(box.Corner(), box.Corner().Plus(box.W*along.Y, box.H*along.X), thin, canvas.Dark)

		number, center := strconv.Itoa(block.Length), box.Center()
		pen := canvas.Pen{Type: l.family.Type(typeface.Medium, l.textSize(cell)), Paint: ground.contrast()}
		if ground.symbol != nil {
			shift, reach := -cell*(symbolRoom+0.04)/2, (pen.Width(number)*along.X+pen.Cap()*along.Y)/2+cell*0.24
			center = center.Plus(shift*along.X, shift*along.Y)
			ground.drawSymbol(c, center.Plus(reach*along.X, reach*along.Y), cell*0.165)
		}
		pen.Middle(c, number, center)
	}
}

// ground returns what a number is written on.
func (l *lanes) ground(block puzzle.Block, inFocus bool) ink {
	switch {
	case l.Palette.Colored() && block.Ink == puzzle.Paper:
		return ink{color: canvas.White}
	case l.Palette.Colored():
		return l.key.inks[block.Ink]
	case inFocus:
		return ink{color: canvas.Black}
	}
	return ink{color: canvas.Tint}
}
