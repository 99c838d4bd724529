package layout

import (
	"context"
	"slices"
	"strconv"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Book is the matter of a bound book.
type Book struct {
	Width, Height                      float64
	Family                             typeface.Family
	Words                              *words.Catalogue
	Title, Subtitle, Author, Copyright string
	Seed                               *uint64
	Sections                           []Section
	Lessons                            []Item // worked examples, whose Hints are all their steps
	PerPage                            int
}

// Section is a run of puzzles under a title.
type Section struct {
	Title string
	Items []Item
}

// gutters are the least inside margins, in inches, that presses ask of books up to a number of pages.
var gutters = [...]struct {
	pages  int
	inches float64
}{{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {828, 0.875}}

const (
	// gutterEase is added to the least gutter, since a pencil cannot reach into the fold.
	gutterEase = 0.25 * canvas.Inch
	// bookMargin is clear at the other three edges.
	bookMargin = 0.45 * canvas.Inch
	// The strips inside the margins that the running head and the folio take.
	headStrip, footStrip = 25, 24
)

// Lay lays out the pages. A wider gutter can only add pages, so it tries the
// gutters from the narrowest, and stops at the first that suits the page count.
func (b Book) Lay(ctx context.Context) (Result, error) {
	for tier := 0; ; {
		binder, err := b.bind(ctx, gutters[tier].inches*canvas.Inch+gutterEase)
		if err != nil {
			return Result{}, err
		}
		tried := tier
		for tier < len(gutters)-1 && len(binder.leaves) > gutters[tier].pages {
			tier++
		}
		if tier == tried {
			return binder.finish(), nil
		}
	}
}

// binder makes a book's pages for one gutter. Pages are numbered from 1.
type binder struct {
	Book
	pens
	Result
	items  []Item
	gutter float64
	body   canvas.Box // the size of the room on every page
	scale  float64    // of the type, for the size of the page
	leaves []leaf

	chapters                         []*chapter
	puzzlePage, hintPage, answerPage []int // by item
}

// leaf is one page.
type leaf struct {
	head string // running head; empty where a chapter opens
	foot func() string
	bare bool // no folio
	draw func(c canvas.Canvas, body canvas.Box)
}

// chapter is a line of the contents.
type chapter struct {
	title, detail string
	page          int
	write         func(*chapter) error
}

func (b Book) bind(ctx context.Context, gutter float64) (*binder, error) {
	n := &binder{Book: b, pens: pens{b.Family, b.Words}, gutter: gutter}
	n.body = canvas.Box{W: b.Width - gutter - bookMargin, H: b.Height}.Trim(bookMargin+headStrip, bookMargin+footStrip)
	n.scale = min(max(min(n.body.W, n.body.H)/500, 0.8), 1.3)
	for _, section := range b.Sections {
		n.items = append(n.items, section.Items...)
	}
	count := len(n.items)
	n.Cells, n.puzzlePage, n.hintPage, n.answerPage = make([]float64, count), make([]int, count), make([]int, count), make([]int, count)

	n.planChapters(ctx)
	n.addTitlePage()
	n.addCredits()
	n.padToEven()
	n.addContents()
	for _, ch := range n.chapters {
		ch.page = len(n.leaves) + 1
		if err := ch.write(ch); err != nil {
			return nil, err
		}
	}
	n.padToEven()
	return n, nil
}

func (n *binder) planChapters(ctx context.Context) {
	plan := func(title, detail string, write func(*chapter) error) {
		n.chapters = append(n.chapters, &chapter{title: title, detail: detail, write: write})
	}
	for _, rules := range rulesOf(commonestFirst(n.items)) {
		plan(rules[0].Lesson, "", func(ch *chapter) error { return n.addLesson(ch, rules) })
	}
	for _, section := range n.Sections {
		plan(section.Title, n.say.Say(summary(section.Items)), func(ch *chapter) error { return n.addSection(ctx, ch, section.Items) })
	}
	if slices.ContainsFunc(n.items, func(item Item) bool { return len(item.Hints) > 0 }) {
		plan(n.say.Word("book.hints"), "", n.addHints)
	}
	plan(n.say.Word("page.answers"), "", n.addAnswers)
}

// commonestFirst sorts items by how many there are of their kind.
func commonestFirst(items []Item) []Item {
	counts := map[puzzle.Kind]int{}
	for _, item := range items {
		counts[item.Puzzle.Kind()]++
	}
	return slices.SortedStableFunc(slices.Values(items), func(a, b Item) int { return counts[b.Puzzle.Kind()] - counts[a.Puzzle.Kind()] })
}

// summary writes "Puzzles 1–20, easy to medium".
func summary(items []Item) words.Message {
	var numbers []int
	var grades []puzzle.Difficulty
	for _, item := range items {
		if numbers = append(numbers, item.Index+1); item.Difficulty != puzzle.Ungraded {
			grades = append(grades, item.Difficulty)
		}
	}
	puzzles := numbered("page.puzzle-numbers", numbers)
	if len(grades) == 0 {
		return puzzles
	}
	if low, high := slices.Min(grades), slices.Max(grades); low != high {
		return words.New("book.section.grades").With("puzzles", puzzles).With("lowest", gradeName(low)).With("highest", gradeName(high))
	}
	return words.New("book.section.grade").With("puzzles", puzzles).With("grade", gradeName(grades[0]))
}

// padToEven adds a blank page if the next would be on the left.
func (n *binder) padToEven() {
	if len(n.leaves)%2 == 1 {
		n.leaves = append(n.leaves, leaf{bare: true, draw: func(canvas.Canvas, canvas.Box) {}})
	}
}

// opening returns the heading with which a chapter starts.
func (n *binder) opening(ch *chapter) block {
	pen, lines := n.headline(ch.title, n.body.W, 24*n.scale, 13, 2)
	detail := n.quiet(9.5 * n.scale)
	beside := len(lines) == 1 && pen.Width(lines[0])+detail.Width(ch.detail)+20 <= n.body.W
	baseline := pen.Height(lines) - pen.Leading() + pen.Ascent()
	end, align := canvas.Pt(n.body.W, baseline), canvas.Right
	if !beside && ch.detail != "" {
		end, align = canvas.Pt(0, baseline+detail.Size*1.9), canvas.Left
	}
	rule := end.Y + 9*n.scale
	// The heading rises into the place of the running head, which its page lacks.
	return block{height: rule + 16*n.scale - headStrip, draw: func(c canvas.Canvas, at canvas.Point) {
		at.Y -= headStrip
		pen.Paragraph(c, lines, at, canvas.Left)
		detail.Write(c, detail.Line(ch.detail, n.body.W), at.Plus(end.X, end.Y), align)
		canvas.Underline(c, at.Plus(0, rule), n.body.W, 1.8, canvas.Black)
	}}
}

// flow pours blocks into the columns of as many pages as they need, under a chapter's heading.
func (n *binder) flow(ch *chapter, blocks []block, columns int) {
	opening, head := n.opening(ch), ""
	for first := true; first || len(blocks) > 0; first = false {
		var parts []block
		height := n.body.H - opening.height
		for range columns {
			count := fitting(blocks, height)
			if !first {
				count = min(max(count, 1), len(blocks))
			}
			for _, b := range blocks[:count] {
				if b.placed != nil {
					b.placed(len(n.leaves) + 1)
				}
			}
			parts, blocks = append(parts, stack(blocks[:count]...)), blocks[count:]
		}
		page := stack(opening, beside(n.columnWidth(columns)+columnGap, parts...))
		n.leaves = append(n.leaves, leaf{head: head, draw: func(c canvas.Canvas, body canvas.Box) { page.draw(c, body.Corner()) }})
		opening, head = block{}, ch.title
	}
}

func (n *binder) columnWidth(columns int) float64 {
	return (n.body.W+columnGap)/float64(columns) - columnGap
}

// finish puts each leaf on its side of the fold, with its running head and folio.
func (n *binder) finish() Result {
	for i, page := range n.leaves {
		body, outer := n.body, canvas.Right
		if body.X = n.gutter; i%2 == 1 {
			body.X, outer = bookMargin, canvas.Left
			if page.head != "" {
				page.head = n.Title
			}
		}
		n.Pages = append(n.Pages, canvas.Drawing{Width: n.Width, Height: n.Height, Draw: func(c canvas.Canvas) {
			page.draw(c, body)
			if !page.bare {
				n.drawFurniture(c, page, i+1, body, outer)
			}
		}})
	}
	return n.Result
}

func (n *binder) drawFurniture(c canvas.Canvas, page leaf, number int, body canvas.Box, outer canvas.Align) {
	pen, inner := n.quiet(8), 1-outer
	x := func(side canvas.Align) float64 { return body.X + body.W*float64(side) }
	pen.Write(c, pen.Line(page.head, body.W), canvas.Pt(x(outer), bookMargin+pen.Ascent()), outer)
	baseline := n.Height - bookMargin - 2.5
	folio := n.bold(9.5).Write(c, strconv.Itoa(number), canvas.Pt(x(outer), baseline), outer)
	if page.foot != nil {
		pen.Write(c, pen.Line(page.foot(), body.W-folio-8), canvas.Pt(x(inner), baseline), inner)
	}
}

// Roomiest returns the largest cell that a puzzle could have on a sheet or in a book of a size.
func Roomiest(item Item, width, height float64) float64 {
	return pens{}.puzzleCard(item).alone(Sheet{Width: width, Height: height}.frame().Trim(headStrip, footStrip))
}
