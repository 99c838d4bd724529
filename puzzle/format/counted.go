package format

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// The nin, mk and cwd formats are a size and then bare clues, rows first:
//
//	nin: W H, rows, columns      mk: H W, rows, #, columns      cwd: H, W, rows, blank line, columns

// counted is such a file, with its two numbers in the order in which they stand.
type counted struct {
	first, second int
	clues         clueList
	mayBeSwapped  bool // nothing names the format, so nothing says which number is the width
}

func readNin(text io.Reader, out *sink) { readCounted(text, out, Nin, (*counted).nin) }
func readMK(text io.Reader, out *sink)  { readCounted(text, out, MK, (*counted).mk) }
func readCWD(text io.Reader, out *sink) { readCounted(text, out, CWD, (*counted).cwd) }

func readCounted(text io.Reader, out *sink, format Format, build func(*counted) (*puzzle.Nonogram, error)) {
	readPack(text, out, nil, func(text passage) (puzzle.Puzzle, error) {
		c := counted{mayBeSwapped: out.guessed && format == Nin}
		for line := range text.lines() {
			if err := c.add(line, format); err != nil {
				return nil, locate(line.number, err)
			}
		}
		if c.second == 0 {
			return nil, errors.New("the width and the height are missing: is the file cut off?")
		}
		n, err := build(&c)
		if err == nil && out.guessed {
			out.warnOfOrder(c.clues.heading, "the format was guessed, and the clues were read as %s", countLines(n, "and then"))
		}
		return n, err
	})
}

func (c *counted) add(l line, format Format) (err error) {
	switch {
	case isCaption(l.text) && (c.first == 0 || l.text[0] == '#' && format != MK):
		return nil
	case c.second != 0:
		return c.clues.add(l)
	case !strings.ContainsAny(l.text, "0123456789"):
		return nil
	}
	word, rest := cutWord(l.text)
	if c.first == 0 {
		c.clues.heading = l.number
		if c.first, err = readSide("size", word); err != nil || format == CWD && hasNoWord(rest) {
			return err
		}
		if format != CWD {
			word, rest = cutWord(rest)
		}
	}
	if word == "" || !hasNoWord(rest) {
		return fmt.Errorf("a .%s file starts with two numbers: %s", format, map[Format]string{
			Nin: "the width and the height", MK: "the height and the width", CWD: "the height and the width, on a line each",
		}[format])
	}
	c.second, err = readSide("size", word)
	return err
}

func (c *counted) nin() (*puzzle.Nonogram, error) { return c.split(c.first, c.second) }

func (c *counted) mk() (*puzzle.Nonogram, error) {
	lines := c.clues.lines
	mark := slices.IndexFunc(lines, func(l line) bool { return l.text == "#" })
	if mark < 0 {
		mark = slices.IndexFunc(lines, isComment)
	}
	if mark < 0 {
		return nil, errorAt(c.clues.heading, "there is no line # between the rows and the columns: is the file cut off?")
	}
	rows := clueList{heading: c.clues.heading, lines: slices.DeleteFunc(lines[:mark], isComment)}
	columns := clueList{heading: lines[mark].number, lines: slices.DeleteFunc(lines[mark+1:], isComment)}
	return new(clueReader).readSized(&rows, &columns, c.second, c.first)
}

func isComment(l line) bool { return strings.HasPrefix(l.text, "#") }

func (c *counted) cwd() (*puzzle.Nonogram, error) {
	width, height := c.second, c.first
	if lines := c.clues.lines; height < len(lines) && isBlank(lines[height]) {
		c.clues.lines = slices.Delete(lines, height, height+1)
	}
	return c.split(width, height)
}

// split counts off the rows from the columns. A size the wrong way round needs
// just as many clues, so only the totals can show it.
func (c *counted) split(width, height int) (*puzzle.Nonogram, error) {
	miscount := errorAt(c.clues.heading, "%s, but %dx%d needs %d: write one on each line, with 0 for an empty line, or correct the size",
		words.Count(c.clues.written(), "clue"), width, height, width+height)
	lines, ok := c.clues.take(width + height)
	if !ok {
		return nil, miscount
	}
	all, err := new(clueReader).readLines(lines)
	if err != nil {
		return nil, err
	}
	n := &puzzle.Nonogram{Rows: all[:height:height], Columns: all[height:]}
	switch {
	case totalsAgree(n.Rows, n.Columns):
	case isSound(all[:width], all[width:]) && c.mayBeSwapped:
		n.Rows, n.Columns = all[:width:width], all[width:]
	case isSound(all[:width], all[width:]):
		return nil, swappedSize(c.clues.heading, width, height)
	case c.clues.written() != width+height:
		return nil, miscount
	}
	return n, nil
}

var spaced = clueStyle{gap: " ", empty: "0"}

func writeNin(w *Writer, p puzzle.Puzzle) { writeCounted(w, p, "%[1]d %[2]d\n", "") }
func writeMK(w *Writer, p puzzle.Puzzle)  { writeCounted(w, p, "%[2]d %[1]d\n", "#\n") }
func writeCWD(w *Writer, p puzzle.Puzzle) { writeCounted(w, p, "%[2]d\n%[1]d\n", "\n") }

func writeCounted(w *Writer, p puzzle.Puzzle, size, divider string) {
	n := p.(*puzzle.Nonogram)
	w.text = fmt.Appendf(w.text, size, len(n.Columns), len(n.Rows))
	w.text = spaced.appendLines(w.text, n.Rows, n.Palette)
	w.text = spaced.appendLines(append(w.text, divider...), n.Columns, n.Palette)
}
