package layout

import (
	"context"
	"math"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

func (n *binder) addSection(ctx context.Context, ch *chapter, section Section) error {
	items := section.Items
	cards := make([]card, len(items))
	for i, item := range items {
		cards[i] = n.puzzleCard(item).turnedToFit(n.body)
	}
	opening := n.opening(ch)
	// The heading takes a page of its own, rather than make a tight puzzle tighter.
	if under := cards[0].alone(n.body.Trim(opening.height, 0)); under < max(WritableCell, cards[0].smallest) && under < cards[0].alone(n.body)*0.99 {
		n.flow(ch, nil, 1)
		opening = block{}
	}
	above := func(from int) block {
		if from == 0 {
			return opening
		}
		return block{}
	}
	pages := pager{cards: cards, perPage: section.PerPage, most: puzzlesAtMost(n.body), series: isSeries(items)}
	pages.room = func(from, _ int) canvas.Box { return n.body.Trim(above(from).height, 0) }
	return pages.deal(ctx, func(s spread, from, to int) error {
		heading := above(from)
		page := leaf{foot: func() string { return n.references(items[from:to]) }, draw: func(c canvas.Canvas, body canvas.Box) {
			stack(heading).draw(c, body.Corner())
			s.draw(c, body.Trim(heading.height, 0))
		}}
		if heading.draw == nil {
			page.head = ch.title
		}
		n.leaves = append(n.leaves, page)
		s.each(func(at *spot) { n.puzzlePage[at.Index] = len(n.leaves) })
		return n.record(s, pages.room(from, to))
	})
}

// references says where the hints and the answers for a page of puzzles are.
func (n *binder) references(items []Item) string {
	var parts []words.Message
	refer := func(key string, pageOf []int) {
		var pages []int
		for _, item := range items {
			if page := pageOf[item.Index]; page > 0 {
				pages = append(pages, page)
			}
		}
		if len(pages) > 0 {
			parts = append(parts, words.New(key).Int("count", len(pages)).With("pages", numbered("book.pages", pages)))
		}
	}
	refer("book.hints-on", n.hintPage)
	refer("book.answers-on", n.answerPage)
	if n.Footer != "" {
		parts = append(parts, words.Verbatim(n.Footer))
	}
	return n.say.Say(words.Join("book.references", parts...))
}

func (n *binder) addHints(ch *chapter) error {
	pen, number := n.plain(9), n.bold(10)
	columns := max(int(n.body.W/(pen.Size*12+55)), 1)
	width := n.columnWidth(columns)
	indent := number.Width(n.items[len(n.items)-1].number()) + pen.Size*0.7
	ch.lead = stack(append(paragraph(n.quiet(pen.Size), n.say.Word("book.hints.advice"), n.body.W, 0), block{height: pen.Size})...)
	var blocks []block
	for _, item := range n.items {
		for i, step := range item.Hints {
			hint := hanging(pen, "", indent, pen, item.Artist.Sentence(step), width).after(1)
			if i == 0 {
				hint = hanging(number, item.number(), indent, pen, item.Artist.Sentence(step), width).after(pen.Size * 0.6)
				hint.placed = func(page int) { n.hintPage[item.Index] = page }
			}
			hint.sticky = i < min(len(item.Hints)-1, 2)
			blocks = append(blocks, hint)
		}
	}
	n.flow(ch, blocks, columns)
	return nil
}

func (n *binder) backReference(item Item) string {
	return n.say.Say(words.New("book.page").Int("number", n.puzzlePage[item.Index]))
}

// addAnswers sets the answers in even columns. If many need more than one
// column, fewer and wider columns take less paper.
func (n *binder) addAnswers(ch *chapter) error {
	const narrowest = 104
	most := max(int((n.body.W+columnGap)/(narrowest*max(n.scale, n.zoom())+columnGap)), 1)
	room := n.body.Trim(n.opening(ch).height, 0)
	blocks := n.answerRows(room, most)
	if most > 1 {
		if wider := n.answerRows(room, most-1); stack(wider...).height < stack(blocks...).height*1.1 {
			blocks = wider
		}
	}
	n.flow(ch, blocks, 1)
	return nil
}

// answerRows makes each answer as large as its columns allow.
func (n *binder) answerRows(room canvas.Box, columns int) []block {
	width := n.columnWidth(columns)
	cards := n.answerCards(n.items, func(item Item) card {
		if n.large() { // where the title needs all the room
			return n.answerCard(item, width, 8, nil)
		}
		return n.answerCard(item, width, 8, func() string { return n.backReference(item) })
	})
	rows := shelve(cards, func(k card) float64 { return min(k.cellAt(easyZoom), k.alone(room)) }, room.W, columns)
	// Rows are about as tall as a column is wide, but such that a whole number fill the page.
	const gap = 13
	label := cards[0].labelHeight
	usual := (room.H+gap)/max(math.Round((room.H+gap)/(width+label+gap)), 1) - gap - label - 0.01
	blocks := make([]block, len(rows))
	for i, r := range rows {
		tallest := max(r.height()-label, usual)
		for j, s := range r {
			_, limit := s.Cells()
			r[j].cell = max(s.cell, cellWithin(s.Figure, s.width, tallest+label-s.margin(), limit))
		}
		blocks[i] = block{
			height: max(r.height(), min(usual+label, r.height()*1.25)), space: gap,
			draw: func(c canvas.Canvas, at canvas.Point) { r.draw(c, at, 0) },
			placed: func(page int) {
				for _, s := range r {
					n.answerPage[s.Index] = page
				}
			},
		}
	}
	return blocks
}
