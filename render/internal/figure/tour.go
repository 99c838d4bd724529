package figure

import (
	"strconv"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// tour is a finished tour, or its first steps in a frame of an animation.
type tour struct {
	*board
	scheme
	painter
	style Style
	path  []int32 // the square of each step
	drawn int     // how many steps show
}

// pathOf lists the squares of a valid tour in the order of its steps.
func pathOf(b *puzzle.Board) []int32 {
	path := make([]int32, b.Squares())
	for square, step := range b.Steps {
		if step > 0 {
			path[step-1] = int32(square)
		}
	}
	return path
}

func newTour(a knightArtist, style Style) *tour {
	path := pathOf(a.Solution)
	s := schemeFor(style)
	return &tour{a.figure(a.Solution), s, newPainter(a.Solution, s, style), style, path, len(path)}
}

// Frames returns at most limit figures in which the knight makes the stored
// tour. It returns nil for any other puzzle.
func Frames(p puzzle.Puzzle, family typeface.Family, style Style, limit int) []Figure {
	k, ok := p.(*puzzle.Knight)
	if !ok || k.Check(k.Solution) != nil {
		return nil
	}
	whole := newTour(knightArtist{Knight: k, family: family}, style)
	frames := make([]Figure, min(whole.drawn, limit))
	for i := range frames {
		frame := *whole
		frame.drawn = whole.drawn - (whole.drawn-1)*(len(frames)-1-i)/max(len(frames)-1, 1)
		frames[i] = &frame
	}
	return frames
}

func (t *tour) squareOf(step int) (row, col int) {
	return int(t.path[step]) / t.Board.Width, int(t.path[step]) % t.Board.Width
}

func (t *tour) centerOf(grid lattice, step int) canvas.Point {
	return grid.box(t.squareOf(step)).Center()
}

// Under pathFrom, lines would merge, and each square takes its step's colour
// instead. Under detailFrom, chequering and dots would only muddy the path.
const (
	pathFrom   = 3.0
	detailFrom = 18.0
)

func (t *tour) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	grid := framed(at, t.Board.Width, t.Board.Height, cell)
	radius, size := t.nodeSizes(cell)
	labelled := (t.style.Numbers || t.Letters != nil && !t.style.Line) && size >= canvas.SmallestText
	switch {
	case t.style.Book && t.style.Numbers:
		t.board.Draw(c, at, cell)
		return
	case labelled && !t.style.Path:
		t.drawSquares(c, grid, 0.74)
		thin, _ := weights(cell)
		grid.rule(c, 1, 0, 0, thin, t.paper)
	case cell < pathFrom && !t.style.Line:
		t.drawSquares(c, grid, 0)
	default:
		t.drawBoard(c, grid)
		t.drawPath(c, grid, labelled)
	}
	if !t.style.Bare {
		grid.outline(c, t.isSquare, t.frame)
	}
	if labelled {
		t.drawLabels(c, grid, radius, size)
	} else if !t.style.Line {
		t.drawEnds(c, grid)
		t.drawGivens(c, grid)
	}
	if t.drawn < len(t.path) && cell >= detailFrom/2 {
		center := t.centerOf(grid, t.drawn-1)
		c.Disc(center, cell*0.44, t.colorAt(t.drawn-1))
		chessKnight().draw(c, center, cell*0.32, canvas.White, t.colorAt(t.drawn-1))
	}
}

func (t *tour) isSquare(row, col int) bool { return !t.isHole(row, col) }

// nodeSizes returns the radius of the disc around a number, and the number's size.
func (t *tour) nodeSizes(cell float64) (radius, size float64) {
	switch {
	case t.Letters != nil:
		return 0.34 * cell, 0.19 * cell
	case !t.style.Path:
		radius = 0.45 * cell
	case t.last < 100:
		radius = 0.28 * cell
	default:
		radius = 0.33 * cell
	}
	perRadius := min(1.02, 1.5/t.digits)
	// A disc may grow a little, if that keeps its number readable.
	if needed := canvas.SmallestText / perRadius; radius < needed && needed <= 0.37*cell {
		return needed, canvas.SmallestText
	}
	return radius, radius * perRadius
}

func (t *tour) drawBoard(c canvas.Canvas, grid lattice) {
	if t.style.Bare {
		return
	}
	grid.fill(c, t.isSquare, t.light)
	if grid.cell >= detailFrom {
		grid.fill(c, t.isDark, t.dark)
	}
}

// drawSquares gives each visited square its step's colour, paled by a share.
func (t *tour) drawSquares(c canvas.Canvas, grid lattice, paled float64) {
	for row := range grid.height {
		for col := range grid.width {
			if step := t.shown.At(row, col); step > t.drawn {
				c.Fill(grid.box(row, col), t.dark)
			} else if step > 0 {
				c.Fill(grid.box(row, col), canvas.Mix(t.colorOfSquare(step-1), t.paper, paled))
			}
		}
	}
}

func (t *tour) drawLabels(c canvas.Canvas, grid lattice, radius, size float64) {
	someGiven := t.Board.Given() < t.last
	for step := range t.drawn {
		center, node := t.centerOf(grid, step), ink{color: t.colorAt(step)}
		pen := canvas.Pen{Type: t.family.Type(typeface.Bold, size), Paint: node.contrast()}
		given := someGiven && t.Board.Steps[t.path[step]] > 0
		switch {
		case t.isMarkedEnd(step):
			mark := min(radius*1.42, grid.cell*0.46)
			t.drawEndMark(c, center, mark, step)
			pen.Size = min(size, max(mark*1.25/t.digits, canvas.SmallestText))
		case given:
			c.Disc(center, min(radius, grid.cell*0.4), node.color)
		case !t.style.Path:
			pen.Weight, pen.Paint = typeface.Regular, t.frame
		default:
			c.Disc(center, radius, node.color)
			c.Disc(center, radius-max(grid.cell*0.036, canvas.Hairline), t.paper)
			pen.Weight, pen.Paint = typeface.Medium, t.frame
		}
		t.drawLabel(c, pen, center, step)
	}
}

// drawLabel writes a step's number, under its letter if it has one.
func (t *tour) drawLabel(c canvas.Canvas, pen canvas.Pen, center canvas.Point, step int) {
	if t.Letters == nil {
		pen.Middle(c, strconv.Itoa(step+1), center)
		return
	}
	unit, letter := pen.Size, typeface.Clean(t.Letters[t.path[step]])
	if t.style.Numbers {
		pen.Middle(c, strconv.Itoa(step+1), center.Plus(0, unit*0.82))
		center.Y -= unit * 0.45
	}
	pen.Type = t.family.Type(typeface.Bold, unit*1.6).Within(letter, unit*2.5)
	pen.Middle(c, letter, center)
}

func (t *tour) isMarkedEnd(step int) bool { return !t.style.NoEnds && (step == 0 || step == t.last-1) }

// drawGivens marks the given steps on a path without numbers, and numbers them if there is room.
func (t *tour) drawGivens(c canvas.Canvas, grid lattice) {
	if t.style.Book || t.Board.Given() == t.last {
		return
	}
	radius := grid.cell * 0.34
	size := radius * min(1.02, 1.5/t.digits)
	for step := range t.drawn {
		if t.Board.Steps[t.path[step]] == puzzle.Empty || t.isMarkedEnd(step) {
			continue
		}
		center, node := t.centerOf(grid, step), ink{color: t.colorAt(step)}
		c.Disc(center, radius*1.15, t.paper)
		c.Disc(center, radius, node.color)
		if size >= canvas.SmallestText {
			canvas.Pen{Type: t.family.Type(typeface.Bold, size), Paint: node.contrast()}.Middle(c, strconv.Itoa(step+1), center)
		}
	}
}

// drawEnds marks the ends of a path without numbers, large enough to find on a vast board.
func (t *tour) drawEnds(c canvas.Canvas, grid lattice) {
	box := grid.bounds()
	radius := max(grid.cell*0.3, min(box.W, box.H)*0.014)
	inner := box.Inset(radius)
	for _, step := range [...]int{0, t.last - 1} {
		if center := t.centerOf(grid, step); step < t.drawn && !t.style.NoEnds {
			// A mark larger than its square moves in from the edge, rather than be cut off.
			center = canvas.Pt(min(max(center.X, inner.X), inner.Right()), min(max(center.Y, inner.Y), inner.Bottom()))
			t.drawEndMark(c, center, radius, step)
		}
	}
}

func (t *tour) drawEndMark(c canvas.Canvas, center canvas.Point, radius float64, step int) {
	drawEnd(c, center, radius, step == 0, t.colorAt(step))
	drawEnd(c, center, radius*0.9, step == 0, t.paper)
	drawEnd(c, center, radius*0.8, step == 0, t.colorAt(step))
}
