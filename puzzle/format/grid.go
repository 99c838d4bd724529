package format

import (
	"fmt"
	"io"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// What a cell of a bare grid holds when it has no number.
const (
	dot   int32 = -1 - iota // one of emptySymbols
	cross                   // one of filledSymbols: ink in a picture, a hole in a board
	blank                   // nothing between two separators, as a spreadsheet saves an empty cell
)

const (
	emptySymbols  = "._-·□◻░⬜"
	filledSymbols = "Xx#*■◼█⬛"
)

// bareGrid is rows of numbers and symbols, before it is known whether they are
// a knight's board or a nonogram's picture. The board, picture and csv formats share it.
type bareGrid struct {
	cells         []int32 // becomes the board's steps, so that a large tour is held once
	rows          []gridRow
	width, height int         // set by finish
	meta          puzzle.Meta // only a title

	dots, crosses, blanks, zeros, ones, larger int // how many cells hold each
	largest                                    int32
}

type gridRow struct {
	line       int
	start, end int  // in cells
	afterGap   bool // a blank line or a caption stands above it
}

func (g *bareGrid) row(i int) []int32 { return g.cells[g.rows[i].start:g.rows[i].end] }

// scanGrid reads a file that holds one grid.
func scanGrid(text io.Reader) (*bareGrid, error) {
	var parser gridParser
	scanner := newLineScanner(text, nil)
	size := 0
	for next, ok := scanner.next(); ok; next, ok = scanner.next() {
		if size += len(next) + 1; size > MaxGridBytes || size > MaxPuzzleBytes+16*len(parser.cells) {
			return nil, errorAt(scanner.number, "the file is too large for the grid that it holds: the limit is %d MB", MaxGridBytes>>20)
		}
		if !isFence(next) {
			if err := parser.readLine(line{scanner.number, string(next)}); err != nil {
				return nil, err
			}
		}
	}
	if err := scanner.err(); err != nil {
		return nil, err
	}
	return parser.finish()
}

// gridOf reads a grid from a document, where every line must be a row.
func gridOf(lines []line) (*bareGrid, error) {
	parser := gridParser{rowsOnly: true, hasText: true}
	for _, line := range lines {
		if err := parser.readLine(line); err != nil {
			return nil, err
		}
		if len(parser.cells) > MaxDocumentSquares {
			return nil, errorAt(line.number, "the grid has more than %d squares: keep so large a board in a text file of its own", MaxDocumentSquares)
		}
	}
	return parser.finish()
}

// kind says what the grid is by its content, or "" if that could be either.
func (g *bareGrid) kind() puzzle.Kind {
	switch {
	case g.larger > 0, g.dots > 0 && g.zeros+g.ones > 0, g.crosses > 0 && g.ones > 0:
		return puzzle.KindKnight
	case g.blanks > 0 && g.ones == 1 && g.zeros == 0:
		return ""
	}
	return puzzle.KindNonogram
}

// board uses up the grid. With exactly one 0 it is numbered from 0, and several are empty squares.
func (g *bareGrid) board() *puzzle.Board {
	for i, cell := range g.cells {
		switch {
		case cell == cross:
			g.cells[i] = puzzle.Hole
		case cell < 0:
			g.cells[i] = puzzle.Empty
		case g.zeros == 1:
			g.cells[i]++
		}
	}
	return &puzzle.Board{Width: g.width, Height: g.height, Steps: g.cells}
}

func (g *bareGrid) knight() (puzzle.Puzzle, error) {
	return &puzzle.Knight{Meta: g.meta, Board: g.board()}, nil
}

func (g *bareGrid) nonogram() (puzzle.Puzzle, error) {
	if g.larger > 0 {
		return nil, fmt.Errorf("the picture has the number %d: use X and . for its cells, or 1 and 0", g.largest)
	}
	if err := checkPictureSize(g.width, g.height); err != nil {
		return nil, err
	}
	picture := puzzle.NewGrid(g.width, g.height, puzzle.Paper)
	for i, cell := range g.cells {
		if cell == cross || cell == 1 {
			picture.Cells[i] = puzzle.Black
		}
	}
	n := puzzle.NewNonogram(picture, puzzle.Palette{})
	n.Meta = g.meta
	return n, nil
}

func checkPictureSize(width, height int) error {
	if max(width, height) > puzzle.MaxNonogramSide {
		return fmt.Errorf("the picture is %dx%d, but the limit for a nonogram is %dx%[3]d: scale it down, or generate a puzzle from it as an image",
			width, height, puzzle.MaxNonogramSide)
	}
	return nil
}

func (g *bareGrid) byContent() (puzzle.Puzzle, error) {
	switch g.kind() {
	case puzzle.KindKnight:
		return g.knight()
	case puzzle.KindNonogram:
		return g.nonogram()
	}
	return nil, ambiguous(Board, Picture)
}

func readGrid(text io.Reader, emit emit)    { readGridAs(text, emit, (*bareGrid).byContent) }
func readBoard(text io.Reader, emit emit)   { readGridAs(text, emit, (*bareGrid).knight) }
func readPicture(text io.Reader, emit emit) { readGridAs(text, emit, (*bareGrid).nonogram) }

func readGridAs(text io.Reader, emit emit, interpret func(*bareGrid) (puzzle.Puzzle, error)) {
	if grid, err := scanGrid(text); err != nil {
		emit(nil, err)
	} else {
		emit(interpret(grid))
	}
}
