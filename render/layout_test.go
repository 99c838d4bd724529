package render

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/layout"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
	"github.com/puzzlepress/puzzlepress/solve"
)

func warns(d *Document, words string) bool {
	return slices.ContainsFunc(d.Warnings(), func(warning string) bool { return strings.Contains(warning, words) })
}

// checkPages holds every page to the printers' rules, with a gutter in inches on the side of the fold.
func checkPages(t *testing.T, d *Document, gutter float64) {
	t.Helper()
	outside := 0.375 * canvas.Inch
	if gutter > 0.375 { // a book, which also suits IngramSpark
		outside = 0.5 * canvas.Inch
	}
	small := false
	for i, page := range d.pages {
		room := canvas.Box{W: page.Width, H: page.Height}.Inset(outside)
		extra := max(gutter*canvas.Inch-outside, 0)
		if room.W -= extra; i%2 == 0 {
			room.X += extra
		}
		m := marksOf(page)
		if fault := m.fault(room); fault != "" {
			t.Fatalf("page %d: %s", i+1, fault)
		}
		small = small || slices.ContainsFunc(m.texts, func(text canvas.Text) bool { return text.Type.Size < 6.999 })
	}
	if small != warns(d, "under 7 pt") {
		t.Errorf("there is text under 7 pt: %v, but the warnings are %q", small, d.Warnings())
	}
}

func TestRandomPagesKeepThePrintersRules(t *testing.T) {
	if testing.Short() {
		checkRandomPages(t, 8)
	} else {
		checkRandomPages(t, 27)
	}
}

func TestManyRandomPages(t *testing.T) {
	fixture.Long(t)
	checkRandomPages(t, 500)
}

func checkRandomPages(t *testing.T, rounds int) {
	papers := []string{"a4", "letter", "6x9", "a5", "5x8", "a3", "8.25x8.25", "a4-landscape", "a6"}
	laid := 0
	for seed := range rounds {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			random := rng.New(uint64(seed))
			paper := must(ParsePaper(papers[seed%len(papers)]))
			large, side := seed%5 == 4, int(min(paper.Width, paper.Height)/17)
			if large {
				side /= 3
			}
			var entries []Entry
			for range 1 + random.IntN(12) {
				entries = append(entries, randomEntry(t, random, side))
			}
			perPage, half := max(random.IntN(10)-6, 0), len(entries)/2
			d, err := NewSheet(t.Context(), Sheet{Entries: entries, Paper: paper, PerPage: perPage, Title: phrase(random, 9), Footer: phrase(random, 9), LargePrint: large})
			if seed%2 == 1 {
				d, err = NewBook(t.Context(), Book{
					Title: phrase(random, 12), Subtitle: phrase(random, 9), Author: phrase(random, 5), Paper: paper, PerPage: perPage, Lessons: lessons(t), LargePrint: large,
					Sections: []Section{{Title: phrase(random, 9), Entries: entries[:half]}, {Title: phrase(random, 2), Entries: entries[half:]}},
				})
			}
			if _, unfit := errors.AsType[*FitError](err); unfit {
				return
			} else if err != nil {
				t.Fatal(err)
			}
			laid++
			checkPages(t, d, 0.375+0.2*float64(seed%2))
		})
	}
	if laid < rounds*2/3 {
		t.Errorf("only %d of %d documents fitted their paper", laid, rounds)
	}
}

func TestGutterFollowsThePageCount(t *testing.T) {
	for _, c := range []struct {
		puzzles int
		gutter  float64
		warning string
	}{{1, 0.375, "at least 24"}, {30, 0.375, ""}, {150, 0.5, ""}, {290, 0.625, ""}, {580, 0.75, "at most 590"}, {700, 0.875, "at most 590"}} {
		d := must(NewBook(t.Context(), Book{Sections: []Section{{Entries: hearts(c.puzzles)}}, PerPage: 1}))
		if got := strings.Join(d.Warnings(), ""); d.Pages()%2 != 0 || !strings.Contains(got, c.warning) || c.warning == "" && got != "" {
			t.Errorf("%d puzzles take %d pages, with the warnings %q", c.puzzles, d.Pages(), got)
		}
		// The room for a pencil comes on top of the printer's least.
		d.pages = d.pages[:6]
		checkPages(t, d, c.gutter+0.2)
	}
}

func pageTexts(d *Document) []string {
	var texts []string
	for _, page := range d.pages {
		texts = append(texts, marksOf(page).text())
	}
	return texts
}

func TestBookKeepsItsSecretsUntilTheAnswers(t *testing.T) {
	texts := pageTexts(must(NewBook(t.Context(), sampleBook(t))))
	answers := slices.IndexFunc(texts, func(text string) bool { return strings.HasPrefix(text, "Answers") })
	front, back := strings.ToLower(strings.Join(texts[:answers], " ")), strings.ToLower(strings.Join(texts[answers:], " "))
	for _, secret := range []string{"valentine", "for february", "abcdefghij"} {
		if strings.Contains(front, secret) || !strings.Contains(back, secret) {
			t.Errorf("%q should be with the answers, and only there", secret)
		}
	}
	for _, wanted := range []string{"puzzle 1: by the art room. licence: cc0-1.0.", "seed 42", "closed tour: 32", "in colour", "holes", "letters", "only one thing fits", "second row"} {
		if !strings.Contains(front, wanted) {
			t.Errorf("the book lacks %q", wanted)
		}
	}
}

func TestColourHintsUseTheLegendsNames(t *testing.T) {
	p := fixture.Nonogram("aab", "b.b")
	p.Palette.Inks[0].Color, p.Palette.Inks[1].Color = canvas.RGB(0xcc0000), canvas.RGB(0x0000cc)
	entry := Entry{Puzzle: p, Hints: must(solve.Deduce(t.Context(), p)).Steps}
	text := strings.Join(pageTexts(must(NewBook(t.Context(), Book{Sections: []Section{{Entries: []Entry{entry}}}}))), " ")
	if regexp.MustCompile(`\b(\d|colour )[ab]\b`).MatchString(text) || !strings.Contains(text, "(2 red, 1 blue)") {
		t.Errorf("the book reads %q", text)
	}
}

func TestPageReferencesAreRight(t *testing.T) {
	book := Book{PerPage: 1, Sections: []Section{{Title: "Early"}, {Title: "Late"}}}
	for i, entry := range hearts(60) {
		entry.Puzzle.(*puzzle.Nonogram).Title = fmt.Sprintf("Name%d", i+1)
		entry.Hints = []puzzle.Step{{Text: fmt.Sprintf("Help%d.", i+1)}}
		book.Sections[i/30].Entries = append(book.Sections[i/30].Entries, entry)
	}
	texts := pageTexts(must(NewBook(t.Context(), book)))
	page := func(number string) string { return texts[must(strconv.Atoi(number))-1] }
	found := 0
	for i, text := range texts {
		if m := regexp.MustCompile(`(\d+) Easy Nonogram.*Hint on page (\d+) · Answer on page (\d+)`).FindStringSubmatch(text); m != nil {
			found++
			if hint := fmt.Sprintf(" %[1]s Help%[1]s.", m[1]); !strings.Contains(page(m[2]), hint) {
				t.Errorf("page %s lacks %q", m[2], hint)
			}
			if answer := fmt.Sprintf("%[1]s Name%[1]s p. %d ", m[1], i+1); !strings.Contains(page(m[3]), answer) {
				t.Errorf("page %s lacks %q", m[3], answer)
			}
		}
	}
	for _, m := range regexp.MustCompile(`(nonogram|Early|Late|Hints|Answers) (?:Puzzles \S+ easy )?(\d+)`).FindAllStringSubmatch(texts[2], -1) {
		if found++; !regexp.MustCompile(`^(How to solve a )?` + m[1]).MatchString(page(m[2])) {
			t.Errorf("%s does not start on page %s", m[1], m[2])
		}
	}
	if found != 60+5 {
		t.Errorf("found %d references", found)
	}
}

func TestSheetChoosesHowManyFit(t *testing.T) {
	square := func(side int) Entry {
		return Entry{Puzzle: fixture.RandomNonogram(rand.New(rand.NewPCG(1, 1)), side, side, 1, 0.85)}
	}
	knight := Entry{Puzzle: knightOf(t, generate.TourOptions{Width: 6, Height: 6})}
	for name, c := range map[string]struct {
		entries []Entry
		pages   int
	}{
		"six small":  {hearts(6), 1},
		"seven":      {hearts(7), 2},
		"four of 10": {slices.Repeat([]Entry{square(10)}, 4), 1},
		"a mix":      {[]Entry{square(15), knight, square(15), knight}, 1},
		"two of 25":  {[]Entry{square(25), square(25)}, 2},
		"one of 30":  {[]Entry{square(30)}, 1},
	} {
		d := must(NewSheet(t.Context(), Sheet{Entries: c.entries}))
		if d.Pages()-d.AnswerPages() != c.pages || d.AnswerPages() != 1 || len(d.Warnings()) > 0 {
			t.Errorf("%s: %d pages, %d of answers, warnings %q", name, d.Pages(), d.AnswerPages(), d.Warnings())
		}
	}
}

func TestSheetStatesWhatEachPageNeeds(t *testing.T) {
	book := sampleBook(t)
	entries := slices.Concat(book.Sections[0].Entries, book.Sections[1].Entries)
	texts := pageTexts(must(NewSheet(t.Context(), Sheet{Entries: entries, PerPage: 1, Footer: "Seed 42"})))
	for words, pages := range map[string][]int{
		"Date": {0, 1, 2}, "Seed 42": {0, 1, 2, 3}, "gap between groups": {0}, "shaded blocks": {1}, "In colour": {1}, "Hard": {1},
		"knight’s move": {2}, "closed": {2}, "letters": {2}, "blacked-out": {2}, "Valentine": {3}, "ABCDEFGHIJ": {3},
	} {
		for i, text := range texts {
			if strings.Contains(text, words) != slices.Contains(pages, i) {
				t.Errorf("%q belongs on the pages at %v, but that at %d reads %q", words, pages, i, text)
			}
		}
	}
}

// cellsByPage lays out a sheet without answers, and returns the cells of each page's puzzles.
func cellsByPage(t *testing.T, entries []Entry) (pages [][]float64) {
	sheet := layout.Sheet{Width: a4.Width, Height: a4.Height, Items: must(itemsOf(entries, 0, typeface.Family{}, nil, false)), NoAnswers: true}
	laid := must(sheet.Lay(t.Context()))
	for _, page := range laid.Pages {
		count := strings.Count(marksOf(page).text(), "×")
		pages, laid.Cells = append(pages, laid.Cells[:count]), laid.Cells[count:]
	}
	return pages
}

func TestPagesOfOneSizeLookAlike(t *testing.T) {
	var entries []Entry
	for _, width := range []int{15, 15, 15, 9, 9, 15, 15, 8, 8, 8, 8, 15, 15, 15, 15} {
		entries = append(entries, Entry{Puzzle: fixture.RandomNonogram(rng.New(1), width, 15, 1, 0.6)})
	}
	pages := cellsByPage(t, entries)
	for i, cells := range pages[:len(pages)-1] {
		if len(cells) != 2 {
			t.Errorf("page %d holds %d puzzles", i+1, len(cells))
		}
	}
	if cells := slices.Concat(pages...); slices.Max(cells) > 1.3*slices.Min(cells) {
		t.Errorf("the cells are %.1f", pages)
	}
}

func TestSheetCreditsItsPuzzles(t *testing.T) {
	entries := hearts(2)
	entries[1].Puzzle.(*puzzle.Nonogram).Meta = puzzle.Meta{Author: "Class 4"}
	for _, noAnswers := range []bool{false, true} {
		texts := pageTexts(must(NewSheet(t.Context(), Sheet{Entries: entries, NoAnswers: noAnswers})))
		if last := texts[len(texts)-1]; !strings.Contains(last, "Puzzle 2: By Class 4.") {
			t.Errorf("the last page reads %q", last)
		}
	}
}

func TestRulesShortenOnlyOnATightPage(t *testing.T) {
	for side, example := range map[int]bool{10: true, 45: false} {
		entries := []Entry{{Puzzle: fixture.RandomNonogram(rng.New(1), side, side, 1, 0.9)}}
		text := pageTexts(must(NewSheet(t.Context(), Sheet{Entries: entries})))[0]
		if !strings.Contains(text, "shaded blocks") || strings.Contains(text, "three shaded") != example {
			t.Errorf("at a side of %d, the page reads %.300q", side, text)
		}
	}
}

func TestCommonestKindIsTaughtFirst(t *testing.T) {
	entries := append([]Entry{{Puzzle: knightOf(t, generate.TourOptions{Width: 6, Height: 6})}}, hearts(2)...)
	texts := pageTexts(must(NewBook(t.Context(), Book{Sections: []Section{{Entries: entries}}})))
	if !strings.HasPrefix(texts[3], "How to solve a nonogram") {
		t.Errorf("page 4 reads %q", texts[3])
	}
}

func TestTightPuzzlesWarnOrAreRefused(t *testing.T) {
	sheet := func(side, copies, perPage int) (*Document, error) {
		big := Entry{Puzzle: puzzle.NewNonogram(puzzle.NewGrid(side, side, puzzle.Black), puzzle.Palette{})}
		return NewSheet(t.Context(), Sheet{Entries: append(hearts(1), slices.Repeat([]Entry{big}, copies)...), PerPage: perPage})
	}
	if d := must(sheet(40, 1, 0)); !warns(d, "in puzzle 2 (the smallest are 4.5 mm)") || warns(d, "7 pt") {
		t.Errorf("40x40 warns %q", d.Warnings())
	}
	if d := must(sheet(58, 1, 0)); !warns(d, "under 7 pt") {
		t.Errorf("58x58 warns %q", d.Warnings())
	}
	for _, c := range []struct{ side, copies, perPage int }{{70, 1, 0}, {150, 1, 2}, {40, 3, 4}} {
		_, err := sheet(c.side, c.copies, c.perPage)
		unfit, ok := errors.AsType[*FitError](err)
		if !ok || unfit.Crowded != (c.side == 40) || !unfit.Crowded && unfit.Index != 1 || unfit.Cell >= 3*canvas.MM {
			t.Errorf("%+v: got %v", c, err)
		}
	}
	if _, err := NewSheet(t.Context(), Sheet{Entries: hearts(300), PerPage: 300}); err == nil || !strings.Contains(err.Error(), "fewer") {
		t.Errorf("300 to a page: got %v", err)
	}
}

func TestEarlyChecksNeverRefuseWhatFits(t *testing.T) {
	for _, name := range []string{"a4", "5x8", "letter-landscape"} {
		paper, refused := must(ParsePaper(name)), 0
		for side := 30; side < 100; side += 3 {
			p := puzzle.NewNonogram(puzzle.NewGrid(side, side, puzzle.Paper), puzzle.Palette{})
			early, bySize := CheckFit(p, paper), CheckSize(puzzle.KindNonogram, side, side, paper)
			if (early == nil) != (bySize == nil) {
				t.Errorf("side %d on %s: %v, but by size %v", side, name, early, bySize)
			}
			if early == nil {
				continue
			}
			refused++
			_, sheetErr := NewSheet(t.Context(), Sheet{Entries: []Entry{{Puzzle: p}}, Paper: paper})
			_, bookErr := NewBook(t.Context(), Book{Sections: []Section{{Entries: []Entry{{Puzzle: p}}}}, Paper: paper})
			if sheetErr == nil || bookErr == nil {
				t.Errorf("side %d fits %s, but %v", side, name, early)
			}
		}
		if refused < 5 || refused > 22 {
			t.Errorf("%s refuses %d of 24 sizes", name, refused)
		}
	}
}

func TestBadDocumentsAreRefused(t *testing.T) {
	wrong := heart()
	wrong.Solution = puzzle.NewGrid(5, 5, puzzle.Paper)
	unsolved := []Entry{{Puzzle: heart().WithAnswer(nil)}}
	for message, s := range map[string]Sheet{
		"no puzzles":                             {},
		"puzzle 1: there is no puzzle":           {Entries: []Entry{{}}},
		"puzzle 1: there is no stored solution":  {Entries: unsolved},
		"puzzle 2: the stored solution is wrong": {Entries: append(hearts(1), Entry{Puzzle: wrong})},
		"not a grade":                            {Entries: []Entry{{Puzzle: heart(), Difficulty: 9}}},
		"cannot hold -1":                         {Entries: hearts(1), PerPage: -1},
		"each side must be":                      {Entries: hearts(1), Paper: Paper{Width: 500}},
	} {
		if _, err := NewSheet(t.Context(), s); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("wanted %q, got %v", message, err)
		}
	}
	if d := must(NewSheet(t.Context(), Sheet{Entries: unsolved, NoAnswers: true})); d.Pages() != 1 || d.AnswerPages() != 0 {
		t.Errorf("without answers, %d pages", d.Pages())
	}
	book := sampleBook(t)
	book.Lessons[0].Steps[0].Placed[0].Square.Row = 5
	if _, err := NewBook(t.Context(), book); err == nil || !strings.Contains(err.Error(), "off the grid") {
		t.Errorf("a stray step: got %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewBook(ended, sampleBook(t)); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}
