package render

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

func bookOf(entries ...Entry) Book { return Book{Sections: []Section{{Entries: entries}}} }

func gray(width, height int, level uint8) image.Image {
	picture := image.NewGray(image.Rect(0, 0, width, height))
	picture.Set(0, 0, color.Gray{level})
	return picture
}

func markdown(text string) []*Markdown {
	open := func(path string) (image.Image, error) { return gray(600, 300, path[0]), nil }
	return []*Markdown{must(ParseMarkdown([]byte(text), open))}
}

func TestLargePrintHasNoSmallText(t *testing.T) {
	entries := append(provedEntries(t),
		Entry{Puzzle: fixture.RandomNonogram(rng.New(1), 20, 20, 1, 0.9), Difficulty: puzzle.Extreme},
		Entry{Puzzle: knightOf(t, generate.TourOptions{Width: 10, Height: 10})})
	book := sampleBook(t)
	book.Sections, book.LargePrint, book.Front = []Section{{Entries: entries}}, true, markdown("# One\n\n### Two\n\n- *three*")
	for gutter, d := range map[float64]*Document{
		0.575: must(NewBook(t.Context(), book)),
		0.375: must(NewSheet(t.Context(), Sheet{Entries: entries, LargePrint: true, Footer: "Seed 1"})),
	} {
		checkPages(t, d, gutter)
		for i, page := range d.pages {
			for _, text := range marksOf(page).texts {
				if text.Type.Size < 16-rounding {
					t.Fatalf("page %d has %q at %.1f pt", i+1, text.String, text.Type.Size)
				}
			}
		}
	}
}

func TestLargePrintSaysWhichSizeWillNotFit(t *testing.T) {
	for side := 19; side <= 25; side++ {
		book := bookOf(Entry{Puzzle: fixture.RandomNonogram(rng.New(1), side, side, 1, 0.9)})
		book.LargePrint = true
		_, err := NewBook(t.Context(), book)
		early := book.CheckFit(book.Sections[0].Entries[0].Puzzle, 1)
		if (err == nil) != (early == nil) || side == 19 && err != nil || side == 25 && (err == nil || !strings.Contains(err.Error(), "(25x25) will not fit in large print")) {
			t.Errorf("at a side of %d: %v, and beforehand %v", side, err, early)
		}
	}
	crowded := bookOf(hearts(30)...)
	crowded.LargePrint, crowded.Sections[0].PerPage = true, 30
	_, err := NewBook(t.Context(), crowded)
	if misfit, ok := errors.AsType[*FitError](err); !ok || !misfit.Crowded {
		t.Errorf("30 to a page: got %v", err)
	}
}

func TestGridsFillTheirPage(t *testing.T) {
	for _, side := range []int{10, 15, 25} {
		book := bookOf(Entry{Puzzle: fixture.RandomNonogram(rng.New(1), side, side, 1, 0.8)})
		pages := readPages(t, must(NewBook(t.Context(), book)))
		if grid := pages[4].Numbered(1).Whole; grid.Right-grid.Left < 0.75*pages[4].Width {
			t.Errorf("a puzzle of side %d is %.0f pt wide", side, grid.Right-grid.Left)
		}
	}
}

func TestAWidePuzzleIsTurned(t *testing.T) {
	rows := []string{strings.Repeat("X", 36), strings.Repeat("XX.", 12), strings.Repeat("X", 30) + "......"}
	entries := []Entry{{Puzzle: fixture.Nonogram(rows...)}, {Puzzle: heart()}}
	puzzles, _ := checkNumbered(t, readPages(t, must(NewSheet(t.Context(), Sheet{Entries: entries, PerPage: 1, Paper: must(ParsePaper("6x11"))}))), entries)
	if !puzzles[0].Turned || puzzles[1].Turned {
		t.Errorf("turned: %v and %v", puzzles[0].Turned, puzzles[1].Turned)
	}
}

func TestAnswersShowTheirCells(t *testing.T) {
	for _, side := range []int{30, 50} {
		entries := slices.Repeat([]Entry{{Puzzle: fixture.RandomNonogram(rng.New(1), side, side, 1, 0.95)}}, 2)
		d := must(NewBook(t.Context(), bookOf(entries...)))
		last := slices.IndexFunc(pageTexts(d), func(text string) bool { return strings.HasPrefix(text, "Answers") })
		d.pages = d.pages[last : last+1]
		if answer := readPages(t, d)[0].Numbered(1); answer.Columns != side || answer.Rows != side || answer.Cell() < 4.4 {
			t.Errorf("an answer of side %d shows %dx%d cells of %.1f pt", side, answer.Columns, answer.Rows, answer.Cell())
		}
	}
}

func TestCopyrightPage(t *testing.T) {
	book := bookOf(hearts(3)...)
	book.Title, book.Copyright, book.ISBN, book.NoColophon, book.Seed = "T", "© 2026 Ann\nAll rights reserved.\n\nPrinted in Leeds", "979-8-12345-678-1", true, new(uint64(7))
	for i, meta := range []puzzle.Meta{
		{Title: "Cat", Source: "Noto Color Emoji", Copyright: "Copyright 2022 Google Inc.", License: "OFL-1.1"},
		{Title: "Owl", Author: "Bo", Source: "https://example.org/owl", License: "CC-BY-4.0"},
		{Title: "Dog", Source: "dog.png"},
	} {
		book.Sections[0].Entries[i].Puzzle.(*puzzle.Nonogram).Meta = meta
	}
	var lines []string
	for _, text := range marksOf(must(NewBook(t.Context(), book)).pages[1]).texts {
		lines = append(lines, text.String)
	}
	if want := []string{
		"T", "© 2026 Ann", "All rights reserved.", "Printed in Leeds", "ISBN 979-8-12345-678-1",
		"Puzzle 2: By Bo. Source: https://example.org/owl. Licence: CC-BY-4.0.", "Pictures adapted from Noto Color Emoji.",
		"Every puzzle in this book has exactly one solution.",
	}; !slices.Equal(lines, want) {
		t.Errorf("the page reads %q", lines)
	}
}

func TestOwnPages(t *testing.T) {
	book := bookOf(hearts(1)...)
	long := strings.Repeat("Some *light*, some **heavy** words. ", 200)
	book.Front = append(markdown("For Ann"), markdown("## Welcome\n\n"+long+"\n\n![](a.png)\n\n![](b.png)\n\n# Thanks\n\n1. Bo")...)
	book.Back, book.HeadingFont = markdown("# About\n\n"+strings.Repeat("W", 200)), must(ParseFont(gomono.TTF))
	d := must(NewBook(t.Context(), book))
	checkPages(t, d, 0.575)
	texts := pageTexts(d)
	if want := "Contents Welcome 5 Thanks 8 How to solve a nonogram 9 Part 1 Puzzle 1, easy 10 Answers 11 About 12 3"; texts[2] != want {
		t.Fatalf("the contents read %q", texts[2])
	}
	if texts[3] != "For Ann 4" || texts[7] != "Thanks 1. Bo 8" || strings.Count(texts[11], "W") != 200 {
		t.Errorf("the pages read %q, %q and %q", texts[3], texts[7], texts[11])
	}
	weights, images := map[typeface.Weight]int{}, []canvas.Box(nil)
	for _, page := range d.pages[4:7] {
		m := marksOf(page)
		images = append(images, m.images...)
		for _, text := range m.texts {
			if inHeadingFont := text.Type.Family.Own != nil; inHeadingFont != (text.String == "Welcome" && text.Type.Size > 12) {
				t.Errorf("%q is in the wrong font", text.String)
			}
			weights[text.Type.Weight] += strings.Count(text.String, "light") + 1000*strings.Count(text.String, "heavy")
		}
	}
	if weights[typeface.Italic] != 200 || weights[typeface.Bold] != 200_000 || len(images) != 2 || math.Round(images[0].W) != 2*canvas.Inch {
		t.Errorf("the styles are %v, and the pictures %v", weights, images)
	}
	var first, again bytes.Buffer
	for range 4 {
		again.Reset()
		if err := d.WritePDF(t.Context(), &again, nil); err != nil || first.Len() > 0 && !bytes.Equal(first.Bytes(), again.Bytes()) {
			t.Fatalf("the PDF differs from run to run (error %v)", err)
		}
		first = *bytes.NewBuffer(bytes.Clone(again.Bytes()))
	}
}

func TestPrintersTables(t *testing.T) {
	for _, c := range []struct {
		paper string
		stock Stock
		pages int
		want  string
	}{
		{"6x9", "", 828, ""}, {"6x9", "", 830, "at most 828"}, {"6x9", StockCream, 778, "at most 776"}, {"8x10", StockWhite, 22, "at least 24"},
		{"8.25x8.25", StockWhite, 802, "at most 800"}, {"a4", StockWhite, 780, ""}, {"a4", StockWhite, 782, "at most 780"}, {"a4", StockPremiumColor, 592, "at most 590"},
		{"letter", StockWhite, 592, "at most 590"}, {"letter", StockCream, 552, "at most 550"}, {"letter", StockColor, 70, "at least 72"}, {"6x9", StockColor, 602, "at most 600"},
		{"a4", StockColor, 100, "do not offer"}, {"4x6", "", 100, ""}, {"a6", "", 100, "trim"}, {"legal", "", 100, "trim"}, {"9x9", "", 100, "trim"},
	} {
		got := Book{Paper: must(ParsePaper(c.paper)), Stock: c.stock}.objections(c.pages)
		if c.want == "" && got != nil || c.want != "" && (len(got) != 1 || !strings.Contains(got[0].String(), c.want)) {
			t.Errorf("%v: got %v", c, got)
		}
	}
}

func TestISBN(t *testing.T) {
	for text, want := range map[string]string{
		"979-8-12345-678-1": "979-8-12345-678-1", "ISBN-13: 978 0 306 40615 7 ": "978-0-306-40615-7", "9780306406157": "9780306406157", "isbn 978–0306406157": "978-0306406157",
		"979-8-12345-678-2": "check digit", "979-8-12354-678-1": "check digit", "0-306-40615-2": "old kind", "4006381333931": "978 or 979", "none": "not an ISBN",
	} {
		if got, err := ParseISBN(text); string(got) != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gave %q, %v", text, got, err)
		}
	}
	book := bookOf(hearts(1)...)
	book.ISBN = "9798123456782"
	if _, err := NewCover(t.Context(), book, Cover{Pages: 24}); err == nil {
		t.Error("a cover was made with a wrong check digit")
	}
}
