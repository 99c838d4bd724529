// Package layout arranges figures and text into sheets, books and side-by-side
// pictures. It knows neither the kinds of puzzle nor the file formats.
//
// Laying out only measures. Each page is a function that draws when called, so
// it can refer to a page that was placed after it.
package layout

import (
	"fmt"
	"strconv"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// A cell under WritableCell is hard to write in, and one under SmallestCell is refused.
const (
	WritableCell = 5 * canvas.MM
	SmallestCell = 3 * canvas.MM
)

// Item is a puzzle to be printed.
type Item struct {
	Index      int // among all the document's items, from 0
	Puzzle     puzzle.Puzzle
	Artist     figure.Artist
	Difficulty puzzle.Difficulty
	Hints      []puzzle.Step
	Pupil      string // whose puzzle it is
	Tile       Tile
}

func (i Item) number() string { return strconv.Itoa(i.Index + 1) }

// Result is a finished layout.
type Result struct {
	Pages       []canvas.Drawing
	AnswerPages int
	Cells       []float64 // the side of each item's cells
	Warnings    []words.Message
}

// TooSmall is the error for an item whose cells would be under [SmallestCell], or too small for large print.
type TooSmall struct {
	Index   int
	Cell    float64
	Needed  float64
	Crowded bool // it would fit if it had the page to itself
}

func (e *TooSmall) Error() string { return fmt.Sprintf("puzzle %d does not fit", e.Index+1) }

// pens makes the few kinds of writing that pages use, and knows their language.
type pens struct {
	family typeface.Family
	say    *words.Catalogue
}

// large reports whether the pages are in large print.
func (p pens) large() bool { return p.family.Least > 0 }

func (p pens) legible(size float64) float64 { return max(size, p.family.Least) }

// zoom returns how much labels and margins grow to suit the print.
func (p pens) zoom() float64 { return p.legible(11) / 11 }

func (p pens) bold(size float64) canvas.Pen {
	return canvas.Pen{Type: p.family.Type(typeface.Bold, p.legible(size)), Paint: canvas.Black}
}

func (p pens) plain(size float64) canvas.Pen {
	return canvas.Pen{Type: p.family.Type(typeface.Regular, p.legible(size)), Paint: canvas.Black}
}

func (p pens) quiet(size float64) canvas.Pen {
	pen := p.plain(size)
	if !p.large() {
		pen.Paint = canvas.Dark
	}
	return pen
}

// headline returns a bold pen, shrunk as far as least to fit text in limit lines, and the lines.
func (p pens) headline(text string, width, size, least float64, limit int) (canvas.Pen, []string) {
	pen := p.bold(size)
	var lines []string
	pen.Type, lines = pen.Headline(text, width, p.legible(least), limit)
	return pen, lines
}

// numbered gives a key rising numbers, joining runs: "page 4", or "pages 4–6, 9".
func numbered(key string, numbers []int) words.Message {
	return words.Numbered(key, "page.range", numbers)
}

func gradeName(d puzzle.Difficulty) words.Message { return words.New("grade." + d.String()) }

// rulesOf gathers the rules that items need, each once, keeping those of a kind together.
func rulesOf(items []Item) [][]figure.Rule {
	var groups [][]figure.Rule
	groupOf, seen := map[puzzle.Kind]int{}, map[figure.Rule]bool{}
	for _, item := range items {
		kind := item.Puzzle.Kind()
		if _, known := groupOf[kind]; !known {
			groupOf[kind], groups = len(groups), append(groups, nil)
		}
		for _, rule := range item.Artist.Rules() {
			if !seen[rule] {
				seen[rule], groups[groupOf[kind]] = true, append(groups[groupOf[kind]], rule)
			}
		}
	}
	return groups
}

// largest returns about the greatest value from 0 to limit at which fits holds, or 0.
func largest(limit float64, fits func(float64) bool) float64 {
	if fits(limit) {
		return limit
	}
	low, high := 0.0, limit
	for range 14 {
		if middle := (low + high) / 2; fits(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// cellWithin returns the largest cell, up to limit, at which a figure fits a width and a height.
func cellWithin(f figure.Figure, width, height, limit float64) float64 {
	return largest(limit, func(cell float64) bool {
		w, h := f.Size(cell)
		return w <= width && h <= height
	})
}
