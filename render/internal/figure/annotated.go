package figure

import (
	"image/color"
	"strconv"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// sign marks a square. Its shape tells it from the others without its colour.
type sign struct {
	paint color.RGBA
	draw  func(c canvas.Canvas, box canvas.Box, paint color.RGBA)
	text  string // in the legend
}

// show draws the sign on a square of some colour.
func (s sign) show(c canvas.Canvas, box canvas.Box, ground color.RGBA) {
	switch {
	case box.W < heavyFrom && ground == canvas.White: // no room for a shape
		c.Fill(box, canvas.Mix(ground, s.paint, 0.45))
	case box.W < heavyFrom:
		c.Fill(box, canvas.Mix(ground, s.paint, 0.75))
	case ground == canvas.White:
		thin, _ := weights(box.W)
		c.Fill(box.Inset(thin/2), canvas.Mix(ground, s.paint, 0.16))
		s.draw(c, box, s.paint)
	default:
		c.Disc(box.Center(), box.W*0.29, canvas.White)
		s.draw(c, box, s.paint)
	}
}

// annotated is a framed grid with signs on some squares, its coordinates, and a legend below.
type annotated struct {
	Figure
	ruler  ruler
	ground func(row, col int) color.RGBA
	signs  map[puzzle.Square]*sign
	legend []*sign
}

// annotate starts on a puzzle's solution, which may be unfinished.
func annotate(artist Artist, s puzzle.Solution) *annotated {
	f := &annotated{signs: map[puzzle.Square]*sign{}, ground: func(int, int) color.RGBA { return canvas.White }}
	width, height := s.Size()
	switch a := artist.(type) {
	case nonogramArtist:
		grid := s.(*puzzle.Grid).Clone()
		for i, cell := range grid.Cells {
			if cell == puzzle.Unknown {
				grid.Cells[i] = puzzle.Paper
			}
		}
		f.Figure, f.ruler = picture{grid, a.key.inks}, ruler{a.family, width, height}
		f.ground = func(row, col int) color.RGBA { return a.key.inks[grid.At(row, col)].color }
	case knightArtist:
		board := a.figure(s.(*puzzle.Board))
		board.unchecked = true
		f.Figure, f.ruler = board, ruler{a.family, width, height}
	}
	return f
}

// Mapped shows a map over a solution, which may be unfinished.
func Mapped(artist Artist, s puzzle.Solution, m *puzzle.Map, say *words.Catalogue) Figure {
	if tour, ok := s.(*puzzle.Board); ok {
		tour = tour.Clone() // a sign takes the place of its square's number
		for i, mark := range m.Marks {
			if mark != puzzle.MarkDirect && mark != puzzle.MarkHole {
				tour.Steps[i] = puzzle.Empty
			}
		}
		s = tour
	}
	f := annotate(artist, s)
	for _, kind := range []struct {
		mark puzzle.Mark
		sign
	}{
		{puzzle.MarkVaries, sign{markInk, drawDot, "map.varies"}},
		{puzzle.MarkFixed, sign{canvas.RGB(0x0072b2), drawPlus, "map.fixed"}}, // Okabe and Ito's blue
		{puzzle.MarkUnsettled, sign{canvas.Dark, f.letters("?", 0.56), "map.unsettled"}},
	} {
		if count := m.Count(kind.mark); count > 0 {
			kind.text = say.Say(words.New(kind.text).Int("count", count))
			f.legend = append(f.legend, &kind.sign)
		}
		for i, mark := range m.Marks {
			if mark == kind.mark {
				f.signs[puzzle.Square{Row: i / m.Width, Col: i % m.Width}] = &kind.sign
			}
		}
	}
	return f
}

// Pinned numbers some squares of a solution, and says a line about each. Of two on one square, the first shows.
func Pinned(artist Artist, s puzzle.Solution, squares []puzzle.Square, texts []string) Figure {
	f := annotate(artist, s)
	for i, square := range squares {
		number := f.letters(strconv.Itoa(i+1), 0.62)
		pin := &sign{markInk, func(c canvas.Canvas, box canvas.Box, paint color.RGBA) {
			c.Disc(box.Center(), box.W*0.44, paint)
			number(c, box, canvas.White)
		}, texts[i]}
		if f.legend = append(f.legend, pin); f.signs[square] == nil {
			f.signs[square] = pin
		}
	}
	return f
}

func drawDot(c canvas.Canvas, box canvas.Box, paint color.RGBA) {
	c.Disc(box.Center(), box.W*0.2, paint)
}

func drawPlus(c canvas.Canvas, box canvas.Box, paint color.RGBA) {
	arm, center := box.W*0.2, box.Center()
	c.Rule(center.Plus(-arm, 0), center.Plus(arm, 0), box.W*0.12, paint)
	c.Rule(center.Plus(0, -arm), center.Plus(0, arm), box.W*0.12, paint)
}

// letters returns a shape that is text, of a size in squares.
func (f *annotated) letters(text string, size float64) func(canvas.Canvas, canvas.Box, color.RGBA) {
	return func(c canvas.Canvas, box canvas.Box, paint color.RGBA) {
		canvas.Pen{Type: f.ruler.family.Type(typeface.Bold, box.W*size).Within(text, box.W*0.76), Paint: paint}.Middle(c, text, box.Center())
	}
}

// lay returns the legend's pen and the height of each of its lines, and the size of the grid with its coordinates.
func (f *annotated) lay(cell float64) (pen canvas.Pen, pitch, width, height float64) {
	width, height = f.Figure.Size(cell)
	right, below := f.ruler.room(cell)
	pen = canvas.Pen{Type: f.ruler.family.Type(typeface.Regular, max(10, width/40)), Paint: canvas.Black}
	return pen, pen.Size * 1.8, width + right, height + below
}

func (f *annotated) Size(cell float64) (width, height float64) {
	pen, pitch, width, height := f.lay(cell)
	for _, s := range f.legend {
		width = max(width, pitch*1.1+pen.Width(s.text))
	}
	return width, height + pitch*float64(len(f.legend)) + pitch/3
}

func (f *annotated) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	f.Figure.Draw(c, at, cell)
	grid := framed(at, f.ruler.columns, f.ruler.rows, cell)
	for i := range grid.width * grid.height {
		if row, col := i/grid.width, i%grid.width; f.signs[puzzle.Square{Row: row, Col: col}] != nil {
			f.signs[puzzle.Square{Row: row, Col: col}].show(c, grid.box(row, col), f.ground(row, col))
		}
	}
	_, heavy := weights(cell)
	canvas.Frame(c, grid.bounds(), heavy, canvas.Black)
	f.ruler.draw(c, grid)
	pen, pitch, _, height := f.lay(cell)
	for i, s := range f.legend {
		box := at.Plus(0, height+pitch*(float64(i)+0.45)).At(pitch*0.85, pitch*0.85)
		s.show(c, box, canvas.White)
		pen.Write(c, s.text, canvas.Pt(at.X+pitch*1.1, box.Center().Y+pen.Cap()/2), canvas.Left)
	}
}
