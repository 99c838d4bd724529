package roster

import (
	"encoding/csv"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// row is a line of the file that is not empty.
type row struct {
	line      int
	cells     []string
	beforeGap bool // an empty line parts it from the next
}

func (r row) at(i int) string {
	if i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// downwards gives each cell a row of its own.
func (r row) downwards() (rows []row) {
	for _, cell := range r.filled() {
		rows = append(rows, row{line: r.line, cells: []string{cell}})
	}
	return rows
}

// widthOf returns the number of columns, up to more than any register has.
func widthOf(rows []row) (width int) {
	for _, row := range rows {
		width = max(width, len(row.cells))
	}
	return min(width, 200)
}

var tidy = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\x1a", "")

func readRows(r io.Reader) (rows []row, fault *format.Error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())), MaxBytes+1))
	text := norm.NFKC.String(tidy.Replace(string(data)))
	before, _, undecoded := strings.Cut(text, "\ufffd")
	switch {
	case err != nil:
		return nil, &format.Error{Message: folder.Cause(err).Error(), Err: err}
	case strings.Contains(text, "\x00"):
		return nil, faultAt(0, "this is not text: save the spreadsheet as CSV UTF-8")
	case len(data) > MaxBytes:
		return nil, faultAt(0, "the list is larger than the limit of %d MB", MaxBytes>>20)
	case undecoded:
		return nil, faultAt(1+strings.Count(before, "\n"), "some characters are in an unknown encoding: save the file as UTF-8, which in Excel is the file type \"CSV UTF-8\"")
	}
	hasOddQuote := strings.Count(text, `"`)%2 == 1
	table := csv.NewReader(strings.NewReader(text))
	table.Comma, table.FieldsPerRecord, table.LazyQuotes = separatorOf(text), -1, true
	for {
		cells, err := table.Read()
		if err != nil { // with lazy quotes and any number of cells, only the end
			return rows, nil
		}
		next := row{cells: cells}
		next.line, _ = table.FieldPos(0)
		for i, cell := range cells {
			// A quote that is never closed would take all the other pupils into one name.
			if hasOddQuote && strings.Contains(cell, "\n") {
				return nil, faultAt(next.line, `a quotation mark is not closed: remove it`)
			}
			cells[i] = strings.Join(strings.Fields(cell), " ")
		}
		if len(next.filled()) == 0 || strings.HasPrefix(cells[0], "sep=") {
			continue
		}
		if last := len(rows) - 1; last >= 0 {
			rows[last].beforeGap = next.line > rows[last].line+1
		}
		rows = append(rows, next)
	}
}

// separatorOf returns the first separator that at least half of the lines have, or else one that none has.
func separatorOf(text string) rune {
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
	for _, separator := range "\t;|," {
		if 2*count(lines, func(line string) bool { return strings.ContainsRune(line, separator) }) >= len(lines) {
			return separator
		}
	}
	return '\x1f'
}
