package format

import (
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// nonInks holds colours in either dialect: `color r #cc0000` with clues like
// "2r", or Nonny's `color red CC0000 @` with clues like "red 2".
type nonInks struct {
	inkTable
	bySymbol   map[rune]puzzle.Cell
	plain      puzzle.Cell // the ink of a number without a colour, once one is met
	undeclared []string
}

func (t *nonInks) declare(value string) error {
	words := strings.Fields(value)
	if len(words) < 2 {
		return errors.New("a colour needs a letter and a value, as in `color r #cc0000`")
	}
	name := strings.ToLower(words[0])
	shade, err := ParseColor(unquote(words[1]))
	if err != nil {
		return err
	}
	cell := puzzle.Paper
	if name == "background" {
		t.background = shade
	} else if cell, err = t.add(name, name[0], shade); err != nil {
		return err
	}
	if len(words) > 2 && len([]rune(words[2])) == 1 {
		if t.bySymbol == nil {
			t.bySymbol = map[rune]puzzle.Cell{}
		}
		t.bySymbol[[]rune(words[2])[0]] = cell
	}
	return nil
}

func (t *nonInks) isName(word string) bool {
	_, ok := t.byName[word]
	return ok || word == "black"
}

// named returns the ink that a word of a clue names. Black may go undeclared.
func (t *nonInks) named(word string) (puzzle.Cell, bool) {
	cell, ok := t.byName[strings.ToLower(word)]
	if !ok && strings.EqualFold(word, "black") {
		cell, err := t.plainInk()
		t.onlyUsed = true // the table is a site's stock of colours, with its paper among them
		return cell, err == nil
	}
	return cell, ok
}

func (t *nonInks) ofSuffix(suffix string) (cell puzzle.Cell, err error) {
	if suffix == "" {
		return t.plainInk()
	}
	if cell, ok := t.named(suffix); ok {
		return cell, nil
	}
	letter := strings.ToLower(suffix)
	if len(letter) != 1 || letter[0] < 'a' || letter[0] > 'z' {
		return 0, fmt.Errorf("%s after a number is not a colour: a clue is whole numbers, each with one letter at most", quote(suffix))
	}
	t.undeclared = append(t.undeclared, letter)
	return t.add(letter, letter[0], spareColor(len(t.undeclared)))
}

// spareColor picks the nth colour for letters that a file uses without saying what they look like.
func spareColor(n int) color.RGBA {
	return color.RGBA{R: uint8((n*131 + 70) % 224), G: uint8((n*79 + 175) % 224), B: uint8((n*173 + 81) % 224), A: 255}
}

func (t *nonInks) plainInk() (cell puzzle.Cell, err error) {
	if t.plain == puzzle.Paper {
		t.plain = puzzle.Cell(1 + slices.IndexFunc(t.inks, func(ink puzzle.Ink) bool { return ink.Color == black }))
	}
	if t.plain == puzzle.Paper {
		t.plain, err = t.add("", 'k', black)
	}
	return t.plain, err
}

func (t *nonInks) ofSymbol(symbol rune) (puzzle.Cell, error) {
	if cell, ok := t.bySymbol[symbol]; ok {
		return cell, nil
	}
	if cell, ok := t.named(string(symbol)); ok {
		return cell, nil
	}
	switch {
	case symbol == '0' || symbol == '.':
		return puzzle.Paper, nil
	case symbol == '?':
		return puzzle.Unknown, nil
	case symbol == '"' || symbol == '\'':
		return 0, errors.New("the grid has no closing quote: is the file cut off?")
	case len(t.inks) == 1:
		return puzzle.Black, nil
	}
	return t.plainInk()
}

// checkUndeclared tells a colour that was never declared from a slip such as "1O" for "10".
func (t *nonInks) checkUndeclared(n *puzzle.Nonogram) error {
	for _, letter := range t.undeclared {
		hasInk := func(clue puzzle.Clue) bool {
			return slices.ContainsFunc(clue, func(b puzzle.Block) bool { return b.Ink == t.byName[letter] })
		}
		if !slices.ContainsFunc(n.Rows, hasInk) || !slices.ContainsFunc(n.Columns, hasInk) {
			return fmt.Errorf("a clue has the letter %s, which is not a colour: remove it, or add a line like `color %[1]s #cc0000`", letter)
		}
	}
	return nil
}
