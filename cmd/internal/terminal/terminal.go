// Package terminal draws solutions as text, and keeps users' text from acting on a terminal.
package terminal

import (
	"encoding/json"
	"fmt"
	"image/color"
	"io"
	"iter"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Safe spells out control characters and changes of writing direction, so that
// a title or a file name is only ever shown.
func Safe(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if acts(r) {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// acts reports whether a character does something, where others are only shown.
func acts(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// WriteJSON writes a value as one line. It escapes what [Safe] does, where package json would pass some of it on.
func WriteJSON[T any](w io.Writer, value T) error {
	var plain strings.Builder
	encoder := json.NewEncoder(&plain)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	var line []byte
	text, copied := plain.String(), 0
	for i, r := range text {
		if r > '~' && acts(r) {
			line, copied = fmt.Appendf(line, `%s\u%04x`, text[copied:i], r), i+utf8.RuneLen(r)
		}
	}
	_, err := w.Write(append(line, text[copied:]...))
	return err
}

// Is reports whether a person is watching the file.
func Is(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// Style says how much a drawing may ask of its reader.
type Style int

// The styles.
const (
	Plain  Style = iota // as in a puzzle file, for scripts
	Blocks              // square cells, without escape codes
	Colour              // square cells in the puzzle's own colours
)

// StyleOf returns the best style for a file, heeding NO_COLOR.
func StyleOf(f *os.File) Style {
	switch {
	case !Is(f):
		return Plain
	case os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" || !enableEscapes(f):
		return Blocks
	}
	return Colour
}

// Draw returns a whole or partial solution, a string for each row.
func (s Style) Draw(p puzzle.Puzzle, solution puzzle.Solution) []string {
	n, isNonogram := p.(*puzzle.Nonogram)
	grid, isGrid := solution.(*puzzle.Grid)
	if s == Plain || !isNonogram || !isGrid {
		return p.Lines(solution)
	}
	lines := make([]string, grid.Height)
	for row := range lines {
		var line strings.Builder
		for col := range grid.Width {
			line.WriteString(s.cell(n.Palette, grid.At(row, col)))
		}
		lines[row] = line.String()
	}
	return lines
}

// cell is two characters wide, which is nearly square.
func (s Style) cell(palette puzzle.Palette, c puzzle.Cell) string {
	switch {
	case c == puzzle.Unknown:
		return "? "
	case s == Colour:
		return painted(palette.Color(c))
	case c == puzzle.Paper:
		return "· "
	case palette.Colored():
		return strings.Repeat(string(palette.Symbol(c)), 2)
	}
	return "██"
}

func painted(c color.RGBA) string { return fmt.Sprintf("\x1b[48;2;%d;%d;%dm  \x1b[0m", c.R, c.G, c.B) }

// Compare draws two solutions side by side, and beside them a map with a '*'
// where they differ. Wide ones are drawn one below the other.
func Compare(p puzzle.Puzzle, a, b puzzle.Solution) iter.Seq[string] {
	const gap, screenWidth = "   ", 100
	return func(yield func(string) bool) {
		all := func(lines ...string) bool {
			return !slices.ContainsFunc(lines, func(line string) bool { return !yield(line) })
		}
		first, marks := p.Lines(a), differenceMap(a, b)
		if 2*(len(first[0])+len(gap))+len(marks[0]) > screenWidth {
			// One at a time, since the largest tour is hundreds of megabytes as text.
			_ = all(first...) && all("") && all(p.Lines(b)...) && all("") && all(marks...)
			return
		}
		for row, second := range p.Lines(b) {
			first[row] += gap + second + gap + marks[row]
		}
		all(first...)
	}
}

func differenceMap(a, b puzzle.Solution) []string {
	width, _ := a.Size()
	if first, isBoard := a.(*puzzle.Board); isBoard {
		return markDifferences(first.Steps, b.(*puzzle.Board).Steps, width)
	}
	return markDifferences(a.(*puzzle.Grid).Cells, b.(*puzzle.Grid).Cells, width)
}

func markDifferences[T comparable](a, b []T, width int) (lines []string) {
	line := make([]byte, width)
	for i := range a {
		if line[i%width] = '.'; a[i] != b[i] {
			line[i%width] = '*'
		}
		if i%width == width-1 {
			lines = append(lines, string(line))
		}
	}
	return lines
}
