package format

import (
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

func isEmpty(cell int32) bool { return cell == 0 || isAmong(cell, emptySymbols) }
func isBlack(cell int32) bool { return cell == 1 || isAmong(cell, filledSymbols) }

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
			last, counter = cell, &c.inks
			if isAmong(cell, emptySymbols) {
				counter = &c.dots
			} else if isAmong(cell, filledSymbols) {
				counter = &c.crosses
			}
			*counter++
			if !slices.Contains(c.symbols, cell) {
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
		size += len(next) + 1
		if size > MaxGridBytes || size > MaxPuzzleBytes+16*len(parser.cells) {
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

// allowSynonyms warns that symbols are read alike. It refuses -1 among them, which beside 0 is most likely a hole or a cross.
func (g *bareGrid) allowSynonyms(symbols []int32) error {
	if len(symbols) < 2 {
		return nil
	}
	line, err := g.lineOf(symbols[1]), mergedSymbols(spell(symbols[0]), spell(symbols[1]))
	if slices.Contains(symbols, minusOne) {
		return locate(line, err)
	}
	g.out.warn(line, "%v", err)
	return nil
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
