package book_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/book"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/verify"
)

// makeBook makes the sections of a recipe, which start on its line 4, beside some files.
func makeBook(t *testing.T, sections string, options book.Options, files map[string]string) (*book.Book, error) {
	t.Helper()
	options.Dir = t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(options.Dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	recipe, err := format.ReadRecipe(strings.NewReader("title: T\nhints: true\nsections:"+sections), "r.yaml")
	if err != nil {
		t.Fatal(err)
	}
	plan, err := book.Prepare(recipe, options)
	if err != nil {
		return nil, err
	}
	return plan.Make(t.Context())
}

func TestABookRisesAndNeverRepeats(t *testing.T) {
	// The first two sections have one seed, and the next two share a small theme.
	const sections = `
- {title: A, kind: nonogram, count: 12, size: 8, seed: 3}
- {title: B, kind: nonogram, count: 12, size: 8, seed: 3}
- {title: C, kind: nonogram, count: 9, size: 14, theme: sports}
- {title: D, kind: nonogram, count: 9, size: 15, theme: sports}
- {title: E, kind: knight, count: 4, size: 5}`
	made, err := makeBook(t, sections, book.Options{Seed: 1, Jobs: 1}, nil)
	if err != nil {
		t.Fatal(err)
	}
	fingerprints, titles := map[puzzle.Fingerprint]bool{}, map[string]bool{}
	for _, section := range made.Sections {
		if !slices.IsSortedFunc(section.Entries, func(a, b book.Entry) int { return int(a.Grade.Difficulty - b.Grade.Difficulty) }) {
			t.Errorf("section %s does not rise", section.Title)
		}
		for _, entry := range section.Entries {
			fingerprints[entry.Puzzle.Fingerprint()], titles[entry.Puzzle.Metadata().Title] = true, true
			if err := entry.Puzzle.Check(entry.Puzzle.Answer()); err != nil || len(entry.Steps) == 0 {
				t.Errorf("section %s: %d hints, and %v", section.Title, len(entry.Steps), err)
			}
		}
	}
	delete(titles, "")
	if len(fingerprints) != 46 || len(titles) != 18 {
		t.Errorf("%d different puzzles and %d different pictures, want 46 and 18", len(fingerprints), len(titles))
	}
	if again, err := makeBook(t, sections, book.Options{Seed: 1, Jobs: 3}, nil); err != nil || !reflect.DeepEqual(made, again) {
		t.Errorf("three jobs made another book (error %v)", err)
	}
}

func TestEveryKindHasALesson(t *testing.T) {
	made, err := makeBook(t, "\n- {title: A, kind: nonogram, size: 5}", book.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range puzzle.Kinds() {
		if !slices.ContainsFunc(made.Lessons, func(e book.Entry) bool { return e.Puzzle.Kind() == kind && len(e.Steps) > 2 }) {
			t.Errorf("there is no lesson for %s", kind)
		}
	}
}

func TestAMirroredFileIsLeftOut(t *testing.T) {
	made, err := makeBook(t, "\n- {title: A, files: [.]}", book.Options{}, map[string]string{"a.txt": "XX\nX.\n", "b.txt": "XX\n.X\n"})
	if err != nil || len(made.Sections[0].Entries) != 1 || len(made.Warnings) != 1 || !strings.Contains(made.Warnings[0], "b.txt repeats") {
		t.Errorf("got %+v, %v", made, err)
	}
}

func TestEveryUnfairFileIsNamed(t *testing.T) {
	_, err := makeBook(t, "\n- {title: A, files: [.]}", book.Options{}, map[string]string{"a.txt": "X.\n.X\n", "b.txt": "1 2\n. .\n"})
	if _, ok := errors.AsType[*verify.UnsoundError](err); !ok ||
		!strings.Contains(err.Error(), "a.txt: multiple") || !strings.Contains(err.Error(), "b.txt: none") {
		t.Errorf("got %v", err)
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	refuse := book.Options{Check: func(puzzle.Puzzle) error { return errors.New("refused") }}
	for section, want := range map[string]string{
		"kind: nonogram\n  theme: dragons":               "line 6: ",
		"kind: nonogram\n  image: gone.png":              "line 6: ",
		"kind: nonogram\n  theme: sports\n  count: 5000": "line 7: ",
		"kind: knight\n  board: gone.txt":                "line 6: ",
		"kind: knight\n  size: 4":                        "line 4: ",
		"kind: knight\n  size: 5":                        "line 6: refused",
	} {
		if _, err := makeBook(t, "\n- title: A\n  "+section, refuse, nil); err == nil || !strings.Contains(err.Error(), "r.yaml: "+want) {
			t.Errorf("%q: got %v, want %s", section, err, want)
		}
	}
}

func TestAThemeThatIsUsedUpGivesNoShapesInstead(t *testing.T) {
	all, err := library.Pictures("sports")
	if err != nil {
		t.Fatal(err)
	}
	sections := fmt.Sprintf(`
- {title: A, kind: nonogram, count: %d, size: 20, theme: sports}
- {title: B, kind: nonogram, count: 2, size: 15, theme: sports}`, len(all))
	_, err = makeBook(t, sections, book.Options{}, nil)
	if _, ok := errors.AsType[*generate.TooFewPicturesError](err); !ok || !strings.Contains(err.Error(), "line 5: ") {
		t.Errorf("got %v, want too few pictures on line 5", err)
	}
}

func TestAWarningNamesTheLineThatItConcerns(t *testing.T) {
	// A diagonal can be drawn in any order, so repair must redraw much of it.
	const side = 16
	diagonal := fmt.Sprintf("P1 %d %d\n", side, side) + strings.Repeat("1 "+strings.Repeat("0 ", side), side-1) + "1\n"
	for section, want := range map[string]string{
		"kind: knight\n  size: 4x3\n  difficulty: expert":                      "line 7: no expert",
		"kind: nonogram\n  image: d.pbm\n  repair: pixels\n  difficulty: easy": "line 7: ",
	} {
		made, err := makeBook(t, "\n- title: A\n  "+section, book.Options{}, map[string]string{"d.pbm": diagonal})
		if err != nil {
			t.Fatal(err)
		}
		if len(made.Warnings) != 1 || !strings.Contains(made.Warnings[0], want) {
			t.Errorf("%q: got %q, want %s", section, made.Warnings, want)
		}
	}
}
