package format

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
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
		if width = cmp.Or(width, len(cells)); len(cells) != width || width < smallest || strings.Trim(string(cells), "01"+emptySymbols+filledSymbols) != "" {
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
	if i := d.find("colors"); i >= 0 {
		e, ok = d.own[i], true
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

// gridText spells a grid as a bare one. Its cells may be numbers, symbols, truth values, nulls or colours, in rows or in one run.
func (d *document) gridText(node *yaml.Node) (lines []line, key []keyEntry, err error) {
	spellCell := func(cell *yaml.Node) string {
		word := strings.TrimSpace(resolve(cell).Value)
		if isNull(cell) || word == "" || word == "transparent" {
			return "."
		}
		_, isNamed := namedColor(strings.ToLower(word))
		if shade, err := ParseColor(word); err == nil && (isNamed || word[0] == '#') && len(key) < len(inkLetters) {
			return spellColor(shade, &key)
		}
		return word
	}
	spellRow := func(cells []*yaml.Node) line {
		words := make([]string, len(cells))
		for i, cell := range cells {
			words[i] = spellCell(cell)
		}
		return line{cells[0].Line, strings.Join(words, " ")}
	}
	rows := node.Content
	if node.Kind == yaml.ScalarNode {
		text, separator := strings.Trim(node.Value, "\n"), "" // which parts a run into its cells
		if i := strings.IndexAny(text, "\n/"); i >= 0 {
			separator = text[i : i+1]
		}
		for _, row := range strings.SplitN(text, separator, MaxValues) {
			rows = append(rows, scalar(row, node.Line))
		}
	}
	isRun := !slices.ContainsFunc(rows, func(row *yaml.Node) bool {
		return len(resolve(row).Content) > 0 || len(cellsOf(line{text: spellCell(row)})) > 1
	})
	if isRun {
		width := d.statedWidth(len(rows))
		if width == 0 {
			return nil, nil, errors.New("these cells are not in rows: make a list of each row, or give the width")
		}
		for row := range slices.Chunk(rows, width) {
			lines = append(lines, spellRow(row))
		}
		return lines, key, nil
	}
	// Spaces are the empty cells if nothing else is.
	hasSpaces := !slices.ContainsFunc(rows, func(row *yaml.Node) bool { return strings.Trim(row.Value, " "+filledSymbols) != "" })
	for _, row := range rows {
		switch row = resolve(row); {
		case len(row.Content) > 0 && depthOf(row) == 1:
			lines = append(lines, spellRow(row.Content))
		case row.Value == "" || isNull(row):
			return nil, nil, errorAt(row.Line, "this is not a row of cells")
		case hasSpaces:
			lines = append(lines, line{row.Line, strings.ReplaceAll(row.Value, " ", ".")})
		default:
			lines = append(lines, line{row.Line, row.Value})
		}
	}
	return lines, key, nil
}

// statedWidth returns the width that the document gives a run of cells, or 0.
func (d *document) statedWidth(cells int) int {
	switch size := d.size(); {
	case d.has("columns"):
		return len(d.own[d.find("columns")].value.Content)
	case d.number("width") > 0:
		return d.number("width")
	case d.number("height") > 0:
		return cells / d.number("height")
	case size != nil:
		return size[0]
	}
	return 0
}

// spellColor returns a letter for a colour, which it adds to the key if it is new. White is the paper.
func spellColor(shade color.RGBA, key *[]keyEntry) string {
	if shade == white {
		return "."
	}
	i := slices.IndexFunc(*key, func(entry keyEntry) bool { return entry.shade == shade })
	if i < 0 {
		i, *key = len(*key), append(*key, keyEntry{-int32(inkLetters[len(*key)]), shade})
	}
	return inkLetters[i : i+1]
}

// readGrid returns the puzzle that a grid is, or the tour that a list of squares is.
func (d *document) readGrid(node *yaml.Node, kind puzzle.Kind, out *sink) (puzzle.Puzzle, error) {
	squares := node.Value + "\n"
	if kind != puzzle.KindNonogram && node.Kind == yaml.SequenceNode {
		var text strings.Builder
		for _, item := range node.Content {
			square, _ := joinValues(item)
			text.WriteString(square + " ")
		}
		squares = text.String()
	}
	if kind != puzzle.KindNonogram && looksLikeMoves(squares, true) {
		return parseMoves(passage{text: squares, firstLine: node.Line}, out, true)
	}
	lines, key, err := d.gridText(node)
	if err != nil {
		return nil, err
	}
	grid, err := gridOf(lines, out)
	if err != nil {
		return nil, err
	}
	// A list of colours starts with the paper's, unless it is too short for that, or the paper is null.
	if grid.key = key; key == nil && grid.crosses == 0 {
		if grid.key = d.palette(0); grid.dots == 0 && len(grid.key) == int(grid.largest) {
			grid.key = d.palette(1)
		}
		if i := slices.IndexFunc(grid.key, func(e keyEntry) bool { return e.cell == 0 && e.shade != white }); i >= 0 && grid.dots == 0 {
			out.warn(node.Line, "the colour 0, #%s, was read as the paper: if it is an ink, write null in some empty cell", hexDigits(grid.key[i].shade))
		}
	}
	switch kind {
	case puzzle.KindKnight:
		return grid.knight()
	case puzzle.KindNonogram:
		return grid.nonogram()
	}
	return grid.byContent()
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
			if d.has(key) {
				d.rest = append(d.rest, d.take(key))
			}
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
	var names []string
	colors, palette := &yaml.Node{Kind: yaml.MappingNode}, d.palette(0)
	var flatten func(node *yaml.Node, depth int) *yaml.Node
	flatten = func(node *yaml.Node, depth int) *yaml.Node {
		if node = resolve(node); node.Kind == yaml.SequenceNode && depth < 2 {
			list := &yaml.Node{Kind: yaml.SequenceNode, Line: node.Line}
			for _, item := range node.Content {
				list.Content = append(list.Content, flatten(item, depth+1))
			}
			return list
		}
		length, name := blockOf(node)
		if length == "" || depth < 2 {
			return node
		} else if name == "" || length == "0" {
			return scalar(length, node.Line)
		}
		if !slices.Contains(names, name) && len(names) < len(inkLetters) {
			shade, err := ParseColor(name)
			if index, ok := wholeNumber(name); ok && index < len(palette) {
				shade = palette[index].shade
			} else if ok || err != nil {
				shade = usualInks[len(names)%(len(usualInks)-1)].letterShade
			}
			colors.Content = append(colors.Content, scalar(inkLetters[len(names):][:1], node.Line), scalar(hexDigits(shade), node.Line))
			names = append(names, name)
		}
		return scalar(length+("?" + inkLetters)[1+slices.Index(names, name):][:1], node.Line)
	}
	for _, key := range []string{"rows", "columns"} {
		if i := d.find(key); i >= 0 && slices.ContainsFunc(d.own[i].value.Content, func(clue *yaml.Node) bool { return depthOf(clue) > MaxNesting }) {
			d.own[i].value = flatten(d.own[i].value, 0)
		}
	}
	if names != nil {
		d.put("colors", entry{d.node, colors})
	}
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
