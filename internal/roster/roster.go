// Package roster reads a class list: a name on each line, or a spreadsheet saved as CSV.
package roster

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// Limits on a list.
const (
	MaxBytes      = 4 << 20
	MaxPupils     = 20_000
	MaxNameLength = 80
)

// Pupil is one entry of a list.
type Pupil struct {
	Name   string // in full
	Called string // the first name if the list tells it apart, or else the same as Name
}

// List is the pupils in the order of the file.
type List struct {
	Pupils   []Pupil
	Warnings []format.Warning // say what was left out, or could have been read another way
}

// Read reads a list. name is for messages. The error is a [*format.Error].
func Read(r io.Reader, name string) (*List, error) {
	rows, fault := readRows(r)
	reader := reader{file: name}
	if fault == nil {
		fault = reader.read(rows)
	}
	if fault != nil {
		fault.Name = name
		return nil, fault
	}
	return &reader.List, nil
}

type reader struct {
	List
	file string
}

func (r *reader) warn(line int, m words.Message) {
	r.Warnings = append(r.Warnings, format.Warning{Name: r.file, Line: line, Message: m.String()})
}

func (r *reader) leaveOut(row row) {
	r.warn(row.line, words.New("names.left-out").Text("text", fmt.Sprintf("%.40q", strings.Join(row.filled(), " "))))
}

func faultAt(line int, text string, args ...any) *format.Error {
	return &format.Error{Line: line, Message: fmt.Sprintf(text, args...)}
}

func (r *reader) read(rows []row) (fault *format.Error) {
	where, rows := cutHeading(rows)
	if where == nil {
		rows = r.cutTitle(rows)
		if len(rows) == 1 { // Anna, Ben, Carl
			rows = rows[0].downwards()
		}
		if where, fault = r.guessColumns(rows); fault != nil {
			return fault
		}
	}
	for _, row := range rows {
		switch pupil := where.pupil(row); {
		case !strings.ContainsFunc(pupil.Name, unicode.IsLetter) || isRemark(pupil.Name):
			r.leaveOut(row)
		case len([]rune(pupil.Name)) > MaxNameLength:
			return faultAt(row.line, "a name has more than %d characters: put each on a line of its own", MaxNameLength)
		case len(r.Pupils) == MaxPupils:
			return faultAt(row.line, "there are more than %d names: split the list", MaxPupils)
		default:
			r.Pupils = append(r.Pupils, pupil)
		}
	}
	if len(r.Pupils) == 0 {
		return faultAt(0, "there are no names: put one on each line")
	}
	return nil
}

func isRemark(text string) bool {
	return strings.HasPrefix(text, "#") || strings.Contains(text, ":") || strings.EqualFold(text, "total")
}

// looksLikeName rules out numbers, dates, addresses, classes such as 4B, and marks such as F.
func looksLikeName(text string) bool {
	return strings.ContainsFunc(text, unicode.IsLetter) && len(text) > 1 && !strings.ContainsAny(text, "0123456789@")
}

// cutTitle drops the top rows of a list without a heading, for as long as they are unlike most of the others.
func (r *reader) cutTitle(rows []row) []row {
	type shape struct{ filled, names int }
	shapeOf := func(row row) shape {
		filled := row.filled()
		return shape{len(filled), count(filled, looksLikeName)}
	}
	shapes, gaps := map[shape]int{}, 0
	for _, row := range rows {
		if shapes[shapeOf(row)]++; row.beforeGap {
			gaps++
		}
	}
	for total := len(rows); len(rows) > 2; rows = rows[1:] {
		top := shapeOf(rows[0])
		isOdd, standsApart := 2*shapes[top] < total && top.names == 0, rows[0].beforeGap && gaps == 1
		if !isOdd && !standsApart {
			break
		}
		r.leaveOut(rows[0])
	}
	return rows
}

// guessColumns takes the columns that hold mostly names, and mostly different ones.
func (r *reader) guessColumns(rows []row) (*columns, *format.Error) {
	var lettered, named []int
	for i := range widthOf(rows) {
		var cells []string
		for _, row := range rows {
			cells = append(cells, row.at(i))
		}
		names := count(cells, looksLikeName)
		if 2*count(cells, func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }) >= len(rows) {
			lettered = append(lettered, i)
		}
		slices.Sort(cells)
		if different := len(slices.Compact(cells)); 2*names > len(rows) && different > min(len(rows)/3, 4) {
			named = append(named, i)
		}
	}
	switch {
	case len(named) > 2:
		return nil, faultAt(rows[0].line, "several columns could hold the names: put the heading Name, or First name and Last name, above them")
	case len(named) == 2:
		where := &columns{whole: named}
		r.warn(rows[0].line, words.New("names.joined").Text("name", fmt.Sprintf("%.40q", where.pupil(rows[0]).Name)))
		return where, nil
	case len(named) == 0:
		named = lettered[:min(len(lettered), 1)]
	}
	return &columns{whole: named}, nil
}

func count(cells []string, counts func(string) bool) (n int) {
	for _, cell := range cells {
		if counts(cell) {
			n++
		}
	}
	return n
}

// columns says where a row has each part of a name.
type columns struct{ first, last, whole []int }

var listMark = regexp.MustCompile(`^(\d+[.)]?\s+|\d+[.)]|[-*•–]\s*)`)

func (c *columns) pupil(row row) Pupil {
	text := func(columns ...int) string {
		var cells []string
		for _, i := range columns {
			cells = append(cells, row.at(i))
		}
		return strings.TrimSpace(strings.Join(cells, " "))
	}
	first, last, whole := text(c.first...), text(c.last...), listMark.ReplaceAllString(text(c.whole...), "")
	if before, after, inverted := strings.Cut(whole, ","); inverted && first == "" { // Khan, Mohammed
		first, last, whole = strings.TrimSpace(after), before, ""
	}
	if first == "" {
		name := cmp.Or(whole, last)
		return Pupil{name, name}
	}
	// Beside Vorname or Prénom, Name and Nom are the last name.
	if last == "" && slices.Contains(strings.Fields(whole), strings.Fields(first)[0]) {
		return Pupil{whole, first}
	}
	return Pupil{strings.TrimSpace(first + " " + cmp.Or(last, whole)), first}
}
