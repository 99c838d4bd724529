package format_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func FuzzYAML(f *testing.F)       { fuzzFormat(f, format.YAML) }
func FuzzJSON(f *testing.F)       { fuzzFormat(f, format.JSON) }
func FuzzNon(f *testing.F)        { fuzzFormat(f, format.Non) }
func FuzzXML(f *testing.F)        { fuzzFormat(f, format.XML) }
func FuzzOlsak(f *testing.F)      { fuzzFormat(f, format.Olsak) }
func FuzzCounted(f *testing.F)    { fuzzFormat(f, format.Nin, format.MK, format.CWD) }
func FuzzGameID(f *testing.F)     { fuzzFormat(f, format.GameID) }
func FuzzURL(f *testing.F)        { fuzzFormat(f, format.URL) }
func FuzzTournament(f *testing.F) { fuzzFormat(f, format.Tournament) }
func FuzzPBM(f *testing.F)        { fuzzFormat(f, format.PBM) }
func FuzzGrid(f *testing.F)       { fuzzFormat(f, format.Picture, format.CSV, format.Board) }
func FuzzClues(f *testing.F)      { fuzzFormat(f, format.Clues) }
func FuzzMoves(f *testing.F)      { fuzzFormat(f, format.Moves, format.Pairs) }
func FuzzPixels(f *testing.F)     { fuzzFormat(f, format.Pixels) }
func FuzzDetect(f *testing.F)     { fuzzFormat(f, "") }

// fuzzFormat checks that any bytes give valid puzzles or tidy errors, and that
// each puzzle comes through its own format and through YAML unchanged.
func fuzzFormat(f *testing.F, formats ...format.Format) {
	for _, sample := range samples() {
		for _, from := range formats {
			if from == "" || from == sample.format {
				f.Add([]byte(sample.text))
			}
		}
	}
	for _, c := range typedFiles() {
		f.Add([]byte(c.file()))
	}
	if formats[0] == format.Pixels {
		f.Add([]byte(write(f, format.Pixels, fixture.Nonogram("ab.", ".ba"))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, from := range formats {
			results := 0
			for p, err := range format.Read(bytes.NewReader(data), format.ReadOptions{Name: "in", Format: from}) {
				results++
				if err != nil {
					checkTidy(t, err)
					continue
				}
				checkSurvives(t, p, format.YAML)
				if from != "" && from.Check(p) == nil && isSolvable(p) {
					checkSurvives(t, p, from)
				}
			}
			if results == 0 {
				t.Fatal("neither a puzzle nor an error")
			}
		}
	})
}

// isSolvable leaves out clues that a reader may rightly take for a sign of a swapped size.
func isSolvable(p puzzle.Puzzle) bool {
	n, ok := p.(*puzzle.Nonogram)
	return !ok || inked(n.Rows) == inked(n.Columns)
}

func inked(clues []puzzle.Clue) (cells [puzzle.MaxInks + 1]int) {
	for _, clue := range clues {
		for _, block := range clue {
			cells[block.Ink] += block.Length
		}
	}
	return cells
}

func checkSurvives(t *testing.T, p puzzle.Puzzle, via format.Format) {
	t.Helper()
	if width, _ := p.Size(); width == 1 && p.Kind() == puzzle.KindKnight {
		return // no tour is this narrow, and a row "10" reads as two cells
	}
	text := write(t, via, p)
	if via == format.CSV && p.Kind() == puzzle.KindKnight {
		via = format.Board // since steps that are nonsense are not taken for steps unasked
	}
	if got := readOne(t, text, via); task(got) != task(p) {
		t.Fatalf("through %s:\n%s\nbecame\n%s", via, task(p), task(got))
	}
}

func checkTidy(t *testing.T, err error) {
	t.Helper()
	_, ok := errors.AsType[*format.Error](err)
	if text := err.Error(); !ok || !strings.HasPrefix(text, "in: ") || len(text) > 700 || strings.ContainsAny(text, "\n\r\x1b") {
		t.Fatalf("untidy error %T: %q", err, text)
	}
}

func FuzzRecipe(f *testing.F) {
	paths, _ := filepath.Glob("testdata/v1/recipe-*.yaml")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		recipe, err := format.ReadRecipe(bytes.NewReader(data), "in")
		if err != nil {
			checkTidy(t, err)
			return
		}
		if recipe.Title == "" || len(recipe.Sections) == 0 {
			t.Fatalf("incomplete recipe %+v", recipe)
		}
		for _, s := range recipe.Sections {
			if (s.Kind == "") == (s.Files == nil) || s.Line("title") < 1 {
				t.Fatalf("unsound section %+v", s)
			}
		}
	})
}
