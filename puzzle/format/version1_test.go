package format_test

import (
	"encoding/json"
	"image/color"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// The files in testdata/v1 are a promise: every release must read them as these
// tests say. Add to them, but do not change them.

func TestVersion1Puzzles(t *testing.T) {
	plain := fixture.Nonogram("XX.X", "....", ".XXX")
	plain.Givens = fixture.Grid("X???", "????", ".???")
	plain.Meta = puzzle.Meta{
		Title: "A flag", Description: "It flies: left to right", Author: "The Puzzle Club", Copyright: "© 2026 The Puzzle Club",
		License: "CC0-1.0", Source: "Club newsletter", ID: "007", Seed: new(uint64(math.MaxUint64)), Index: 3, Difficulty: puzzle.Easy,
	}
	colour := fixture.Nonogram("abb")
	colour.Palette = puzzle.Palette{
		Inks:       []puzzle.Ink{{Letter: 'r', Color: color.RGBA{R: 0xcc, A: 0xff}}, {Letter: 'b', Color: color.RGBA{B: 0xcc, A: 0xff}}},
		Background: color.RGBA{R: 0xff, G: 0xff, B: 0xf0, A: 0xff},
	}
	knight := &puzzle.Knight{
		Closed: true, Board: fixture.Board("1 . .", ". x 2", ". . ."), Solution: fixture.Board("1 4 7", "6 x 2", "3 8 5"),
		Letters: strings.Split("K G S T  N I ! H", " "),
	}
	for _, path := range []string{"testdata/v1/puzzles.yaml", "testdata/v1/puzzles.json"} {
		got, err := format.ReadFile(path)
		if err != nil || len(got) != 3 {
			t.Fatalf("%s: %d puzzles, %v", path, len(got), err)
		}
		for i, want := range []puzzle.Puzzle{plain, colour, knight} {
			if whole(got[i]) != whole(want) {
				t.Errorf("%s: got\n%s\nwant\n%s", path, whole(got[i]), whole(want))
			}
		}
	}
}

func readText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// spellRecipe gives the exported fields, without the line numbers.
func spellRecipe(t *testing.T, recipe *format.Recipe) string {
	t.Helper()
	text, err := json.Marshal(recipe)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestVersion1Recipes(t *testing.T) {
	const nonogram, knight = puzzle.KindNonogram, puzzle.KindKnight
	for path, want := range map[string]*format.Recipe{
		"recipe-least.yaml": {Title: "1001", Sections: []format.Section{{Kind: nonogram, Theme: "food"}}},
		"recipe-every-key.yaml": {
			Title: "Żółw & <Friends>", Subtitle: "Puzzles for a rainy day", Author: "The Puzzle Club", Copyright: "© 2026 The Puzzle Club",
			Paper: "8.5x11in", Font: "fonts/book.ttf", Seed: new(uint64(math.MaxUint64)), Hints: true, PerPage: 2,
			Sections: []format.Section{
				{Title: "Animals", Kind: nonogram, Count: 12, Width: 20, Height: 15, Difficulty: puzzle.Medium, Theme: "animals", Colors: 4,
					Repair: "givens", Seed: new(uint64(10))},
				{Title: "Shapes", Kind: nonogram, Width: 15, Height: 15, OneNumber: true, Density: 0.45},
				{Title: "Photos", Kind: nonogram, Image: "photos"},
				{Title: "Words", Kind: nonogram, Text: "Hello"},
				{Title: "Knights", Kind: knight, Board: "cross.txt", Closed: true, Minimal: true, Symmetric: true, Message: "Look before you leap"},
				{Title: "One file", Files: []string{"cat.non"}},
				{Title: "Several files", Files: []string{"tours", "more/a.txt"}, Closed: true},
			},
		},
	} {
		text := strings.ReplaceAll(readText(t, "testdata/v1/"+path), "\r", "")
		for _, way := range append(resavings(), resaving{name: "as it is", change: strings.Clone}) {
			got, err := format.ReadRecipe(strings.NewReader(way.change(text)), path)
			if err != nil {
				t.Fatalf("%s: %v", way.name, err)
			}
			gotText, wantText := spellRecipe(t, got), spellRecipe(t, want)
			if gotText != wantText && !(way.name == "upper case" && strings.EqualFold(gotText, wantText)) {
				t.Errorf("%s, %s: got\n%s\nwant\n%s", path, way.name, gotText, wantText)
			}
		}
	}
}
