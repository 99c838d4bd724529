package words

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/feature/plural"
)

var formNames = [...]string{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other"}

// read adds the lines of a file, each "key = pattern" or "key[form] = pattern".
// Check, if it is not nil, may refuse one.
func (e entries) read(text string, check func(key string, form plural.Form, pattern string) error) error {
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		key, form, pattern, err := parseLine(line)
		if err == nil && check != nil {
			err = check(key, form, pattern)
		}
		if _, twice := e[key][form]; err == nil && twice {
			err = fmt.Errorf("%s is given twice: keep one", key)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", i+1, err)
		}
		if e[key] == nil {
			e[key] = entry{}
		}
		e[key][form] = pattern
	}
	return nil
}

func parseLine(line string) (key string, form plural.Form, pattern string, err error) {
	key, pattern, found := strings.Cut(line, "=")
	if !found {
		return "", 0, "", errors.New(`there is no "=": write KEY = TEXT, with the whole text on one line`)
	}
	key, name, inflected := strings.Cut(strings.ToLower(strings.TrimSpace(key)), "[")
	key, pattern = strings.TrimSpace(key), strings.TrimSpace(pattern)
	if !inflected {
		return key, plural.Other, pattern, nil
	}
	for form, known := range formNames {
		if name == known+"]" {
			return key, plural.Form(form), pattern, nil
		}
	}
	return "", 0, "", fmt.Errorf("%q is not a plural form: use [zero], [one], [two], [few], [many] or [other]", "["+name)
}
