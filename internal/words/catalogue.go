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
	tag         language.Tag
	text        func() entries
	titles      func() entries // apart, since they are most of the keys and are seldom needed
	fallback    *Catalogue     // for the keys that it lacks
	rightToLeft bool           // some of its text is
}

// entries holds the wording of each key.
type entries map[string]entry

// entry holds a key's pattern for each plural form. Most have only [plural.Other].
type entry map[plural.Form]string

// English is British English, in which every key is worded.
var English = builtIn(language.BritishEnglish, "en-GB", terminal)

var terminal = builtIn(language.BritishEnglish, "terminal", nil)

const titlesFile, titlePrefix = "titles.txt", "title."

// builtIn returns the catalogue of a folder, which is read when it is first needed.
func builtIn(tag language.Tag, folder string, fallback *Catalogue) *Catalogue {
	read := func(titles bool) func() entries {
		return sync.OnceValue(func() entries {
			all := entries{}
			for _, name := range filesOf(folder) {
				if strings.HasSuffix(name, titlesFile) != titles {
					continue
				}
				if err := all.read(textOf(name), nil); err != nil {
					panic(name + ": " + err.Error()) // the text is compiled in
				}
			}
			return all
		})
	}
	return &Catalogue{tag: tag, text: read(false), titles: read(true), fallback: fallback}
}

func filesOf(folder string) []string {
	names, _ := fs.Glob(files, "text/"+folder+"/*.txt")
	return names
}

func textOf(name string) string {
	text, _ := files.ReadFile(name)
	return string(text)
}

// own returns the catalogue's wording of a key, or nil.
func (c *Catalogue) own(key string) entry {
	if strings.HasPrefix(key, titlePrefix) {
		return c.titles()[key]
	}
	return c.text()[key]
}

// find returns the wording of a key, and the catalogue that has it. Both are nil for an unknown key.
func (c *Catalogue) find(key string) (entry, *Catalogue) {
	for ; c != nil; c = c.fallback {
		if forms := c.own(key); forms != nil {
			return forms, c
		}
	}
	return nil, nil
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
	if m.key == "clue" && c.rightToLeft {
		// Marks of direction keep a clue in the order of the grid's, where the sentence would reverse it.
		text.WriteString("\u200e" + strings.ReplaceAll(c.Say(m.Arg("blocks")), " ", " \u200e"))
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
	forms, source := c.find(m.key)
	if forms == nil {
		return m.key
	}
	if count := m.Arg(countName); !count.IsZero() {
		n, _ := strconv.Atoi(count.key)
		if pattern, ok := forms[source.form(n)]; ok {
			return pattern
		}
	}
	return forms[plural.Other]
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
