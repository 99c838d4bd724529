package book_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/book"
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
- {title: A, kind: nonogram, count: 12, size: 8, seed: 3, theme: random}
- {title: B, kind: nonogram, count: 12, size: 8, seed: 3, theme: random}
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
	sections := `
- {title: A, kind: nonogram, count: 3, size: 20, theme: "fox, pear, trophy"}
- {title: B, kind: nonogram, count: 2, size: 15, theme: "fox, pear, trophy"}`
	_, err := makeBook(t, sections, book.Options{}, nil)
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

func TestRangesMixesAndAbstractPictures(t *testing.T) {
	made, err := makeBook(t, `
- {kind: nonogram, size: 5-7, count: 6}
- {kind: knight, size: 5-8, count: 2, closed: true, difficulty: easy}
- {kind: mixed, size: 5-6, count: 5, theme: random}`, book.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, p := range made.Puzzles() {
		width, _ := p.Size()
		got = append(got, fmt.Sprint(p.Kind()[:1], width))
	}
	mix := regexp.MustCompile(`\d`).ReplaceAllString(strings.Join(got[8:], ""), "")
	if slices.Sort(got[:8]); strings.Join(got[:8], "") != "k6k8n5n5n6n6n7n7" || mix != "nknkn" {
		t.Errorf("got %v", got)
	}
	if len(made.Warnings) != 1 || !strings.Contains(made.Warnings[0], "line 4: with no theme or image the pictures are abstract") {
		t.Errorf("the warnings are %q", made.Warnings)
	}
}

func TestAFewRefusedPuzzlesAreMadeAgain(t *testing.T) {
	calls := 0
	everyThird := func(puzzle.Puzzle) error {
		if calls++; calls%3 == 0 {
			return errors.New("refused")
		}
		return nil
	}
	made, err := makeBook(t, "\n- {kind: knight, size: 5, count: 5}", book.Options{Check: everyThird}, nil)
	if err != nil || len(made.Puzzles()) != 5 || len(made.Warnings) != 1 || !strings.Contains(made.Warnings[0], "2 puzzles did not fit") {
		t.Errorf("got %+v, %v", made, err)
	}
}

func TestAColourBookHasAColourLesson(t *testing.T) {
	for colors, want := range map[string]bool{"": false, ", colors: 3": true} {
		made, err := makeBook(t, "\n- {kind: nonogram, size: 6"+colors+"}", book.Options{}, nil)
		if err != nil || made.Lessons[0].Puzzle.(*puzzle.Nonogram).Palette.Colored() != want {
			t.Errorf("%q: error %v, or the wrong lesson", colors, err)
		}
	}
}

func TestHintsAreTrueAndComeWhereItIsHard(t *testing.T) {
	made, err := makeBook(t, `
- {kind: nonogram, size: 12, count: 6, difficulty: medium}
- {kind: nonogram, size: 10, count: 3, colors: 2}
- {kind: nonogram, size: 10, count: 3, difficulty: expert}
- {kind: knight, size: 6, count: 3, difficulty: medium}`, book.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range made.Sections {
		for _, e := range section.Entries {
			for _, hint := range e.Steps {
				checkHint(t, e.Puzzle, hint.Text)
			}
			hardest := slices.ContainsFunc(e.Steps, func(s puzzle.Step) bool { return s.Logic == e.Grade.Logic })
			plain := slices.Contains([]string{"exact-fit", "empty-line", "complete", "neighbour"}, e.Steps[0].Rule)
			if len(e.Steps) > 3 || e.Puzzle.Kind() == puzzle.KindNonogram && (!hardest || plain) {
				t.Errorf("a puzzle that needs %v logic has the hints %v", e.Grade.Logic, e.Steps)
			}
		}
	}
}

// checkHint holds the words of a hint to the solution.
func checkHint(t *testing.T, p puzzle.Puzzle, text string) {
	t.Helper()
	var number, row, col int
	if k, ok := p.(*puzzle.Knight); ok {
		if n, _ := fmt.Sscanf(text, "Write %d in row %d, column %d.", &number, &row, &col); n != 3 || k.Solution.At(row-1, col-1) != number {
			t.Errorf("%q is false", text)
		}
		return
	}
	parts := regexp.MustCompile(`^In (row|column) (\d+), (fill|cross out|make) \w+ (\d+)–?(\d*)(?: colour (.))?\.$`).FindStringSubmatch(text)
	if parts == nil {
		t.Fatalf("%q is no hint", text)
	}
	line, _ := strconv.Atoi(parts[2])
	from, _ := strconv.Atoi(parts[4])
	to, _ := strconv.Atoi(parts[5])
	want, rows := map[string]string{"fill": "X", "cross out": ".", "make": parts[6]}[parts[3]], p.Lines(p.Answer())
	for at := from; at <= max(from, to); at++ {
		if row, col = line, at; parts[1] == "column" {
			row, col = at, line
		}
		if rows[row-1][col-1:col] != want {
			t.Errorf("%q is false", text)
		}
	}
}

func TestLessonsShowMoreThanTheObvious(t *testing.T) {
	for _, colors := range []string{"", ", colors: 3"} {
		made, err := makeBook(t, "\n- {kind: nonogram, size: 6"+colors+"}", book.Options{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		for i, rule := range []string{"overlap", "route"} {
			if !slices.ContainsFunc(made.Lessons[i].Steps[:5], func(s puzzle.Step) bool { return s.Rule == rule }) {
				t.Errorf("%q: no early step shows the rule %s", colors, rule)
			}
		}
	}
}
