package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// This file finds the puzzles in any YAML or JSON, and translates other programs' keys into ours.

// Other programs' names for keys, as bareName spells them.
var (
	// Of several grids, the earlier name is the likelier answer.
	gridNames = []string{"solution", "solutiongrid", "answer", "goal", "solved", "target", "picture", "image", "pattern", "pixels", "bitmap",
		"tour", "path", "route", "moves", "squares", "grid", "matrix", "cells", "board", "field", "map", "tiles", "layout", "template",
		"nonogram", "puzzle", "level", "data", "rows"}
	// The keys within one of these count as the puzzle's own.
	groupNames = slices.Concat(gridNames, []string{"clues", "hints", "constraints", "numbers", "rules", "meta", "metadata", "info", "size", "dimensions", "game"})
	synonyms   = map[string]string{
		"name": "title", "puzzlename": "title", "by": "author", "creator": "author", "licence": "license", "url": "source",
		"colours": "colors", "palette": "colors", "colorpalette": "colors",
		"w": "width", "sizex": "width", "gridwidth": "width", "h": "height", "sizey": "height", "gridheight": "height",
		"dimensions": "size", "gridsize": "size",
	}
)

// document is a mapping with its entries sorted by what they mean.
type document struct {
	node      *yaml.Node
	isStated  bool // it has a version or a kind
	isForeign bool // it has a key that is not ours, or is wrapped in one
	own       []entry
	grids     []entry          // each may be the puzzle's grid, in a shape that is not ours
	extras    map[string]entry // width, height, size and colors
	rest      []entry
	inDoubt   map[string]string // the names taken for rows and columns, if they could mean either
}

func newDocument(node *yaml.Node, isWrapped bool) *document {
	d := &document{node: node, isForeign: isWrapped, extras: map[string]entry{}, inDoubt: map[string]string{}}
	entries := entriesOf(node)
	d.isStated = slices.ContainsFunc(entries, func(e entry) bool { return keyName(e.key) == "version" || keyName(e.key) == "kind" })
	var others []entry
	for _, e := range entries {
		if d.isOwn(keyName(e.key), e.value) {
			d.own = append(d.own[:min(len(d.own), len(documentKeys))], e) // beyond that some key is there twice, which is refused
		} else {
			others, d.isForeign = append(others, e), true
		}
	}
	for i := 0; i < len(others); i++ {
		others = append(others, d.classify(others[i])...)
	}
	d.reclassifyGrids()
	rank := func(e entry) int { return slices.Index(gridNames, bareName(e.key.Value)) }
	slices.SortStableFunc(d.grids, func(a, b entry) int { return rank(a) - rank(b) })
	return d
}

// isOwn reports whether a key is ours, and its value is not plainly something that another program means by it.
func (d *document) isOwn(key string, value *yaml.Node) bool {
	switch key {
	case "rows", "columns":
		_, isSize := wholeNumber(value.Value)
		return !isSize
	case "solution", "board":
		return value.Kind != yaml.MappingNode
	case "colors":
		return isNull(value) || value.Kind == yaml.MappingNode && !slices.ContainsFunc(entriesOf(value), func(e entry) bool { return startsWithDigit(e.key.Value) })
	case "picture":
		return value.Kind == yaml.ScalarNode && !strings.Contains(value.Value, "\n")
	}
	return slices.Contains(documentKeys, key)
}

func (d *document) find(key string) int {
	return slices.IndexFunc(d.own, func(e entry) bool { return keyName(e.key) == key && !isNull(e.value) })
}

func (d *document) has(key string) bool { return d.find(key) >= 0 }

// get returns one of our own entries, which must be there.
func (d *document) get(key string) entry { return d.own[d.find(key)] }

// passOver moves one of our own entries, if it is there, to those that a warning names.
func (d *document) passOver(key string) {
	if d.has(key) {
		d.rest = append(d.rest, d.take(key))
	}
}

// take removes one of our own entries, which must be there.
func (d *document) take(key string) entry {
	i := d.find(key)
	taken := d.own[i]
	d.own = slices.Delete(d.own, i, i+1)
	return taken
}

func (d *document) put(key string, e entry) {
	d.own = slices.DeleteFunc(d.own, func(e entry) bool { return keyName(e.key) == key })
	d.own = append(d.own, entry{scalar(key, e.key.Line), e.value})
}

// classify places an entry that is not ours, and returns those within it that are to be placed in turn.
func (d *document) classify(e entry) []entry {
	name := bareName(e.key.Value)
	key, side := cmp.Or(synonyms[name], name), sideOf(name)
	_, isNumber := wholeNumber(e.value.Value)
	if isNumber && !side.inDoubt {
		key = cmp.Or(map[string]string{"rows": "height", "columns": "width"}[cmp.Or(side.key, sideOf(strings.TrimPrefix(name, "n")).key)], key)
	}
	isList, isGroup := e.value.Kind == yaml.SequenceNode, slices.Contains(groupNames, name)
	switch _, isTaken := d.extras[key]; {
	case isNull(e.value):
	case isGroup && e.value.Kind == yaml.MappingNode:
		return entriesOf(e.value)
	case side.key != "" && (isList || !side.inDoubt && !isNumber && strings.Contains(e.value.Value, ",")) && !d.has(side.key):
		d.put(side.key, e)
		if side.inDoubt {
			d.inDoubt[side.key] = e.key.Value
		}
	case isGroup && isPairOfLists(e.value) && !d.has("rows"):
		d.put("rows", entry{e.key, e.value.Content[0]})
		d.put("columns", entry{e.key, e.value.Content[1]})
		d.inDoubt = map[string]string{"rows": e.key.Value + "[0]", "columns": e.key.Value + "[1]"}
	case slices.Contains([]string{"width", "height", "size", "colors"}, key) && !isTaken:
		d.extras[key] = e
	case slices.Contains(gridNames, name) && couldBeGrid(e.value) && len(d.grids) < mostGrids:
		d.grids = append(d.grids, e)
	case (slices.Contains(metaKeys, key) || key == "closed" || key == "givens") && !d.has(key):
		d.put(key, e)
	default:
		d.rest = append(d.rest, e)
	}
	return nil
}

// reclassifyGrids makes a grid like any other of a board that is no knight's, and of rows that are no clues.
func (d *document) reclassifyGrids() {
	if d.has("rows") && !d.has("columns") && !d.has("solution") {
		rows := d.get("rows").value.Content
		if len(rows) > 0 && every(rows, func(row *yaml.Node) bool { return len(row.Value) > 2 && isPacked(row.Value) }) {
			d.grids = append(d.grids, d.take("rows"))
		}
	}
	if !d.has("board") || d.has("kind") || d.has("closed") || d.has("letters") {
		return
	}
	m := d.mapping(&sink{})
	grid, err := gridOf(gridLines(m, "board"), m.out)
	isPicture := err == nil && !grid.hasSteps() && (grid.ones+grid.larger > 1 || d.isForeign && grid.crosses+grid.inks > 0)
	if isPicture || d.has("rows") || (err != nil || m.err != nil) && (d.isForeign || !d.isStated && depthOf(m.values["board"]) == 2) {
		d.grids = append(d.grids, d.take("board"))
	}
}

func (d *document) mapping(out *sink) *mapping {
	node := &yaml.Node{Kind: yaml.MappingNode, Line: d.node.Line}
	for _, e := range d.own {
		node.Content = append(node.Content, e.key, e.value)
	}
	m := readMapping(node, "a puzzle", documentKeys)
	m.out = out
	return m
}

func (d *document) hasOwnPuzzle() bool {
	return d.has("rows") || d.has("columns") || d.has("solution") || d.has("board")
}

// holdsPuzzle reports whether there is something like a puzzle in a node, within some levels of wrapping.
func holdsPuzzle(node *yaml.Node, levels int) bool {
	node = resolve(node)
	if levels == 0 {
		return false
	}
	if node.Kind == yaml.MappingNode {
		d := newDocument(node, true)
		return d.hasOwnPuzzle() || d.grids != nil || slices.ContainsFunc(d.rest, func(e entry) bool { return holdsPuzzle(e.value, levels-1) })
	}
	return isBarePicture(node) || slices.ContainsFunc(node.Content, func(item *yaml.Node) bool { return holdsPuzzle(item, levels-1) })
}

const (
	mostWrapping = 6 // how deep in a file its puzzles are looked for
	mostGrids    = 4 // that are tried as one puzzle's
)

// wrapping is what a puzzle takes from the lists and mappings around it.
type wrapping struct {
	levels int
	meta   puzzle.Meta // the credits, and as a title the key above it
}

// readDocuments emits every puzzle of a node, and reports whether more are wanted.
func readDocuments(node *yaml.Node, around wrapping, out *sink) bool {
	node = resolve(node)
	if node.Kind == yaml.SequenceNode && len(node.Content) > 0 {
		if couldBeGrid(node) || isPairOfLists(node) {
			node = &yaml.Node{Kind: yaml.MappingNode, Line: node.Line, Content: []*yaml.Node{scalar("data", node.Line), node}}
		} else if around.levels < mostWrapping {
			around.levels, around.meta.Title = around.levels+1, ""
			return every(node.Content, func(item *yaml.Node) bool { return readDocuments(item, around, out) })
		}
	}
	if node.Kind != yaml.MappingNode {
		return out.emit(nil, errorAt(node.Line, "a puzzle must be a grid, or a set of keys, each with a colon and a value, such as `rows: [[1, 1], [5]]`"))
	}
	d := newDocument(node, around.levels > 0)
	var inner, others []entry
	for _, e := range d.rest {
		if !d.hasOwnPuzzle() && keyName(e.key) != "sections" && holdsPuzzle(e.value, mostWrapping-around.levels) {
			inner = append(inner, e)
		} else {
			others = append(others, e)
		}
	}
	if inner == nil || slices.ContainsFunc(d.grids, func(e entry) bool { return e.value.Kind == yaml.SequenceNode }) {
		p, err := d.read(out)
		if err == nil {
			meta := p.Metadata()
			meta.Title = cmp.Or(meta.Title, around.meta.Title)
			inheritCredits(&meta, around.meta)
			p = p.WithMetadata(meta)
		}
		return out.emit(p, locate(node.Line, err))
	}
	warnOfKeys(others, out)
	credits := readMeta(d.mapping(out))
	inheritCredits(&credits, around.meta)
	return every(inner, func(e entry) bool {
		credits.Title = compose(e.key.Value)
		return readDocuments(e.value, wrapping{around.levels + 1, credits}, out)
	})
}

// checkKeys refuses a newer version and a slip in a key. It passes over keys of ours by which another program means something else.
func (d *document) checkKeys() error {
	if err := checkVersion(d.node); err != nil {
		// Another program's version is no concern of ours, and its keys show whose it is.
		isTranslated := d.grids != nil || d.has("columns") && !slices.Contains(d.node.Content, d.get("columns").key)
		if !d.has("version") || d.has("kind") || !isTranslated {
			return err
		}
		d.passOver("version")
		d.isStated = false
	}
	for _, e := range entriesOf(d.node) {
		if key := keyName(e.key); d.isStated && isNearMiss(key, documentKeys) || key == "sections" && !d.hasOwnPuzzle() {
			return locate(e.key.Line, unknownKey(e.key.Value, documentKeys))
		}
	}
	for _, key := range metaKeys {
		if d.isStated || !d.isForeign && key != "difficulty" || !d.has(key) {
			continue
		}
		if value := d.get(key).value; value.Kind != yaml.ScalarNode || setMeta(&puzzle.Meta{}, key, value.Value) != nil {
			d.passOver(key)
		}
	}
	return nil
}

// read returns the document's one puzzle.
func (d *document) read(out *sink) (puzzle.Puzzle, error) {
	if err := d.checkKeys(); err != nil {
		return nil, err
	}
	d.flattenBlocks()
	if len(d.inDoubt) == 2 && d.has("solution") { // it may show which list is which
		d.grids = slices.Insert(d.grids, 0, d.take("solution"))
	}
	warnings := len(out.pending)
	p, err := d.build(out)
	if err != nil && d.has("solution") && !d.has("colors") && !d.has("board") {
		// The solution may be in another program's shape.
		again := *d
		again.own, again.rest, out.pending = slices.Clone(d.own), slices.Clone(d.rest), out.pending[:warnings]
		again.grids = []entry{again.take("solution")}
		if other, otherErr := again.build(out); otherErr == nil && (other.Answer() != nil || other.Kind() == puzzle.KindKnight || d.isForeign) {
			p, err, d.rest = other, nil, append(again.rest, d.grids...)
		}
	}
	if err != nil {
		return nil, d.blameKey(err)
	}
	warnOfKeys(d.rest, out)
	return p, nil
}

// blameKey prefers the unknown key that left the puzzle incomplete.
func (d *document) blameKey(err error) error {
	if !errors.Is(err, errIncomplete) || len(d.rest) == 0 {
		return err
	}
	i := max(slices.IndexFunc(d.rest, func(e entry) bool { return isNearMiss(keyName(e.key), documentKeys) }),
		slices.IndexFunc(d.rest, func(e entry) bool { return e.value.Kind == yaml.SequenceNode }), 0)
	return errorAt(d.rest[i].key.Line, "%v (%v)", unknownKey(d.rest[i].key.Value, []string{"rows", "columns", "solution", "board"}), asError(err).Message)
}

func (d *document) build(out *sink) (p puzzle.Puzzle, err error) {
	m := d.mapping(out)
	if d.hasOwnPuzzle() || d.grids == nil {
		if p, err = readDocument(m); err != nil {
			return nil, err
		}
		if n, ok := p.(*puzzle.Nonogram); ok && len(d.inDoubt) == 2 {
			d.orient(n, out)
		}
	}
	var firstErr error
	for _, e := range d.grids {
		warnings := len(out.pending)
		if joined, err := d.join(p, e, m); err != nil {
			d.rest, firstErr, out.pending = append(d.rest, e), cmp.Or(firstErr, locate(e.key.Line, err)), out.pending[:warnings]
		} else {
			p = joined
		}
	}
	if p == nil || m.err != nil {
		return nil, cmp.Or(m.err, firstErr)
	}
	if e, ok := d.extras["colors"]; ok && d.palette(0) == nil {
		d.rest = append(d.rest, e)
	}
	return p, d.checkSize(p, out)
}

// orient settles which list is the rows, where their names could mean either.
func (d *document) orient(n *puzzle.Nonogram, out *sink) {
	rows, columns := d.inDoubt["rows"], d.inDoubt["columns"]
	if d.isTurned(n) {
		n.Rows, n.Columns, rows, columns = n.Columns, n.Rows, columns, rows
	}
	out.warnOfOrder(d.node.Line, "%s was read as the rows, and %s as the columns", quote(rows), quote(columns))
}

// isTurned reports whether the size or a grid shows that the lists taken for rows and columns are the other way round.
func (d *document) isTurned(n *puzzle.Nonogram) bool {
	if width, height := d.number("width"), d.number("height"); width != height {
		return width == len(n.Rows) && height == len(n.Columns)
	}
	return slices.ContainsFunc(d.grids, func(e entry) bool {
		read, err := d.readGrid(e.value, puzzle.KindNonogram, &sink{})
		drawn, _ := read.(*puzzle.Nonogram)
		return err == nil && !sameLengths(n.Rows, drawn.Rows) && sameLengths(n.Columns, drawn.Rows)
	})
}

func (d *document) number(key string) (number int) {
	if e, ok := d.extras[key]; ok {
		number, _ = wholeNumber(e.value.Value)
	}
	return number
}

// size returns the numbers of size: 20, "20x15" or [20, 15].
func (d *document) size() []int {
	if e, ok := d.extras["size"]; ok {
		text, _ := joinValues(e.value)
		return statedSize(text)
	}
	return nil
}

func (d *document) checkSize(p puzzle.Puzzle, out *sink) error {
	width, height := p.Size()
	if e, ok := d.extras["size"]; ok && !sizeIs(d.size(), width, height) {
		if size := d.size(); size != nil && size[0]*size[len(size)-1] == width*height && min(width, height) == 1 {
			return errors.New("the cells are in one run, and do not fit the size")
		}
		d.rest = append(d.rest, e) // it may be that of a cell, or a word
	}
	statedWidth, statedHeight := cmp.Or(d.number("width"), width), cmp.Or(d.number("height"), height)
	switch {
	case statedWidth == width && statedHeight == height:
	case statedWidth == height && statedHeight == width:
		out.warnOfOrder(d.node.Line, "the size is given as %dx%d, but the puzzle was read as %[2]dx%[1]d", height, width)
	default:
		return fmt.Errorf("the size is given as %dx%d, but the puzzle is %dx%d: correct the one that is wrong", statedWidth, statedHeight, width, height)
	}
	return nil
}

func warnOfKeys(entries []entry, out *sink) {
	const mostNamed = 8
	var names []string
	for _, e := range entries[:min(len(entries), mostNamed)] {
		name := quote(e.key.Value)
		if key := keyName(e.key); isNearMiss(key, documentKeys) {
			name += " (did you mean " + nearestKey(key, documentKeys) + "?)"
		}
		names = append(names, name)
	}
	if len(entries) > mostNamed {
		names = append(names, "...")
	}
	if names != nil {
		out.warn(entries[0].key.Line, "passed over %s: %s", words.Count(len(entries), "key"), strings.Join(names, ", "))
	}
}
