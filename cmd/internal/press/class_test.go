package press_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/pagetest"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/verify"
)

// readBack returns a sheet's pages of puzzles, and those of answers.
func readBack(t *testing.T, document *render.Document, err error) (puzzles, answers []*pagetest.Page) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	var pages []*pagetest.Page
	for i := range document.Pages() {
		var svg bytes.Buffer
		if err := document.WritePage(t.Context(), &svg, i, render.PageOptions{Format: render.SVG}); err != nil {
			t.Fatal(err)
		}
		pages = append(pages, pagetest.Read(t, svg.Bytes()))
	}
	last := len(pages) - document.AnswerPages()
	return pages[:last], pages[last:]
}

// solvedAsPrinted solves the one puzzle of a page from its printed clues, by direct logic.
func solvedAsPrinted(t *testing.T, page *pagetest.Page, number int) *puzzle.Grid {
	t.Helper()
	printed, err := page.Numbered(number).Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	report, err := verify.Puzzle(t.Context(), printed, verify.Options{})
	if err != nil || report.Verdict != verify.Unique || report.Grade.Logic != puzzle.Direct {
		t.Fatalf("puzzle %d as printed is %v: %v", number, report, err)
	}
	return report.Solutions[0].(*puzzle.Grid)
}

func TestEachPupilGetsAPageThatHidesTheirName(t *testing.T) {
	list, err := os.ReadFile("../../../examples/class.csv")
	if err != nil {
		t.Fatal(err)
	}
	p, warnings := inMemory(map[string]string{"class.csv": string(list)})
	document, err := p.Sheet(t.Context(), press.SheetRequest{Section: format.Section{Names: "class.csv"}})
	pages, _ := readBack(t, document, err)
	if len(pages) != 28 || len(*warnings) > 0 {
		t.Fatalf("%d pages and the warnings %q, want 28 and none", len(pages), *warnings)
	}
	for i, row := range strings.Split(strings.TrimSpace(string(list)), "\n")[1:] {
		first, last, _ := strings.Cut(strings.TrimSpace(row), ",")
		figure := pages[i].Numbered(i + 1)
		if !slices.ContainsFunc(pages[i].Texts, func(text pagetest.Text) bool { return text.String == first+" "+last && text.Y < 60 }) {
			t.Errorf("page %d lacks %s %s on top", i+1, first, last)
		}
		if cell := figure.Cell() / 72 * 25.4; cell < 5 {
			t.Errorf("%s has cells of %.1f mm", first, cell)
		}
		lettered, _ := picture.Text(first).Draw(t.Context(), picture.Options{})
		if got := solvedAsPrinted(t, pages[i], i+1); !slices.Equal(got.Cells, lettered.Grid.Cells) {
			t.Errorf("page %d does not spell %s", i+1, first)
		}
	}
}

func TestALowNameStandsClearOfTheHeader(t *testing.T) {
	p, _ := inMemory(map[string]string{"names": "Iñaki"})
	document, err := p.Sheet(t.Context(), press.SheetRequest{Section: format.Section{Names: "names"}})
	pages, _ := readBack(t, document, err)
	if top := pages[0].Numbered(1).Whole.Top; top < 220 {
		t.Errorf("the puzzle starts %.0f pt down the page", top)
	}
}

func TestAListInAnOldEncodingNamesExcelsChoice(t *testing.T) {
	p, _ := inMemory(map[string]string{"names": "I\xf1aki"})
	_, err := p.Sheet(t.Context(), press.SheetRequest{Section: format.Section{Names: "names"}})
	if err == nil || !strings.Contains(err.Error(), `"CSV UTF-8"`) {
		t.Errorf("got %v", err)
	}
}

func TestLongNamesSuitThePaper(t *testing.T) {
	for _, recipe := range []format.Recipe{{}, {Paper: "a5"}, {Paper: "letter", LargePrint: true}} {
		p, warnings := inMemory(map[string]string{"names": "Mohammed\nChristopher\nAlexandria Montgomery-Fitzgerald"})
		if _, err := p.Sheet(t.Context(), press.SheetRequest{Recipe: recipe, Section: format.Section{Names: "names"}}); err != nil || len(*warnings) > 0 {
			t.Errorf("on %q: the warnings %q and the error %v", recipe.Paper, *warnings, err)
		}
	}
}

func TestNoNameStopsTheClass(t *testing.T) {
	p, warnings := inMemory(map[string]string{"names": "Al\nMaximilian\nӘлия"})
	document, err := p.Sheet(t.Context(), press.SheetRequest{Section: format.Section{Names: "names", Width: 12, Height: 12, OneNumber: true}})
	pages, _ := readBack(t, document, err)
	if said := strings.Join(*warnings, "\n"); len(pages) != 3 || !strings.Contains(said, `"Maximilian": the name does not fit`) || !strings.Contains(said, `stands in for "Әлия"`) {
		t.Errorf("%d pages, and the warnings %q", len(pages), said)
	}
}

// wall returns a picture of 70x40 cells as a PBM. Its bands lean, which makes tiles ambiguous,
// and it has one tile that is blank and one that is full.
func wall() (pbm string, inked func(row, col int) bool) {
	inked = func(row, col int) bool {
		switch {
		case row/10 == 1 && col/10 == 2:
			return false
		case row/10 == 2 && col/10 == 4:
			return true
		}
		return row%39 == 0 || col%69 == 0 || math.Mod(math.Hypot(float64(row-17), float64(col-30)), 9) < 3
	}
	text := []byte("P1 70 40 ")
	for i := range 70 * 40 {
		if text = append(text, '0'); inked(i/70, i%70) {
			text[len(text)-1] = '1'
		}
	}
	return string(text), inked
}

func TestAMuralsAnswersReassembleThePicture(t *testing.T) {
	pbm, inked := wall()
	p, _ := inMemory(map[string]string{"wall.pbm": pbm})
	request := press.SheetRequest{Section: format.Section{Image: "wall.pbm", Mural: format.Mural{Columns: 7, Rows: 4}, Width: 10, Height: 10, OneNumber: true}}
	request.Seed, request.Paper = new(uint64(1)), "a5" // on which the clues decide the scale
	document, err := p.Sheet(t.Context(), request)
	pages, answers := readBack(t, document, err)
	if len(pages) != 28 || len(answers[0].Figures) != 28 {
		t.Fatalf("%d pages, and %d tiles on the map", len(pages), len(answers[0].Figures))
	}
	onMap := slices.SortedFunc(slices.Values(answers[0].Figures), func(a, b *pagetest.Figure) int {
		return int(1000*math.Round(a.Grid.Top-b.Grid.Top) + a.Grid.Left - b.Grid.Left)
	})
	changed := 0
	for i, page := range pages {
		var letter rune
		var number int
		label, solved := page.Numbered(i+1).Label.Text, solvedAsPrinted(t, page, i+1)
		if _, err := fmt.Sscanf(label[strings.Index(label, "Tile"):], "Tile %c%d", &letter, &number); err != nil {
			t.Fatalf("page %d is labelled %q", i+1, label)
		}
		column, row := int(letter-'A'), number-1
		at := slices.IndexFunc(answers[1:], func(page *pagetest.Page) bool { return page.Numbered(i+1) != nil })
		for _, shown := range []*pagetest.Figure{answers[1+at].Numbered(i + 1), onMap[row*7+column]} {
			if answer, err := shown.Answer(&puzzle.Nonogram{}); err != nil || !slices.Equal(answer.(*puzzle.Grid).Cells, solved.Cells) {
				t.Errorf("%s: the answer under %q is not its solution: %v", label, shown.Label.Text, err)
			}
		}
		if slices.Min(solved.Cells) == slices.Max(solved.Cells) {
			t.Errorf("%s is blank or full", label)
		}
		if got, want := page.Numbered(i+1).Cell(), pages[0].Numbered(1).Cell(); math.Abs(got-want) > 0.01 {
			t.Errorf("%s has cells of %.2f pt, and the first of %.2f", label, got, want)
		}
		for j, cell := range solved.Cells {
			y, x := row*10+j/10, column*10+j%10
			if (cell != puzzle.Paper) == inked(y, x) {
				continue
			}
			if changed++; (y%10 == 0 || y%10 == 9) && y%39 != 0 || (x%10 == 0 || x%10 == 9) && x%69 != 0 {
				t.Errorf("%s differs from the picture on a seam, at row %d, column %d", label, y+1, x+1)
			}
		}
	}
	if changed > 70*40/25 {
		t.Errorf("%d cells differ from the picture", changed)
	}
}

func TestASheetsPuzzlesSurviveAFileAndMayBeSwapped(t *testing.T) {
	p, _ := inMemory(map[string]string{"names": "Ada Okafor\nBen"})
	for _, s := range []format.Section{{Names: "names"}, {Text: "Hi", Mural: format.Mural{Columns: 2, Rows: 1}, Colors: 2}, {Count: 2, Theme: "random"}} {
		request := press.SheetRequest{Section: s}
		request.Seed, request.Footer = new(uint64(3)), new("Class 4")
		puzzles, err := p.SheetPuzzles(t.Context(), request)
		if err != nil {
			t.Fatal(err)
		}
		var file bytes.Buffer
		writer := format.NewWriter(&file, format.YAML)
		for _, each := range puzzles {
			writer.Write(each)
		}
		writer.Close()
		if puzzles, err = format.ReadAll(&file, format.ReadOptions{Format: format.YAML}); err != nil {
			t.Fatal(err)
		}
		inSteps, stepsErr := p.LaySheet(t.Context(), request, puzzles)
		atOnce, err := p.Sheet(t.Context(), request)
		if stepsErr != nil || err != nil || pagesOf(t, inSteps) != pagesOf(t, atOnce) {
			t.Errorf("%+v: the two steps give another sheet than one: %v, %v", s, stepsErr, err)
		}
		puzzles[1] = puzzle.NewNonogram(&puzzle.Grid{Width: 2, Height: 2, Cells: []puzzle.Cell{1, 0, 0, 1}}, puzzle.Palette{})
		if _, err := p.LaySheet(t.Context(), request, puzzles); err == nil || !strings.Contains(err.Error(), "puzzle #2") {
			t.Errorf("an ambiguous puzzle that is swapped in gives the error %v", err)
		}
	}
}

func TestABookKeepsItsNamesAndTilesInOrder(t *testing.T) {
	files := map[string]string{
		"names":  "Maximilian\nEmma\nAl\nEmma",
		"r.yaml": "title: T\nkeep: kept.yaml\nsections:\n- {title: Us, names: names}\n- {title: Wall, text: Hello, mural: 3x2, size: 8}",
	}
	for range 2 { // the second time from the kept file
		p, _ := inMemory(files)
		book, err := p.Book(t.Context(), press.BookRequest{Recipe: "r.yaml"})
		if err != nil {
			t.Fatal(err)
		}
		for i, each := range book.Puzzles {
			if meta := each.Puzzle.Metadata(); i < 4 && each.Pupil != meta.Title || i >= 4 && each.Tile.Row*3+each.Tile.Column+1 != meta.Index {
				t.Errorf("puzzle %d is %q, number %d of its batch, but is labelled %q and %v", i+1, meta.Title, meta.Index, each.Pupil, each.Tile)
			}
		}
		if pages := pagesOf(t, book.Document); len(book.Puzzles) != 10 || book.Kept.Changed == (files["kept.yaml"] != "") || !strings.Contains(pages, "how the tiles fit") {
			t.Errorf("%d puzzles, want 10 and a map; the kept file has changed: %v", len(book.Puzzles), book.Kept.Changed)
		}
		files["kept.yaml"] = string(book.Kept.Data)
	}
}
