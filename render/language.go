package render

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Language is the wording of all that is printed. A nil Language is British
// English. Goroutines may share one.
type Language struct {
	catalogue *words.Catalogue
	missing   []string
}

// Languages returns the BCP 47 tags of the built-in languages, the default first.
func Languages() []string { return words.Languages() }

// ParseLanguage returns the built-in language for a BCP 47 tag, such as "de" or "es-MX".
func ParseLanguage(tag string) (*Language, error) {
	catalogue, err := words.For(tag)
	if err != nil {
		return nil, err
	}
	return &Language{catalogue: catalogue}, nil
}

// ReadWords reads a words file, which replaces any of the built-in text. The tag names its
// language, and may be empty if the file does or is in British English. An error names its line.
// The command "puzzlepress words" writes one to start from.
func ReadWords(r io.Reader, tag string) (*Language, error) {
	const limit = 1 << 20
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), limit+1))
	if err != nil {
		return nil, fmt.Errorf("the words cannot be read: %w", err)
	}
	if len(text) > limit {
		return nil, errors.New("a words file is at most 1 MB: start from the one that `puzzlepress words` writes")
	}
	catalogue, missing, err := words.Custom(string(text), tag)
	if err != nil {
		return nil, err
	}
	return &Language{catalogue, missing}, nil
}

// Missing returns the keys that a words file lacks, which keep their built-in text.
func (l *Language) Missing() []string {
	if l == nil {
		return nil
	}
	return slices.Clone(l.missing)
}

// Sentence words a step for a terminal, where colours go by their letters.
// A step whose Text a program has written or changed keeps that text.
func (l *Language) Sentence(step puzzle.Step) string { return l.words().Say(words.OfStep(step)) }

func (l *Language) words() *words.Catalogue {
	if l == nil || l.catalogue == nil {
		return words.English
	}
	return l.catalogue
}
