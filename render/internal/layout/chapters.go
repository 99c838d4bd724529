package layout

import (
	"context"
	"math"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

func (n *binder) addSection(ctx context.Context, ch *chapter, items []Item) error {
	cards := make([]card, len(items))
	for i, item := range items {
		cards[i] = n.puzzleCard(item)
	}
	opening := n.opening(ch)
	// The heading takes a page of its own, rather than make a tight puzzle tighter.
	if under := cards[0].alone(n.body.Trim(opening.height, 0)); under < WritableCell && under < cards[0].alone(n.body)*0.99 {
		n.flow(ch, nil, 1)
		opening = block{}
	}
	above := func(from int) block {
		if from == 0 {
			return opening
		}
		return block{}
	}
	pages := pager{cards: cards, perPage: n.PerPage, most: puzzlesAtMost(n.body), series: isSeries(items)}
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
	return n.say.Say(words.Join("book.references", parts...))
}

func (n *binder) addHints(ch *chapter) error {
	columns := max(int(n.body.W/230), 1)
	width := n.columnWidth(columns)
	indent := max(n.bold(hintNumberSize).Width(n.items[len(n.items)-1].number()), n.quiet(7.5).Width(n.widestReference())) + 13
	blocks := paragraph(n.quiet(hintSize), n.say.Word("book.hints.advice"), width, 0)
	for _, item := range n.items {
		for i, step := range item.Hints {
			hint := n.hint(item.Artist.Sentence(step), indent, width)
			if i == 0 {
				hint = n.firstHint(item, hint, width)
			}
			hint.sticky = i < min(len(item.Hints)-1, 2)
			blocks = append(blocks, hint)
		}
	}
	n.flow(ch, blocks, columns)
	return nil
}

const hintSize, hintNumberSize = 9, 12

// hint sets a sentence after a bullet, which shows a reader where to stop.
func (n *binder) hint(sentence string, indent, width float64) block {
	pen := n.plain(hintSize)
	text := hanging(pen, "", indent, pen, sentence, width)
	return block{height: text.height, space: 4, draw: func(c canvas.Canvas, at canvas.Point) {
		c.Disc(at.Plus(indent-6, pen.Ascent()-pen.Cap()/2), 1.5, canvas.Black)
		text.draw(c, at)
	}}
}

// firstHint puts a rule above a hint, and the puzzle's number and page in its indent.
func (n *binder) firstHint(item Item, hint block, width float64) block {
	const underRule = 6
	pen := n.plain(hintSize)
	return block{
		height: underRule + max(hint.height, 23), space: 7,
		placed: func(page int) { n.hintPage[item.Index] = page },
		draw: func(c canvas.Canvas, at canvas.Point) {
			canvas.Underline(c, at, width, canvas.Hairline, canvas.Mid)
			at.Y += underRule
			hint.draw(c, at)
			n.bold(hintNumberSize).Write(c, item.number(), at.Plus(0, pen.Ascent()), canvas.Left)
			n.quiet(7.5).Write(c, n.backReference(item), at.Plus(0, pen.Ascent()+pen.Leading()), canvas.Left)
		},
	}
}

func (n *binder) backReference(item Item) string {
	return n.say.Say(words.New("book.page").Int("number", n.puzzlePage[item.Index]))
}

// addAnswers sets the answers in even columns. If many need more than one
// column, fewer and wider columns take less paper.
func (n *binder) addAnswers(ch *chapter) error {
	const narrowest = 104
	most := max(int((n.body.W+columnGap)/(narrowest*n.scale+columnGap)), 1)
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
