package figure

import (
	"slices"
	"strconv"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// lanes are a nonogram's clues: one number to a ruled box, so that "11 1"
// cannot be read as "1 11". A symbol stands after its number, or under it, and
// only its own box grows, since long colour clues have no room to spare.
type lanes struct {
	nonogramArtist
	rows, columns longest
	narrowed      bool // a row's box is only as wide as its number needs
}

// longest sums up the clues of all rows, or of all columns.
type longest struct {
	makeups []makeup // each once
	digits  float64  // width of the widest number, at a size of 1
}

// makeup is all that decides the length of a clue.
type makeup struct{ boxes, symbols, singleDigits int }

// symbolRoom is the share of a cell by which a box grows to hold a symbol.
const symbolRoom = 0.44

func newLanes(a nonogramArtist) *lanes {
	measure := func(clues []puzzle.Clue, narrowed bool) (l longest) {
		length := 0
		for _, clue := range clues {
			m := makeup{boxes: max(len(clue), 1)}
			for _, block := range clue {
				if length = max(length, block.Length); a.key.inks[block.Ink].symbol != nil {
					m.symbols++
				}
				if narrowed && block.Length < 10 {
					m.singleDigits++
				}
			}
			if !slices.Contains(l.makeups, m) {
				l.makeups = append(l.makeups, m)
			}
		}
		l.digits = a.family.Type(typeface.Medium, 1).Width(strconv.Itoa(length))
		return l
	}
	narrowed := a.family.Least > 0 && len(a.Columns) > widestEven
	return &lanes{a, measure(a.Rows, narrowed), measure(a.Columns, false), narrowed}
}

// widestEven is the most columns at which large print leaves room for boxes of one width.
const widestEven = 15

// depth returns the length of the longest clue.
func (l longest) depth(box boxes, cell float64) (depth float64) {
	for _, m := range l.makeups {
		depth = max(depth, float64(m.boxes-m.singleDigits)*box.usual+float64(m.singleDigits)*box.singleDigit+float64(m.symbols)*symbolRoom*cell)
	}
	return depth
}

// textSize keeps to the printers' least size for as long as the widest number fits a cell.
func (l *lanes) textSize(cell float64) float64 {
	digits := max(l.rows.digits, l.columns.digits)
	return max(min(max(cell*0.62, canvas.SmallestText), max(cell*0.58, 10), cell*0.82/digits, cell*0.85), l.family.Least)
}

// legibleCell returns the least cell that holds the numbers of large print, or 0 in ordinary print.
func (l *lanes) legibleCell() float64 { return l.family.Least * max(l.columns.digits+0.15, 1.2) }

// boxes is the length of a box without a symbol, along its lane.
type boxes struct{ usual, singleDigit float64 }

// boxes returns the boxes of a row's clue and those of a column's.
func (l *lanes) boxes(cell float64) (wide, tall boxes) {
	size := l.textSize(cell)
	width, height := max(cell*0.8, l.rows.digits*size+cell*0.26), max(cell*0.8, size*1.15)
	wide, tall = boxes{width, width}, boxes{height, height}
	if l.narrowed {
		// Any room goes to the boxes before the cells, or their numbers would run together.
		wide.singleDigit = min(width, size*0.95+4*max(cell-l.legibleCell(), 0))
	}
	return wide, tall
}

// depths returns how far the clues reach left of the grid and above it.
func (l *lanes) depths(cell float64) (left, top float64) {
	wide, tall := l.boxes(cell)
	return l.rows.depth(wide, cell), l.columns.depth(tall, cell)
}

// darkBox holds a number on an ink so dark that it needs pale lines to part it from the next.
type darkBox struct {
	box    canvas.Box
	ground ink
}

// draw writes the clues against the grid. The clue of a line in focus is shaded.
func (l *lanes) draw(c canvas.Canvas, grid lattice, focus region) (dark []darkBox) {
	wide, tall := l.boxes(grid.cell)
	for row, clue := range l.Rows {
		inFocus := grid.width > 1 && focus(row, 0) && focus(row, grid.width-1)
		dark = append(dark, l.drawClue(c, clue, lane{grid.point(row, 0), canvas.Pt(1, 0), wide, grid.cell}, inFocus)...)
	}
	for col, clue := range l.Columns {
		inFocus := grid.height > 1 && focus(0, col) && focus(grid.height-1, col)
		dark = append(dark, l.drawClue(c, clue, lane{grid.point(0, col), canvas.Pt(0, 1), tall, grid.cell}, inFocus)...)
	}
	return dark
}

// lane is the place of one clue.
type lane struct {
	end  canvas.Point // the corner at which it meets the grid
	way  canvas.Point // in which it is read: one step right, or one down
	box  boxes
	cell float64
}

// point returns the place at a distance back from the grid, and a share of the way across the lane.
func (l lane) point(back, across float64) canvas.Point {
	return l.end.Plus(-back*l.way.X+across*l.cell*l.way.Y, -back*l.way.Y+across*l.cell*l.way.X)
}

func (l *lanes) drawClue(c canvas.Canvas, clue puzzle.Clue, in lane, inFocus bool) (dark []darkBox) {
	if len(clue) == 0 {
		clue = puzzle.Clue{{Length: 0, Ink: puzzle.Paper}}
	}
	thin, _ := weights(in.cell)
	near := 0.0
	for _, block := range slices.Backward(clue) {
		ground, far := l.ground(block, inFocus), near+in.box.usual
		if block.Length < 10 {
			far = near + in.box.singleDigit
		}
		if ground.symbol != nil {
			far += symbolRoom * in.cell
		}
		from, to := in.point(far, 0), in.point(near, 1)
		box := from.At(to.X-from.X, to.Y-from.Y)
		c.Fill(box, ground.color)
		if ground.contrast() == canvas.White {
			dark = append(dark, darkBox{box, ground})
		}
		if near > 0 {
			c.Rule(in.point(near, 0), to, thin, canvas.Dark)
		}

		number, middle := strconv.Itoa(block.Length), (near+far)/2
		pen := canvas.Pen{Type: l.family.Type(typeface.Medium, l.textSize(in.cell)), Paint: ground.contrast()}
		if ground.symbol != nil {
			middle += symbolRoom * in.cell / 2
			extent := pen.Width(number)*in.way.X + pen.Cap()*in.way.Y
			ground.drawSymbol(c, in.point(middle-extent/2-in.cell*0.25, 0.5), in.cell*0.16)
		}
		pen.Middle(c, number, in.point(middle, 0.5))
		near = far
	}
	c.Rule(in.point(near, 0), in.point(near, 1), thin, canvas.Dark)
	return dark
}

// ground returns what a number is written on.
func (l *lanes) ground(block puzzle.Block, inFocus bool) ink {
	switch {
	case l.Palette.Colored() && block.Ink == puzzle.Paper:
		return ink{color: canvas.White}
	case l.Palette.Colored():
		return l.key.inks[block.Ink]
	case inFocus:
		return ink{color: canvas.Shade}
	}
	return ink{color: canvas.Tint}
}
