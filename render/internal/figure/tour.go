package figure

import (
	"image/color"
	"strconv"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// scheme is the colours of a tour.
type scheme struct {
	light, dark, frame color.RGBA
	gradient           []color.RGBA // grows lighter all the way, so that its direction survives in grey
}

func schemeFor(style Style) scheme {
	if style.Book {
		return scheme{canvas.White, canvas.Tint, canvas.Black, []color.RGBA{canvas.Black, canvas.Gray(0x70)}}
	}
	return scheme{canvas.RGB(0xfdfaf3), canvas.RGB(0xece4d4), canvas.RGB(0x2b2740), []color.RGBA{
		canvas.RGB(0x1b2a78), canvas.RGB(0x5b2a9d), canvas.RGB(0xa82a8a), canvas.RGB(0xdc4550), canvas.RGB(0xee8a1a),
	}}
}

// tour is a finished tour, or its first steps in a frame of an animation.
type tour struct {
	*board
	scheme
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
	return &tour{a.figure(a.Solution), schemeFor(style), style, path, len(path)}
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

// shades is the number of colours along a path. More would not show, and each costs a stroke.
const shades = 256

// stride returns how many steps share a colour.
func (t *tour) stride() int { return len(t.path)/shades + 1 }

// colorAt returns the colour of a step counted from 0.
func (t *tour) colorAt(step int) color.RGBA {
	along := float64(step) / float64(max(len(t.path)-1, 1)) * float64(len(t.gradient)-1)
	stop := min(int(along), len(t.gradient)-2)
	return canvas.Mix(t.gradient[stop], t.gradient[stop+1], along-float64(stop))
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
	labelled := (t.style.Numbers || t.Letters != nil) && size >= canvas.SmallestText
	switch {
	case t.style.Book && t.style.Numbers && !labelled:
		t.board.Draw(c, at, cell)
		return
	case labelled && !t.style.Path:
		t.drawSquares(c, grid, 0.74)
		thin, _ := weights(cell)
		grid.rule(c, 1, 0, 0, thin, canvas.White)
	case cell < pathFrom:
		t.drawSquares(c, grid, 0)
	default:
		t.drawBoard(c, grid)
		t.drawPath(c, grid, labelled)
	}
	grid.outline(c, t.isSquare, t.frame)
	if labelled {
		t.drawLabels(c, grid, radius, size)
	} else {
		t.drawEnds(c, grid)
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
	grid.fill(c, t.isSquare, t.light)
	if grid.cell >= detailFrom {
		grid.fill(c, t.isDark, t.dark)
	}
}

// drawSquares gives each visited square its step's colour, paled by a share.
func (t *tour) drawSquares(c canvas.Canvas, grid lattice, paled float64) {
	stride := t.stride()
	paints := make([]color.RGBA, 0, shades)
	for step := 0; step < len(t.path); step += stride {
		paints = append(paints, canvas.Mix(t.colorAt(step), canvas.White, paled))
	}
	for row := range grid.height {
		for col := range grid.width {
			if step := t.shown.At(row, col); step > t.drawn {
				c.Fill(grid.box(row, col), t.dark)
			} else if step > 0 {
				c.Fill(grid.box(row, col), paints[(step-1)/stride])
			}
		}
	}
}

func (t *tour) drawPath(c canvas.Canvas, grid lattice, labelled bool) {
	width := grid.cell * 0.085
	if labelled {
		width = grid.cell * 0.055
	} else if grid.cell < detailFrom {
		width = max(grid.cell*0.14, min(grid.cell*0.24, 1.5)) // thinner, and a vast tour looks washed out
	}
	width = max(width, canvas.Hairline)
	moves := t.drawn - 1
	if t.Closed && t.drawn == len(t.path) {
		moves++
	}
	var points []canvas.Point
	for from, stride := 0, t.stride(); from < moves; from += stride {
		points = points[:0]
		for step := from; step <= min(from+stride, moves); step++ {
			points = append(points, t.centerOf(grid, step%len(t.path)))
		}
		c.Stroke(points, width, t.colorAt(from))
	}
	for step := 0; !labelled && grid.cell >= detailFrom && step < t.drawn; step++ {
		c.Disc(t.centerOf(grid, step), width*1.25, t.colorAt(step))
	}
}

func (t *tour) drawLabels(c canvas.Canvas, grid lattice, radius, size float64) {
	someGiven := t.Board.Given() < t.last
	for step := range t.drawn {
		center, node := t.centerOf(grid, step), ink{color: t.colorAt(step)}
		pen := canvas.Pen{Type: t.family.Type(typeface.Bold, size), Paint: node.contrast()}
		given := someGiven && t.Board.Steps[t.path[step]] > 0
		switch {
		case step == 0 || step == t.last-1:
			mark := min(radius*1.42, grid.cell*0.46)
			t.drawEndMark(c, center, mark, step)
			pen.Size = min(size, max(mark*1.25/t.digits, canvas.SmallestText))
		case !t.style.Path:
			pen.Paint = t.frame
			if !given {
				pen.Weight = typeface.Regular
			}
		case given:
			c.Disc(center, radius, node.color)
		default:
			c.Disc(center, radius, node.color)
			c.Disc(center, radius-max(grid.cell*0.036, canvas.Hairline), canvas.White)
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

// drawEnds marks the ends of a path without numbers, large enough to find on a vast board.
func (t *tour) drawEnds(c canvas.Canvas, grid lattice) {
	box := grid.bounds()
	radius := max(grid.cell*0.3, min(box.W, box.H)*0.014)
	inner := box.Inset(radius)
	for _, step := range [...]int{0, t.last - 1} {
		if center := t.centerOf(grid, step); step < t.drawn {
			// A mark larger than its square moves in from the edge, rather than be cut off.
			center = canvas.Pt(min(max(center.X, inner.X), inner.Right()), min(max(center.Y, inner.Y), inner.Bottom()))
			t.drawEndMark(c, center, radius, step)
		}
	}
}

func (t *tour) drawEndMark(c canvas.Canvas, center canvas.Point, radius float64, step int) {
	drawEnd(c, center, radius, step == 0, t.colorAt(step))
	drawEnd(c, center, radius*0.9, step == 0, canvas.White)
	drawEnd(c, center, radius*0.8, step == 0, t.colorAt(step))
}
