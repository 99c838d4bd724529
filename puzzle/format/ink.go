package format

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

const inkLetters = "abcdefghijklmnopqrstuvwyz"

var (
	black = color.RGBA{A: 255}
	white = color.RGBA{R: 255, G: 255, B: 255, A: 255}
)

// inkTable gathers a file's colours under the names that the file gives them.
// Cells count from 1 in the order of adding, until paint settles the palette.
type inkTable struct {
	inks       []puzzle.Ink // each with the letter that it would like, which need not be a valid one
	byName     map[string]puzzle.Cell
	background color.RGBA
	onlyUsed   bool // inks that the puzzle does not use are left out
}

// add defines an ink. It keeps its letter if that is free and one of ours.
func (t *inkTable) add(name string, letter byte, shade color.RGBA) (puzzle.Cell, error) {
	if _, taken := t.byName[name]; taken {
		return 0, fmt.Errorf("the colour %s is defined twice", quote(name))
	}
	if len(t.inks) == int(puzzle.Unknown)-1 {
		return 0, tooManyInks(len(t.inks) + 1)
	}
	if t.byName == nil {
		t.byName = map[string]puzzle.Cell{}
	}
	t.inks = append(t.inks, puzzle.Ink{Letter: letter, Color: shade})
	t.byName[name] = puzzle.Cell(len(t.inks))
	return t.byName[name], nil
}

func tooManyInks(n int) error {
	return fmt.Errorf("there are %d colours, but the limit is %d", n, puzzle.MaxInks)
}

// paint gives n its palette. If all its ink is black, it is black and white.
func (t *inkTable) paint(n *puzzle.Nonogram) error {
	if t.background != white {
		n.Palette.Background = t.background
	}
	if len(t.inks) == 0 || len(t.inks) == 1 && t.inks[0].Color == black {
		return nil
	}
	var used [256]bool
	eachCell(n, func(c *puzzle.Cell) { used[*c] = true })
	renumbered := [256]puzzle.Cell{puzzle.Unknown: puzzle.Unknown}
	var kept, inUse []puzzle.Ink
	for i, ink := range t.inks {
		if used[i+1] {
			inUse = append(inUse, ink)
		}
		if used[i+1] || len(t.inks) <= puzzle.MaxInks && !t.onlyUsed {
			kept = append(kept, ink)
			renumbered[i+1] = puzzle.Cell(len(kept))
		}
	}
	switch {
	case len(kept) > puzzle.MaxInks:
		return tooManyInks(len(kept))
	case len(inUse) == 1 && inUse[0].Color == black:
		for i := range t.inks {
			renumbered[i+1] = puzzle.Black
		}
	default:
		n.Palette.Inks = assignLetters(kept)
	}
	eachCell(n, func(c *puzzle.Cell) { *c = renumbered[*c] })
	return nil
}

// eachCell visits the ink of every block, and every cell of the grids.
func eachCell(n *puzzle.Nonogram, visit func(*puzzle.Cell)) {
	for _, clues := range [][]puzzle.Clue{n.Rows, n.Columns} {
		for _, clue := range clues {
			for i := range clue {
				visit(&clue[i].Ink)
			}
		}
	}
	for _, grid := range []*puzzle.Grid{n.Givens, n.Solution} {
		for i := 0; grid != nil && i < len(grid.Cells); i++ {
			visit(&grid.Cells[i])
		}
	}
}

// assignLetters lets each ink keep its letter if it can, and gives the others the first that are free.
func assignLetters(inks []puzzle.Ink) []puzzle.Ink {
	free := inkLetters
	var waiting []int
	for i, ink := range inks {
		if before, after, ok := strings.Cut(free, string(rune(ink.Letter))); ok {
			free = before + after
		} else {
			waiting = append(waiting, i)
		}
	}
	for turn, i := range waiting {
		inks[i].Letter = free[turn]
	}
	return inks
}

// letterFor suggests a letter for a foreign colour: its symbol if that is one of ours, or else its initial.
func letterFor(symbol, name string) byte {
	if len(symbol) == 1 && strings.Contains(inkLetters, symbol) {
		return symbol[0]
	}
	return (strings.ToLower(name) + " ")[0]
}

// ParseColor reads #rrggbb or #rgb, with or without the '#', or the name of a colour.
func ParseColor(text string) (color.RGBA, error) {
	digits := strings.TrimPrefix(strings.TrimSpace(text), "#")
	if shade, ok := namedColor(strings.ToLower(digits)); ok {
		return shade, nil
	}
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if err != nil || len(rgb) != 3 {
		return color.RGBA{}, fmt.Errorf(`%s is not a colour: write it like "#cc0000"`, quote(text))
	}
	return color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 255}, nil
}

// plainColor takes only what can be nothing else: a name, or digits after '#'.
func plainColor(text string) (color.RGBA, bool) {
	if !strings.HasPrefix(text, "#") {
		return namedColor(strings.ToLower(text))
	}
	shade, err := ParseColor(text)
	return shade, err == nil
}

func hexDigits(shade color.RGBA) string { return hex.EncodeToString([]byte{shade.R, shade.G, shade.B}) }

func hasBackground(palette puzzle.Palette) bool { return palette.Color(puzzle.Paper) != white }

// appendCells reads a cell from each character of text but white space.
func appendCells(cells []puzzle.Cell, text string, cellOf func(rune) (puzzle.Cell, error)) ([]puzzle.Cell, error) {
	const most = puzzle.MaxNonogramSide * puzzle.MaxNonogramSide
	var known [128]puzzle.Cell // one more than the cell, for the characters that have been met
	for _, symbol := range text {
		if len(cells) > most {
			return nil, fmt.Errorf("the grid is larger than the limit of %dx%[1]d", puzzle.MaxNonogramSide)
		}
		if symbol < 128 && known[symbol] != 0 {
			cells = append(cells, known[symbol]-1)
		} else if !unicode.IsSpace(symbol) {
			cell, err := cellOf(symbol)
			if err != nil {
				return nil, err
			}
			if symbol < 128 {
				known[symbol] = cell + 1
			}
			cells = append(cells, cell)
		}
	}
	return cells, nil
}

// checkDistinct warns if two symbols of a picture's text, other than the cases of one letter, became the same cell.
// If that left no paper it is certainly wrong, and an error.
func checkDistinct(text line, picture *puzzle.Grid, out *sink) error {
	var symbolOf [256]rune
	cells := picture.Cells
	for _, symbol := range text.text {
		if unicode.IsSpace(symbol) {
			continue
		}
		if other := symbolOf[cells[0]]; other != 0 && unicode.ToLower(other) != unicode.ToLower(symbol) {
			err := mergedSymbols(string(other), string(symbol))
			if !slices.Contains(picture.Cells, puzzle.Paper) {
				return locate(text.number, err)
			}
			out.warn(text.number, "%v", err)
			return nil
		}
		symbolOf[cells[0]], cells = symbol, cells[1:]
	}
	return nil
}

func mergedSymbols(a, b string) error {
	return fmt.Errorf("the symbols %s and %s mean the same here: write . for every empty cell, and X for every filled cell or hole", quote(a), quote(b))
}

var errUnfinished = errors.New("the solution has a cell marked ?, but it must be a finished picture")

// someGivens returns nil for a grid that gives nothing.
func someGivens(grid *puzzle.Grid) *puzzle.Grid {
	if grid == nil || !slices.ContainsFunc(grid.Cells, isKnown) {
		return nil
	}
	return grid
}

func isKnown(cell puzzle.Cell) bool { return cell != puzzle.Unknown }
