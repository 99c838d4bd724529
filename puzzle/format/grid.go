package format

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// A cell of a bare grid is its number, or else its symbol with a minus sign.
const (
	blank    int32 = -' ' // nothing between two separators, as a spreadsheet saves an empty cell
	minusOne int32 = -'−' // as programs print a square that has not been visited
)

// The symbols of a grid, beside the letters and the squares of usualInks.
const (
	emptySymbols  = "._-·□◻░⬜◽▫☐○◯⚪−"
	crossSymbols  = "Xx×✗✘✖❌"
	solidSymbols  = "■◼█⬛◾▪▓●⚫"
	filledSymbols = crossSymbols + solidSymbols + "#*@" // ink in a picture, a hole in a board
)

func isAmong(cell int32, symbols string) bool {
	return cell < 0 && strings.ContainsRune(symbols, -cell)
}

func isLetter(cell int32) bool {
	return cell < 0 && 'a' <= -cell|0x20 && -cell|0x20 <= 'z' && -cell|0x20 != 'x'
}

func isColoredSquare(cell int32) bool { return '🟥' <= -cell && -cell <= '🟫' }

func isSymbol(r rune) bool {
	return isAmong(-r, emptySymbols+filledSymbols) || isLetter(-r) || isColoredSquare(-r)
}

func spell(cell int32) string {
	switch {
	case cell == minusOne:
		return "-1"
	case cell < 0:
		return string(-cell)
	}
	return strconv.Itoa(int(cell))
}

// bareGrid is rows of numbers and symbols, before it is known whether they are
// a knight's board or a nonogram's picture. The board, picture and csv formats share it.
type bareGrid struct {
	out           *sink
	cells         []int32 // becomes the board's steps, so that a large tour is held once
	rows          []gridRow
	width, height int         // set by finish
	meta          puzzle.Meta // only a title
	key           []keyEntry
	joinedDigits  int // a line on which digits without gaps were taken for a cell each
	census
}

type gridRow struct {
	line       int
	start, end int    // in cells
	afterGap   bool   // a blank line or a comment stands above it
	text       string // its start, kept only near the top
	isPacked   bool   // it has no gaps between its cells
	isCaption  bool   // it has more letters than a row in black and white could
}

func (g *bareGrid) row(i int) []int32 { return g.cells[g.rows[i].start:g.rows[i].end] }

// census counts the cells of each sort.
type census struct {
	dots, crosses, inks, blanks, zeros, ones, larger int
	largest                                          int32
	symbols                                          []int32 // each once, in the order met, and not blank
}

func censusOf(cells []int32) (c census) {
	var last int32
	var counter *int
	for _, cell := range cells {
		switch {
		case cell > 1:
			c.larger, c.largest = c.larger+1, max(c.largest, cell)
		case cell == 1:
			c.ones, c.largest = c.ones+1, max(c.largest, cell)
		case cell == 0:
			c.zeros++
		case cell == blank:
			c.blanks++
		case cell == last:
			*counter++
		default:
			if last, counter = cell, &c.inks; isAmong(cell, emptySymbols) {
				counter = &c.dots
			} else if isAmong(cell, filledSymbols) {
				counter = &c.crosses
			}
			if *counter++; !slices.Contains(c.symbols, cell) {
				c.symbols = append(c.symbols, cell)
			}
		}
	}
	return c
}

// lineOf returns the first line on which a cell stands.
func (g *bareGrid) lineOf(cell int32) int {
	for i, row := range g.rows {
		if slices.Contains(g.row(i), cell) {
			return row.line
		}
	}
	return 0
}

// scanGrid reads a file that holds one grid.
func scanGrid(text io.Reader, out *sink) (*bareGrid, error) {
	parser := gridParser{bareGrid: bareGrid{out: out}}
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
func gridOf(lines []line, out *sink) (*bareGrid, error) {
	parser := gridParser{bareGrid: bareGrid{out: out}, rowsOnly: true, hasText: true}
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

// hasSteps reports whether the grid has numbers that could be a knight's steps.
func (g *bareGrid) hasSteps() bool {
	hasNumbers := g.larger > 0 || g.dots > 0 && g.zeros+g.ones > 0 || g.crosses > 0 && g.ones > 0
	return hasNumbers && g.key == nil && !g.hasManyMisfits()
}

// hasManyMisfits tells steps, which may have a slip or two among them, from clues,
// coordinates and colour indexes. A misfit is a repeat, or a number too large for a grid that is full.
func (g *bareGrid) hasManyMisfits() bool {
	steps, misfits := g.ones+g.larger, 0
	isFull := steps+min(g.zeros, 1) == len(g.cells)
	seen := make([]bool, len(g.cells)+1)
	var beyond int32 // the last number past the last square
	for _, cell := range g.cells {
		switch {
		case cell <= 0:
		case int(cell) >= len(seen):
			if isFull || cell == beyond {
				misfits++
			}
			beyond = cell
		case seen[cell]:
			misfits++
		default:
			seen[cell] = true
		}
	}
	const narrowestTour = 3
	if g.dots == 0 && min(g.width, g.height) == 1 && steps > narrowestTour || g.hasCountsAtEdge() {
		return true
	}
	if g.dots == 0 && (min(g.width, g.height) < narrowestTour || g.largest <= 3) {
		return misfits > 0
	}
	return misfits > max(1, steps/4)
}

// hasCountsAtEdge reports whether the numbers are just one beside each row of a picture.
func (g *bareGrid) hasCountsAtEdge() bool {
	isNumbers := func(col int) bool { return slices.Min(g.column(0, g.height, col)) >= 0 }
	return g.height > 2 && g.crosses >= g.height && g.zeros+g.ones+g.larger == g.height && (isNumbers(0) || isNumbers(g.width-1))
}

// hasPaddedClues reports whether all that is empty lies at the same end of the rows, as in a table of clues.
func (g *bareGrid) hasPaddedClues() bool {
	before, after := false, false
	for i := range g.rows {
		for row := g.row(i); len(row) > 1; row = row[1:] {
			before, after = before || row[0] <= 0 && row[1] > 0, after || row[0] > 0 && row[1] <= 0
		}
	}
	return !before || !after
}

func (g *bareGrid) byContent() (puzzle.Puzzle, error) {
	switch {
	case g.hasSteps():
		if g.larger == 0 && g.ones > 1 {
			g.out.warn(g.lineOf(1), "this was read as a knight's board, with step 1 given twice: for a picture, write X and . or 1 and 0")
		}
		return g.knight()
	case g.key != nil:
	case g.larger > 0 && (g.width <= 2 || g.blanks > 0 || g.largest > puzzle.MaxInks || g.joinedDigits == 0 && g.hasPaddedClues()):
		return nil, &Error{Line: g.rows[0].line, Err: errNotSteps, Message: "too many of these numbers are repeated or too large for a knight's steps: " +
			"put clues under the headings rows and columns, or name the format, as board, moves or picture"}
	case g.blanks > 0 && g.ones == 1 && g.zeros == 0:
		return nil, ambiguous(Board, Picture)
	case g.inks == len(g.cells) && (g.height < 2 || slices.ContainsFunc(g.symbols, func(cell int32) bool { return usualInkOf(cell) == nil })):
		return nil, &Error{Message: "this is not a puzzle in any known format, unless it is a picture with no empty cell: then say that its format is picture", Err: ErrUnrecognized}
	}
	if g.inks == 1 && g.crosses == 0 && g.key == nil {
		g.out.warn(g.rows[0].line, "this was read as a picture with one filled cell: for a knight's first square, write 1")
	}
	if g.width == 1 && g.zeros+g.ones > 2 {
		g.out.warn(g.rows[0].line, "this was read as a picture one cell wide: if these are clues, put the headings rows and columns above them")
	}
	return g.nonogram()
}

var errNotSteps = fmt.Errorf("the numbers are not steps: %w", ErrAmbiguous)

func (g *bareGrid) knight() (puzzle.Puzzle, error) {
	if err := cmp.Or(g.checkSteps(), g.checkOneMeaning()); err != nil {
		return nil, err
	}
	return &puzzle.Knight{Meta: g.meta, Board: g.board()}, nil
}

func (g *bareGrid) checkSteps() error {
	for _, cell := range g.symbols {
		if !isAmong(cell, emptySymbols+filledSymbols) {
			return locate(g.lineOf(cell), notACell(spell(cell)))
		}
	}
	if g.joinedDigits != 0 {
		return errorAt(g.joinedDigits, "the digits of this row run together: put a space between the squares")
	}
	return nil
}

// checkOneMeaning refuses a board with two symbols for an empty square, since one of them is most likely a hole, and the other way round.
func (g *bareGrid) checkOneMeaning() error {
	var empties, holes []int32
	if g.zeros > 1 {
		empties = []int32{0}
	}
	for _, cell := range g.symbols {
		if isAmong(cell, emptySymbols) {
			empties = append(empties, cell)
		} else if len(holes) == 0 || !isAmong(cell, "Xx#") || !isAmong(holes[0], "Xx#") {
			holes = append(holes, cell)
		}
	}
	for _, alike := range [][]int32{empties, holes} {
		if len(alike) > 1 {
			return locate(g.lineOf(alike[1]), mergedSymbols(spell(alike[0]), spell(alike[1])))
		}
	}
	return nil
}

// board uses up the grid. With exactly one 0 it is numbered from 0, and several are empty squares.
func (g *bareGrid) board() *puzzle.Board {
	if slices.Contains(g.symbols, minusOne) && g.isNumberedThroughout() {
		g.out.warn(g.lineOf(minusOne), "-1 was read as an empty square: if it is a hole, write x")
	}
	if zero, one := slices.Index(g.cells, 0), slices.Index(g.cells, 1); g.zeros == 1 && one >= 0 && !isKnightMove(zero/g.width-one/g.width, zero%g.width-one%g.width) {
		g.out.warn(g.lineOf(0), "the one 0 was read as the first step, and each number as one more: write . if it is an empty square, or x if it is a hole")
	}
	hasHoles := g.crosses > 0
	for i, cell := range g.cells {
		switch {
		case cell >= 0 && g.zeros == 1:
			g.cells[i]++
		case cell >= 0:
		case hasHoles && isAmong(cell, filledSymbols):
			g.cells[i] = puzzle.Hole
		default:
			g.cells[i] = puzzle.Empty
		}
	}
	return &puzzle.Board{Width: g.width, Height: g.height, Steps: g.cells}
}

func isKnightMove(rows, columns int) bool { return rows*columns == 2 || rows*columns == -2 }

// isNumberedThroughout reports whether the numbers could be a whole tour.
func (c census) isNumberedThroughout() bool {
	const shortestTour = 8 // round the edge of 3x3
	steps := c.ones + c.larger
	return steps+min(c.zeros, 1) >= shortestTour && steps == int(c.largest)
}

func notACell(word string) error {
	if strings.Trim(word, emptySymbols+filledSymbols) == "" {
		return errors.New("the spaces in this row are uneven: write . for each empty cell, with a space between all cells or none")
	}
	return fmt.Errorf("%s is not a cell of a grid: use a step number from 1, . for an empty cell, or X for a filled cell or a hole", quote(word))
}

func readGrid(text io.Reader, out *sink)    { readGridAs(text, out, (*bareGrid).byContent) }
func readBoard(text io.Reader, out *sink)   { readGridAs(text, out, (*bareGrid).knight) }
func readPicture(text io.Reader, out *sink) { readGridAs(text, out, (*bareGrid).nonogram) }

func readGridAs(text io.Reader, out *sink, interpret func(*bareGrid) (puzzle.Puzzle, error)) {
	if grid, err := scanGrid(text, out); err != nil {
		out.emit(nil, err)
	} else {
		out.emit(interpret(grid))
	}
}
