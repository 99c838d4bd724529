package press_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/pagetest"
	"github.com/puzzlepress/puzzlepress/render"
)

// makeAndKeep makes a book, and stores its kept file as a front end would.
func makeAndKeep(t *testing.T, p press.Press, recipe string, replace ...int) *press.Book {
	t.Helper()
	book, err := p.Book(t.Context(), press.BookRequest{Recipe: recipe, Replace: replace})
	if err != nil {
		t.Fatal(err)
	}
	p.Files.FS.(fstest.MapFS)[book.Kept.Path] = &fstest.MapFile{Data: book.Kept.Data}
	return book
}

func svgOf(t *testing.T, document *render.Document, index int) []byte {
	t.Helper()
	var page bytes.Buffer
	if err := document.WritePage(t.Context(), &page, index, render.PageOptions{Format: render.SVG}); err != nil {
		t.Fatal(err)
	}
	return page.Bytes()
}

func TestAReprintIsTheSameAndReplacingChangesOnePuzzle(t *testing.T) {
	p, _ := inMemory(map[string]string{"r.yaml": `title: Kept
hints: true
per_page: 1
keep: kept.yaml
cover: {puzzles: [1, 2, 3, 4, 5]}
sections:
- {kind: nonogram, theme: any, size: 12, count: 18, seed: 1}
- {kind: nonogram, theme: food, size: 10, colors: 3, count: 1, seed: 1}
- {kind: knight, message: The knight rides around, count: 1, seed: 1}`})
	first := makeAndKeep(t, p, "r.yaml")
	again := makeAndKeep(t, p, "r.yaml")
	if !first.Kept.Changed || again.Kept.Changed || again.Kept.Reused != 20 || pagesOf(t, first.Document)+pagesOf(t, first.Cover) != pagesOf(t, again.Document)+pagesOf(t, again.Cover) {
		t.Fatalf("the reprint differs; %d puzzles were kept", again.Kept.Reused)
	}
	replaced := makeAndKeep(t, p, "r.yaml", 17)
	for i, numbered := range replaced.Puzzles {
		if same := pagetest.Describe(numbered.Puzzle) == pagetest.Describe(first.Puzzles[i].Puzzle); same == (numbered.Number == 17) {
			t.Errorf("puzzle %d is the same: %v", numbered.Number, same)
		}
	}
	var changed []string
	for i := range first.Pages() {
		if before, after := svgOf(t, first.Document, i), svgOf(t, replaced.Document, i); !bytes.Equal(before, after) {
			page := pagetest.Read(t, after)
			changed = append(changed, page.Text())
			if f := page.Numbered(17); f != nil && f.HasClues() {
				if read, err := f.Puzzle(); err != nil || pagetest.Describe(read) != pagetest.Describe(replaced.Puzzles[16].Puzzle) {
					t.Errorf("page %d does not set the new puzzle (error %v)", i+1, err)
				}
			}
		}
	}
	if len(changed) != 3 || replaced.Pages() != first.Pages() || slices.ContainsFunc(changed, func(text string) bool { return !strings.Contains(" "+text, " 17 ") }) {
		t.Errorf("want the pages of the puzzle, its hint and its answer to change, but these did: %.200q", changed)
	}
	contact, err := replaced.ContactSheet(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	want := replaced.Puzzles[16].Puzzle
	if answer, err := pagetest.Read(t, svgOf(t, contact, 0)).Numbered(17).Answer(want); err != nil || want.Check(answer) != nil {
		t.Errorf("the contact sheet does not show the new answer (error %v)", err)
	}
}

func TestTheTwoVolumesShareNoPicture(t *testing.T) {
	fixture.Long(t)
	files := map[string]string{}
	for _, name := range []string{"volume-1.yaml", "volume-2.yaml", "introduction.md", "about.md"} {
		text, err := os.ReadFile("../../../examples/books/" + name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = string(text)
	}
	p, warnings := inMemory(files)
	pictures, titles := map[string]bool{}, map[string]bool{}
	for _, recipe := range []string{"volume-1.yaml", "volume-2.yaml"} {
		book := makeAndKeep(t, p, recipe)
		for _, numbered := range book.Puzzles {
			pictures[numbered.Puzzle.Metadata().Picture], titles[numbered.Puzzle.Metadata().Title] = true, true
		}
		for i := range book.Pages() {
			if page := pagetest.Read(t, svgOf(t, book.Document, i)); slices.ContainsFunc(page.Texts, func(text pagetest.Text) bool { return text.Size < 16 }) {
				t.Errorf("%s: page %d has text under 16 pt", recipe, i+1)
			}
		}
		if len(book.Puzzles) != 150 || book.Cover == nil {
			t.Errorf("%s has %d puzzles, and the cover %v", recipe, len(book.Puzzles), book.Cover)
		}
	}
	if len(pictures) != 300 || len(titles) != 300 {
		t.Errorf("there are %d pictures and %d titles; the warnings are %q", len(pictures), len(titles), *warnings)
	}
}
