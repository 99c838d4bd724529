package words

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/bidi"
)

// languageKey is the line by which a user's file states its language.
const languageKey = "language"

// Custom returns a catalogue that says what a user's file says, in the language
// that the file or the tag names. The keys that the file lacks are returned too,
// and are left to the built-in catalogue that is nearest. An error names its line.
func Custom(text, name string) (c *Catalogue, missing []string, err error) {
	own, lines := entries{}, []line(nil)
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ").Replace(text)
	if err := own.read(text, func(l line) { lines = append(lines, l) }); err != nil {
		return nil, nil, err
	}
	tag, err := statedTag(lines, name)
	if err != nil {
		return nil, nil, err
	}
	delete(own, languageKey)
	all := func() entries { return own }
	c = &Catalogue{tag: tag, text: all, titles: all, rightToLeft: strings.ContainsFunc(text, runsRightToLeft)}
	c.fallback, _ = nearest(tag)
	forms, _ := c.forms()
	for _, l := range lines {
		if l.key == languageKey {
			continue
		}
		if err := c.check(l, forms); err != nil {
			return nil, nil, l.fault(err)
		}
	}
	return c, slices.DeleteFunc(paperKeys(), func(key string) bool { return own[key] != nil }), nil
}

func runsRightToLeft(char rune) bool {
	properties, _ := bidi.LookupRune(char)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}

// statedTag reconciles the language that is asked for with that of a file.
func statedTag(lines []line, name string) (language.Tag, error) {
	asked, err := ParseTag(name)
	at := slices.IndexFunc(lines, func(l line) bool { return l.key == languageKey })
	if err != nil || at < 0 {
		return asked, err
	}
	stated, err := ParseTag(lines[at].pattern)
	switch {
	case err != nil:
		return stated, lines[at].fault(err)
	case name == "":
		return stated, nil
	case baseOf(stated) != baseOf(asked):
		return stated, lines[at].fault(fmt.Errorf("these words are in %s, but the language asked for is %s: change one of the two", stated, asked))
	}
	return asked, nil
}

// paperKeys returns the keys of all that can be printed, in order, with the titles last.
func paperKeys() []string {
	return append(slices.Sorted(maps.Keys(English.text())), slices.Sorted(maps.Keys(English.titles()))...)
}

// check holds a line to the English one of its key, and to the plural forms of the catalogue's language.
func (c *Catalogue) check(l line, forms []plural.Form) error {
	english := English.own(l.key)
	switch {
	case !utf8.ValidString(l.key + l.pattern):
		return errors.New("the text is not in UTF-8: save the file with that encoding")
	case strings.ContainsFunc(l.pattern, unicode.IsControl):
		return errors.New("the text has a control character: remove it")
	case english == nil:
		return fmt.Errorf("%q is not a key: `puzzlepress words` lists them all", l.key)
	case l.form != plural.Other && !english.isCounted():
		return fmt.Errorf("%s counts nothing, so it has no plural forms: remove [%s]", l.key, formNames[l.form])
	case l.form != plural.Other && !slices.Contains(forms, l.form):
		return fmt.Errorf("the language %s has no plural form [%s]: remove the line, or state the file's language with `language = TAG`", c.tag, formNames[l.form])
	}
	given := c.own(l.key)
	if _, general := given[plural.Other]; !general {
		for _, form := range forms {
			if _, ok := given[form]; !ok {
				return fmt.Errorf("%s lacks a plural form: add a line for %[1]s[%s]", l.key, formNames[form])
			}
		}
	}
	return english.checkPlaceholders(l)
}

// isCounted reports whether an English entry's messages come with a count.
func (e entry) isCounted() bool {
	return len(e) > 1 || strings.Contains(e[plural.Other], "{"+countName+"}")
}

// checkPlaceholders wants those of the English entry. A form for particular numbers
// may spell its count in words, and an empty text leaves the whole message out.
func (e entry) checkPlaceholders(l line) error {
	wanted, _ := placeholders(e[plural.Other])
	found, balanced := placeholders(l.pattern)
	if !balanced {
		return errors.New("a brace has no partner: write each placeholder as {name}")
	}
	for _, name := range found {
		if !slices.Contains(wanted, name) && (name != countName || !e.isCounted()) {
			takes := "no placeholder"
			if len(wanted) > 0 {
				takes = "{" + strings.Join(wanted, "}, {") + "}"
			}
			return fmt.Errorf("%q is not a placeholder of %s, which takes %s", "{"+name+"}", l.key, takes)
		}
	}
	for _, name := range wanted {
		if !slices.Contains(found, name) && l.pattern != "" && (name != countName || l.form == plural.Other) {
			return fmt.Errorf("%s lacks the placeholder {%s}: put it back", l.key, name)
		}
	}
	return nil
}

// placeholders returns the names in a pattern, in lower case and each once.
func placeholders(pattern string) (names []string, balanced bool) {
	for {
		plain, rest, opened := strings.Cut(pattern, "{")
		name, after, closed := strings.Cut(rest, "}")
		if strings.Contains(plain, "}") || opened != closed || strings.Contains(name, "{") {
			return names, false
		}
		if !opened {
			return names, true
		}
		if name = strings.ToLower(name); !slices.Contains(names, name) {
			names = append(names, name)
		}
		pattern = after
	}
}
