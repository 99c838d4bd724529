package render

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

var update = flag.Bool("update", false, "rewrite the pages in testdata/golden")

// goldenEntries are written out, so that no change to a generator or a solver moves the pages.
func goldenEntries() []Entry {
	flag := fixture.Nonogram("baaa.", "baaaa", "b....", "b....")
	flag.Palette.Inks[0].Color, flag.Palette.Inks[1].Color = canvas.RGB(0xcc2222), canvas.RGB(0x224499)
	flag.Title = "Flag"
	knight := &puzzle.Knight{
		Board:    fixture.Board("1 . . 10", ". 9 . .", ". . 11 ."),
		Solution: fixture.Board("1 4 7 10", "12 9 2 5", "3 6 11 8"),
	}
	return []Entry{
		{Puzzle: heart().WithMetadata(puzzle.Meta{Title: "Heart", Author: "The art room"}), Difficulty: puzzle.Easy, Hints: []puzzle.Step{{Text: "Begin with row 2."}}},
		{Puzzle: flag, Difficulty: puzzle.Medium},
		{Puzzle: knight, Difficulty: puzzle.Hard},
	}
}

// TestGoldenPages shows any change to the look of a page. If it is meant, run
// go test ./render -run Golden -update, and look at the files before committing them.
func TestGoldenPages(t *testing.T) {
	sheet := must(NewSheet(t.Context(), Sheet{Entries: goldenEntries(), Footer: "Seed 1"}))
	book := must(NewBook(t.Context(), Book{
		Title: "Golden Pages", Author: "The puzzle club", Paper: must(ParsePaper("6x9")),
		Sections: []Section{{Title: "Three kinds", Entries: goldenEntries()}},
	}))
	puzzles, answers := checkNumbered(t, readPages(t, book), goldenEntries())
	for name, got := range map[string][]byte{
		"sheet": svgOf(t, sheet, 0), "sheet-answers": svgOf(t, sheet, 1),
		"book-copyright": svgOf(t, book, 1), "book-puzzles": svgOf(t, book, puzzles[0].page-1), "book-answers": svgOf(t, book, answers[0].page-1),
	} {
		path := filepath.Join("testdata", "golden", name+".svg")
		if *update {
			if err := os.WriteFile(path, got, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		want := bytes.Split(bytes.ReplaceAll(must(os.ReadFile(path)), []byte("\r"), nil), []byte("\n"))
		for i, line := range bytes.Split(got, []byte("\n")) {
			if i >= len(want) || !bytes.Equal(line, want[i]) {
				t.Errorf("%s differs at line %d, which is now\n%s\nIf that is meant, run with -update.", path, i+1, line)
				break
			}
		}
	}
}
