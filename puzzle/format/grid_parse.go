package format

import (
	"cmp"
	"errors"
	"fmt"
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
	caption  line // the last one above the grid
	dashes   int  // the last line of nothing but dashes, taken for a rule
	hasText  bool
	hasMark  bool // a cell that is not blank
	hasDash  bool // a dash as a cell
	hasSpace bool // before or between cells

	// The row being read.
	rowStart  int // in cells
	afterGap  bool
	depth     int  // of brackets
	bracketed bool // a bracket has been closed, here or above
	inField   int  // cells since the last separator
	separated bool // the row has had a separator
}

func (p *gridParser) readLine(l line) error {
	text := strings.TrimSpace(l.text)
	p.hasText = p.hasText || text != ""
	switch {
	case strings.Trim(l.text, " \u00a0") == "":
		p.afterGap = true
		return nil
	case isRule(text):
		return nil
	case len(text) > 2 && strings.Trim(text, "-") == "":
		p.dashes = l.number
		return nil
	case p.rowsOnly:
	case l.number == 1 && strings.HasPrefix(text, "sep="): // Excel's note of the separator
		return nil
	case !p.hasMark && (isCaption(text) || isSize(text)):
		p.caption, p.cells, p.rows, p.rowStart = l, nil, nil, 0
		p.meta.Title = cmp.Or(p.meta.Title, titleOf(text))
		return nil
	case strings.HasPrefix(text, "#") && isCaption(text):
		p.afterGap = true
		return nil
	}
	p.hasSpace = p.hasSpace || strings.Contains(strings.TrimRight(l.text, " "), " ")
	if inner, ok := strings.CutPrefix(text, "|"); ok {
		l.text = strings.TrimSuffix(inner, "|")
	} else if p.depth == 0 && isPacked(unquote(text)) {
		l.text = strings.Join(strings.SplitN(unquote(text), "", puzzle.MaxBoardSide+2), " ")
	}
	return locate(l.number, p.readCells(l))
}

// titleOf returns a caption as a title, or "" if it is a comment, a size, a lead-in such as "Solution:" or the labels of columns.
func titleOf(caption string) string {
	title := unquote(strings.Trim(strings.ReplaceAll(caption, `,""`, ","), ",;| \t"))
	if strings.HasPrefix(title, "#") || strings.HasSuffix(title, ":") || isSize(title) || columnLabels(title) > 1 {
		return ""
	}
	return compose(title)
}

// isRule recognises the lines of a drawn table, such as +---+---+ and |:--|:--|.
func isRule(text string) bool {
	return strings.Trim(text, "+-=|: ") == "" && (strings.ContainsAny(text, "+=") || strings.Contains(text, "|") && strings.Contains(text, "---"))
}

func isSize(text string) bool {
	_, _, isSquare, err := ParseSize(text)
	return err == nil && !isSquare && !strings.Contains(text, " ")
}

// isPacked reports whether text is a row without gaps. Digits must leave no doubt where a number ends.
func isPacked(text string) bool {
	if len(text) > 1 && strings.Trim(text, "01") == "" {
		return true
	}
	afterDigit := false
	for _, r := range text {
		digit := '0' <= r && r <= '9'
		if digit && afterDigit || !digit && !strings.ContainsRune(emptySymbols+filledSymbols, r) {
			return false
		}
		afterDigit = digit
	}
	isNegative := len(text) == 2 && text[0] == '-' && isDigit(text[1])
	isFraction := len(text) == 3 && isDigit(text[0]) && text[1] == '.' && isDigit(text[2])
	return len(text) > 1 && !isNegative && !isFraction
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
		if len(p.cells)-p.rowStart > puzzle.MaxBoardSide+1 {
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
	if p.inField = 0; isRow {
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
		var err error
		if number, err = cellOfWord(text[:end]); err != nil {
			return 0, err
		}
		rest, p.hasDash = text[end:], p.hasDash || text[0] == '-'
	}
	if number == tooBig {
		return 0, fmt.Errorf("step %s is past the end of the largest board", quote(text[:len(text)-len(rest)]))
	}
	p.cells = append(p.cells, int32(number))
	p.inField, p.hasMark = p.inField+1, true
	return len(text) - len(rest), nil
}

func cellOfWord(word string) (int, error) {
	if number, ok := wholeNumber(strings.TrimSuffix(word, ".0")); ok {
		return number, nil
	}
	// Programs pad a symbol to the width of their numbers: "--", "__", "##".
	symbol, size := utf8.DecodeRuneInString(word)
	if len(word) == size || word[size:] == word[:size] && symbol != '.' && symbol != 'X' {
		if strings.ContainsRune(emptySymbols, symbol) {
			return int(dot), nil
		}
		if strings.ContainsRune(filledSymbols, symbol) {
			return int(cross), nil
		}
	}
	if strings.Trim(word, emptySymbols+filledSymbols) == "" {
		return 0, errors.New("the spaces in this row are uneven: write . for each empty cell, with a space between all cells or none")
	}
	return 0, fmt.Errorf("%s is not a cell of a grid: use a step number from 1, . for an empty cell, or X for a filled cell or a hole", quote(word))
}

func (p *gridParser) endRow(line int) error {
	if p.separated && p.inField == 0 {
		p.cells = append(p.cells, blank)
	}
	p.inField, p.separated = 0, false
	width := len(p.cells) - p.rowStart
	if width == 0 {
		return nil
	}
	if len(p.rows) > puzzle.MaxBoardSide {
		return gridTooLarge()
	}
	p.rows = append(p.rows, gridRow{line: line, start: p.rowStart, end: len(p.cells), afterGap: p.afterGap})
	p.rowStart, p.afterGap = len(p.cells), false
	// Making all the room that a large board could need saves copying it as it grows. What stays unused is never touched.
	if room := (puzzle.MaxBoardSide + 2) * width; len(p.cells) > 2*MaxDocumentSquares && cap(p.cells) < room {
		p.cells = append(make([]int32, 0, room), p.cells...)
	}
	return nil
}

func gridTooLarge() error {
	return fmt.Errorf("the grid is larger than the limit of %dx%[1]d", puzzle.MaxBoardSide)
}
