package pagetest

import (
	"errors"
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"strconv"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Puzzle recovers the puzzle that a figure sets: a nonogram if it has clues, and otherwise a knight's board.
func (f *Figure) Puzzle() (puzzle.Puzzle, error) {
	if f.HasClues() {
		return f.Nonogram()
	}
	return f.Knight()
}

// Answer recovers the solution that a figure shows of a puzzle, which lends only its kind and its colours.
func (f *Figure) Answer(of puzzle.Puzzle) (puzzle.Solution, error) {
	n, ok := of.(*puzzle.Nonogram)
	if !ok {
		k, err := f.Knight()
		return k.Board, err
	}
	grid := puzzle.NewGrid(f.Columns, f.Rows, puzzle.Paper)
	colors := f.Colors()
	for i, paint := range colors {
		switch cell := inkOf(n.Palette, paint); {
		case cell != puzzle.Unknown:
			grid.Cells[i] = cell
		case !n.Palette.Colored() && paint == white && isDark(n.Palette.Color(puzzle.Paper)):
			grid.Cells[i] = puzzle.Black
		case paint != n.Palette.Color(puzzle.Paper):
			return nil, fmt.Errorf("row %d, column %d is %v, which is not among the colours", i/f.Columns+1, i%f.Columns+1, paint)
		}
	}
	return grid, nil
}

func isDark(c color.RGBA) bool { return color.GrayModel.Convert(c).(color.Gray).Y < 128 }

func inkOf(palette puzzle.Palette, paint color.RGBA) puzzle.Cell {
	for cell := range puzzle.Cell(palette.InkCount()) {
		if palette.Color(cell+1) == paint {
			return cell + 1
		}
	}
	return puzzle.Unknown
}

// laneTint lies behind the clues of a puzzle in black and white.
var laneTint = color.RGBA{0xe5, 0xe5, 0xe5, 0xff}

// Nonogram recovers the clues, the inks in the order that they are met, and the
// cells that are filled or crossed out, which become the givens.
func (f *Figure) Nonogram() (*puzzle.Nonogram, error) {
	r := clueReader{page: f.page, symbols: map[color.RGBA]string{}}
	n := &puzzle.Nonogram{}
	for row := range f.Rows {
		cell := f.box(row, 0)
		n.Rows = append(n.Rows, r.clue(Box{f.Whole.Left, cell.Top, cell.Left, cell.Bottom}))
	}
	for col := range f.Columns {
		cell := f.box(0, col)
		n.Columns = append(n.Columns, r.clue(Box{cell.Left, f.Whole.Top, cell.Right, cell.Top}))
	}
	n.Palette = r.palette
	givens := puzzle.NewGrid(f.Columns, f.Rows, puzzle.Unknown)
	for i, paint := range f.Colors() {
		const strokesInCross = 2
		if len(marksIn(f.page.strokes, f.box(i/f.Columns, i%f.Columns))) == strokesInCross {
			givens.Cells[i] = puzzle.Paper
		} else if paint != white {
			givens.Cells[i] = inkOf(n.Palette, paint)
		}
		if givens.Cells[i] != puzzle.Unknown {
			n.Givens = givens
		}
	}
	return n, errors.Join(r.fault, n.Validate())
}

// clueReader reads clues, and learns the inks from what the numbers stand on.
type clueReader struct {
	page    *Page
	palette puzzle.Palette
	symbols map[color.RGBA]string
	fault   error
}

func (r *clueReader) clue(lane Box) (clue puzzle.Clue) {
	texts := r.page.textsIn(lane)
	if len(texts) == 1 && texts[0].String == "0" {
		return nil
	}
	if len(texts) == 0 {
		r.fault = fmt.Errorf("the lane at %.0f is empty", lane)
	}
	for _, text := range texts {
		length, err := strconv.Atoi(text.String)
		if err != nil {
			r.fault = fmt.Errorf("a clue holds %q", text.String)
		}
		clue = append(clue, puzzle.Block{Length: length, Ink: r.ink(text)})
	}
	return clue
}

// ink also holds each colour to one symbol, and the number to a colour that shows.
func (r *clueReader) ink(number Text) puzzle.Cell {
	var ground mark
	for _, fill := range r.page.fills {
		if fill.holds(number.middle()) {
			ground = fill
		}
	}
	if ground.paint == laneTint {
		return puzzle.Black
	}
	symbol := r.page.symbolIn(ground.Box)
	if known, met := r.symbols[ground.paint]; !met {
		const letters = "abcdefghijklmnopqrstuvwyz"
		r.palette.Inks = append(r.palette.Inks, puzzle.Ink{Letter: letters[len(r.symbols)%len(letters)], Color: ground.paint})
		r.symbols[ground.paint] = symbol
	} else if known != symbol {
		r.fault = fmt.Errorf("the colour %v has two symbols", ground.paint)
	}
	gray := func(c color.RGBA) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
	if gap := gray(number.Paint) - gray(ground.paint); max(gap, -gap) < 64 {
		r.fault = fmt.Errorf("a number in %v does not show on %v", number.Paint, ground.paint)
	}
	return inkOf(r.palette, ground.paint)
}

var closedNote = regexp.MustCompile(`^(?:\d+ )*Closed tour: (\d+) leads back to 1`) // after any numbers of columns

// Knight recovers the numbers, the holes, the letters, and the note that the tour is closed.
func (f *Figure) Knight() (*puzzle.Knight, error) {
	k := &puzzle.Knight{Board: puzzle.NewBoard(f.Columns, f.Rows)}
	letters := make([]string, len(k.Board.Steps))
	for i, paint := range f.Colors() {
		if isDark(paint) {
			k.Board.Steps[i] = puzzle.Hole
		}
		for _, text := range f.page.textsIn(f.box(i/f.Columns, i%f.Columns)) {
			if step, err := strconv.Atoi(text.String); err == nil && text.Anchor == "middle" {
				k.Board.Steps[i] = int32(step)
			} else {
				letters[i] = text.String
			}
		}
	}
	if slices.ContainsFunc(letters, func(letter string) bool { return letter != "" }) {
		k.Letters = letters
	}
	const noteDepth = 45
	under := joined(f.page.textsIn(Box{f.Grid.Left, f.Grid.Bottom, f.Grid.Right, f.Grid.Bottom + noteDepth}))
	if note := closedNote.FindStringSubmatch(under); note != nil {
		if k.Closed = true; note[1] != strconv.Itoa(k.Board.Squares()) {
			return k, fmt.Errorf("a board of %d squares has the note %q", k.Board.Squares(), note[0])
		}
	}
	return k, k.Validate()
}

// Describe writes all that a solver is given of a puzzle, with colours in place of
// their letters, so that a recovered puzzle can be compared with its original.
func Describe(p puzzle.Puzzle) string {
	switch p := p.(type) {
	case *puzzle.Knight:
		return fmt.Sprintf("closed: %v\nboard: %q\nletters: %q", p.Closed, p.Lines(p.Board), p.Letters)
	case *puzzle.Nonogram:
		clues := func(lines []puzzle.Clue) (text string) {
			for _, clue := range lines {
				for _, block := range clue {
					text += fmt.Sprint(block.Length, colorName(p.Palette, block.Ink), " ")
				}
				text += "/ "
			}
			return text
		}
		text := "rows: " + clues(p.Rows) + "\ncolumns: " + clues(p.Columns)
		if p.Givens != nil && slices.ContainsFunc(p.Givens.Cells, func(c puzzle.Cell) bool { return c != puzzle.Unknown }) {
			text += "\ngivens: " + DescribeSolution(p, p.Givens)
		}
		return text
	}
	return "no puzzle"
}

// DescribeSolution is like [Describe], for a solution of a puzzle.
func DescribeSolution(p puzzle.Puzzle, s puzzle.Solution) string {
	n, isNonogram := p.(*puzzle.Nonogram)
	if !isNonogram {
		return fmt.Sprintf("%q", p.Lines(s))
	}
	var text []byte
	grid := s.(*puzzle.Grid)
	for i, cell := range grid.Cells {
		if text = append(text, colorName(n.Palette, cell)...); (i+1)%grid.Width == 0 {
			text = append(text, '/')
		}
	}
	return string(text)
}

func colorName(palette puzzle.Palette, cell puzzle.Cell) string {
	if !palette.Colored() || cell == puzzle.Paper || cell == puzzle.Unknown {
		return string(palette.Symbol(cell))
	}
	c := palette.Color(cell)
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}
