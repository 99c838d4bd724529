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

type headedList struct {
	clueList
	name     string
	inDoubt  bool
	isInline bool // the clues start on the heading's line
	labelled int  // the number of the last line, where lines have numbers
}

// heading matches "## Row clues (5):", "Row 3:" and "rows =", as a name, a number and the rest.
var heading = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[^\pL\d]*(\pL[\pL _-]*)(?:\((?:\pL[^)]*)\)|\(?(\d+)(?:\)|[.:=]|\s+[:=-]|[,;]*$))?[\]*_"'#\s]*[:=]?[*_]*(.*)$`)
})

// lineLabel matches the number that starts "3: 1 1", "3) 1 1" or "3. 1 1".
var lineLabel = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+)(?::|\)|\.\s)\s*(.*)$`) })

func cutHeading(text string) (name, number, rest string) {
	if len(text) < 1<<20 && strings.ContainsFunc(text[:min(len(text), 12)], unicode.IsLetter) {
		if match := heading().FindStringSubmatch(text); match != nil {
			if rest = strings.TrimLeft(match[3], ",; \t"); strings.Trim(rest, `,;=-#"* `) == "" {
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
	case number != "" && (name == "r" || name == "c"):
		return side{key: map[string]string{"r": "rows", "c": "columns"}[name]}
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
		if found[headingSide(name, number).key] = true; len(found) == 3 || line.number > 8*puzzle.MaxNonogramSide {
			break
		}
	}
	return len(found) == 3
}

func readClueLists(text io.Reader, out *sink) {
	for text, err := range passages(text, nil) {
		if err != nil {
			out.emit(nil, err)
			return
		}
		var f cluesFile
		for line := range text.lines() {
			err := f.add(line)
			if err == errListAgain && f.rows.written() > 0 && f.columns.written() > 0 {
				// The words that ended this puzzle's last list are the next one's title.
				title := ""
				if isCaption(f.stray.text) && f.stray.number > max(f.rows.heading, f.columns.heading) && f.strays == 1 {
					title, f.stray.number = titleOf(f.stray.text), 0
				}
				if !out.emit(f.build(out)) {
					return
				}
				f = cluesFile{title: title}
				err = f.add(line)
			}
			if err != nil {
				out.emit(nil, locate(line.number, err))
				return
			}
		}
		if strings.TrimSpace(text.text) != "" {
			out.emit(f.build(out))
		}
	}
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

func (l *headedList) addClue(next line) error {
	if match := lineLabel().FindStringSubmatch(next.text); match != nil {
		number, _ := wholeNumber(match[1])
		if l.written() > 0 && number != l.labelled+1 || l.written() == 0 && number > 1 {
			return fmt.Errorf("the clues are numbered, but %d is out of turn: give every line, with 0 for an empty one", number)
		}
		l.labelled, next.text = number, cmp.Or(match[2], "0")
	}
	if next.text == "-" {
		next.text = "0"
	}
	next.text = strings.TrimPrefix(strings.TrimPrefix(next.text, "- "), "* ")
	return l.add(next)
}

// clueLines returns a line for each clue. size is 0 if it is not stated.
func (l *headedList) clueLines(size int, other *headedList) ([]line, error) {
	written := slices.DeleteFunc(slices.Clone(l.lines), isBlank)
	if slices.ContainsFunc(written, func(l line) bool { return strings.ContainsAny(l.text, "[({") }) {
		groups, err := bracketed(written)
		if err != nil || len(groups) != 1 {
			return groups, err
		}
		written = groups
	}
	if len(written) == 1 && l.labelled == 0 {
		return splitInline(written[0], l.isInline || other.written() == 1), nil
	}
	if i := slices.IndexFunc(written, func(l line) bool { return hasTwoSeparators(l.text) }); i >= 0 {
		var lines []line
		for j, part := range written {
			if j < len(written)-1 && !strings.HasSuffix(part.text, ",") {
				return nil, errorAt(written[i].number, "this line seems to hold several clues: write one on each line")
			}
			lines = append(lines, splitAt(part, ",")...) // one long list, wrapped
		}
		return lines, nil
	}
	if lines, ok := l.take(size); ok && size > 0 {
		return lines, nil
	}
	// With no size, a blank line among the clues could be an empty one, unless the file shows otherwise.
	gaps := 0
	for i := 1; i < len(written); i++ {
		if written[i].number > written[i-1].number+1 && slices.ContainsFunc(l.lines, func(l line) bool { return l == line{number: written[i].number - 1} }) {
			gaps++
		}
	}
	writesZero := slices.ContainsFunc(slices.Concat(l.lines, other.lines), func(l line) bool { return strings.Trim(l.text, ",;") == "0" })
	if gaps > 0 && (gaps < len(written)-1 || gaps == 1) && !writesZero && l.labelled == 0 {
		return nil, errorAt(l.heading, "a blank line among these clues could be an empty line of the puzzle or only a gap: write 0 there, or remove it")
	}
	return written, nil
}

// bracketed returns what the innermost brackets hold.
func bracketed(lines []line) (groups []line, err error) {
	var group strings.Builder
	isOpen, depth := false, 0
	for _, l := range lines {
		for _, r := range l.text + " " {
			switch {
			case strings.ContainsRune("[({", r) && !strings.ContainsAny(group.String(), "0123456789"):
				isOpen, depth = true, depth+1
				group.Reset()
			case strings.ContainsRune("])}", r):
				if depth--; isOpen {
					groups, isOpen = append(groups, line{l.number, cmp.Or(strings.TrimSpace(group.String()), "0")}), false
				}
				group.Reset()
			case strings.ContainsRune("[({", r), !isOpen && unicode.IsDigit(r), len(groups) > 2*puzzle.MaxNonogramSide:
				return nil, errorAt(l.number, "put brackets around every clue or around none, for up to %d clues", puzzle.MaxNonogramSide)
			case isOpen:
				group.WriteRune(r)
			}
		}
	}
	if depth > 0 {
		return nil, errorAt(lines[len(lines)-1].number, "a bracket is never closed: is the file cut off?")
	}
	return groups, nil
}

// hasTwoSeparators recognises "2 1, 3" and "2,1 3".
func hasTwoSeparators(text string) bool {
	text = strings.Trim(text, ", ")
	return strings.Contains(text, ",") && strings.Contains(strings.NewReplacer(", ", ",", " ,", ",").Replace(strings.Join(strings.Fields(text), " ")), " ")
}

// splitInline cuts a list that stands on one line at its widest separator. If it has only one kind, it may be a single clue.
func splitInline(l line, isSeveral bool) []line {
	separators := ""
	switch {
	case strings.ContainsAny(l.text, "/|"):
		separators = "/|"
	case strings.Contains(l.text, ";") && strings.ContainsAny(l.text, ", "):
		separators = ";"
	case hasTwoSeparators(l.text) && strings.Contains(l.text, ", "):
		separators = ","
	case hasTwoSeparators(l.text):
		separators = " \t"
	case isSeveral:
		separators = ",; \t"
	}
	return splitAt(l, separators)
}

// splitAt takes nothing between two slashes, bars or semicolons for an empty clue.
func splitAt(l line, separators string) (lines []line) {
	start := 0
	for i, r := range l.text + "\n" {
		if r != '\n' && !strings.ContainsRune(separators, r) {
			continue
		}
		if field := strings.TrimSpace(l.text[start:i]); field != "" || start > 0 && r != '\n' && !strings.Contains(separators, " ") {
			lines = append(lines, line{l.number, field})
		}
		start = i + 1
	}
	return lines
}

func readTypedClues(reader *clueReader, lines []line) ([]puzzle.Clue, error) {
	if len(lines) > 2*puzzle.MaxNonogramSide {
		return nil, errorAt(lines[0].number, "there are too many clues: the limit is %d rows and as many columns", puzzle.MaxNonogramSide)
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
	if above := slices.DeleteFunc(f.loose.lines, isBlank); len(above) > 0 && f.stray.number == 0 {
		size := slices.Concat(statedSize(above[0].text), statedSize(above[len(above)-1].text))
		if len(above) <= 2 && size != nil && !sizeIs([]int{size[0], size[len(size)-1]}, len(n.Columns), len(n.Rows)) {
			return nil, errorAt(above[0].number, "this looks like a size, but there are %s and %s: correct the one that is wrong", words.Count(len(n.Rows), "row"), words.Count(len(n.Columns), "column"))
		} else if len(above) > 2 || size == nil {
			f.stray = above[0]
		}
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
		if size = append(size, numbers...); numbers == nil {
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
		out.warnOfOrder(lines[0].number, "the clues have no headings, and were read as %s and then %s", words.Count(len(n.Rows), "row"), words.Count(len(n.Columns), "column"))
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
