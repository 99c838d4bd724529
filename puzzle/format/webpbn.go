package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// webpbnElements are the keys of metadata that have an element of the same name. The others go into a <note>.
var webpbnElements = []string{"source", "id", "title", "author", "copyright", "description"}

// webpbnPuzzle reads a <puzzle> element.
type webpbnPuzzle struct {
	inks        inkTable
	bySymbol    map[rune]puzzle.Cell
	paper       string // the name of the background
	defaultInk  string // the name of the colour of a count that has none
	nonogram    puzzle.Nonogram
	hasGoalType bool
}

func readWebpbn(e *element, shared puzzle.Meta) (*puzzle.Nonogram, error) {
	if kind := e.word("type", "grid"); kind == "triddler" {
		return nil, errTriddler
	} else if kind != "grid" {
		return nil, fmt.Errorf("puzzles of the type %s are not supported, only \"grid\"", quote(kind))
	}
	p := webpbnPuzzle{bySymbol: map[rune]puzzle.Cell{}, paper: paperName(e), defaultInk: e.word("defaultcolor", "black")}
	if p.defaultInk == p.paper {
		p.defaultInk = "black"
	}
	n := &p.nonogram
	n.Meta = shared
	// Colours may be declared after they are used, so they go first.
	for _, read := range []func(*element) error{p.readColor, p.readClues, p.readSolution} {
		for _, child := range e.children {
			if err := read(child); err != nil {
				return nil, locate(child.line, err)
			}
		}
	}
	for _, child := range e.children {
		readMetaElement(&n.Meta, child)
	}
	switch {
	case n.Rows == nil && n.Columns == nil && n.Solution != nil:
		derived := puzzle.NewNonogram(n.Solution, puzzle.Palette{})
		n.Rows, n.Columns = derived.Rows, derived.Columns
	case n.Rows == nil || n.Columns == nil:
		return nil, errors.New("a <puzzle> needs <clues> for both rows and columns, or a <solution>")
	}
	n.Givens = someGivens(n.Givens)
	return n, p.inks.paint(n)
}

// statedGivens returns the number in <solution type="saved" id="givens-3">, which is how we write them.
func statedGivens(e *element) int {
	for _, child := range e.children {
		if number, ok := strings.CutPrefix(child.attribute("id", ""), "givens-"); ok && child.name == "solution" {
			count, _ := wholeNumber(number)
			return count
		}
	}
	return 0
}

// paperName allows for number-loom, which names the background in defaultcolor and gives every count its own colour.
func paperName(e *element) string {
	declaresWhite, usesDefault := false, false
	defaultName := e.word("defaultcolor", "black")
	for _, child := range e.children {
		declaresWhite = declaresWhite || child.name == "color" && child.word("name", "") == "white"
		usesDefault = usesDefault || child.name == "solution"
		for _, line := range child.children {
			for _, count := range line.children {
				usesDefault = usesDefault || count.word("color", defaultName) == defaultName
			}
		}
	}
	if declaresWhite || usesDefault || e.attribute("defaultcolor", "") == "" {
		return e.word("backgroundcolor", "white")
	}
	return e.word("backgroundcolor", defaultName)
}

func readMetaElement(m *puzzle.Meta, e *element) {
	if slices.Contains(webpbnElements, e.name) && e.content() != "" {
		*metaText(m, e.name) = compose(e.content())
	}
	if e.name == "note" {
		for text := range strings.Lines(e.content()) {
			if key, _, _ := strings.Cut(text, ":"); !slices.Contains(webpbnElements, key) {
				readNote(m, text)
			}
		}
	}
}

func (p *webpbnPuzzle) readColor(e *element) error {
	if e.name != "color" {
		return nil
	}
	name, symbol := e.word("name", ""), e.attribute("char", "")
	shade, err := ParseColor(e.content())
	cell := puzzle.Paper
	switch {
	case err != nil:
	case name == p.paper:
		p.inks.background = shade
	default:
		cell, err = p.inks.add(name, letterFor(symbol, name), shade)
	}
	if runes := []rune(symbol); len(runes) == 1 {
		p.bySymbol[runes[0]] = cell
	}
	return err
}

// ink returns the ink with a name. One that is not declared may be a well-known colour.
func (p *webpbnPuzzle) ink(name string) (puzzle.Cell, error) {
	if cell, ok := p.inks.byName[name]; ok {
		return cell, nil
	}
	shade, err := ParseColor(name)
	if err != nil || name == p.paper {
		return 0, fmt.Errorf("a count has the colour %s, which is the background or has no <color>", quote(name))
	}
	return p.inks.add(name, letterFor("", name), shade)
}

func (p *webpbnPuzzle) readClues(e *element) error {
	if e.name != "clues" {
		return nil
	}
	list := map[string]*[]puzzle.Clue{"rows": &p.nonogram.Rows, "columns": &p.nonogram.Columns}[e.word("type", "")]
	if list == nil || *list != nil {
		return errors.New(`a puzzle has one <clues type="rows"> and one <clues type="columns">`)
	}
	for _, line := range e.children {
		if line.name != "line" || line.content() != "" {
			return errorAt(line.line, "<clues> must hold only <line>s, and they only <count>s")
		}
		var clue puzzle.Clue
		for _, count := range line.children {
			block, err := p.readCount(count)
			if err != nil {
				return locate(count.line, err)
			}
			clue = append(clue, block)
		}
		*list = append(*list, clue)
	}
	return nil
}

func (p *webpbnPuzzle) readCount(e *element) (puzzle.Block, error) {
	if e.name != "count" || e.children != nil {
		return puzzle.Block{}, errors.New("a <line> must hold only <count>s, each with its closing tag")
	}
	length, ok := wholeNumber(e.content())
	if !ok || length == 0 {
		return puzzle.Block{}, fmt.Errorf("the count %s is not a whole number from 1: %w", quote(e.content()), errBlotted)
	}
	if length > longestBlock {
		return puzzle.Block{}, blockTooLong(e.content())
	}
	ink, err := p.ink(e.word("color", p.defaultInk))
	return puzzle.Block{Length: length, Ink: ink}, err
}

// readSolution keeps the first saved grid, and the first goal or, failing that, the first other solution.
func (p *webpbnPuzzle) readSolution(e *element) (err error) {
	image := slices.IndexFunc(e.children, func(child *element) bool { return child.name == "image" })
	if e.name != "solution" || image < 0 {
		return nil
	}
	n, text := &p.nonogram, e.children[image].content()
	switch kind := e.word("type", "goal"); {
	case kind == "saved" && n.Givens == nil:
		n.Givens, err = p.readImage(text)
	case kind == "goal" && !p.hasGoalType, kind == "solution" && n.Solution == nil:
		p.hasGoalType = kind == "goal"
		if n.Solution, err = p.readImage(text); err == nil && slices.Contains(n.Solution.Cells, puzzle.Unknown) {
			err = errUnfinished
		}
	}
	return err
}

// readImage reads rows written as |X..X|. Brackets hold a cell's candidates: [X] is X, and [ab] is unknown.
func (p *webpbnPuzzle) readImage(text string) (*puzzle.Grid, error) {
	grid := &puzzle.Grid{}
	inRow, width := false, 0
	for text != "" {
		symbol, size := utf8.DecodeRuneInString(text)
		_, isDeclared := p.bySymbol[symbol]
		switch text = text[size:]; {
		case symbol == '|' && inRow && grid.Height > 0 && width != grid.Width:
			return nil, raggedRow(width, grid.Width)
		case symbol == '|' && inRow:
			grid.Width, grid.Height, inRow = width, grid.Height+1, false
		case symbol == '|':
			inRow, width = true, 0
		case unicode.IsSpace(symbol) && !(inRow && isDeclared):
		case !inRow:
			return nil, errImageRows
		default:
			if symbol == '[' && !isDeclared {
				var candidates string
				candidates, text, _ = strings.Cut(text, "]")
				if utf8.RuneCountInString(candidates) == 1 {
					symbol, _ = utf8.DecodeRuneInString(candidates)
				}
			}
			cell, err := p.cell(symbol)
			grid.Cells, width = append(grid.Cells, cell), width+1
			if err = cmp.Or(err, checkPictureSize(width, grid.Height+1)); err != nil {
				return nil, err
			}
		}
	}
	if inRow || len(grid.Cells) == 0 {
		return nil, errImageRows
	}
	return grid, nil
}

var errImageRows = errors.New("each row of an <image> must stand between bars, as in |X..X|")

func (p *webpbnPuzzle) cell(symbol rune) (puzzle.Cell, error) {
	if cell, ok := p.bySymbol[symbol]; ok {
		return cell, nil
	}
	switch symbol {
	case '?', '[':
		return puzzle.Unknown, nil
	case '.':
		return puzzle.Paper, nil
	case 'X':
		return p.ink("black")
	}
	return 0, fmt.Errorf("the <image> has %q, which is not the char of any <color>", symbol)
}
