package render

import "github.com/puzzlepress/puzzlepress/internal/words"

// Language is the wording of all that is printed. A nil Language is British English.
type Language struct{ catalogue *words.Catalogue }

func (l *Language) words() *words.Catalogue {
	if l == nil {
		return words.English
	}
	return l.catalogue
}
