package words

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
)

const starterHead = `# All that Puzzlepress prints. Change the text after any "=", and give this file
# to --words or to a recipe's words. Lines that you remove keep their built-in text.
# Keep each {placeholder}, in any order. With a capital, as in {Line}, its text starts with one.
`

// Starter returns the file from which to start a house style or a translation: every
// key, under the English files' comments. A language that is not built in gets the
// English text, in its own plural forms.
func Starter(name string) (string, error) {
	tag, err := ParseTag(name)
	if err != nil {
		return "", err
	}
	source, _ := nearest(tag)
	forms, examples := (&Catalogue{tag: tag}).forms()
	var text strings.Builder
	text.WriteString(starterHead)
	for _, form := range forms {
		fmt.Fprintf(&text, "# [%s] is the plural form for counts such as %s.\n", formNames[form], strings.Trim(fmt.Sprint(examples[form]), "[]"))
	}
	fmt.Fprintf(&text, "\n%s = %s\n", languageKey, tag)
	names := filesOf("en-GB")
	if at := slices.Index(names, "text/en-GB/"+titlesFile); at >= 0 {
		names = slices.Concat(names[:at], names[at+1:], names[at:at+1])
	}
	for _, name := range names {
		text.WriteString("\n")
		for row := range strings.Lines(textOf(name)) {
			if isComment(row) {
				text.WriteString(row)
			} else if l, _ := parseLine(row); l.form == plural.Other {
				source.writeEntry(&text, l.key, forms, examples)
			}
		}
	}
	return text.String(), nil
}

func (c *Catalogue) writeEntry(text *strings.Builder, key string, forms []plural.Form, examples map[plural.Form][]int) {
	own, _ := c.find(key)
	if !English.own(key).isCounted() || len(forms) == 1 || len(own) == 1 && len(forms) == 2 {
		fmt.Fprintf(text, "%s = %s\n", key, own[plural.Other])
		return
	}
	for _, form := range forms {
		// The singular would be wrong for a form that also serves 21 or 31.
		count := slices.Max(examples[form])
		fmt.Fprintf(text, "%s[%s] = %s\n", key, formNames[form], c.pattern(New(key).Int(countName, count)))
	}
}
