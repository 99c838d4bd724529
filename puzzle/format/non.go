package format

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func readNon(text io.Reader, out *sink) {
	readPack(text, out, isNonDivider, func(text passage) (puzzle.Puzzle, error) { return parseNon(text, out) })
}

func isNonDivider(line []byte) bool { return bytes.HasPrefix(line, []byte("====")) }

// nonFile is one puzzle of a .non file. Its lines are sorted first and read
// afterwards, since sizes and colours may come before or after the clues.
type nonFile struct {
	meta          puzzle.Meta
	width, height int
	rows, columns clueList
	goal, saved   nonGrid
	givens        int // how many saved cells the file says are givens
	inks          nonInks

	openList *clueList // the list that the next clue joins
	openGrid *nonGrid  // the grid that the next line continues
	started  bool      // a keyword has been met that only a puzzle has
}

type nonGrid struct {
	line int
	text []byte
}

func parseNon(text passage, out *sink) (puzzle.Puzzle, error) {
	var f nonFile
	for line := range text.lines() {
		if err := f.add(line); err != nil {
			return nil, locate(line.number, err)
		}
	}
	if !f.started {
		// A title may stand above a pack, and be underlined with a divider.
		if strings.Trim(text.text, "= \t\n") == "" || text.firstLine == 1 && !text.isLast && f.meta == (puzzle.Meta{}) {
			return nil, nil
		}
		return nil, errorAt(text.firstLine, "there are no clues: a .non file needs width, height, rows and columns")
	}
	isSized := f.width != 0 && f.height != 0
	n, err := f.build(out)
	if err != nil {
		return nil, locate(text.firstLine, err)
	}
	if !isSized && out.guessed {
		out.warnOfMisfit(f.rows.heading, n)
	}
	out.warnOfSaved(f.saved.line, n, f.givens)
	return n, nil
}

func (f *nonFile) add(l line) error {
	if f.openGrid != nil && f.openGrid.continuesWith(l.text) {
		f.openGrid.text = append(f.openGrid.text, l.text...)
		return nil
	}
	f.openGrid = nil
	if f.openList != nil && (l.text == "" || isDigit(l.text[0])) {
		return f.openList.add(l)
	}
	keyword, value := cutKeyword(l.text)
	switch {
	case strings.HasPrefix(l.text, "#") || strings.HasPrefix(l.text, "//"):
		return nil
	case !f.started && isTitleLike(l.text, keyword, value):
		return nil
	case f.openList != nil && (keyword == "" || startsWithDigit(value) && f.inks.isName(keyword)):
		return f.openList.add(l)
	case startsWithDigit(l.text) && f.started && !isCaption(l.text):
		return errors.New("this clue is outside the lists of rows and columns: check the line above it")
	}
	f.openList = nil
	return f.keyword(l.number, keyword, value)
}

// isTitleLike recognises a title that happens to start with a keyword, such as "Goal keeper" or "Colour test".
func isTitleLike(text, keyword, value string) bool {
	return slices.Contains([]string{"width", "height", "rows", "columns", "goal", "saved", "color", "colour"}, keyword) &&
		!strings.HasPrefix(text, keyword) && value != "" && !strings.ContainsAny(value, `0123456789#"'?`)
}

// cutKeyword returns the letters that text starts with, in lower case, and the value after them.
// What is joined to the letters makes another keyword, as in title-fr or title2, unless it can only be the value.
func cutKeyword(text string) (keyword, value string) {
	end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' })
	if end < 0 {
		end = len(text)
	}
	if joined := strings.IndexAny(text[end:], " \t:=\"'"); end > 0 && joined > 0 && !strings.ContainsAny(text[end:end+joined], ",;(\u00a0") {
		end += joined
	} else if end > 0 && end+1 < len(text) && text[end] == '-' && unicode.IsLetter(rune(text[end+1])) {
		end = len(text)
	}
	value = strings.TrimLeftFunc(text[end:], func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(":=,;", r) })
	return strings.ToLower(text[:end]), value
}

func (f *nonFile) keyword(number int, keyword, value string) (err error) {
	switch keyword {
	case "width":
		return f.setSide(&f.width, "width", value)
	case "height":
		return f.setSide(&f.height, "height", value)
	case "rows":
		return f.startList(&f.rows, number, &f.height, "height", value)
	case "columns":
		return f.startList(&f.columns, number, &f.width, "width", value)
	case "goal":
		f.startGrid(&f.goal, number, value)
	case "saved":
		f.startGrid(&f.saved, number, value)
	case "givens":
		f.givens, _ = wholeNumber(value)
	case "color", "colour":
		return f.inks.declare(value)
	case "background":
		f.inks.background, _ = ParseColor(unquote(value))
	case "by":
		keyword = "author"
	case "catalogue":
		keyword = "id"
	case "collection":
		keyword = "source"
	case "licence":
		keyword = "license"
	}
	setForeignMeta(&f.meta, keyword, value)
	return nil
}

func (f *nonFile) setSide(side *int, name, value string) error {
	f.started = true
	stated, err := readSide(name, unquote(strings.TrimRight(value, ",;")))
	if err == nil && *side != 0 && *side != stated {
		return fmt.Errorf("the %s is given as %d and as %d: if these are two puzzles, put a line ==== between them", name, *side, stated)
	}
	*side = stated
	return err
}

// startList handles "rows" and "rows 5". The second may only state the size, with the list to come later.
func (f *nonFile) startList(list *clueList, number int, side *int, name, value string) error {
	if list.written() > 0 {
		return errors.New("these clues were given before: if this is another puzzle, put a line ==== above it")
	}
	f.started, f.openList = true, list
	*list = clueList{heading: number, lines: make([]line, 0, *side+1)}
	if startsWithDigit(value) {
		return f.setSide(side, name, value)
	}
	return nil
}

// startGrid keeps the first grid of each kind.
func (f *nonFile) startGrid(grid *nonGrid, number int, value string) {
	if grid.line != 0 {
		grid = &nonGrid{}
	}
	f.started, f.openGrid = true, grid
	*grid = nonGrid{line: number, text: []byte(value)}
}

// continuesWith reports whether a line belongs to a grid that spans several.
func (g *nonGrid) continuesWith(text string) bool {
	if len(g.text) > 0 && (g.text[0] == '"' || g.text[0] == '\'') {
		return len(g.text) == 1 || g.text[len(g.text)-1] != g.text[0]
	}
	return text == "" || strings.ContainsRune(`01?"'`, rune(text[0]))
}

func (f *nonFile) build(out *sink) (n *puzzle.Nonogram, err error) {
	if f.rows.heading != 0 || f.columns.heading != 0 || f.goal.line == 0 {
		if n, err = f.readClues(); err != nil {
			return nil, err
		}
	}
	goal, err := f.readGrid(f.goal, "goal")
	if err != nil {
		return nil, err
	}
	if n == nil {
		if err := checkDistinct(line{f.goal.line, unquote(string(f.goal.text))}, goal, out); err != nil {
			return nil, err
		}
		n = puzzle.NewNonogram(goal, puzzle.Palette{})
	}
	saved, err := f.readGrid(f.saved, "saved grid")
	if err != nil {
		return nil, err
	}
	n.Meta, n.Solution, n.Givens = f.meta, goal, someGivens(saved)
	if err := f.inks.checkUndeclared(n); err != nil {
		return nil, err
	}
	return n, f.inks.paint(n)
}

func (f *nonFile) readClues() (*puzzle.Nonogram, error) {
	switch {
	case f.rows.heading == 0:
		return nil, errors.New("there is no line `rows`: is the file cut off, or the word misspelt?")
	case f.columns.heading == 0:
		return nil, errors.New("there is no line `columns`: is the file cut off, or the word misspelt?")
	}
	if err := cmp.Or(inferSide(&f.height, "height", &f.rows), inferSide(&f.width, "width", &f.columns)); err != nil {
		return nil, err
	}
	reader := clueReader{inkOf: f.inks.ofSuffix, inkNamed: f.inks.named}
	return reader.readSized(&f.rows, &f.columns, f.width, f.height)
}

// inferSide counts the clues of a side that is not stated, unless blank lines among them leave that in doubt.
func inferSide(side *int, name string, list *clueList) error {
	if *side != 0 {
		return nil
	}
	*side = list.written()
	if *side == 0 || *side != list.span() {
		return errorAt(list.heading, "the %s is missing: add a line such as `%[1]s 10`", name)
	}
	return nil
}

func (f *nonFile) readGrid(grid nonGrid, name string) (*puzzle.Grid, error) {
	if grid.line == 0 {
		return nil, nil
	}
	if f.width == 0 || f.height == 0 {
		return nil, errorAt(grid.line, "the %s needs a width and a height", name)
	}
	cells, err := appendCells(make([]puzzle.Cell, 0, f.width*f.height), unquote(string(grid.text)), f.inks.ofSymbol)
	switch {
	case err != nil:
		return nil, locate(grid.line, err)
	case len(cells) != f.width*f.height:
		return nil, errorAt(grid.line, "the %s has %s, but %dx%d needs %d: is it cut off?",
			name, words.Count(len(cells), "cell"), f.width, f.height, f.width*f.height)
	case name == "goal" && slices.Contains(cells, puzzle.Unknown):
		return nil, locate(grid.line, errUnfinished)
	}
	return &puzzle.Grid{Width: f.width, Height: f.height, Cells: cells}, nil
}

func writeNon(w *Writer, p puzzle.Puzzle) {
	n := p.(*puzzle.Nonogram)
	for key, value := range metaValues(n.Meta) {
		value = quoteMeta(key, value)
		switch key {
		case "author":
			key = "by"
		case "id":
			key = "catalogue"
		}
		w.add(key, " ", value, "\n")
	}
	w.text = appendNumber(append(w.text, "width "...), len(n.Columns))
	w.text = appendNumber(append(w.text, "\nheight "...), len(n.Rows))
	for _, ink := range n.Palette.Inks {
		w.add("\ncolor ", string(ink.Letter), " #", hexDigits(ink.Color))
	}
	if hasBackground(n.Palette) {
		w.add("\nbackground #", hexDigits(n.Palette.Background))
	}
	style := clueStyle{gap: ",", empty: "0"}
	w.text = style.appendLines(append(w.text, "\n\nrows\n"...), n.Rows, n.Palette)
	w.text = style.appendLines(append(w.text, "\ncolumns\n"...), n.Columns, n.Palette)
	writeNonGrid(w, "goal", n.Solution, n.Palette)
	writeNonGrid(w, "saved", someGivens(n.Givens), n.Palette)
	if count := countGivens(n); count > 0 {
		w.text = fmt.Appendf(w.text, "givens %d\n", count)
	}
}

func writeNonGrid(w *Writer, keyword string, grid *puzzle.Grid, palette puzzle.Palette) {
	if grid == nil {
		return
	}
	symbols := [256]byte{puzzle.Paper: '0', puzzle.Black: '1', puzzle.Unknown: '?'}
	for i, ink := range palette.Inks {
		symbols[i+1] = ink.Letter
	}
	w.add("\n", keyword, ` "`)
	for _, cell := range grid.Cells {
		w.text = append(w.text, symbols[cell])
	}
	w.add("\"\n")
}
