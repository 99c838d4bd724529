package format_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func corpusFiles(t *testing.T, patterns ...string) []string {
	t.Helper()
	var paths []string
	for _, pattern := range patterns {
		found, _ := filepath.Glob(fixture.Corpus(t, pattern))
		if len(found) == 0 {
			t.Fatalf("the corpus has no %s", pattern)
		}
		paths = append(paths, found...)
	}
	return slices.DeleteFunc(paths, func(path string) bool { return !format.IsPuzzlePath(path) })
}

func TestCorpusIsRead(t *testing.T) {
	refused := map[string]string{"blob.g": "triangular", "test_bw_plain.pbm": "640x400", "test_bw_raw.pbm": "640x400"}
	for _, path := range corpusFiles(t, "formats/*", "formats/skid/*", "cases/*", "nonograms/*/*", "knights/*/*") {
		puzzles, err := format.ReadFile(path)
		if want, ok := refused[filepath.Base(path)]; ok || err != nil {
			if !ok || err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: %v", path, err)
			}
			continue
		}
		if byContent, err := read(readText(t, path), ""); tasks(byContent) != tasks(puzzles) {
			t.Errorf("%s reads differently by content: %v", path, err)
		}
		for _, p := range puzzles {
			if !isSolvable(p) && filepath.Base(path) != "totals-differ.non" {
				t.Errorf("%s: the totals differ", path)
			}
			if p.Answer() != nil && p.Check(p.Answer()) != nil {
				t.Errorf("%s: %v", path, p.Check(p.Answer()))
			}
		}
	}
}

func TestCorpusOfShapesGivesItsAnswers(t *testing.T) {
	tour := "knight 5 2 7 10 / 12 9 4 1 / 3 6 11 8"
	for _, row := range strings.Split(strings.TrimSpace(readText(t, fixture.Corpus(t, "reading/answers.tsv"))), "\n")[1:] {
		fields := append(strings.Split(row, "\t"), "")
		name, answer, mayBeRefused, note := fields[0], fields[1], fields[2] == "yes", fields[3]
		puzzles, warnings, err := readNamed(readText(t, fixture.Corpus(t, "reading", name)), name)
		if err != nil {
			if !mayBeRefused {
				t.Error(err)
			}
			continue
		}
		var ok bool
		switch got := tasks(puzzles); answer {
		case "tour of 12":
			ok = got == tour
		case "multiple":
			ok = got == "knight . . . . . / . . . . . / . . 1 . . / . . . . . / . . . . ."
		case "two inks":
			n, isNonogram := puzzles[0].(*puzzle.Nonogram)
			ok = isNonogram && len(n.Palette.Inks) == 2 && isSolvable(n)
		case "guess":
			ok = strings.Contains(warnings, "--transpose")
		case "warning":
			ok = strings.Contains(warnings, "saved")
		default:
			ok = got == task(fixture.Nonogram(strings.Split(answer, "/")...))
		}
		meta := puzzles[0].Metadata()
		if !ok || strings.Contains(note, "=") && note != "title="+meta.Title && note != "author="+meta.Author {
			t.Errorf("%s is not %s (%s): %s", name, answer, note, whole(puzzles[0]))
		}
	}
}

func TestCorpusHasOnePuzzleInManyFormats(t *testing.T) {
	want := task(readOne(t, readText(t, fixture.Corpus(t, "formats/db-webpbn-21.non")), ""))
	for _, path := range corpusFiles(t, "formats/skid/*") {
		if puzzles, err := format.ReadFile(path); tasks(puzzles) != want {
			t.Errorf("%s: %s, %v", path, tasks(puzzles), err)
		}
	}
}

func TestCorpusLinksAreWrittenAsTheirProgramsDo(t *testing.T) {
	for _, path := range corpusFiles(t, "formats/*.id", "formats/*.url") {
		f, _ := format.ForPath(path)
		text := readText(t, path)
		if got := write(t, f, readOne(t, text, f)); strings.TrimSpace(got) != strings.TrimSpace(text) {
			t.Errorf("%s: %s", path, got)
		}
	}
}

func TestCorpusSavedAgain(t *testing.T) {
	for _, path := range corpusFiles(t, "formats/*", "formats/skid/*", "cases/*", "knights/published/*") {
		f, _ := format.ForPath(path)
		puzzles, err := format.ReadFile(path)
		text := strings.ReplaceAll(readText(t, path), "\r", "")
		for _, way := range resavings() {
			if err == nil && f != format.PBM && !slices.Contains(way.except, f) {
				checkReads(t, way.change(text), f, tasks(puzzles))
			}
		}
	}
}

// TestPbnsolveAgrees has Jan Wolter's solver load what we write. It must find
// the very picture for a puzzle that our brute force finds unique, and several solutions otherwise.
func TestPbnsolveAgrees(t *testing.T) {
	pbnsolve := os.Getenv("PUZZLEPRESS_PBNSOLVE")
	if pbnsolve == "" {
		t.Skip("PUZZLEPRESS_PBNSOLVE is not set")
	}
	for round := range 40 {
		random := rng.New(7, round)
		n := fixture.RandomNonogram(random, 4, 3, 1, 0.4)
		if round%4 == 0 {
			n = fixture.RandomNonogram(random, 3, 2, 3, 0.7)
		}
		n.Meta = randomMeta(random)
		want := "multiple"
		if countByBruteForce(n) == 1 {
			want = "unique"
		}
		for _, f := range []format.Format{format.XML, format.Non, format.Olsak, format.Nin, format.MK, format.CWD, format.PBM} {
			if f.Check(n) != nil || f == format.Non && n.Palette.Colored() { // it reads no colour in .non
				continue
			}
			path := filepath.Join(t.TempDir(), "puzzle"+f.Ending())
			if err := os.WriteFile(path, []byte(write(t, f, n)), 0o600); err != nil {
				t.Fatal(err)
			}
			out, _ := exec.Command(pbnsolve, "-u", path).CombinedOutput()
			picture := strings.Join(n.Lines(n.Solution), "\n")
			if !strings.Contains(strings.ToLower(string(out)), want) || want == "unique" && !strings.Contains(string(out), picture) {
				t.Errorf("%s: want %s, got\n%s\nfor\n%s", f, want, out, write(t, f, n))
			}
		}
	}
}

func countByBruteForce(n *puzzle.Nonogram) (solutions int) {
	grid := n.Solution.Clone()
	var fill func(cell int)
	fill = func(cell int) {
		if cell == len(grid.Cells) {
			if n.Check(grid) == nil {
				solutions++
			}
			return
		}
		for value := range n.Palette.InkCount() + 1 {
			grid.Cells[cell] = puzzle.Cell(value)
			fill(cell + 1)
		}
	}
	fill(0)
	return solutions
}
