package format

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

var errTriddler = errors.New("triangular grids (triddlers) are not supported, only square cells")

// olsakFile is a .g file: a comment, a table of colours after "#d", and the
// rows and the columns, each opened by a line that starts with a colon.
type olsakFile struct {
	meta    puzzle.Meta
	inks    inkTable
	inTable bool
	lists   []clueList // the third only marks the end
}

func readOlsak(text io.Reader, out *sink) {
	readPack(text, out, nil, func(text passage) (puzzle.Puzzle, error) {
		var f olsakFile
		for line := range text.lines() {
			if err := f.add(line); err != nil {
				return nil, locate(line.number, err)
			}
		}
		return f.build()
	})
}

func (f *olsakFile) add(l line) error {
	word, _ := cutWord(l.text)
	switch {
	case strings.HasPrefix(l.text, ":") && len(f.lists) < 3:
		f.lists = append(f.lists, clueList{heading: l.number})
	case len(f.lists) == 3:
	case strings.EqualFold(word, "#t") || strings.HasPrefix(strings.ToLower(word), "#tri"):
		return errTriddler
	case len(f.lists) > 0 && !isComment(l):
		return f.lists[len(f.lists)-1].add(l)
	case strings.HasPrefix(strings.ToLower(word), "#d"):
		f.inTable = true
	case f.inTable && l.text != "" && (!isComment(l) || strings.HasPrefix(l.text, "#:")):
		return f.declare(l.text)
	default:
		readNote(&f.meta, l.text)
	}
	return nil
}

// declare reads "IN:OUT COLOUR comment", where OUT is one character and may be a space.
func (f *olsakFile) declare(text string) error {
	suffix, rest, _ := strings.Cut(text, ":")
	_, outSize := utf8.DecodeRuneInString(rest)
	name, comment := cutWord(rest[outSize:])
	if utf8.RuneCountInString(suffix) != 1 || name == "" {
		return errors.New("a colour needs a line such as `r:r #cc0000`")
	}
	if strings.ContainsAny(name, `/\`) {
		return errors.New("triangle cells, which have two colours, are not supported")
	}
	shade, err := ParseColor(name)
	if second, _ := cutWord(comment); err != nil && second != "" { // "dark green"
		if joined, ok := namedColor(strings.ToLower(name + second)); ok {
			shade, err = joined, nil
		}
	}
	switch {
	case err != nil:
	case suffix == "0":
		f.inks.background = shade
	default:
		_, err = f.inks.add(suffix, letterFor("", suffix), shade)
	}
	return err
}

func (f *olsakFile) inkOf(suffix string) (puzzle.Cell, error) {
	cell, ok := f.inks.byName[suffix]
	if suffix == "" {
		cell, ok = f.inks.byName["1"]
		if len(f.inks.inks) == 0 {
			return puzzle.Black, nil
		}
	}
	if !ok {
		return 0, fmt.Errorf("a block has the colour %s, which is not in the table after #d", quote(suffix))
	}
	return cell, nil
}

func (f *olsakFile) build() (_ puzzle.Puzzle, err error) {
	if len(f.lists) < 2 {
		return nil, errors.New("the rows and the columns must each follow a line that starts with a colon: is the file cut off?")
	}
	n := &puzzle.Nonogram{Meta: f.meta}
	reader := clueReader{inkOf: f.inkOf}
	if n.Rows, err = reader.readLines(f.lists[0].lines); err != nil {
		return nil, err
	}
	columns := f.lists[1]
	if n.Columns, err = reader.readLines(columns.lines); err != nil {
		return nil, err
	}
	// Between empty lines there is room only for blocks of 1, so a longer one shows that they are not clues.
	if f.lists[0].isDoubleSpaced() && columns.isDoubleSpaced() && hasLongBlock(slices.Concat(n.Rows, n.Columns)) {
		n.Rows, n.Columns = everyOther(n.Rows), everyOther(n.Columns)
	}
	switch unclosed := len(f.lists) == 2; {
	case unclosed && !totalsAgree(n.Rows, n.Columns):
		return nil, errorAt(columns.heading, "the columns have no closing line `: end`, and do not add up to the rows: is the file cut off?")
	case unclosed && columns.span() < len(columns.lines):
		return nil, errorAt(columns.lines[columns.span()].number,
			"blank lines at the end may or may not be empty columns: put a line `: end` after the last column")
	}
	return n, f.inks.paint(n)
}

func hasLongBlock(clues []puzzle.Clue) bool {
	return slices.ContainsFunc(slices.Concat(clues...), func(b puzzle.Block) bool { return b.Length > 1 })
}

func writeOlsak(w *Writer, p puzzle.Puzzle) {
	n, style := p.(*puzzle.Nonogram), clueStyle{gap: " "}
	writeNotes(w, "", n.Meta)
	if n.Palette.Colored() || hasBackground(n.Palette) {
		w.add("#d\n   0:.  #", hexDigits(n.Palette.Color(puzzle.Paper)), "\n")
		if !n.Palette.Colored() {
			w.add("   1:X  #000000\n")
		}
	}
	for _, ink := range n.Palette.Inks {
		w.add("   ", string(ink.Letter), ":", string(ink.Letter), "  #", hexDigits(ink.Color), "\n")
	}
	w.text = style.appendLines(append(w.text, ": rows\n"...), n.Rows, n.Palette)
	w.text = style.appendLines(append(w.text, ": columns\n"...), n.Columns, n.Palette)
	w.add(": end\n")
}
