package format_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func TestRecipeKnowsItsLines(t *testing.T) {
	text := "# A book\n---\ntitle: Cats\npaper: a4\nsections:\n  - title: One\n    files: cat.non\n"
	recipe, err := format.ReadRecipe(strings.NewReader(text), "book.yaml")
	if err != nil {
		t.Fatal(err)
	}
	section := recipe.Sections[0]
	if got := [3]int{recipe.Line("paper"), section.Line("files"), section.Line("size")}; got != [3]int{4, 7, 6} {
		t.Errorf("lines %v", got)
	}
	if err := section.ErrorAt("files", fs.ErrNotExist); !errors.Is(err, fs.ErrNotExist) || err.Error() != "book.yaml: line 7: file does not exist" {
		t.Error(err)
	}
}

func TestBadRecipes(t *testing.T) {
	const start = "title: Cats\nsections:\n  - title: One\n    "
	for text, want := range map[string]string{
		"":                                   "the recipe is empty",
		aliasNest:                            "aliases",
		"title: Cats\n":                      "needs sections",
		"sections: [{kind: knight}]\n":       "needs a title",
		"title: Cats\nauthr: Ann\n":          `line 2: unknown key "authr": did you mean author?`,
		"version: 3\nnew: key\n":             "newer",
		"title: [a]\n":                       "one value",
		"title: Cats: a book\n":              "put quotes",
		"title: Cats\nsections: [one]\n":     "a section must be a set of keys",
		"title: Cats\n---\ntitle: Dogs\n":    "line 2: a recipe is one document",
		start + "count: 3":                   "line 3: the section has no puzzles",
		start + "dificulty: easy":            `line 4: unknown key "dificulty": did you mean difficulty?`,
		start + "count: 1.5":                 `line 4: count is "1.5"`,
		start + "count: 2000000000":          "from 1 to 10000",
		start + "size: 2000000000":           "line 4: the size",
		start + "density: NaN":               "above 0",
		start + "repair: magic":              "pixels, givens or none",
		start + "files: []":                  "must list",
		start + "files: a\n    count: 3":     "line 5: count does not go with files",
		start + "theme: a\n    size: 501":    "from 1 to 500",
		start + "image: a\n    text: b":      "text does not go with image",
		start + "board: a\n    size: 8":      "size does not go with board",
		start + "kind: knight\n    text: b":  "line 5: text is for nonograms",
		start + "theme: a\n    closed: true": "closed is for knight puzzles",

		start + "size: 20-15":                     "line 4: \"20-15\" is not a range",
		start + "size: 5x5-9":                     "not a range",
		start + "kind: nonogram\n    size: 5-501": "from 1 to 500",
		"title: Cats\ncover:\n  colour: red":      "line 3: unknown key \"colour\": did you mean color?",
		"title: Cats\ncover:\n  color: #204060":   "line 3: color has no value",
		"title: Cats\ncover: {color: blueish}":    "line 2: ",
		"title: Cats\ncover: front.jpg":           "line 2: the cover must be",

		start + "minimal: true\n    difficulty: easy":   "difficulty does not go with minimal",
		start + "kind: knight\n    difficulty: extreme": "cannot be asked for",
	} {
		_, err := format.ReadRecipe(strings.NewReader(text), "in")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q\n got %v\nwant %s", text, err, want)
			continue
		}
		checkTidy(t, err)
	}
}

func TestParseSize(t *testing.T) {
	for _, text := range []string{"20x15", "20X15", "20×15", " 20 x 15 ", "020x015"} {
		if width, height, oneNumber, err := format.ParseSize(text); width != 20 || height != 15 || oneNumber || err != nil {
			t.Errorf("%q: %d, %d, %v, %v", text, width, height, oneNumber, err)
		}
	}
	if width, height, oneNumber, err := format.ParseSize("8"); width != 8 || height != 8 || !oneNumber || err != nil {
		t.Errorf("8: %d, %d, %v, %v", width, height, oneNumber, err)
	}
	for _, text := range []string{"", "0", "-5", "1.5", "5x", "x5", "5x5x5", "0x10", "5001", "99999999999999999999"} {
		if _, _, _, err := format.ParseSize(text); err == nil {
			t.Errorf("%q is a size", text)
		}
	}
}

func TestRecipeForAPublisher(t *testing.T) {
	recipe, err := format.ReadRecipe(strings.NewReader(`title: Evening Puzzles
large_print: true
isbn: 9798123456781
keep: two.yaml
avoid: one.yaml
front: [a.md, b.md]
cover: {blurb: Find them., color: "#204060"}
colophon: false
sections:
  - {kind: nonogram, size: 15 – 20, per_page: 1}`), "in")
	if err != nil {
		t.Fatal(err)
	}
	s, cover := recipe.Sections[0], recipe.Cover
	got := fmt.Sprintln(recipe.LargePrint, recipe.ISBN, recipe.Keep, recipe.Avoid, recipe.Front, recipe.NoColophon, cover.Blurb, cover.Color, cover.NoLettering, s.Width, s.Largest, s.PerPage)
	if want := "true 9798123456781 two.yaml [one.yaml] [a.md b.md] true Find them. {32 64 96 255} false 15 20 1\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
	for cover, wanted := range map[string]bool{"": true, "{}": true, "yes": true, "false": false} {
		recipe, err := format.ReadRecipe(strings.NewReader("title: T\nsections: [{kind: knight}]\ncover: "+cover), "in")
		if err != nil || (recipe.Cover != nil) != wanted {
			t.Errorf("cover: %s gave %v", cover, err)
		}
	}
}
