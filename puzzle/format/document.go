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

// This file turns a document of our own, parsed from YAML or from JSON, into a puzzle.

var (
	nonogramKeys = []string{"rows", "columns", "givens", "colors", "background"}
	knightKeys   = []string{"board", "closed", "letters"}
)

func documentKeys() []string {
	return slices.Concat([]string{"version", "kind", "solution"}, nonogramKeys, knightKeys, metaKeys)
}

func readDocument(node *yaml.Node) (puzzle.Puzzle, error) {
	if err := checkVersion(node); err != nil {
		return nil, err
	}
	m := readMapping(node, "a puzzle", documentKeys())
	var meta puzzle.Meta
	for _, key := range metaKeys {
		if m.has(key) {
			m.failAt(key, setMeta(&meta, key, m.text(key)))
		}
	}
	solution := gridLines(m, "solution")
	kind := readKind(m, nonogramKeys, knightKeys)
	if m.err != nil {
		return nil, m.err
	}
	var p puzzle.Puzzle
	if kind == puzzle.KindKnight || kind == "" && holdsSteps(solution) {
		p = readKnight(m, meta, solution)
	} else {
		p = readNonogram(m, meta, solution)
	}
	if m.err == nil {
		m.fail(p.Validate())
	}
	return p, locate(m.line, m.err)
}

// readKind returns the kind that is stated, or else the one whose keys are used, or "".
func readKind(m *mapping, nonogramKeys, knightKeys []string) puzzle.Kind {
	kind := puzzle.Kind(m.choice("kind", string(puzzle.KindNonogram), string(puzzle.KindKnight)))
	nonogramKey, knightKey := m.firstOf(nonogramKeys...), m.firstOf(knightKeys...)
	switch {
	case kind == "" && nonogramKey != "":
		kind = puzzle.KindNonogram
	case kind == "" && knightKey != "":
		kind = puzzle.KindKnight
	}
	switch {
	case kind == puzzle.KindNonogram && knightKey != "":
		m.failAt(knightKey, fmt.Errorf("%s is for knight puzzles, not nonograms: remove it, or change the kind", knightKey))
	case kind == puzzle.KindKnight && nonogramKey != "":
		m.failAt(nonogramKey, fmt.Errorf("%s is for nonograms, not knight puzzles: remove it, or change the kind", nonogramKey))
	}
	return kind
}

// gridLines returns the rows of a grid that is written as a block, or as a list of strings or of lists.
func gridLines(m *mapping, key string) []line {
	node := m.values[key]
	if node == nil {
		return nil
	}
	var lines []line
	for row := range (passage{text: node.Value, firstLine: node.Line}).lines() {
		if node.Style == yaml.LiteralStyle {
			row.number++
		} else {
			row.number = node.Line
		}
		if row.text != "" && len(lines) <= puzzle.MaxBoardSide {
			lines = append(lines, row)
		}
	}
	for i := 0; node.Kind == yaml.SequenceNode && i < len(node.Content) && m.err == nil; i++ {
		text, err := joinValues(node.Content[i])
		m.fail(err)
		lines = append(lines, line{node.Content[i].Line, text})
	}
	switch {
	case len(lines) == 0:
		m.failAt(key, fmt.Errorf("%s has no rows: write `%[1]s: |` and then the rows, indented", key))
	case len(lines) == 1 && node.Style&^yaml.FoldedStyle == 0 && node.Kind == yaml.ScalarNode:
		m.failAt(key, fmt.Errorf("the rows of %s would run together: write `%[1]s: |` and then the rows, indented", key))
	}
	return lines
}

// joinValues returns the text of a value, or of a list of values with spaces between them.
func joinValues(node *yaml.Node) (string, error) {
	items := []*yaml.Node{node}
	if resolve(node).Kind == yaml.SequenceNode {
		items = resolve(node).Content
	}
	var text strings.Builder
	for _, item := range items {
		switch value := resolve(item); {
		case value.Kind != yaml.ScalarNode:
			return "", errorAt(item.Line, "this is nested too deeply: a clue or a row is one flat list")
		case isNull(value) || strings.TrimSpace(value.Value) == "" && item != node:
			return "", errorAt(item.Line, "a value is missing: write [] for an empty clue, and put quotes around a row that starts with #")
		default:
			text.WriteString(value.Value)
			text.WriteByte(' ')
		}
	}
	return strings.TrimSpace(text.String()), nil
}

func holdsSteps(lines []line) bool {
	grid, err := gridOf(lines)
	return err == nil && grid.kind() == puzzle.KindKnight
}

func readKnight(m *mapping, meta puzzle.Meta, solution []line) *puzzle.Knight {
	k := &puzzle.Knight{Meta: meta, Closed: m.flag("closed")}
	k.Board = readBoardLines(m, gridLines(m, "board"))
	k.Solution = readBoardLines(m, solution)
	if k.Board == nil {
		k.Board, k.Solution = k.Solution, nil
	}
	if k.Board == nil {
		m.fail(errors.New("a knight puzzle needs a board"))
		return nil
	}
	for row, line := range gridLines(m, "letters") {
		if m.err == nil {
			k.Letters = appendLetters(m, k.Letters, k.Board, row, line)
		}
	}
	return k
}

func readBoardLines(m *mapping, lines []line) *puzzle.Board {
	if lines == nil || m.err != nil {
		return nil
	}
	grid, err := gridOf(lines)
	if err != nil {
		m.fail(err)
		return nil
	}
	return grid.board()
}

// appendLetters reads a row of letters. Whatever stands on a hole only keeps its place.
func appendLetters(m *mapping, letters []string, board *puzzle.Board, row int, text line) []string {
	words := strings.Fields(compose(text.text))
	if len(words) == 1 && board.Width > 1 {
		words = strings.SplitN(words[0], "", board.Width+1)
	}
	if row >= board.Height || len(words) != board.Width {
		m.fail(errorAt(text.number, "the letters must fill the %dx%d board: one on each square, and x on each hole", board.Width, board.Height))
		return nil
	}
	for col, word := range words {
		if board.At(row, col) == puzzle.Hole {
			word = ""
		}
		letters = append(letters, word)
	}
	return letters
}

func readNonogram(m *mapping, meta puzzle.Meta, solution []line) *puzzle.Nonogram {
	inks := readInks(m)
	picture := readCellLines(m, solution, inks, false)
	n := &puzzle.Nonogram{}
	switch {
	case m.has("rows") && m.has("columns"):
		n.Rows, n.Columns = readClueNodes(m, "rows", inks), readClueNodes(m, "columns", inks)
	case m.has("rows") || m.has("columns"):
		m.fail(errors.New("a nonogram needs both rows and columns: is the file cut off?"))
	case picture == nil:
		m.fail(errors.New("there is no puzzle: give rows and columns, or a solution, or a board"))
	default:
		n = puzzle.NewNonogram(picture, puzzle.Palette{})
	}
	n.Meta, n.Solution = meta, picture
	n.Givens = someGivens(readCellLines(m, gridLines(m, "givens"), inks, true))
	m.fail(inks.paint(n))
	return n
}

// ownInks are the colours of our own file, which must all be declared.
type ownInks struct{ inkTable }

func readInks(m *mapping) *ownInks {
	var inks ownInks
	if m.has("background") {
		shade, err := readColor(m.text("background"))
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
	shade, err := readColor(value)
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

func readClueNodes(m *mapping, key string, inks *ownInks) []puzzle.Clue {
	node := m.values[key]
	if node.Kind != yaml.SequenceNode || len(node.Content) == 0 || len(node.Content) > puzzle.MaxNonogramSide {
		m.failAt(key, fmt.Errorf("%s must be a list of 1 to %d clues, such as [[1, 1], [5]]", key, puzzle.MaxNonogramSide))
		return nil
	}
	reader := clueReader{inkOf: inks.ofSuffix}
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
	grid := &puzzle.Grid{Height: len(lines)}
	for row, line := range lines {
		cells, err := appendCells(grid.Cells, line.text, inks.ofSymbol)
		width := len(cells) - len(grid.Cells)
		switch {
		case err != nil:
		case row > 0 && width != grid.Width:
			err = raggedRow(width, grid.Width)
		case !mayBeUnknown && slices.Contains(cells[len(grid.Cells):], puzzle.Unknown):
			err = errUnfinished
		}
		if err != nil {
			m.fail(locate(line.number, err))
			return nil
		}
		grid.Width, grid.Cells = width, cells
	}
	return grid
}

// tooLargeForDocument keeps us from writing a file that we would refuse to read.
func tooLargeForDocument(p puzzle.Puzzle) error {
	k, ok := p.(*puzzle.Knight)
	if !ok {
		return nil
	}
	const perRow = 16 // for the indent and the quotes
	size := len(k.Board.Steps)*(stepDigits(k.Board)+1) + k.Board.Height*perRow
	if k.Solution != nil {
		size += len(k.Board.Steps)*(stepDigits(k.Solution)+1) + k.Board.Height*perRow
	}
	for _, letter := range k.Letters {
		size += len(letter) + 2
	}
	if len(k.Board.Steps) > MaxDocumentSquares || size > MaxPuzzleBytes-1<<20 {
		return fmt.Errorf("cannot hold a board as large as %dx%d", k.Board.Width, k.Board.Height)
	}
	return nil
}

// letterRows returns the letters as a grid, with x on each hole.
func letterRows(k *puzzle.Knight) []string {
	var rows []string
	for row := range slices.Chunk(k.Letters, k.Board.Width) {
		words := slices.Clone(row)
		for i, word := range words {
			if word == "" {
				words[i] = "x"
			}
		}
		rows = append(rows, strings.Join(words, " "))
	}
	return rows
}
