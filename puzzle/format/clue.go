package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// longestBlock is the most that a valid puzzle may have in one block.
const longestBlock = 9999

var errBlotted = errors.New("blotted clues, whose length is hidden, are not supported")

// clueReader reads clues such as "3 1", "3,1", "2r 1b" or "red 2 blue 1".
// Its zero value reads black and white.
type clueReader struct {
	// inkOf returns the ink that the suffix of a number stands for. The suffix may be empty.
	inkOf func(suffix string) (puzzle.Cell, error)
	// inkNamed returns the ink of a word that colours the numbers after it.
	inkNamed func(word string) (puzzle.Cell, bool)
	// mayBePadded lets zeros stand before or after a clue's blocks. Call checkPadding at the end.
	mayBePadded bool
	padded      string // the first clue that had them
	// blocks backs all the clues, to save an allocation for each.
	blocks []puzzle.Block
}

func (r *clueReader) readLines(lines []line) ([]puzzle.Clue, error) {
	room := 0
	for _, line := range lines {
		room += min((len(line.text)+1)/2, puzzle.MaxNonogramSide)
	}
	r.blocks = make([]puzzle.Block, 0, room)
	clues := make([]puzzle.Clue, len(lines))
	for i, line := range lines {
		var err error
		if clues[i], err = r.read(line.text); err != nil {
			return nil, locate(line.number, err)
		}
	}
	return clues, nil
}

func (r *clueReader) read(text string) (puzzle.Clue, error) {
	if clue := r.readPlain(text); clue != nil {
		return clue, nil
	}
	start := len(r.blocks)
	named := puzzle.Paper
	for word, rest := cutWord(text); word != ""; word, rest = cutWord(rest) {
		if r.inkNamed != nil && !isDigit(word[0]) {
			if ink, ok := r.inkNamed(word); ok {
				named = ink
				continue
			}
		}
		block, err := r.readBlock(word, named)
		if err != nil {
			return nil, err
		}
		if len(r.blocks)-start == puzzle.MaxNonogramSide {
			return nil, fmt.Errorf("the clue has more than %d blocks, which no line can hold", puzzle.MaxNonogramSide)
		}
		r.blocks = append(r.blocks, block)
	}
	clue := puzzle.Clue(slices.Clip(r.blocks[start:]))
	isZero := func(b puzzle.Block) bool { return b.Length == 0 }
	if r.mayBePadded && len(clue) > 1 && slices.ContainsFunc(clue, isZero) {
		r.padded = cmp.Or(r.padded, text)
		for len(clue) > 1 && isZero(clue[0]) {
			clue = clue[1:]
		}
		for len(clue) > 1 && isZero(clue[len(clue)-1]) {
			clue = slices.Clip(clue[:len(clue)-1])
		}
	}
	switch {
	case len(clue) == 0 || len(clue) == 1 && isZero(clue[0]):
		return nil, nil
	case slices.ContainsFunc(clue, isZero):
		return nil, misplacedZero(text)
	}
	return clue, nil
}

// checkPadding tells zeros that fill a table from those that hide a block's length, which leave the totals unequal.
func (r *clueReader) checkPadding(n *puzzle.Nonogram) error {
	if r.padded != "" && !totalsAgree(n.Rows, n.Columns) {
		return fmt.Errorf("the rows and the columns do not add up to the same, and %w", misplacedZero(r.padded))
	}
	return nil
}

func misplacedZero(clue string) error {
	return fmt.Errorf("the clue %s has a 0 beside other numbers: 0 stands alone, for an empty line, and %w", quote(clue), errBlotted)
}

// readPlain is the fast path, for numbers from 1 with one comma, space or tab
// between them. It returns nil for anything else, and unless the first ink is theirs.
func (r *clueReader) readPlain(text string) puzzle.Clue {
	if len(text) > puzzle.MaxNonogramSide {
		return nil
	}
	blocks, length := r.blocks, 0
	for i := 0; i <= len(text); i++ {
		switch {
		case i < len(text) && isDigit(text[i]) && length <= longestBlock/10:
			length = length*10 + int(text[i]-'0')
		case length > 0 && (i == len(text) || text[i] == ',' || text[i] == ' ' || text[i] == '\t'):
			blocks, length = append(blocks, puzzle.Block{Length: length, Ink: puzzle.Black}), 0
		default:
			return nil
		}
	}
	if r.inkOf != nil {
		if ink, err := r.inkOf(""); err != nil || ink != puzzle.Black {
			return nil
		}
	}
	clue := slices.Clip(blocks[len(r.blocks):])
	r.blocks = blocks
	return clue
}

func (r *clueReader) readBlock(word string, named puzzle.Cell) (block puzzle.Block, err error) {
	length, suffix, ok := cutNumber(word)
	if suffix == ".0" { // as a program prints a whole number that it holds as a decimal
		suffix = ""
	}
	switch {
	case ok && length > longestBlock:
		return block, blockTooLong(word)
	case ok && suffix == "" && named != puzzle.Paper:
		return puzzle.Block{Length: length, Ink: named}, nil
	case ok && suffix == "" && (r.inkOf == nil || length == 0):
		return puzzle.Block{Length: length, Ink: puzzle.Black}, nil
	case ok && r.inkOf != nil && !strings.ContainsAny(suffix, "0123456789"):
		ink, err := r.inkOf(suffix)
		return puzzle.Block{Length: length, Ink: ink}, err
	case word[0] == '?':
		return block, errBlotted
	}
	return block, fmt.Errorf("%s is not the length of a block: use a whole number from 1, or 0 for an empty line", quote(word))
}

func blockTooLong(word string) error {
	return fmt.Errorf("the block %s is too long: the limit is %d", quote(word), longestBlock)
}

// clueStyle is how a format spells a clue.
type clueStyle struct {
	gap   string // between blocks
	empty string // for an empty line
	quote string // around a block in colour
}

func (s clueStyle) append(text []byte, clue puzzle.Clue, palette puzzle.Palette) []byte {
	if len(clue) == 0 {
		return append(text, s.empty...)
	}
	for i, block := range clue {
		if i > 0 {
			text = append(text, s.gap...)
		}
		if palette.Colored() {
			text = appendNumber(append(text, s.quote...), block.Length)
			text = append(append(text, palette.Symbol(block.Ink)), s.quote...)
		} else {
			text = appendNumber(text, block.Length)
		}
	}
	return text
}

// appendLines writes each clue on a line of its own.
func (s clueStyle) appendLines(text []byte, clues []puzzle.Clue, palette puzzle.Palette) []byte {
	for _, clue := range clues {
		text = append(s.append(text, clue, palette), '\n')
	}
	return text
}

func appendNumber(text []byte, number int) []byte {
	if 0 <= number && number <= 9 {
		return append(text, byte('0'+number))
	}
	return strconv.AppendInt(text, int64(number), 10)
}

// totalsAgree reports whether the rows and the columns fill as many cells. They
// do in every real puzzle, so it tests a reading that is in doubt.
func totalsAgree(rows, columns []puzzle.Clue) bool { return total(rows) == total(columns) }

// isSound is a stricter test, for a reading other than the one that the file states.
func isSound(rows, columns []puzzle.Clue) bool {
	return totalsAgree(rows, columns) && fit(rows, len(columns)) && fit(columns, len(rows))
}

func fit(clues []puzzle.Clue, length int) bool {
	return !slices.ContainsFunc(clues, func(c puzzle.Clue) bool { return c.MinLength() > length })
}

func total(clues []puzzle.Clue) int {
	sum := 0
	for _, clue := range clues {
		for _, block := range clue {
			sum += block.Length
		}
	}
	return sum
}

// readSide reads a width or a height.
func readSide(name, word string) (int, error) {
	side, ok := wholeNumber(word)
	if !ok || side < 1 || side > puzzle.MaxNonogramSide {
		return 0, fmt.Errorf("the %s is %s, but it must be a whole number from 1 to %d", name, quote(word), puzzle.MaxNonogramSide)
	}
	return side, nil
}

func readSides(widthText, heightText string) (width, height int, err error) {
	if width, err = readSide("width", widthText); err == nil {
		height, err = readSide("height", heightText)
	}
	return width, height, err
}
