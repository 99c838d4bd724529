package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

func readNonogram(m *mapping, meta puzzle.Meta, solution []line) *puzzle.Nonogram {
	inks := readInks(m)
	picture := readCellLines(m, solution, inks, false)
	n := &puzzle.Nonogram{}
	switch {
	case m.has("rows") && m.has("columns"):
		reader := &clueReader{inkOf: inks.ofSuffix, mayBePadded: true}
		n.Rows, n.Columns = readClueNodes(m, "rows", reader), readClueNodes(m, "columns", reader)
		m.fail(reader.checkPadding(n))
	case m.has("rows") || m.has("columns"):
		m.fail(incomplete("a nonogram needs both rows and columns: is the file cut off?"))
	case picture == nil:
		m.fail(incomplete("there is no puzzle: give rows and columns, or a solution, or a board"))
	default:
		n = puzzle.NewNonogram(picture, puzzle.Palette{})
		checkSymbols(m, solution, picture)
	}
	n.Meta, n.Solution = meta, picture
	n.Givens = someGivens(readCellLines(m, gridLines(m, "givens"), inks, true))
	m.fail(inks.paint(n))
	return n
}

// checkSymbols doubts a picture in which two symbols mean the same, or spaces seem to stand for the paper.
func checkSymbols(m *mapping, lines []line, picture *puzzle.Grid) {
	var joined strings.Builder
	for _, line := range lines {
		joined.WriteString(line.text)
	}
	text, number := joined.String(), m.lines["solution"]
	m.failAt("solution", checkDistinct(line{number, text}, picture, m.out))
	if strings.Contains(text, " ") && strings.Trim(text, " "+filledSymbols) == "" {
		m.out.warn(number, "the spaces of the solution were passed over, which leaves no empty cell: write . for each")
	}
}

// ownInks are the colours of our own file, which must all be declared.
type ownInks struct{ inkTable }

func readInks(m *mapping) *ownInks {
	var inks ownInks
	if m.has("background") {
		shade, err := ParseColor(m.text("background"))
		inks.background = shade
		m.failAt("background", err)
	}
	node := m.values["colors"]
	if node == nil {
		return &inks
	}
	if node.Kind != yaml.MappingNode {
		m.failAt("colors", errors.New(`colors must give each letter a colour, as in {r: "#cc0000", b: "#0000cc"}`))
		return &inks
	}
	for pair := range slices.Chunk(node.Content, 2) {
		m.fail(locate(pair[0].Line, inks.declare(keyName(pair[0]), resolve(pair[1]).Value)))
	}
	return &inks
}

func (t *ownInks) declare(letter, value string) error {
	if len(letter) != 1 || !strings.Contains(inkLetters, letter) {
		return fmt.Errorf("%s cannot stand for a colour: use one letter from a to z, but not x", quote(letter))
	}
	shade, err := ParseColor(value)
	if err == nil {
		_, err = t.add(letter, letter[0], shade)
	}
	return err
}

func (t *ownInks) ofSuffix(suffix string) (puzzle.Cell, error) {
	cell, ok := t.byName[strings.ToLower(suffix)]
	switch {
	case ok:
		return cell, nil
	case suffix == "" && len(t.inks) <= 1:
		return puzzle.Black, nil
	case suffix == "":
		return 0, errors.New("a block has no colour: add its letter, as in 2r")
	}
	return 0, fmt.Errorf("%s after a number is not a colour: remove it, or add it to colors", quote(suffix))
}

func (t *ownInks) ofSymbol(symbol rune) (puzzle.Cell, error) {
	cell, ok := t.byName[string(unicode.ToLower(symbol))]
	switch {
	case ok:
		return cell, nil
	case symbol == '?':
		return puzzle.Unknown, nil
	case symbol == '0' || strings.ContainsRune(emptySymbols, symbol):
		return puzzle.Paper, nil
	case len(t.inks) <= 1 && (symbol == '1' || strings.ContainsRune(filledSymbols, symbol)):
		return puzzle.Black, nil
	}
	return 0, fmt.Errorf("%q is not a cell: use . for an empty one, and X or a letter of colors for a filled one", symbol)
}

func readClueNodes(m *mapping, key string, reader *clueReader) []puzzle.Clue {
	node := m.values[key]
	if node.Kind != yaml.SequenceNode || len(node.Content) == 0 || len(node.Content) > puzzle.MaxNonogramSide {
		m.failAt(key, fmt.Errorf("%s must be a list of 1 to %d clues, such as [[1, 1], [5]]", key, puzzle.MaxNonogramSide))
		return nil
	}
	clues := make([]puzzle.Clue, len(node.Content))
	for i := 0; i < len(clues) && m.err == nil; i++ {
		text, err := joinValues(node.Content[i])
		if err == nil {
			clues[i], err = reader.read(text)
		}
		m.fail(locate(node.Content[i].Line, err))
	}
	return clues
}

func readCellLines(m *mapping, lines []line, inks *ownInks, mayBeUnknown bool) *puzzle.Grid {
	if lines == nil || m.err != nil {
		return nil
	}
	grid, err := inks.readRows(lines, mayBeUnknown, raggedRow)
	m.fail(err)
	return grid
}

// readRows reads a cell from each character. ragged words the error for a row of another width.
func (t *ownInks) readRows(lines []line, mayBeUnknown bool, ragged func(width, firstWidth int) error) (*puzzle.Grid, error) {
	grid := &puzzle.Grid{Height: len(lines)}
	for row, line := range lines {
		cells, err := appendCells(grid.Cells, line.text, t.ofSymbol)
		width := len(cells) - len(grid.Cells)
		switch {
		case err != nil:
			return nil, locate(line.number, err)
		case row > 0 && width != grid.Width:
			return nil, locate(line.number, ragged(width, grid.Width))
		case !mayBeUnknown && slices.Contains(cells[len(grid.Cells):], puzzle.Unknown):
			return nil, locate(line.number, errUnfinished)
		}
		grid.Width, grid.Cells = width, cells
	}
	return grid, nil
}
