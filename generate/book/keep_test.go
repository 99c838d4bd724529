package book_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/book"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

const (
	shapes  = "\n- {title: Shapes, kind: nonogram, theme: random, size: 6-8, count: 4}"
	food    = "\n- {title: Food, kind: nonogram, theme: food, size: 16, count: 3}"
	knights = "\n- {title: Knights, kind: knight, size: 5, count: 2}"
	keep    = "\nkeep: kept.yaml"
)

func fileOf(t *testing.T, puzzles []puzzle.Puzzle) string {
	t.Helper()
	var file bytes.Buffer
	w := format.NewWriter(&file, format.YAML)
	for _, p := range puzzles {
		if err := w.Write(p); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// remake makes a book beside a kept file, with a seed that would make all its puzzles afresh.
func remake(t *testing.T, sections string, kept []puzzle.Puzzle, replace ...int) *book.Book {
	t.Helper()
	files := map[string]string{"mine.txt": "XXX\nX..\n"}
	if kept != nil {
		files["kept.yaml"] = fileOf(t, kept)
	}
	made, err := makeBook(t, sections+keep, book.Options{Seed: uint64(len(files["kept.yaml"])), Replace: replace}, files)
	if err != nil {
		t.Fatal(err)
	}
	return made
}

// origins writes for each puzzle its letter among the earlier ones, or + if it is new.
func origins(made *book.Book, earlier []puzzle.Puzzle) (text string) {
	for _, p := range made.Puzzles() {
		at := slices.IndexFunc(earlier, func(other puzzle.Puzzle) bool { return other.Fingerprint() == p.Fingerprint() })
		text += string("+abcdefghijklmnop"[at+1])
	}
	return text
}

func TestKeptPuzzlesSurviveChangesToTheRecipe(t *testing.T) {
	first := remake(t, shapes+food+knights, nil).Puzzles()
	for _, c := range []struct{ change, sections, want, warning string }{
		{"nothing", shapes + food + knights, "abcdefghi", ""},
		{"moved", knights + shapes + food, "hiabcdefg", ""},
		{"renamed", shapes + strings.Replace(food, "Food", "Lunch, per_page: 1", 1) + knights, "abcdefghi", ""},
		{"added", "\n- {files: mine.txt}" + shapes + food + knights, "+abcdefghi", ""},
		{"added alike", strings.Replace(food, "Food", "More", 1) + shapes + food + knights, "+++abcdefghi", ""},
		{"changed", strings.Replace(shapes, "6-8", "9", 1) + food + knights, "++++efghi", `"Shapes" has changed`},
		{"removed", shapes + knights, "abcdhi", `"Food" has changed or gone`},
		{"fewer", shapes + strings.Replace(food, "3", "2", 1) + knights, "abcdefhi", "count is lower"},
	} {
		made := remake(t, c.sections, first)
		warnings := strings.Join(made.Warnings, "\n")
		if got := origins(made, first); got != c.want || made.Kept != len(strings.ReplaceAll(got, "+", "")) || !strings.Contains(warnings, c.warning) || c.warning == "" && warnings != "" {
			t.Errorf("%s: got %s with %d kept, want %s; warnings: %s", c.change, got, made.Kept, c.want, warnings)
		}
	}
	more := origins(remake(t, shapes+strings.Replace(food, "3", "5", 1)+knights, first), first)
	if strings.ReplaceAll(more, "+", "") != "abcdefghi" || strings.Count(more[4:9], "+") != 2 {
		t.Errorf("a higher count gave %s", more)
	}
}

func TestTheKeptFileMayBeEdited(t *testing.T) {
	first := remake(t, shapes+knights, nil).Puzzles()
	pasted := puzzle.NewNonogram(&puzzle.Grid{Width: 2, Height: 2, Cells: []puzzle.Cell{1, 1, 1, 0}}, puzzle.Palette{})
	all := append(slices.Clone(first), pasted)
	unlabelled := make([]puzzle.Puzzle, 5)
	for i := range unlabelled {
		unlabelled[i] = first[i].WithMetadata(puzzle.Meta{})
	}
	for want, kept := range map[string][]puzzle.Puzzle{
		"dcbafe":  {first[3], first[2], first[1], first[0], first[5], first[4]},
		"abgcdef": slices.Insert(slices.Clone(first), 2, puzzle.Puzzle(pasted)),
		"abcd++":  first[:4],
		"abcde+":  append(slices.Clone(first[:5]), first[4]),
	} {
		if got := origins(remake(t, shapes+knights, kept), all); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := origins(remake(t, shapes+knights, unlabelled), all); strings.Replace(got, "+", "", 1) != "abcde" {
		t.Errorf("a file that no book wrote gave %s", got)
	}
	meta := first[0].Metadata()
	meta.Difficulty = puzzle.Extreme
	first[0] = all[0].WithMetadata(meta)
	if made := remake(t, shapes+knights, first); made.Sections[0].Entries[0].Grade.Difficulty != puzzle.Extreme || len(made.Warnings) != 1 {
		t.Errorf("the stated grade was not printed with one warning: %q", made.Warnings)
	}
}

func TestAKeptFileThatIsWrongIsRefused(t *testing.T) {
	good := fileOf(t, remake(t, knights, nil).Puzzles())
	for want, kept := range map[string]string{
		"left as it is":    good + "---\nrows: [[1]\n",
		"kept.yaml":        "",
		"#3: multiple":     good + "---\nrows: [[1], [1]]\ncolumns: [[1], [1]]\n",
		"not as the book":  strings.Replace(good, "(count", "(total", 1),
		"another book's":   fileOf(t, remake(t, shapes, nil).Puzzles()),
		"ask for 2: raise": strings.Repeat("---\nsolution: |\n  XX\n", 3),
	} {
		if _, err := makeBook(t, knights+keep, book.Options{}, map[string]string{"kept.yaml": kept}); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "r.yaml: line 5") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestReplacingSwapsJustThoseNamed(t *testing.T) {
	const mixed = "\n- {title: Mixed, kind: mixed, count: 2}"
	first := remake(t, shapes+food+mixed, nil).Puzzles()
	made := remake(t, shapes+food+mixed, first, 9, 2, 6, 6)
	if got := origins(made, first); got != "a+cde+gh+" || made.Kept != 6 {
		t.Fatalf("got %s, with %d kept", got, made.Kept)
	}
	for i, p := range made.Puzzles() {
		width, height := p.Size()
		if oldWidth, oldHeight := first[i].Size(); p.Kind() != first[i].Kind() || i < 4 && (width != oldWidth || height != oldHeight) {
			t.Errorf("puzzle %d is now a %s of %dx%d", i+1, p.Kind(), width, height)
		}
	}
	if got, want := remake(t, shapes+food+mixed, made.Puzzles(), 6).Puzzles()[5].Metadata().Replaces, first[5].Metadata().Picture+" "+made.Puzzles()[5].Metadata().Picture; got != want {
		t.Errorf("the pictures turned down are %q, want %q", got, want)
	}
}

func TestAPictureTurnedDownDoesNotComeBack(t *testing.T) {
	const three = "\n- {kind: nonogram, theme: 'cat,dog,fish', size: 15, count: 1}"
	kept, seen := remake(t, three, nil).Puzzles(), map[string]bool{}
	for range 60 {
		if seen[kept[0].Metadata().Picture] {
			t.Fatalf("%s came back", kept[0].Metadata().Title)
		}
		seen[kept[0].Metadata().Picture] = true
		made, err := makeBook(t, three+keep, book.Options{Replace: []int{1}}, map[string]string{"kept.yaml": fileOf(t, kept)})
		if err != nil && len(seen) >= 3 && strings.Contains(err.Error(), "no picture left") {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		kept = made.Puzzles()
	}
	t.Error("the pictures never ran out")
}

func TestKeptPuzzlesGiveWayToAvoid(t *testing.T) {
	first := remake(t, food, nil).Puzzles()
	made, err := makeBook(t, food+keep+"\navoid: other.yaml", book.Options{}, map[string]string{"kept.yaml": fileOf(t, first), "other.yaml": fileOf(t, first[1:2])})
	if err != nil || origins(made, first) != "a+c" {
		t.Errorf("got %v", err)
	}
}

// A change to this digest would make every kept file's sections afresh.
func TestSectionsKeepTheirDigest(t *testing.T) {
	made := remake(t, shapes+"\n- {kind: knight, size: 6, closed: true, difficulty: easy, seed: 3}\n- {title: Mine, files: mine.txt}", nil).Puzzles()
	for i, want := range map[int]string{0: "1. Shapes (count 4, settings 2981df71)", 4: "2.  (count 0, settings d2fc86d2)", 5: "3. Mine (count 0, settings ef9a8428)"} {
		if got := made[i].Metadata().Section; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAChangedGameIDReplacesItsKeptPuzzle(t *testing.T) {
	const before, after = "\n- {title: Mine, files: '2x2:2/1/2/1'}", "\n- {title: Mine, files: '2x2:2/2/2/2'}"
	first := remake(t, before, nil).Puzzles()
	for sections, want := range map[string]string{before: "a", after: "+"} {
		if got := origins(remake(t, sections, first), first); got != want {
			t.Errorf("%s: got %s, want %s", sections, got, want)
		}
	}
}
