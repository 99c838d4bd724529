package format

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// The clues format is lists of clues as people type them. These are all the same:
//
//	rows      Rows: 2 1, 3      Row 1: 2 1      rows = [[2, 1], [3]]
//	2 1                         Row 2: 3
//	3
//
// Without headings, the lists are told apart by a size above them or a gap between them.

// cluesFile sorts the lines of such a file.
type cluesFile struct {
	title         string
	rows, columns headedList
	open          *headedList
	loose         clueList // the numbers above any heading
	stray         line     // the first line below a heading that is neither clue nor comment
	strays        int      // how many such lines there are
	width, height int      // if stated by name
}

// heading matches "## Row clues (5):", "Row 3:" and "rows =", as a name, a number and the rest.
var heading = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[^\pL\d]*(\pL[\pL _-]*)(?:\((?:\pL[^)]*)\)|\(?(\d+)(?:\)|[.:=]|\s+[:=-]|[,;]*$))?[\]*_"'#\s]*[:=]?[*_]*(.*)$`)
})

func cutHeading(text string) (name, number, rest string) {
	if len(text) < 1<<20 && strings.ContainsFunc(text[:min(len(text), 12)], unicode.IsLetter) {
		if match := heading().FindStringSubmatch(text); match != nil {
			rest = strings.TrimLeft(match[3], ",; \t")
			if strings.Trim(rest, `,;=-#"* `) == "" {
				rest = ""
			}
			return strings.TrimSpace(match[1]), match[2], rest
		}
	}
	return "", "", ""
}

// headingSide leaves out x and y, which a picture has. R and C need a number.
func headingSide(name, number string) side {
	switch name = bareName(name); {
	case number != "" && name == "r":
		return side{key: "rows"}
	case number != "" && name == "c":
		return side{key: "columns"}
	case len(name) < 3:
		return side{}
	}
	return sideOf(name)
}

// isBackwards recognises a heading such as "Rows (bottom to top)".
func isBackwards(heading string) bool {
	letters := bareName(heading)
	return strings.Contains(letters, "bottomtotop") || strings.Contains(letters, "bottomup") || strings.Contains(letters, "righttoleft")
}

func hasHeadings(sample string) bool {
	found := map[string]bool{"": true}
	for line := range (passage{text: sample}).lines() {
		name, number, _ := cutHeading(line.text)
		found[headingSide(name, number).key] = true
		if len(found) == 3 || line.number > 8*puzzle.MaxNonogramSide {
			break
		}
	}
	return len(found) == 3
}

func readClueLists(text io.Reader, out *sink) {
	readPack(text, out, nil, func(text passage) (puzzle.Puzzle, error) {
		var f cluesFile
		for line := range text.lines() {
			err := f.add(line)
			if err == errListAgain && f.rows.written() > 0 && f.columns.written() > 0 { // the next puzzle starts
				title := f.takeNextTitle()
				if !out.emit(f.build(out)) {
					return nil, nil
				}
				f = cluesFile{title: title}
				err = f.add(line)
			}
			if err != nil {
				return nil, locate(line.number, err)
			}
		}
		return f.build(out)
	})
}

// takeNextTitle takes the one line of words that ended this puzzle's last list for the next puzzle's title.
func (f *cluesFile) takeNextTitle() string {
	if f.strays != 1 || !isCaption(f.stray.text) || f.stray.number <= max(f.rows.heading, f.columns.heading) {
		return ""
	}
	f.stray.number = 0
	return titleOf(f.stray.text)
}

var errListAgain = errors.New("these clues were given before: remove one of the two lists")

func (f *cluesFile) build(out *sink) (puzzle.Puzzle, error) {
	build := f.withHeadings
	if f.rows.heading == 0 && f.columns.heading == 0 {
		build = f.withoutHeadings
	}
	n, err := build(out)
	if err != nil {
		return nil, err
	}
	n.Title = f.title
	return n, nil
}

func (f *cluesFile) add(l line) (err error) {
	name, number, rest := cutHeading(l.text)
	keyword, value := cutKeyword(l.text)
	hasWords := strings.ContainsFunc(l.text, unicode.IsLetter) && !startsWithDigit(strings.TrimLeft(l.text, `[({"'-*| `)) || isCaption(l.text)
	switch side := headingSide(name, number); {
	case side.key != "" && isBackwards(l.text):
		return errors.New("clues are read from the top and from the left: put this list in that order")
	case side.key != "":
		if number != "" && rest == "" && strings.Contains(l.text, ":") && !strings.ContainsAny(name[len(name)-1:], "sSnN") && !strings.Contains(l.text, "(") {
			rest = "0" // "Row 2:" is an empty clue, where "Rows 2:" is a heading
		}
		return f.addHeading(side, name, number, line{l.number, rest})
	case keyword == "width" && startsWithDigit(value):
		f.width, err = readSide(keyword, strings.TrimRight(value, ",;"))
	case keyword == "height" && startsWithDigit(value):
		f.height, err = readSide(keyword, strings.TrimRight(value, ",;"))
	case slices.Contains([]string{"goal", "saved", "color", "colors", "givens", "solution", "version", "kind"}, keyword) && strings.HasPrefix(l.text, keyword):
		return fmt.Errorf("lists of clues cannot have %s beside them: use the yaml or the non format", keyword)
	case hasWords && (isComment(l) || strings.HasPrefix(l.text, "//")):
	case hasWords && f.rows.heading+f.columns.heading+f.loose.written() == 0:
		f.title = cmp.Or(f.title, titleOf(l.text))
	case hasWords, f.open == nil && f.stray.number != 0:
		if l.text != "" {
			f.stray, f.strays, f.open = cmp.Or(f.stray, l), f.strays+1, nil
		}
	case f.open == nil && !strings.ContainsAny(l.text, "0123456789["):
		return f.loose.add(line{number: l.number})
	case f.open == nil:
		return f.loose.add(l)
	case len(l.text) < 2 || strings.Trim(l.text, "-=_*#") != "":
		return f.open.addClue(l)
	}
	return err
}

func (f *cluesFile) addHeading(s side, name, number string, rest line) error {
	list, stated := &f.rows, &f.height
	if s.key == "columns" {
		list, stated = &f.columns, &f.width
	}
	if number == "" && strings.Trim(rest.text, "0123456789") == "" {
		number, rest.text = rest.text, ""
	}
	isNumbered := number != "" && rest.text != ""
	if list.written() > 0 && !isNumbered {
		return errListAgain
	}
	f.open, list.name, list.inDoubt = list, name, s.inDoubt
	switch {
	case isNumbered:
		list.heading = cmp.Or(list.heading, rest.number)
		return list.addClue(line{rest.number, number + ": " + rest.text})
	case number != "":
		*stated, _ = wholeNumber(number)
	}
	list.clueList, list.isInline = clueList{heading: rest.number}, rest.text != ""
	if list.isInline {
		return list.add(rest)
	}
	return nil
}

func readTypedClues(reader *clueReader, lines []line) ([]puzzle.Clue, error) {
	if len(lines) > 2*puzzle.MaxNonogramSide {
		return nil, tooManyClues(lines[0].number)
	}
	plain := make([]line, len(lines))
	for i, l := range lines {
		plain[i] = line{l.number, strings.Map(func(r rune) rune {
			if r == '"' || r == '\'' || r == '-' && startsWithDigit(l.text) { // as in 3-1-2
				return ' '
			}
			return r
		}, l.text)}
	}
	return reader.readLines(plain)
}

func (f *cluesFile) withHeadings(out *sink) (*puzzle.Nonogram, error) {
	if f.rows.written() == 0 || f.columns.written() == 0 {
		return nil, f.strayOr(errors.New("there must be clues under both headings, rows and columns: is the file cut off, or a word misspelt?"))
	}
	var inks nonInks
	reader, n := clueReader{inkOf: inks.ofSuffix, mayBePadded: true}, &puzzle.Nonogram{}
	read := func(list, other *headedList, size int, name string) ([]puzzle.Clue, error) {
		lines, err := list.clueLines(size, other)
		if err == nil && size > 0 && len(lines) != size {
			err = f.strayOr(errorAt(list.heading, "%s, but the %s is %d: correct the one that is wrong", words.Count(len(lines), "clue"), name, size))
		}
		if err != nil {
			return nil, err
		}
		return readTypedClues(&reader, lines)
	}
	var rowsErr, columnsErr error
	n.Rows, rowsErr = read(&f.rows, &f.columns, f.height, "height")
	n.Columns, columnsErr = read(&f.columns, &f.rows, f.width, "width")
	if err := cmp.Or(rowsErr, columnsErr, reader.checkPadding(n), inks.checkUndeclared(n), inks.paint(n)); err != nil {
		return nil, err
	}
	if err := f.checkLoose(n); err != nil {
		return nil, err
	}
	switch {
	case f.stray.number != 0 && !isSound(n.Rows, n.Columns):
		return nil, f.strayOr(nil)
	case f.stray.number != 0:
		out.warn(f.stray.number, "%s is not among the clues, and was passed over", quote(f.stray.text))
	default:
		out.warnOfMisfit(f.rows.heading, n)
	}
	if f.rows.inDoubt || f.columns.inDoubt {
		out.warnOfOrder(f.rows.heading, "%s was read as the rows, and %s as the columns", quote(f.rows.name), quote(f.columns.name))
	}
	return n, nil
}

// checkLoose takes a line or two of numbers above the headings for the size, and any more for strays.
func (f *cluesFile) checkLoose(n *puzzle.Nonogram) error {
	above := f.loose.withoutBlanks()
	if len(above) == 0 || f.stray.number != 0 {
		return nil
	}
	switch size := slices.Concat(statedSize(above[0].text), statedSize(above[len(above)-1].text)); {
	case len(above) > 2 || size == nil:
		f.stray = above[0]
	case !sizeIs([]int{size[0], size[len(size)-1]}, len(n.Columns), len(n.Rows)):
		return errorAt(above[0].number, "this looks like a size, but there are %s: correct the one that is wrong", countLines(n, "and"))
	}
	return nil
}

// strayOr blames the line that ended a list, if there is one.
func (f *cluesFile) strayOr(err error) error {
	if f.stray.number != 0 {
		return errorAt(f.stray.number, "%s is not a clue under a heading: correct or remove it, or start it with #", quote(f.stray.text))
	}
	return err
}

// withoutHeadings takes the one way of dividing the lines that gives sound clues.
func (f *cluesFile) withoutHeadings(out *sink) (*puzzle.Nonogram, error) {
	var lines []line
	var gaps []int // where in lines
	for i, l := range f.loose.lines {
		if !isBlank(l) && len(lines) > 0 && isBlank(f.loose.lines[i-1]) {
			gaps = append(gaps, len(lines))
		}
		if !isBlank(l) {
			lines = append(lines, line{l.number, strings.Trim(l.text, "[](), ")})
		}
	}
	var found []*puzzle.Nonogram
	size := slices.DeleteFunc([]int{f.width, f.height}, func(side int) bool { return side == 0 })
	for skipped := 0; skipped <= 2 && skipped < len(lines) && f.stray.number == 0; skipped++ {
		reader := clueReader{mayBePadded: true}
		all, err := readTypedClues(&reader, lines[skipped:])
		inner := slices.DeleteFunc(slices.Clone(gaps), func(gap int) bool { return gap <= skipped })
		for cut := 1; err == nil && cut < len(all); cut++ {
			isAtGap := slices.Contains(inner, skipped+cut)
			if (len(size) == 0 && len(inner) == 1 && isAtGap || sizeIs(size, cut, len(all)-cut) && (isAtGap || len(inner) != 1)) && isSound(all[:cut], all[cut:]) {
				found = append(found, &puzzle.Nonogram{Rows: all[:cut:cut], Columns: all[cut:]})
			}
		}
		numbers := statedSize(lines[skipped].text)
		size = append(size, numbers...)
		if numbers == nil {
			break
		}
	}
	if len(found) != 1 {
		return nil, f.strayOr(errors.New("it is not clear which clues are the rows and which the columns: put the headings rows and columns above their lists"))
	}
	n := found[0]
	if f.width == len(n.Rows) && f.height == len(n.Columns) && f.width != f.height {
		n.Rows, n.Columns = n.Columns, n.Rows
	} else if f.width == f.height {
		out.warnOfOrder(lines[0].number, "the clues have no headings, and were read as %s", countLines(n, "and then"))
	}
	return n, nil
}

func writeClueLists(w *Writer, p puzzle.Puzzle) {
	n := p.(*puzzle.Nonogram)
	label := ""
	if len(n.Rows) == 1 && len(n.Columns) == 1 {
		label = "1: " // or two lists of one line each would be read as several clues on a line
	}
	w.add("rows\n", label)
	w.text = spaced.appendLines(w.text, n.Rows, n.Palette)
	w.add("\ncolumns\n", label)
	w.text = spaced.appendLines(w.text, n.Columns, n.Palette)
}
