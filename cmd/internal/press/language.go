package press

import (
	"fmt"
	"io"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// ReadLanguage returns the wording that a recipe's Language and Words ask for, and warns if the words leave keys out.
func (p Press) ReadLanguage(r *format.Recipe) (*render.Language, error) {
	if r.Words == "" {
		language, err := render.ParseLanguage(r.Language)
		if err != nil {
			return nil, r.ErrorAt("language", err)
		}
		return language, nil
	}
	if _, err := words.ParseTag(r.Language); err != nil {
		return nil, r.ErrorAt("language", err)
	}
	language, err := folder.Read(p.Files, r.Words, func(file io.Reader, path string) (*render.Language, error) {
		language, err := render.ReadWords(file, r.Language)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, folder.Cause(err))
		}
		return language, nil
	})
	if err != nil {
		return nil, r.ErrorAt("words", err)
	}
	if missing := language.Missing(); len(missing) > 0 {
		const shown = 3
		p.Warn(words.New("warn.missing-words").Text("file", r.Words).Int("count", len(missing)).
			Text("keys", strings.Join(missing[:min(shown, len(missing))], ", ")).String())
	}
	return language, nil
}
