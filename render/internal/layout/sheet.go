package layout

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Sheet is loose pages of puzzles, each complete with its rules, then their answers.
type Sheet struct {
	Width, Height float64
	Family        typeface.Family
	Words         *words.Catalogue
	Items         []Item
	PerPage       int
	Title, Footer string
	AnswersFooter string
	NoAnswers     bool
	OnlyAnswers   bool
}

// sheetMargin is clear of the edge that office printers cannot reach.
const sheetMargin = 11 * canvas.MM

func (s Sheet) pens() pens { return pens{s.Family, s.Words} }

func (s Sheet) frame() canvas.Box { return canvas.Box{W: s.Width, H: s.Height}.Inset(sheetMargin) }

// Lay lays out the pages.
func (s Sheet) Lay(ctx context.Context) (Result, error) {
	var result Result
	if s.OnlyAnswers {
		err := s.addAnswers(ctx, &result)
		return result, err
	}
	result.Cells = make([]float64, len(s.Items))
	p, frame := s.pens(), s.frame()
	puzzles := make([]card, len(s.Items))
	for i, item := range s.Items {
		if puzzles[i] = p.puzzleCard(item).turnedToFit(frame.Trim(frame.H/8, 0)); item.Pupil != "" && s.PerPage <= 1 {
			item.Pupil = "" // the name stands in the masthead instead
			puzzles[i].label = p.puzzleCard(item).label
		}
	}

	title := s.title()
	unnamed := s.masthead(title, s.nameAndDate(""), 205*p.zoom())
	surrounds := func(from, to int) surround {
		items, masthead := s.Items[from:to], unnamed
		if pupil := items[0].Pupil; pupil != "" && s.PerPage <= 1 {
			masthead = s.masthead(title, s.nameAndDate(pupil), min(max(205*p.zoom(), (p.bold(pupilSize).Width(pupil)+45)/nameShare), frame.W))
		}
		around := surround{stack(masthead, s.rules(items, true)), s.footer(s.Footer, items, s.NoAnswers)}
		if p.large() || !comfortable(puzzles[from:to], around.room(frame)) {
			around.head = stack(masthead, s.rules(items, false))
		}
		return around
	}
	pages := pager{cards: puzzles, perPage: s.PerPage, most: puzzlesAtMost(frame), series: isSeries(s.Items)}
	if err := s.addPages(ctx, &result, "sheet.page", pages, surrounds, result.record); err != nil {
		return Result{}, err
	}

	if s.NoAnswers {
		return result, nil
	}
	puzzlePages := len(result.Pages)
	err := s.addAnswers(ctx, &result)
	result.AnswerPages = len(result.Pages) - puzzlePages
	return result, err
}

func (s Sheet) addAnswers(ctx context.Context, result *Result) error {
	p, head := s.pens(), s.masthead(s.title(), s.answersTag, 70*s.pens().zoom())
	cards := p.answerCards(s.Items, func(item Item) card { return p.answerCard(item, min(116*p.zoom(), s.frame().W), 9, nil) })
	surrounds := func(from, to int) surround {
		return surround{head, s.footer(cmp.Or(s.AnswersFooter, s.Footer), s.Items[cards[from].Index:cards[to-1].Index+1], true)}
	}
	return s.addPages(ctx, result, "sheet.answers-page", pager{cards: cards, most: 4 * puzzlesAtMost(s.frame())}, surrounds,
		func(spread, canvas.Box) error { return nil })
}

// surround is what stands above and below the cards of a page.
type surround struct{ head, foot block }

func (s surround) room(frame canvas.Box) canvas.Box {
	const headGap, footGap = 12, 7
	return frame.Trim(s.head.height+headGap, s.foot.height+footGap)
}

// addPages deals cards onto pages that are numbered from 1, in the words of a key.
func (s Sheet) addPages(ctx context.Context, result *Result, key string, pages pager, surrounds func(from, to int) surround, accept func(spread, canvas.Box) error) error {
	frame, pen := s.frame(), s.smallPrint()
	pages.room = func(from, to int) canvas.Box { return surrounds(from, to).room(frame) }
	count := 0
	return pages.deal(ctx, func(cards spread, from, to int) error {
		count++
		number, around := count, surrounds(from, to)
		result.Pages = append(result.Pages, canvas.Drawing{Width: s.Width, Height: s.Height, Draw: func(c canvas.Canvas) {
			around.head.draw(c, frame.Corner())
			cards.draw(c, around.room(frame))
			around.foot.draw(c, canvas.Pt(frame.X, frame.Bottom()-around.foot.height))
			if count > 1 {
				pen.Paragraph(c, []string{s.Words.Say(words.New(key).Int("number", number).Int("total", count))}, canvas.Pt(frame.Right(), frame.Bottom()-pen.Leading()), canvas.Right)
			}
		}})
		return accept(cards, around.room(frame))
	})
}

func (s Sheet) smallPrint() canvas.Pen { return s.pens().quiet(8) }

// footer sets the sheet's small print, perhaps under the credits of a page's items. It leaves room for the page's number.
func (s Sheet) footer(text string, items []Item, credited bool) block {
	pen := s.smallPrint()
	widest := func(key string) float64 {
		return pen.Width(s.Words.Say(words.New(key).Int("number", 10*len(s.Items)).Int("total", 10*len(s.Items))))
	}
	width := s.frame().W - max(widest("sheet.page"), widest("sheet.answers-page"))
	lines := pen.Clip(text, width, 6)
	if credited {
		lines = append(pen.Clip(strings.Join(s.pens().credits(items), " "), width, 6), lines...)
	}
	return block{height: max(pen.Height(lines), pen.Leading()), draw: func(c canvas.Canvas, at canvas.Point) {
		pen.Paragraph(c, lines, at, canvas.Left)
	}}
}

// title returns the sheet's own, or else names what it holds.
func (s Sheet) title() string {
	if title := typeface.Clean(s.Title); title != "" {
		return title
	}
	groups := rulesOf(s.Items)
	if len(groups) > 1 {
		return s.Words.Word("page.puzzles")
	}
	if len(s.Items) == 1 {
		return groups[0][0].Name
	}
	return groups[0][0].Several
}

// masthead sets the title over a heavy rule. The aside, which is given its
// baseline's right end and its width, stands beside the title or, failing that, under it.
func (s Sheet) masthead(title string, aside func(c canvas.Canvas, end canvas.Point, width float64), leastAside float64) block {
	const gap = 16
	p, width := s.pens(), s.frame().W
	size := min(max(width/24, 15), 28)
	pen, lines := p.headline(title, max(width-leastAside-gap, 1), size, 15, 1)
	asideWidth, below := min(width-pen.Width(title)-gap, max(width*0.55, leastAside)), 0.0
	if asideWidth < leastAside {
		pen, lines = p.headline(title, width, size, 13, 1)
		if pen.Width(title) > width {
			pen, lines = p.headline(title, width, 13, 11, 3)
		}
		asideWidth, below = width, 24
	}
	baseline := pen.Height(lines) - pen.Leading() + pen.Ascent() + below
	return block{height: baseline + 9, draw: func(c canvas.Canvas, at canvas.Point) {
		pen.Paragraph(c, lines, at, canvas.Left)
		aside(c, at.Plus(width, baseline), asideWidth)
		canvas.Underline(c, at.Plus(0, baseline+8), width, 1.8, canvas.Black)
	}}
}

const (
	nameShare = 0.62 // of the width that the name and the date have
	pupilSize = 16
)

// nameAndDate returns a masthead's aside, with the name filled in if there is one.
func (s Sheet) nameAndDate(pupil string) func(c canvas.Canvas, end canvas.Point, width float64) {
	return func(c canvas.Canvas, end canvas.Point, width float64) {
		field := func(name, filled string, from, to float64) {
			at := end.Plus(from-width, 0)
			used := s.pens().plain(9).Write(c, name, at, canvas.Left) + 4
			canvas.Underline(c, at.Plus(used, 1), to-from-used, canvas.Hairline, canvas.Dark)
			if filled != "" {
				pen, lines := s.pens().headline(filled, to-from-used-4, pupilSize, 7, 1)
				pen.Write(c, strings.Join(lines, ""), at.Plus(used+4, -2), canvas.Left)
			}
		}
		field(s.Words.Word("sheet.name"), pupil, 0, width*nameShare)
		field(s.Words.Word("sheet.date"), "", width*(nameShare+0.03), width)
	}
}

func (s Sheet) answersTag(c canvas.Canvas, end canvas.Point, _ float64) {
	pen := s.pens().bold(13)
	pen.Paint = canvas.Dark
	pen.Write(c, s.Words.Word("page.answers"), end, canvas.Right)
}

// rules sets a paragraph for each kind of puzzle, with its name in the margin and, if there is room, an example.
func (s Sheet) rules(items []Item, roomy bool) block {
	p, groups := s.pens(), rulesOf(items)
	size := min(max(s.frame().W/62, 7.5), 10)
	if !slices.ContainsFunc(items, outgrowsShortRules) {
		size *= 1.25 // for young readers
		for _, rules := range groups {
			rules[0].Brief = rules[0].Short
		}
	}
	size = p.legible(size)
	if len(groups) == 1 {
		groups[0][0].Name = s.Words.Word("sheet.rules") // the labels name the kind
	}
	indent := 0.0
	for _, rules := range groups {
		indent = max(indent, p.bold(size).Width(rules[0].Name)+size*1.3)
	}
	blocks := []block{{height: 3}}
	for _, rules := range groups {
		var sentences []string
		for _, rule := range rules {
			if sentences = append(sentences, rule.Brief); roomy {
				sentences = append(sentences, rule.More)
			}
		}
		text := func(width float64) block {
			return hanging(p.bold(size), rules[0].Name, indent, p.plain(size), strings.Join(sentences, " "), width)
		}
		entry := text(s.frame().W)
		if example := rules[0].Example; roomy && example != nil {
			cell, _ := example.Cells()
			width, _ := example.Size(cell)
			if picture := flushRight(example, cell, s.frame().W); s.frame().W < 3*width {
				entry = stack(entry, picture.after(2))
			} else {
				entry = beside(0, text(s.frame().W-width-size), picture)
			}
		}
		blocks = append(blocks, entry.after(2.5))
	}
	return stack(append(blocks, p.tileAdvice(items, p.plain(size), indent, s.frame().W))...)
}

// outgrowsShortRules reports whether an item is larger than those that the youngest solvers get.
func outgrowsShortRules(item Item) bool {
	width, height := item.Puzzle.Size()
	return max(width, height) > item.Artist.Rules()[0].ShortUpTo
}
