package words

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
)

var formNames = []string{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other"}

// line is "key = pattern" or "key[form] = pattern".
type line struct {
	number  int
	key     string
	form    plural.Form
	pattern string
}

func (l line) fault(err error) error { return fmt.Errorf("line %d: %w", l.number, err) }

// read adds the lines of a file, and passes each to note if that is not nil.
func (e entries) read(text string, note func(line)) error {
	for i, row := range strings.Split(text, "\n") {
		if isComment(row) {
			continue
		}
		l, err := parseLine(row)
		if _, twice := e[l.key][l.form]; err == nil && twice {
			err = fmt.Errorf("%q is given twice: keep one", l.key)
		}
		if l.number = i + 1; err != nil {
			return l.fault(err)
		}
		if e[l.key] == nil {
			e[l.key] = entry{}
		}
		if e[l.key][l.form] = l.pattern; note != nil {
			note(l)
		}
	}
	return nil
}

func isComment(row string) bool {
	row = strings.TrimSpace(row)
	return row == "" || row[0] == '#'
}

// parseLine also takes a line as one would write it in a recipe, with a colon and quotes.
func parseLine(row string) (line, error) {
	at := strings.IndexAny(row, "=:")
	if at < 0 {
		return line{}, errors.New(`there is no "=": write KEY = TEXT, with the whole text on one line`)
	}
	key, name, inflected := strings.Cut(strings.ToLower(row[:at]), "[")
	l := line{key: strings.TrimSpace(key), pattern: strings.TrimSpace(row[at+1:])}
	if strings.Count(l.pattern, `"`) == 2 && l.pattern[0] == '"' && strings.HasSuffix(l.pattern, `"`) {
		l.pattern = strings.Trim(l.pattern, `"`)
	}
	if inflected {
		name = strings.TrimSpace(strings.Replace(name, "]", "", 1))
		form := slices.Index(formNames, name)
		if form < 0 {
			return l, fmt.Errorf("%q is not a plural form: use [zero], [one], [two], [few], [many] or [other]", name)
		}
		l.form = plural.Form(form)
	}
	return l, nil
}
