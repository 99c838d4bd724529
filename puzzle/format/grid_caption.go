package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// This file takes away what stands around a grid: titles, its size, and the labels of its rows and columns.

// dropCaptions removes and returns the captions above the first that is really a row.
func (p *gridParser) dropCaptions() ([]gridRow, error) {
	end := 0 // of the captions
	for i, row := range p.rows {
		if row.isCaption {
			end = i + 1
		}
	}
	if end == 0 {
		return nil, nil
	}
	var captions []gridRow
	first, isAmongRows, below := 0, false, p.describeBody(end)
	for i, row := range p.rows[:end] {
		switch {
		case !row.isCaption:
		case isAmongRows && row.start == row.end:
			return nil, cmp.Or(new(gridParser).readRow(line{row.line, row.text}), locate(row.line, notACell(row.text)))
		case isAmongRows || p.isRow(i, below):
			isAmongRows = true
		default:
			captions, first = append(captions, row), i+1
			p.meta.Title = cmp.Or(p.meta.Title, titleOf(row.text))
		}
	}
	p.dropRows(0, first)
	return captions, nil
}

// gridBody describes the rows below the captions, which a caption is compared with.
type gridBody struct {
	model       gridRow       // the first row that is certainly one, or else the last line
	lastPlace   map[int32]int // of each symbol, in cells
	lastLetter  int
	hasPlainInk bool // the rows below the captions have X or a number
}

func (p *gridParser) describeBody(first int) gridBody {
	s := gridBody{model: p.rows[len(p.rows)-1], lastPlace: map[int32]int{}, lastLetter: -1}
	for i := len(p.rows) - 1; i >= first; i-- {
		if len(marksOf(p.row(i))) > 0 {
			s.model = p.rows[i]
		}
	}
	// No picture is larger than this, and a board has no letters.
	for i, cell := range p.cells[:min(len(p.cells), 2*puzzle.MaxNonogramSide*puzzle.MaxNonogramSide)] {
		if cell <= 0 {
			s.lastPlace[cell] = i
		}
		if isLetter(cell) {
			s.lastLetter = i
		}
		s.hasPlainInk = s.hasPlainInk || i >= p.rows[first-1].end && (cell > 0 || isAmong(cell, filledSymbols))
	}
	return s
}

// isRow tells a row of colour letters from a title. A row of the wrong length is still one, to be called ragged.
func (p *gridParser) isRow(caption int, s gridBody) bool {
	row, cells := p.rows[caption], p.row(caption)
	letters := slices.Compact(slices.Sorted(slices.Values(filter(cells, isLetter))))
	if len(letters) == 0 {
		return len(marksOf(cells)) > 1 && !row.isPacked // TRUE and FALSE
	}
	isBelow := func(cell int32) bool { return s.lastPlace[cell] >= row.end }
	isPaper := func(cell int32) bool { return !isLetter(cell) && isBelow(cell) }
	isSetApart := caption+1 < len(p.rows) && p.rows[caption+1].afterGap
	isRepetitive := 2*len(letters) <= len(cells)
	sameShape := len(cells) == s.model.end-s.model.start && row.isPacked == s.model.isPacked
	switch {
	case every(letters, p.isKeyed), p.columnLabels(caption) != nil: // labels are dropped later
		return true
	case !isTitleCase(row.text) && slices.ContainsFunc(letters, isBelow) && slices.ContainsFunc(cells, isPaper): // "rr.g" above more of r and .
		return true
	case row.isPacked && !isSetApart && isRepetitive && s.lastLetter >= row.end: // "bbbb" above other letters
		return true
	case !sameShape:
		return row.isPacked && !isSetApart && !isTitleCase(row.text) && every(letters, isBelow)
	case every(letters, isBelow):
		return true
	case isTitleCase(row.text):
		return false
	case !row.isPacked || isRepetitive:
		return true
	case s.hasPlainInk || isSetApart: // it is a word such as "heart", as long as the grid is wide
		return false
	case !every(letters, func(cell int32) bool { return usualInkOf(cell) != nil }):
		p.out.warn(row.line, "%s was read as the top row: if it is a title, put a blank line below it", quote(row.text))
	}
	return true
}

func isTitleCase(text string) bool {
	return text != "" && unicode.IsUpper(rune(text[0])) && text[0] != 'X' && strings.ContainsFunc(text, unicode.IsLower)
}

// titleOf returns a caption as a title, or "" if it is a comment, a size or a lead-in such as "Solution:".
func titleOf(caption string) string {
	title := unquote(strings.Trim(strings.ReplaceAll(caption, `,""`, ","), ",;| \t"))
	if strings.HasPrefix(title, "#") || strings.HasSuffix(title, ":") || isSize(title) {
		return ""
	}
	return compose(title)
}

// checkCaptions makes sure that nothing of the puzzle was passed over with them.
func (p *gridParser) checkCaptions(captions []gridRow) error {
	for _, caption := range captions {
		if size := statedSize(caption.text[strings.Index(caption.text, ":")+1:]); len(size) == 2 && !sizeIs(size, p.width, p.height) {
			p.out.warn(caption.line, "the size is given as %s, but the grid is %dx%d: correct one, and write . for each empty cell", quote(caption.text), p.width, p.height)
		}
		if !strings.HasPrefix(caption.text, "# ") && p.hidesRow(caption.text) {
			return errorAt(caption.line, "this line has both cells and words: keep a title or a note on a line of its own")
		}
	}
	return nil
}

// hidesRow reports whether a caption is a row of the grid with a note beside it.
func (p *gridParser) hidesRow(caption string) bool {
	// Where blanks are cells, a single mark in a field of its own may be all that a row has.
	fields := strings.FieldsFunc(caption, func(r rune) bool { return strings.ContainsRune(",;\t|", r) })
	for i, field := range fields {
		if cell, ok := cellOfWord(unquote(strings.TrimSpace(field))); ok && p.blanks > 0 && (slices.Contains(p.symbols, cell) || cell > 0 && i == 0) {
			return true
		}
	}
	run := 0
	for word, rest := cutWord(strings.ReplaceAll(caption, "|", " ")); word != ""; word, rest = cutWord(rest) {
		cells := cellsOf(line{text: word})
		switch {
		case cells == nil || slices.ContainsFunc(cells, func(cell int32) bool { return cell < 0 && !slices.Contains(p.symbols, cell) }):
			run = 0
		case p.rows[0].isPacked && len(cells) == p.width && censusOf(cells).largest <= p.largest:
			return true
		case !p.rows[0].isPacked:
			run++
			if run == max(p.width, 2) {
				return true
			}
		}
	}
	return false
}

// statedSize returns the numbers of "20x15", "20 15" or "20", or nil for any other text.
func statedSize(text string) (size []int) {
	if width, height, oneNumber, err := ParseSize(strings.Trim(text, ",;\t ")); err == nil && !oneNumber {
		return []int{width, height}
	}
	for word, rest := cutWord(text); word != ""; word, rest = cutWord(rest) {
		side, ok := wholeNumber(word)
		size = append(size, side)
		if !ok || side == 0 || len(size) > 2 {
			return nil
		}
	}
	return size
}

// sizeIs takes the sides in either order, since files differ in that.
func sizeIs(size []int, width, height int) bool {
	if len(size) == 0 || len(size) > 2 {
		return false
	}
	a, b := size[0], size[len(size)-1]
	return a == width && b == height || a == height && b == width
}

// dropSize removes the first row or two, if they state the size of the rest.
func (p *gridParser) dropSize() {
	for rows := 2; rows > 0 && !p.rowsOnly; rows-- {
		if rows >= len(p.rows) {
			continue
		}
		last, width := p.rows[rows-1], len(p.row(len(p.rows)-1))
		size := statedSize(strings.Repeat(p.rows[0].text+" ", rows-1) + last.text)
		if !sizeIs(size, width, len(p.rows)-rows) || len(size) < rows || slices.Max(size) == 1 {
			continue
		}
		// If it is as wide as the rest, it may be a row of steps, but not above a picture.
		if last.end-last.start != width || p.isPicture(rows, len(p.rows), 0) {
			if p.joinedDigits <= last.line {
				p.joinedDigits = 0
			}
			p.dropRows(0, rows)
			return
		}
	}
}

// isPicture reports whether some rows, from a column on, have ink and no number that could be a step.
func (g *bareGrid) isPicture(from, to, col int) bool {
	ink := 0
	for i := from; i < to; i++ {
		c := censusOf(g.row(i)[min(col, len(g.row(i))):])
		ink += c.crosses + c.inks + c.ones
		if c.larger > 0 {
			return false
		}
	}
	return ink >= 3
}

// isConsecutive reports whether cells run a, b, c or 1, 2, 3 or 0, 1, 2, forwards or backwards.
func isConsecutive(cells []int32) bool {
	if len(cells) < 2 {
		return false
	}
	first, last := cells[0], cells[len(cells)-1]
	step := int32(cmp.Compare(last, first))
	for i, cell := range cells {
		if cell != first+int32(i)*step {
			return false
		}
	}
	isStart := func(cell int32) bool { return cell == 0 || cell == 1 || cell == -'a' || cell == -'A' }
	return step != 0 && (isStart(first) || isStart(last)) && (first < 0) == (last < 0)
}

// dropLabels removes the labels of rows and columns, as a chess diagram or a data frame has them. Labels count on
// by one, which no knight's steps do along a line. But that may be the very mistake to report, so it takes a second sign.
func (p *gridParser) dropLabels() {
	top, bottom := 0, len(p.rows)
	if bottom < 2 {
		return
	}
	labels := p.columnLabels(0)
	if labels != nil {
		top++
	}
	if below := p.columnLabels(bottom - 1); below != nil && bottom-top > 1 && (labels == nil || slices.Equal(labels, below)) {
		labels, bottom = below, bottom-1
	}
	left, width := p.column(top, bottom, 0), len(p.row(top))
	hasLeft := labels != nil && len(labels) < width && isConsecutive(left) // the corner between the two is empty
	hasRight := hasLeft && width == len(labels)+2 && slices.Equal(left, p.column(top, bottom, width-1))
	switch {
	case hasLeft:
	case labels != nil && labels[0] < 0 && !p.rowsOnly && !slices.ContainsFunc(p.cells[p.rows[top].start:p.rows[bottom-1].end], isLetter):
	case len(labels) > 2 && labels[0] >= 0 && p.isPicture(top, bottom, 0):
	default:
		top, bottom = 0, len(p.rows)
		left = p.column(top, bottom, 0)
		hasLeft = len(left) > 2 && left[0] >= 0 && isConsecutive(left) && (p.barLabels == len(left) && width > 2 || p.isPicture(top, bottom, 1))
	}
	p.dropRows(bottom, len(p.rows))
	p.dropRows(0, top)
	if hasLeft {
		p.keep(func(row []int32, col int) bool { return col > 0 && !(hasRight && col == len(row)-1) })
	}
}

// columnLabels returns the labels of the columns if a row could be those, or else nil.
func (g *bareGrid) columnLabels(i int) []int32 {
	marks := marksOf(g.row(i))
	if g.rows[i].isPacked || !isConsecutive(marks) || g.isKeyed(marks[0]) || marks[0] >= 0 && marks[0] > marks[1] {
		return nil
	}
	return slices.Clone(marks)
}

func (g *bareGrid) column(from, to, col int) (cells []int32) {
	for i := from; i < to; i++ {
		cells = append(cells, g.row(i)[min(col, len(g.row(i))-1)])
	}
	return cells
}

// dropMarkdownRule removes |-|-|-| from below a table's first row, if it cannot be a row of empty cells.
func (p *gridParser) dropMarkdownRule() {
	for i := range min(len(p.rows)-1, 2) {
		if !strings.Contains(p.rows[i].text, "|") || strings.Trim(p.rows[i].text, "|- ") != "" || len(marksOf(p.row(i))) == 0 {
			continue
		}
		rest := censusOf(p.cells[p.rows[i].end:])
		hasOtherDash := slices.Contains(rest.symbols, -'-') || i == 1 && slices.Contains(p.row(0), -'-')
		if i == 1 && len(p.columnLabels(0)) > 2 || !hasOtherDash && rest.dots+rest.blanks+rest.zeros+rest.larger > 0 {
			if i == 1 && len(marksOf(p.row(0))) == 0 {
				p.blankHeader = p.rows[0].line
			}
			p.dropRows(i, i+1)
			return
		}
	}
}
