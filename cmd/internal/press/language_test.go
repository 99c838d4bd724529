package press_test

import (
	"bytes"
	"testing"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/internal/pagetest"
	"github.com/puzzlepress/puzzlepress/render"
)

func TestABookInAPseudoLanguageShowsNoEnglish(t *testing.T) {
	p, warnings := inMemory(map[string]string{
		"pseudo.txt": pagetest.PseudoWords(),
		"recipe.yaml": `{title: Ψ, words: pseudo.txt, seed: 1, hints: true, cover: {}, sections: [
  {kind: nonogram, count: 3, size: 10, theme: small}, {kind: nonogram, count: 1, size: 12, theme: food, colors: 3},
  {kind: nonogram, count: 1, size: 10, theme: random, difficulty: expert}, {kind: knight, count: 2, size: 6, closed: true, difficulty: hard}]}`,
	})
	book, err := p.Book(t.Context(), press.BookRequest{Recipe: "recipe.yaml"})
	if err != nil {
		t.Fatal(err, *warnings)
	}
	for _, document := range []*render.Document{book.Document, book.Cover} {
		for i := range document.Pages() {
			var svg bytes.Buffer
			if err := document.WritePage(t.Context(), &svg, i, render.PageOptions{Format: render.SVG}); err != nil {
				t.Fatal(err)
			}
			for _, word := range pagetest.Latin.FindAllString(pagetest.Read(t, svg.Bytes()).Text(), -1) {
				if word != "Noto" && word != "Color" && word != "Emoji" && word != "Puzzlepress" { // names, in the pictures' credits
					t.Errorf("page %d says %q", i+1, word)
				}
			}
		}
	}
}
