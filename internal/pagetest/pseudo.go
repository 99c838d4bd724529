package pagetest

import (
	"regexp"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
)

// Latin finds what a page in the pseudo-language must not show.
var Latin = regexp.MustCompile(`[A-Za-z]{2,}`)

// PseudoWords returns a words file in which every word is half as long again, in
// Cyrillic letters about as wide as the English ones.
func PseudoWords() string {
	const from, to = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZñ", "аьсбегдніјкїмпорзґѕтицшхуэАВСДЕГБНІЈКЛМИОРФЯЅТЦЧШХУЗй"
	letters := []rune(to)
	starter, _ := words.Starter("")
	var file strings.Builder
	word := regexp.MustCompile(`\{.*?\}|\pL+`)
	for line := range strings.Lines(starter) {
		key, text, _ := strings.Cut(line, " = ")
		if strings.HasPrefix(key, "#") || key == "language" || text == "" {
			continue
		}
		file.WriteString(key + " = " + word.ReplaceAllStringFunc(text, func(found string) string {
			if found[0] == '{' {
				return found
			}
			longer := []rune(found + found)
			return strings.Map(func(char rune) rune { return letters[strings.IndexRune(from, char)] }, string(longer[:(3*len(longer)+2)/4]))
		}))
	}
	return file.String()
}
