package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// gridParser reads a bare grid line by line. All of these are the same row:
//
//	1 . x 12      1,,x,12      [1, ., x, 12],      | 1 |   | x | 12 |      "1";"";"x";"12"
//
// A line that is one word, such as X..X or 0110, has a cell for each character.
type gridParser struct {
	bareGrid
	rowsOnly bool // a line that is not a row is an error, even at the top

	// What has been met so far, which finish needs to tell whether the grid is in doubt.
	dashes      int // the last line of nothing but dashes, taken for a rule
	blankHeader int // the line of a Markdown table's heading, if that is blank
	barLabels   int // rows that start like "8| . . ."
	hasRule     bool
	hasText     bool
	hasMark     bool // a cell that is not blank, outside the captions
	hasSpace    bool // before or between cells

	// The row being read.
	rowStart  int // in cells
	afterGap  bool
	depth     int  // of brackets
	bracketed bool // a bracket has been closed, here or above
	inField   int  // cells since the last separator
	separated bool // the row has had a separator
}

func (p *gridParser) readLine(l line) error {
	if len(l.text) != utf8.RuneCountInString(l.text) {
		l.text = strings.Map(plainRune, l.text)
	}
	if name, list, ok := strings.Cut(l.text, "["); ok && !p.hasMark && strings.HasSuffix(strings.ReplaceAll(strings.TrimSpace(name), "(", "="), "=") {
		l.text = strings.Repeat("(", strings.Count(name, "(")) + "[" + list // after "grid =" or "array("
	}
	text := strings.TrimSpace(l.text)
	p.hasText = p.hasText || text != ""
	key := readKey(text)
	switch {
	case strings.Trim(l.text, " \u00a0") == "":
		p.afterGap = true
	case len(text) > 2 && strings.Trim(strings.Trim(text, "|"), "-") == "" && strings.Contains(text, "---"):
		p.dashes = l.number
	case isRule(text):
		if text[0] == '|' && !p.hasRule && !p.hasMark && len(p.rows) > 0 && !p.rows[len(p.rows)-1].isCaption {
			p.blankHeader = p.rows[len(p.rows)-1].line
		}
		p.hasRule = true
	case p.rowsOnly:
		return p.readRow(l)
	case l.number == 1 && strings.HasPrefix(text, "sep="): // Excel's note of the separator
	case key != nil && len(p.key) <= puzzle.MaxInks:
		p.key = append(p.key, key...)
	case strings.HasPrefix(text, "#") && isCaption(text) && p.hasMark && len(p.rows) > 0 && len(cellsOf(l)) != len(p.row(len(p.rows)-1)):
		p.afterGap = true
	case !p.hasMark && (isCaption(text) || isSize(text)):
		// Only finish can tell a title from a row of colour letters.
		p.cells = append(p.cells, cellsOf(l)...)
		return locate(l.number, p.addRow(gridRow{line: l.number, text: text, isCaption: true, isPacked: p.packedWord(strings.Trim(text, "|")) != ""}))
	default:
		return p.readRow(l)
	}
	return nil
}

// plainRune turns box drawing into its ASCII likeness, and drops the selectors that follow emoji.
func plainRune(r rune) rune {
	switch {
	case strings.ContainsRune("│┃║┆┇┊┋╎╏｜", r):
		return '|'
	case '─' <= r && r <= '╿':
		return '+'
	case unicode.Is(unicode.Variation_Selector, r) || r == '\u200b':
		return -1
	}
	return r
}

// cellsOf returns nil for a line that is not a row.
func cellsOf(l line) []int32 {
	var p gridParser
	if p.readRow(l) != nil || len(p.rows) != 1 {
		return nil
	}
	return p.cells
}

func (p *gridParser) readRow(l line) error {
	text := strings.TrimSpace(l.text)
	p.hasSpace = p.hasSpace || strings.Contains(strings.TrimRight(l.text, " "), " ")
	inner := strings.TrimSuffix(strings.TrimPrefix(text, "|"), "|")
	if _, rest, ok := cutNumber(inner); ok && strings.LastIndexByte(rest, '|') == len(rest)-len(strings.TrimLeft(rest, " ")) {
		p.barLabels++
		l.text = inner
	} else if strings.HasPrefix(text, "|") {
		l.text = inner
	}
	word := p.packedWord(inner)
	if _, isNumber := wholeNumber(word); isNumber && strings.Contains(l.text, "\t") && (len(word) < 3 || hasJoinedDigits(word)) {
		word = "" // a step among blank fields
	} else if word != "" {
		if hasJoinedDigits(word) {
			p.joinedDigits = l.number
		}
		l.text = strings.Replace(inner, word, strings.Join(strings.SplitN(word, "", puzzle.MaxBoardSide+2), " "), 1)
	}
	first := len(p.rows)
	err := p.readCells(l)
	if len(p.rows) > first {
		p.rows[first].isPacked = word != ""
		if first < mostCaptions {
			p.rows[first].text = strings.Clone(text[:min(len(text), 100)])
		}
	}
	return locate(l.number, err)
}

// packedWord returns the cells of a row that has no gaps between them, or "". Symbols may have a label or a list's punctuation around them.
func (p *gridParser) packedWord(text string) string {
	if word := unquote(strings.TrimSpace(text)); p.depth == 0 && isPacked(word) {
		return word
	}
	const digits = "0123456789"
	word := strings.Trim(text, digits+" \t|")
	if strings.ContainsAny(text[:min(len(text), 8)], `"'`) {
		word = strings.Trim(text, `[]"', `)
	}
	if utf8.RuneCountInString(word) > 2 && isPacked(word) && !strings.ContainsAny(word, digits) {
		return word
	}
	return ""
}

// isRule recognises the lines of a drawn table, such as +---+---+ and |:-:|:--|.
func isRule(text string) bool {
	return strings.Trim(text, "+-=|: ") == "" && (strings.ContainsAny(text, "+=") ||
		strings.Contains(text, "|") && (strings.Contains(text, "---") || strings.Contains(text, ":")))
}

func isSize(text string) bool {
	_, _, isSquare, err := ParseSize(text)
	return err == nil && !isSquare && !strings.Contains(text, " ")
}

// isPacked reports whether text is a row without gaps.
func isPacked(text string) bool {
	if strings.ContainsFunc(text, func(r rune) bool { return (r < '0' || r > '9') && !isSymbol(r) }) {
		return false
	}
	isNegative := len(text) == 2 && text[0] == '-' && isDigit(text[1])
	isFraction := len(text) == 3 && isDigit(text[0]) && text[1] == '.' && isDigit(text[2])
	return len(text) > 1 && !isNegative && !isFraction
}

// hasJoinedDigits reports whether a packed row leaves doubt where a number ends.
func hasJoinedDigits(word string) bool {
	for i := 1; i < len(word); i++ {
		if isDigit(word[i-1]) && isDigit(word[i]) {
			return strings.Trim(word, "01") != ""
		}
	}
	return false
}

func (p *gridParser) readCells(l line) (err error) {
	for text := l.text; text != "" && err == nil; {
		size := 1
		switch text[0] {
		case ' ', '"', '\'':
		case ',', ';', '\t', '|':
			p.separate()
		case '[', '{', '(':
			p.depth++
		case ']', '}', ')':
			err = p.closeBracket(l.number)
		default:
			size, err = p.readCell(text)
		}
		text = text[size:]
		if len(p.cells)-p.rowStart > puzzle.MaxBoardSide+2 {
			return gridTooLarge()
		}
	}
	// Within two brackets, a long row may be wrapped.
	if err == nil && p.depth < 2 {
		err = p.endRow(l.number)
	}
	return err
}

// separate ends a field. Among brackets there are no blank cells, only commas between rows and tabs to indent them.
func (p *gridParser) separate() {
	if p.depth == 0 && !p.bracketed {
		if p.inField == 0 {
			p.cells = append(p.cells, blank)
		}
		p.inField, p.separated = 0, true
	}
}

func (p *gridParser) closeBracket(line int) error {
	if p.depth == 0 {
		return errors.New("this closing bracket has no opening one")
	}
	p.depth--
	p.bracketed = true
	// A row may also have brackets around each cell: [ 1][ .][12].
	isRow := p.depth > 0 || p.inField > 1
	p.inField = 0
	if isRow {
		return p.endRow(line)
	}
	return nil
}

// readCell reads the word that text starts with, and returns its length.
func (p *gridParser) readCell(text string) (int, error) {
	number, rest, isNumber := cutNumber(text)
	if !isNumber || rest != "" && rest[0] != ' ' && rest[0] != ',' {
		end := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|"'[]{}()`, r) })
		if end == 0 {
			_, size := utf8.DecodeRuneInString(text)
			return size, nil
		} else if end < 0 {
			end = len(text)
		}
		cell, ok := cellOfWord(text[:end])
		if !ok {
			return 0, notACell(text[:end])
		}
		number, rest = int(cell), text[end:]
	}
	if number == tooBig {
		return 0, fmt.Errorf("step %s is past the end of the largest board", quote(text[:len(text)-len(rest)]))
	}
	p.cells = append(p.cells, int32(number))
	p.inField, p.hasMark = p.inField+1, true
	return len(text) - len(rest), nil
}

func cellOfWord(word string) (int32, bool) {
	plain := strings.TrimSuffix(strings.TrimSuffix(word, ".0"), ".") // as a program prints a decimal
	if number, ok := wholeNumber(plain); ok {
		return int32(number), true
	} else if plain == "-1" || plain == "−1" {
		return minusOne, true
	} else if bit := slices.Index([]string{"false", "true"}, strings.ToLower(word)); bit >= 0 { // a spreadsheet's tick boxes
		return int32(bit), true
	}
	// Programs pad a symbol to the width of their numbers: "--", "__", "##".
	symbol, size := utf8.DecodeRuneInString(word)
	isPadded := word[size:] == word[:size] && symbol != '.' && symbol != 'X' && !isLetter(-symbol)
	return -symbol, (len(word) == size || isPadded) && isSymbol(symbol)
}

func (p *gridParser) endRow(line int) error {
	if p.separated && p.inField == 0 {
		p.cells = append(p.cells, blank)
	}
	p.inField, p.separated = 0, false
	if len(p.cells) == p.rowStart {
		return nil
	}
	return p.addRow(gridRow{line: line})
}

// mostCaptions is the room for titles and labels beside the rows of the largest board.
const mostCaptions = 1000

func (p *gridParser) addRow(row gridRow) error {
	if len(p.rows) >= puzzle.MaxBoardSide+mostCaptions || len(p.cells) > (puzzle.MaxBoardSide+3)*(puzzle.MaxBoardSide+3) {
		return gridTooLarge()
	}
	row.start, row.end, row.afterGap = p.rowStart, len(p.cells), p.afterGap
	p.rows, p.rowStart, p.afterGap = append(p.rows, row), len(p.cells), false
	// Making all the room that a large board could need saves copying it as it grows. What stays unused is never touched.
	if room := (puzzle.MaxBoardSide + 4) * (row.end - row.start); len(p.cells) > 2*MaxDocumentSquares && cap(p.cells) < room {
		p.cells = append(make([]int32, 0, room), p.cells...)
	}
	return nil
}

func gridTooLarge() error {
	return fmt.Errorf("the grid is larger than the limit of %dx%[1]d", puzzle.MaxBoardSide)
}
