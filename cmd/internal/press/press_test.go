package press_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/verify"
)

// inMemory returns a press that has only the given files, and the warnings that it gives.
func inMemory(files map[string]string) (press.Press, *[]string) {
	memory, warnings := fstest.MapFS{}, new([]string)
	for name, text := range files {
		memory[name] = &fstest.MapFile{Data: []byte(text)}
	}
	warn := func(text string) { *warnings = append(*warnings, text) }
	return press.Press{Env: section.Env{Files: folder.Root{FS: memory}, Warn: warn}}, warnings
}

func pagesOf(t *testing.T, document *render.Document) string {
	t.Helper()
	var pages bytes.Buffer
	for i := range document.Pages() {
		if err := document.WritePage(t.Context(), &pages, i, render.PageOptions{Format: render.SVG}); err != nil {
			t.Fatal(err)
		}
	}
	return pages.String()
}

const boat = "title: Boat\nsolution: |\n  ..X..\n  ..XX.\n  XXXXX\n  .XXX.\n"

func TestASheetIsMadeFromMemory(t *testing.T) {
	p, _ := inMemory(map[string]string{"mine/boat.yaml": boat})
	document, err := p.Sheet(t.Context(), press.SheetRequest{Section: format.Section{Files: []string{"mine"}}})
	if err != nil {
		t.Fatal(err)
	}
	if pages := pagesOf(t, document); document.Pages() != 2 || !strings.Contains(pages, "Boat") {
		t.Errorf("%d pages, want the puzzle and its titled answer", document.Pages())
	}
}

func TestABookIsMadeFromMemory(t *testing.T) {
	p, _ := inMemory(map[string]string{
		"books/boat.yaml": boat,
		"books/arch.pbm":  "P1 5 4 11111 11111 11011 10001",
		"books/ring.txt":  "....\n....\n....\n",
		"books/recipe.yaml": `title: Memory
sections:
- {title: Read, files: boat.yaml}
- {title: Drawn, image: arch.pbm}
- {title: Shaped, board: ring.txt}
- {title: Mixed, kind: mixed, count: 3, theme: random}`,
	})
	book, err := p.Book(t.Context(), press.BookRequest{Recipe: "books/recipe.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	if pages := pagesOf(t, book.Document); len(book.Puzzles) != 6 || !strings.Contains(pages, "Boat") || !strings.Contains(pages, "Arch") {
		t.Errorf("%d puzzles, want 6 with the boat and the arch among them", len(book.Puzzles))
	}
}

func TestFlagsAndRecipesGetTheSameWarning(t *testing.T) {
	p, warnings := inMemory(map[string]string{"r.yaml": "title: T\nsections:\n- {title: A, theme: animals, size: 4, count: 1}"})
	asked := format.Section{Kind: puzzle.KindNonogram, Theme: "animals", Width: 4, Height: 4, OneNumber: true, Count: 1}
	if _, err := p.Sheet(t.Context(), press.SheetRequest{Section: asked}); err != nil || len(*warnings) == 0 {
		t.Fatalf("the sheet gave the warnings %q and the error %v", *warnings, err)
	}
	want := "r.yaml: line 3: " + (*warnings)[0]
	if _, err := p.Book(t.Context(), press.BookRequest{Recipe: "r.yaml"}); err != nil || !slices.Contains(*warnings, want) {
		t.Errorf("the book gave the warnings %q and the error %v, want %q", *warnings, err, want)
	}
}

func TestASheetNamesEveryUnfairFile(t *testing.T) {
	p, _ := inMemory(map[string]string{"a.txt": "X.\n.X\n", "b.yaml": boat, "c.txt": ".X\nX.\n"})
	_, err := p.Sheet(t.Context(), press.SheetRequest{Section: format.Section{Files: []string{"."}}})
	if _, unsound := errors.AsType[*verify.UnsoundError](err); !unsound || !strings.Contains(err.Error(), "a.txt") || !strings.Contains(err.Error(), "c.txt") {
		t.Errorf("got %v", err)
	}
}
