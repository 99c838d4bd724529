package words

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed text
var files embed.FS

// Catalogue words messages in one language. Goroutines may share it. A nil Catalogue is [English].
type Catalogue struct {
	tag      language.Tag
	entries  func() entries
	fallback *Catalogue // for the keys that it lacks
}

// entries holds the wording of each key.
type entries map[string]entry

// entry holds a key's pattern for each plural form. Most have only [plural.Other].
type entry map[plural.Form]string

// English is British English, in which every key is worded.
var English = &Catalogue{tag: language.BritishEnglish, entries: builtIn("en-GB"), fallback: terminal}

var terminal = &Catalogue{tag: language.BritishEnglish, entries: builtIn("terminal")}

// builtIn reads a folder of text when it is first needed.
func builtIn(folder string) func() entries {
	return sync.OnceValue(func() entries {
		all := entries{}
		names, _ := fs.Glob(files, "text/"+folder+"/*.txt")
		for _, name := range names {
			text, _ := files.ReadFile(name)
			if err := all.read(string(text), nil); err != nil {
				panic(name + ": " + err.Error()) // the text is compiled in
			}
		}
		return all
	})
}

// Word is Say for a key that takes no arguments.
func (c *Catalogue) Word(key string) string { return c.Say(New(key)) }

// Say words a message. An unknown key is given as it stands.
func (c *Catalogue) Say(m Message) string {
	if c == nil {
		c = English
	}
	var text strings.Builder
	c.write(&text, m)
	return text.String()
}

func (c *Catalogue) write(text *strings.Builder, m Message) {
	if m.verbatim || m.IsZero() {
		text.WriteString(m.key)
		return
	}
	for pattern := c.pattern(m); pattern != ""; {
		var plain, name string
		plain, name, pattern = cutPlaceholder(pattern)
		text.WriteString(plain)
		if lower := strings.ToLower(name); lower != name {
			text.WriteString(capitalised(c.Say(m.Arg(lower))))
		} else if name != "" {
			c.write(text, m.Arg(name))
		}
	}
}

// pattern finds a message's wording, in the plural form that the language of that wording gives its count.
func (c *Catalogue) pattern(m Message) string {
	for ; c != nil; c = c.fallback {
		forms, known := c.entries()[m.key]
		if !known {
			continue
		}
		if len(forms) == 1 {
			return forms[plural.Other]
		}
		if count, err := strconv.Atoi(m.Arg(countName).key); err == nil {
			if pattern, ok := forms[c.form(count)]; ok {
				return pattern
			}
		}
		return forms[plural.Other]
	}
	return m.key
}

func (c *Catalogue) form(count int) plural.Form {
	return plural.Cardinal.MatchPlural(c.tag, max(count, -count), 0, 0, 0, 0)
}

// cutPlaceholder splits a pattern around its first {name}.
func cutPlaceholder(pattern string) (before, name, after string) {
	before, rest, _ := strings.Cut(pattern, "{")
	name, after, _ = strings.Cut(rest, "}")
	return before, name, after
}

func capitalised(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToTitle(first)) + text[size:]
}
