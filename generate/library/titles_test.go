package library_test

import (
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// The catalogue's own tests then want each key in every language.
func TestEveryTitleIsInTheCatalogue(t *testing.T) {
	for _, entry := range library.Entries() {
		if words.Title(puzzle.Meta{Picture: entry.ID, Title: entry.Title}).Key() == "" {
			t.Errorf("%q is not in internal/words/text/en-GB/titles.txt", entry.Title)
		}
	}
}

func TestOnlyTheLibrarysOwnTitlesAreTranslated(t *testing.T) {
	german, _ := words.For("de")
	for meta, want := range map[puzzle.Meta]string{
		{Picture: "noto:1f408", Title: "Cat"}: "Katze", {Picture: "noto:1f408", Title: "CAT!"}: "CAT!", {Picture: "mdi:cat", Title: "Cat"}: "Cat", {Picture: "noto:1f408"}: "",
	} {
		if got := german.Say(words.Title(meta)); got != want {
			t.Errorf("%+v is printed as %q", meta, got)
		}
	}
}
