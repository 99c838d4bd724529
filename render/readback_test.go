package render

import (
	"bytes"
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/pagetest"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// soleSolution returns a puzzle's solution, or nil unless it has exactly one.
func soleSolution(t testing.TB, p puzzle.Puzzle) puzzle.Solution {
	found := must(solve.Find(t.Context(), p.WithAnswer(nil), solve.Options{Limit: 2}))
	if len(found.Solutions) != 1 || !found.Complete {
		return nil
	}
	return found.Solutions[0]
}

// provedEntries returns puzzles of one solution with every feature among them. None
// is square or symmetrical, so that a puzzle printed the wrong way round is another.
func provedEntries(t testing.TB) []Entry {
	nonogram := func(width, height, inks int, change func(*puzzle.Nonogram)) puzzle.Puzzle {
		for seed := uint64(0); ; seed++ {
			n := fixture.RandomNonogram(rng.New(seed), width, height, inks, 0.75)
			clear(n.Solution.Cells[width : 2*width]) // an empty row
			n = puzzle.NewNonogram(n.Solution, n.Palette)
			if change(n); soleSolution(t, n) != nil {
				return n
			}
		}
	}
	withGivens := func(n *puzzle.Nonogram) {
		n.Givens = puzzle.NewGrid(n.Solution.Width, n.Solution.Height, puzzle.Unknown)
		for i := 0; i < len(n.Givens.Cells); i += 4 {
			n.Givens.Cells[i] = n.Solution.Cells[i]
		}
	}
	knight := func(options generate.TourOptions) *puzzle.Knight {
		k := knightOf(t, options)
		for i := 0; soleSolution(t, k) == nil; i++ {
			k.Board.Steps[i] = k.Solution.Steps[i]
		}
		return k
	}
	plain := func(*puzzle.Nonogram) {}
	var entries []Entry
	for i, p := range []puzzle.Puzzle{
		nonogram(7, 5, 1, plain),
		nonogram(12, 16, 1, plain),
		nonogram(9, 6, 1, withGivens),
		knight(generate.TourOptions{Width: 6, Height: 5}),
		nonogram(8, 7, 6, plain),
		withLetters(knight(generate.TourOptions{Board: cornerless(), Closed: true})),
		nonogram(6, 8, 3, withGivens),
		nonogram(11, 7, 2, func(n *puzzle.Nonogram) { n.Palette.Background = color.RGBA{20, 20, 70, 255} }),
		knight(generate.TourOptions{Width: 5, Height: 8, Closed: true}),
	} {
		name := fmt.Sprintf("Name%d", i+1)
		entries = append(entries, Entry{
			Puzzle: p.WithMetadata(puzzle.Meta{Title: name}), Difficulty: puzzle.Difficulty(i % 6),
			Hints: []puzzle.Step{{Text: fmt.Sprintf("Help%d.", i+1)}},
		})
	}
	return entries
}

func svgOf(t testing.TB, d *Document, index int) []byte {
	var svg bytes.Buffer
	if err := d.WritePage(t.Context(), &svg, index, PageOptions{Format: SVG}); err != nil {
		t.Fatal(err)
	}
	return svg.Bytes()
}

func readPages(t testing.TB, d *Document) []*pagetest.Page {
	pages := make([]*pagetest.Page, d.Pages())
	for i := range pages {
		pages[i] = pagetest.Read(t, svgOf(t, d, i))
	}
	return pages
}

// checkPuzzle reads a puzzle from a figure, solves what was read, and holds both to the original.
func checkPuzzle(t *testing.T, f *pagetest.Figure, want puzzle.Puzzle) {
	t.Helper()
	got, err := f.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	if got, want := pagetest.Describe(got), pagetest.Describe(want); got != want {
		t.Fatalf("the page sets\n%s\nin place of\n%s", got, want)
	}
	solution := soleSolution(t, got)
	if solution == nil || pagetest.DescribeSolution(got, solution) != pagetest.DescribeSolution(want, want.Answer()) {
		t.Errorf("the printed puzzle does not lead to the answer:\n%s", pagetest.Describe(got))
	}
	if rows, columns := f.HeavyLines(); f.HasClues() && (!slices.Equal(rows, fifths(f.Rows)) || !slices.Equal(columns, fifths(f.Columns))) {
		t.Errorf("the heavy lines follow rows %v and columns %v", rows, columns)
	}
}

func fifths(below int) (numbers []int) {
	for n := 5; n < below; n += 5 {
		numbers = append(numbers, n)
	}
	return numbers
}

func checkAnswer(t *testing.T, f *pagetest.Figure, want puzzle.Puzzle) {
	t.Helper()
	got, err := f.Answer(want)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := pagetest.DescribeSolution(want, got), pagetest.DescribeSolution(want, want.Answer()); got != want {
		t.Errorf("the answer reads\n%s\nin place of\n%s", got, want)
	}
}

// placed is a figure on a page, which is counted from 1.
type placed struct {
	*pagetest.Figure
	page int
}

// checkNumbered reads the numbered figures in order, which must be the puzzles and then their answers.
func checkNumbered(t *testing.T, pages []*pagetest.Page, entries []Entry) (puzzles, answers []placed) {
	t.Helper()
	var all []placed
	for i, page := range pages {
		for _, f := range page.Figures {
			if f.Label.Number > 0 {
				all = append(all, placed{f, i + 1})
			}
		}
	}
	if len(all) != 2*len(entries) {
		t.Fatalf("%d puzzles make %d numbered figures", len(entries), len(all))
	}
	puzzles, answers = all[:len(entries)], all[len(entries):]
	for i, entry := range entries {
		checkPuzzle(t, puzzles[i].Figure, entry.Puzzle)
		checkAnswer(t, answers[i].Figure, entry.Puzzle)
		label, title := puzzles[i].Label, entry.Puzzle.Metadata().Title
		width, height := entry.Puzzle.Size()
		named := entry.Difficulty == puzzle.Ungraded || strings.Contains(strings.ToLower(label.Text), entry.Difficulty.String())
		if label.Number != i+1 || label.Width != width || label.Height != height || label.Dots != int(entry.Difficulty) || !named {
			t.Errorf("puzzle %d is %dx%d and %v, but its label is %+v", i+1, width, height, entry.Difficulty, label)
		}
		if label := answers[i].Label; label.Number != i+1 || !strings.Contains(label.Text, title) {
			t.Errorf("the answer to puzzle %d has the label %+v", i+1, label)
		}
	}
	return puzzles, answers
}

func TestPicturesReadBack(t *testing.T) {
	read := func(p puzzle.Puzzle, opts Options) *pagetest.Figure {
		var svg bytes.Buffer
		opts.Format = SVG
		if err := Picture(t.Context(), &svg, p, opts); err != nil {
			t.Fatal(err)
		}
		figures := pagetest.Read(t, svg.Bytes()).Figures
		if len(figures) != 1 {
			t.Fatalf("a picture holds %d figures", len(figures))
		}
		return figures[0]
	}
	for _, entry := range provedEntries(t) {
		checkPuzzle(t, read(entry.Puzzle, Options{}), entry.Puzzle)
		if k, ok := entry.Puzzle.(*puzzle.Knight); !ok || k.Letters == nil { // whose squares show the letters
			checkAnswer(t, read(entry.Puzzle, Options{Solution: true, Style: StyleNumbers}), entry.Puzzle)
		}
	}
}

func TestSheetsReadBack(t *testing.T) {
	entries := provedEntries(t)
	for _, sheet := range []Sheet{{}, {Paper: must(ParsePaper("a5")), PerPage: 1}, {Paper: must(ParsePaper("a3-landscape"))}, {LargePrint: true}} {
		sheet.Entries = entries
		d := must(NewSheet(t.Context(), sheet))
		pages := readPages(t, d)
		puzzles, answers := checkNumbered(t, pages, entries)
		last := d.Pages() - d.AnswerPages()
		if puzzles[len(puzzles)-1].page != last || answers[0].page != last+1 {
			t.Errorf("the answers are said to follow page %d, but start on page %d", last, answers[0].page)
		}
		for i, page := range pages[:last] {
			if want := fmt.Sprintf("Page %d of %d", i+1, last); last > 1 && !strings.Contains(page.Text(), want) {
				t.Errorf("%q is missing", want)
			}
		}
	}
}

func TestBooksReadBack(t *testing.T) {
	entries := provedEntries(t)
	for _, book := range []Book{{}, {Paper: must(ParsePaper("6x9")), PerPage: 1}, {LargePrint: true}} {
		book.Sections, book.Lessons = []Section{{Title: "Early", Entries: entries[:4]}, {Title: "Late", Entries: entries[4:]}}, lessons(t)
		checkBook(t, readPages(t, must(NewBook(t.Context(), book))), entries, book.LargePrint)
	}
}

// checkBook reads a book's puzzles, and follows each reference by the numbers printed on the pages.
func checkBook(t *testing.T, pages []*pagetest.Page, entries []Entry, largePrint bool) {
	t.Helper()
	for i, page := range pages {
		// Odd pages are on the right, so their outer edge is too.
		if number, onRight, _ := page.Foot(); (number != 0 || i > 1 && len(page.Texts) > 0) && (number != i+1 || onRight != (i%2 == 0)) {
			t.Errorf("page %d is numbered %d; on the right: %v", i+1, number, onRight)
		}
	}
	puzzles, answers := checkNumbered(t, pages, entries)
	for i, at := range puzzles {
		_, _, foot := pages[at.page-1].Foot()
		if !slices.Contains(pagesAfter("Answer", foot), answers[i].page) || !largePrint && answers[i].Label.Page != at.page {
			t.Errorf("puzzle %d on page %d says %q, and its answer on page %d says %q", i+1, at.page, foot, answers[i].page, answers[i].Label.Text)
		}
		hint := fmt.Sprintf(" %d Help%[1]d.", i+1)
		if !slices.ContainsFunc(pagesAfter("Hint", foot), func(page int) bool { return strings.Contains(pages[page-1].Text(), hint) }) {
			t.Errorf("puzzle %d says %q, which does not lead to %q", i+1, foot, hint)
		}
	}
}

// pagesAfter reads the pages in a reference such as "Answers on pages 4–6, 9".
func pagesAfter(noun, foot string) (pages []int) {
	list := regexp.MustCompile(noun + `s? on pages? ([\d–, ]+)`).FindString(foot)
	for _, run := range regexp.MustCompile(`(\d+)(?:–(\d+))?`).FindAllStringSubmatch(list, -1) {
		first := must(strconv.Atoi(run[1]))
		last, _ := strconv.Atoi(run[2])
		for page := first; page <= max(first, last); page++ {
			pages = append(pages, page)
		}
	}
	return pages
}
