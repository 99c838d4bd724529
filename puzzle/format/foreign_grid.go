package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// This file reads the grids and the clues of other programs' YAML and JSON.

// depthOf counts the lists around a node's first value. A mapping is deeper than any grid.
func depthOf(node *yaml.Node) int {
	switch node = resolve(node); {
	case node.Kind == yaml.MappingNode:
		return MaxNesting
	case node.Kind != yaml.SequenceNode:
		return 0
	case len(node.Content) == 0:
		return 1
	}
	return 1 + depthOf(node.Content[0])
}

func couldBeGrid(node *yaml.Node) bool {
	if node.Kind == yaml.ScalarNode {
		return len(node.Value) > 3 && (strings.Contains(node.Value, "\n") || !isCaption(node.Value))
	}
	return len(node.Content) > 0 && depthOf(node) <= 2
}

// isBarePicture is strict, since it judges lists whose key says nothing.
func isBarePicture(node *yaml.Node) bool {
	const smallest = 3
	if node.Kind != yaml.SequenceNode || len(node.Content) < smallest || depthOf(node) > 2 {
		return false
	}
	width := 0
	for _, row := range node.Content {
		text, _ := joinValues(row)
		cells := []rune(strings.ReplaceAll(text, " ", ""))
		width = cmp.Or(width, len(cells))
		if len(cells) != width || width < smallest || strings.Trim(string(cells), "01"+emptySymbols+filledSymbols) != "" {
			return false
		}
	}
	return true
}

// isPairOfLists tells [rows, columns] from two pictures.
func isPairOfLists(node *yaml.Node) bool {
	if node.Kind != yaml.SequenceNode || len(node.Content) != 2 || depthOf(node) != 3 {
		return false
	}
	return slices.ContainsFunc(node.Content, func(list *yaml.Node) bool {
		rows := resolve(list).Content
		return slices.ContainsFunc(rows, func(row *yaml.Node) bool {
			text, _ := joinValues(row)
			return len(row.Content) != len(rows[0].Content) || len(row.Content) == 1 || strings.ContainsAny(text, "23456789")
		})
	})
}

// palette returns the key that a list or a mapping of colours gives a grid, or nil. A list is numbered from first.
func (d *document) palette(first int) (key []keyEntry) {
	e, ok := d.extras["colors"]
	if d.has("colors") {
		e, ok = d.get("colors"), true
	}
	if !ok || len(e.value.Content) > 2*int(puzzle.Unknown) {
		return nil
	}
	entries := entriesOf(e.value)
	for i := 0; e.value.Kind == yaml.SequenceNode && i < len(e.value.Content); i++ {
		entries = append(entries, entry{scalar(fmt.Sprint(first+i), 0), resolve(e.value.Content[i])})
	}
	for _, e := range entries {
		cell, isCell := cellOfWord(e.key.Value)
		shade, err := ParseColor(e.value.Value)
		if !isCell || err != nil {
			return nil
		}
		key = append(key, keyEntry{cell, shade})
	}
	return key
}

// gridSpeller turns another program's grid into the text of a bare one, so that one reader serves both.
// Its cells may be numbers, symbols, truth values, nulls or colours.
type gridSpeller struct {
	key []keyEntry // of the colours met
}

func (s *gridSpeller) cell(node *yaml.Node) string {
	word := strings.TrimSpace(resolve(node).Value)
	if isNull(node) || word == "" || word == "transparent" {
		return "."
	}
	shade, isColor := plainColor(word)
	switch {
	case !isColor || len(s.key) == len(inkLetters):
		return word
	case shade == white:
		return "."
	}
	i := slices.IndexFunc(s.key, func(entry keyEntry) bool { return entry.shade == shade })
	if i < 0 {
		i = len(s.key)
		s.key = append(s.key, keyEntry{-int32(inkLetters[i]), shade})
	}
	return inkLetters[i : i+1]
}

func (s *gridSpeller) row(cells []*yaml.Node) line {
	words := make([]string, len(cells))
	for i, cell := range cells {
		words[i] = s.cell(cell)
	}
	return line{cells[0].Line, strings.Join(words, " ")}
}

// itemsOf returns those of a list, or the parts of a string: its rows, if line ends or slashes part them, and otherwise its characters.
func itemsOf(node *yaml.Node) (items []*yaml.Node) {
	if node.Kind != yaml.ScalarNode {
		return node.Content
	}
	text, separator := strings.Trim(node.Value, "\n"), ""
	if i := strings.IndexAny(text, "\n/"); i >= 0 {
		separator = text[i : i+1]
	}
	for _, item := range strings.SplitN(text, separator, MaxValues) {
		items = append(items, scalar(item, node.Line))
	}
	return items
}

// lines spells a grid that is in rows, or is one run of cells whose width the document states.
func (s *gridSpeller) lines(node *yaml.Node, d *document) (lines []line, err error) {
	rows := itemsOf(node)
	isRun := every(rows, func(row *yaml.Node) bool {
		return len(resolve(row).Content) == 0 && len(cellsOf(line{text: s.cell(row)})) <= 1
	})
	if isRun {
		width := d.statedWidth(len(rows))
		if width == 0 {
			return nil, errors.New("these cells are not in rows: make a list of each row, or give the width")
		}
		for row := range slices.Chunk(rows, width) {
			lines = append(lines, s.row(row))
		}
		return lines, nil
	}
	// Spaces are the empty cells if nothing else is.
	hasSpaces := every(rows, func(row *yaml.Node) bool { return strings.Trim(row.Value, " "+filledSymbols) == "" })
	for _, row := range rows {
		switch row = resolve(row); {
		case len(row.Content) > 0 && depthOf(row) == 1:
			lines = append(lines, s.row(row.Content))
		case row.Value == "" || isNull(row):
			return nil, errorAt(row.Line, "this is not a row of cells")
		case hasSpaces:
			lines = append(lines, line{row.Line, strings.ReplaceAll(row.Value, " ", ".")})
		default:
			lines = append(lines, line{row.Line, row.Value})
		}
	}
	return lines, nil
}

// statedWidth returns the width that the document gives a run of cells, or 0.
func (d *document) statedWidth(cells int) int {
	switch size := d.size(); {
	case d.has("columns"):
		return len(d.get("columns").value.Content)
	case d.number("width") > 0:
		return d.number("width")
	case d.number("height") > 0:
		return cells / d.number("height")
	case size != nil:
		return size[0]
	}
	return 0
}

// readGrid returns the puzzle that a grid is, or the tour that a list of squares is.
func (d *document) readGrid(node *yaml.Node, kind puzzle.Kind, out *sink) (puzzle.Puzzle, error) {
	if kind != puzzle.KindNonogram {
		if squares := flatText(node); looksLikeMoves(squares, true) {
			return parseMoves(passage{text: squares, firstLine: node.Line}, out, true)
		}
	}
	var speller gridSpeller
	lines, err := speller.lines(node, d)
	if err != nil {
		return nil, err
	}
	grid, err := gridOf(lines, out)
	if err != nil {
		return nil, err
	}
	grid.key = speller.key
	if grid.key == nil && grid.crosses == 0 {
		grid.key = d.paletteFor(grid, node.Line)
	}
	switch kind {
	case puzzle.KindKnight:
		return grid.knight()
	case puzzle.KindNonogram:
		return grid.nonogram()
	}
	return grid.byContent()
}

// flatText returns a string, or all the values of a list of lists.
func flatText(node *yaml.Node) string {
	var text strings.Builder
	text.WriteString(node.Value)
	for _, item := range node.Content {
		values, _ := joinValues(item)
		text.WriteString(values + " ")
	}
	return text.String()
}

// paletteFor takes a list of colours to start with the paper's, unless it is too short for that, or the paper is null.
func (d *document) paletteFor(grid *bareGrid, line int) []keyEntry {
	key := d.palette(0)
	if grid.dots > 0 {
		return key
	}
	if len(key) == int(grid.largest) {
		key = d.palette(1)
	}
	if i := slices.IndexFunc(key, func(e keyEntry) bool { return e.cell == 0 && e.shade != white }); i >= 0 {
		grid.out.warn(line, "the colour 0, #%s, was read as the paper: if it is an ink, write null in some empty cell", hexDigits(key[i].shade))
	}
	return key
}

// join returns the puzzle that a grid is, or if there is one already, that puzzle with the grid as its solution.
func (d *document) join(p puzzle.Puzzle, grid entry, m *mapping) (puzzle.Puzzle, error) {
	if p == nil {
		read, err := d.readGrid(grid.value, readKind(m, []string{"givens"}, knightKeys), m.out)
		if err != nil {
			return nil, err
		}
		if k, isKnight := read.(*puzzle.Knight); isKnight {
			k.Closed = k.Closed || m.flag("closed")
		}
		for _, key := range []string{"givens", "letters", "background"} {
			d.passOver(key)
		}
		return read.WithMetadata(readMeta(m)), nil
	}
	n, isNonogram := p.(*puzzle.Nonogram)
	if !isNonogram || n.Solution != nil {
		return nil, errNotTheSolution
	}
	read, err := d.readGrid(grid.value, puzzle.KindNonogram, m.out)
	if err != nil {
		return nil, err
	}
	// A grid beside the clues may be a player's, or colour a picture whose clues are black.
	drawn := read.(*puzzle.Nonogram)
	if n.Givens == nil && sameLengths(n.Rows, drawn.Rows) && sameLengths(n.Columns, drawn.Columns) && drawn.Palette.InkCount() == n.Palette.InkCount() {
		return drawn.WithMetadata(n.Meta), nil
	}
	for i, cell := range drawn.Solution.Cells {
		drawn.Solution.Cells[i] = min(cell, puzzle.Black)
	}
	if n.Check(drawn.Solution) != nil {
		return nil, errNotTheSolution
	}
	return n.WithAnswer(drawn.Solution), nil
}

var errNotTheSolution = errors.New("this grid is not the solution of the clues")

func sameLengths(a, b []puzzle.Clue) bool {
	return slices.EqualFunc(a, b, func(a, b puzzle.Clue) bool {
		return slices.EqualFunc(a, b, func(a, b puzzle.Block) bool { return a.Length == b.Length })
	})
}

// flattenBlocks rewrites blocks such as {"count": 2, "color": "red"} as ours, and declares their colours.
func (d *document) flattenBlocks() {
	speller := blockSpeller{palette: d.palette(0)}
	for _, key := range []string{"rows", "columns"} {
		if i := d.find(key); i >= 0 && slices.ContainsFunc(d.own[i].value.Content, func(clue *yaml.Node) bool { return depthOf(clue) > MaxNesting }) {
			d.own[i].value = speller.flatten(d.own[i].value, 0)
		}
	}
	if speller.colors != nil {
		d.put("colors", entry{d.node, &yaml.Node{Kind: yaml.MappingNode, Content: speller.colors}})
	}
}

// blockSpeller gives the colours of such blocks our letters, in the order met.
type blockSpeller struct {
	palette []keyEntry
	names   []string
	colors  []*yaml.Node // a letter and a shade for each name
}

// flatten returns a copy of a list of clues (at depth 0), of a clue (1) or of a block (2).
func (s *blockSpeller) flatten(node *yaml.Node, depth int) *yaml.Node {
	node = resolve(node)
	if node.Kind == yaml.SequenceNode && depth < 2 {
		list := &yaml.Node{Kind: yaml.SequenceNode, Line: node.Line}
		for _, item := range node.Content {
			list.Content = append(list.Content, s.flatten(item, depth+1))
		}
		return list
	}
	switch length, name := blockOf(node); {
	case length == "" || depth < 2:
		return node
	case name == "" || length == "0":
		return scalar(length, node.Line)
	default:
		return scalar(length+s.letter(name, node.Line), node.Line)
	}
}

// letter takes a colour, an index of the palette or any other name. Once the letters run out it returns "?", which is refused.
func (s *blockSpeller) letter(name string, line int) string {
	if i := slices.Index(s.names, name); i >= 0 {
		return inkLetters[i : i+1]
	}
	i := len(s.names)
	if i == len(inkLetters) {
		return "?"
	}
	shade, err := ParseColor(name)
	if index, isIndex := wholeNumber(name); isIndex && index < len(s.palette) {
		shade = s.palette[index].shade
	} else if isIndex || err != nil {
		shade = usualInks[i%(len(usualInks)-1)].letterShade // never the last, which is white
	}
	s.names = append(s.names, name)
	s.colors = append(s.colors, scalar(inkLetters[i:i+1], line), scalar(hexDigits(shade), line))
	return inkLetters[i : i+1]
}

// blockOf returns the length and the colour of a block that is a mapping.
func blockOf(node *yaml.Node) (length, colour string) {
	for _, e := range entriesOf(node) {
		switch name := bareName(e.key.Value); {
		case strings.Contains(name, "colo") || name == "c":
			colour = e.value.Value
		case slices.Contains([]string{"count", "length", "len", "size", "value", "number", "num", "n", "run"}, name):
			length = cmp.Or(length, e.value.Value)
		}
	}
	return length, colour
}
