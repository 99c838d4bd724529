package words

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// american holds only what differs from British English.
var american = builtIn(language.AmericanEnglish, "en-US", English)

var languages = []*Catalogue{
	English, american,
	builtIn(language.German, "de", English), builtIn(language.French, "fr", English), builtIn(language.Spanish, "es", English),
}

// Languages returns the tags of the built-in languages.
func Languages() []string {
	tags := make([]string, len(languages))
	for i, c := range languages {
		tags[i] = c.tag.String()
	}
	return tags
}

// For returns the built-in catalogue for a BCP 47 tag. "" is British English.
func For(name string) (*Catalogue, error) {
	tag, err := ParseTag(name)
	if err != nil {
		return nil, err
	}
	c, known := nearest(tag)
	if !known {
		return nil, fmt.Errorf("the language %s is not built in: use %s, or translate the file that `puzzlepress words --language %[1]s` writes, and give it as words",
			tag, strings.Join(Languages(), ", "))
	}
	return c, nil
}

// ParseTag reads the tag of any language. "" is British English.
func ParseTag(name string) (language.Tag, error) {
	if name = strings.TrimSpace(name); name == "" {
		return English.tag, nil
	}
	// A system's locale, such as de_DE.UTF-8, is a tag up to its dot.
	locale, _, _ := strings.Cut(name, ".")
	tag, err := language.Parse(locale)
	if err != nil || tag == language.Und {
		return tag, fmt.Errorf("%q is not the tag of a language: use one such as %s", name, strings.Join(Languages(), ", "))
	}
	return tag, nil
}

func baseOf(tag language.Tag) language.Base {
	base, _ := tag.Base()
	return base
}

// nearest returns the built-in catalogue of a tag's language, whatever its region, or else English.
func nearest(tag language.Tag) (c *Catalogue, known bool) {
	at := slices.IndexFunc(languages, func(c *Catalogue) bool { return baseOf(c.tag) == baseOf(tag) })
	if _, _, region := tag.Raw(); at == 0 && region.String() == "US" {
		return american, true
	}
	return languages[max(at, 0)], at >= 0
}

// Tag returns the catalogue's language.
func (c *Catalogue) Tag() string { return c.tag.String() }

// forms returns the plural forms that whole numbers take in the catalogue's language, each with its first few numbers.
func (c *Catalogue) forms() (forms []plural.Form, examples map[plural.Form][]int) {
	const enough = 200 // the rules look at no more than the last two digits
	examples = map[plural.Form][]int{}
	for n := 1; n <= enough; n++ {
		count := n % enough // 0 last, since it is the least typical
		form := c.form(count)
		if examples[form] == nil {
			forms = append(forms, form)
		}
		if len(examples[form]) < 4 {
			examples[form] = append(examples[form], count)
		}
	}
	return forms, examples
}

// Title returns a puzzle's title, which is a key if it is that of a picture of the library.
func Title(meta puzzle.Meta) Message {
	if strings.HasPrefix(meta.Picture, "noto:") || strings.HasPrefix(meta.Picture, "small:") {
		return LibraryTitle(meta.Title)
	}
	return Verbatim(meta.Title)
}

// LibraryTitle is [Title] for a mural, whose tiles do not name their picture.
func LibraryTitle(title string) Message {
	if key := titleKey(title); English.own(key)[plural.Other] == title && title != "" {
		return New(key)
	}
	return Verbatim(title)
}

// titleKey turns "Jack-o'-lantern" into "title.jack-o-lantern".
func titleKey(title string) string {
	parts := strings.FieldsFunc(strings.ToLower(title), func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) })
	return titlePrefix + strings.Join(parts, "-")
}
