package layout

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/prose"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Book is the matter of a bound book.
type Book struct {
	Width, Height                      float64
	Family, Headings                   typeface.Family
	Words                              *words.Catalogue
	Title, Subtitle, Author, Copyright string
	ISBN, Footer                       string
	NoColophon                         bool
	Front, Back                        [][]prose.Part // the publisher's own pages, by file
	Seed                               *uint64
	Sections                           []Section
	Lessons                            []Item // worked examples, whose Hints are all their steps
}

// Section is a run of puzzles under a title.
type Section struct {
	Title   string
	Items   []Item
	PerPage int
}

// gutters are the least inside margins, in inches, that presses ask of books up to a number of pages.
var gutters = [...]struct {
	pages  int
	inches float64
}{{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {828, 0.875}}

const (
	// gutterEase is added to the least gutter, since a pencil cannot reach into the fold.
	gutterEase = 0.2 * canvas.Inch
	// bookMargin is clear at the other three edges, as IngramSpark asks.
	bookMargin = 0.5 * canvas.Inch
	// The strips inside the margins that the running head and the folio take.
	headStrip, footStrip = 21.4, 20.4
)

// gutterFor returns the inside margin of a book of so many pages.
func gutterFor(pages int) float64 {
	tier := 0
	for tier < len(gutters)-1 && pages > gutters[tier].pages {
		tier++
	}
	return gutters[tier].inches*canvas.Inch + gutterEase
}

// Lay lays out the pages. A wider gutter can only add pages, so it tries the
// gutters from the narrowest, and stops at the first that suits the page count.
func (b Book) Lay(ctx context.Context) (Result, error) {
	for gutter := gutterFor(0); ; {
		n := b.binder(gutter)
		if err := n.bind(ctx); err != nil {
			return Result{}, err
		}
		if gutter = gutterFor(len(n.leaves)); gutter <= n.gutter {
			return n.finish(), nil
		}
	}
}

// Misfit returns the error for an item that would not fit a page of its own in a book of so many pages, or nil.
func (b Book) Misfit(item Item, pages int) error {
	n := b.binder(gutterFor(pages))
	k := n.puzzleCard(item).turnedToFit(n.body)
	if cell := k.alone(n.body); cell < k.smallest {
		return &TooSmall{Index: item.Index, Cell: cell, Needed: k.smallest}
	}
	return nil
}

// binder makes a book's pages for one gutter. Pages are numbered from 1.
type binder struct {
	Book
	pens
	Result
	headings pens
	items    []Item
	gutter   float64
	body     canvas.Box // the size of the room on every page
	scale    float64    // of the type, for the size of the page
	leaves   []leaf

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

// chapter is a line of the contents, unless it has no title.
type chapter struct {
	title, detail string
	lead          block // under the heading, across all columns
	page          int
	write         func(*chapter) error
}

func (b Book) binder(gutter float64) *binder {
	n := &binder{Book: b, pens: pens{b.Family, b.Words}, headings: pens{b.Headings, b.Words}, gutter: gutter}
	n.body = canvas.Box{W: b.Width - gutter - bookMargin, H: b.Height}.Trim(bookMargin+headStrip*n.zoom(), bookMargin+footStrip*n.zoom())
	n.scale = min(max(min(n.body.W, n.body.H)/500, 0.8), 1.3)
	n.items = b.Items()
	return n
}

// Items returns those of all the sections.
func (b Book) Items() (items []Item) {
	for _, section := range b.Sections {
		items = append(items, section.Items...)
	}
	return items
}

func (n *binder) bind(ctx context.Context) error {
	count := len(n.items)
	n.Cells, n.puzzlePage, n.hintPage, n.answerPage = make([]float64, count), make([]int, count), make([]int, count), make([]int, count)

	n.planChapters(ctx)
	n.addTitlePage()
	n.addCopyrightPage()
	n.padToEven()
	n.addContents()
	for _, ch := range n.chapters {
		ch.page = len(n.leaves) + 1
		if err := ch.write(ch); err != nil {
			return err
		}
	}
	n.padToEven()
	return nil
}

func (n *binder) planChapters(ctx context.Context) {
	plan := func(title, detail string, write func(*chapter) error) {
		n.chapters = append(n.chapters, &chapter{title: title, detail: detail, write: write})
	}
	n.planOwnPages(n.Front)
	for _, rules := range rulesOf(commonestFirst(n.items)) {
		plan(rules[0].Lesson, "", func(ch *chapter) error { return n.addLesson(ch, rules) })
	}
	for _, section := range n.Sections {
		plan(section.Title, n.say.Say(summary(section.Items)), func(ch *chapter) error { return n.addSection(ctx, ch, section) })
	}
	if hasHints(n.items) {
		plan(n.say.Word("book.hints"), "", n.addHints)
	}
	plan(n.say.Word("page.answers"), "", n.addAnswers)
	n.planOwnPages(n.Back)
}

// commonestFirst sorts items by how many there are of their kind.
func commonestFirst(items []Item) []Item {
	counts := map[puzzle.Kind]int{}
	for _, item := range items {
		counts[item.Puzzle.Kind()]++
	}
	return slices.SortedStableFunc(slices.Values(items), func(a, b Item) int { return counts[b.Puzzle.Kind()] - counts[a.Puzzle.Kind()] })
}

func hasHints(items []Item) bool {
	return slices.ContainsFunc(items, func(item Item) bool { return len(item.Hints) > 0 })
}

// gradeRange returns the lowest and the highest of the grades that items have.
func gradeRange(items []Item) (low, high puzzle.Difficulty) {
	for _, item := range items {
		if d := item.Difficulty; d != puzzle.Ungraded {
			low, high = min(cmp.Or(low, d), d), max(high, d)
		}
	}
	return low, high
}

// summary writes "Puzzles 1–20, easy to medium".
func summary(items []Item) words.Message {
	var numbers []int
	for _, item := range items {
		numbers = append(numbers, item.Index+1)
	}
	puzzles := numbered("page.puzzle-numbers", numbers)
	switch low, high := gradeRange(items); {
	case low != high:
		return words.New("book.section.grades").With("puzzles", puzzles).With("lowest", gradeName(low)).With("highest", gradeName(high))
	case low != puzzle.Ungraded:
		return words.New("book.section.grade").With("puzzles", puzzles).With("grade", gradeName(low))
	}
	return puzzles
}

// padToEven adds a blank page if the next would be on the left.
func (n *binder) padToEven() {
	if len(n.leaves)%2 == 1 {
		n.leaves = append(n.leaves, leaf{bare: true, draw: func(canvas.Canvas, canvas.Box) {}})
	}
}

// opening returns the heading with which a chapter starts.
func (n *binder) opening(ch *chapter) block {
	if ch.title == "" {
		return block{}
	}
	pen, lines := n.headings.headline(ch.title, n.body.W, max(24*n.scale, 1.7*n.family.Least), 13, 2)
	detail := n.quiet(9.5 * n.scale)
	beside := len(lines) == 1 && pen.Width(lines[0])+detail.Width(ch.detail)+20 <= n.body.W
	baseline := pen.Height(lines) - pen.Leading() + pen.Ascent()
	end, align := canvas.Pt(n.body.W, baseline), canvas.Right
	if !beside && ch.detail != "" {
		end, align = canvas.Pt(0, baseline+detail.Size*1.9), canvas.Left
	}
	rule := end.Y + 9*n.scale
	// The heading rises into the place of the running head, which its page lacks.
	rise := headStrip * n.zoom()
	return block{height: rule + 16*n.scale - rise, draw: func(c canvas.Canvas, at canvas.Point) {
		at.Y -= rise
		pen.Paragraph(c, lines, at, canvas.Left)
		detail.Write(c, detail.Line(ch.detail, n.body.W), at.Plus(end.X, end.Y), align)
		canvas.Underline(c, at.Plus(0, rule), n.body.W, 1.8, canvas.Black)
	}}
}

// flow pours blocks into the columns of as many pages as they need, under a chapter's heading.
func (n *binder) flow(ch *chapter, blocks []block, columns int) {
	opening, head := stack(n.opening(ch), ch.lead), ""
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
	baseline := n.Height - bookMargin - pen.Size/4
	folio := n.bold(9.5).Write(c, strconv.Itoa(number), canvas.Pt(x(outer), baseline), outer)
	if page.foot != nil {
		pen.Write(c, pen.Line(page.foot(), body.W-folio-8), canvas.Pt(x(inner), baseline), inner)
	}
}

// Roomiest returns the largest cell that a puzzle could have on a sheet or in a book of a size.
func Roomiest(item Item, width, height float64) float64 {
	room := Sheet{Width: width, Height: height}.frame().Trim(headStrip, footStrip)
	return pens{}.puzzleCard(item).turnedToFit(room).alone(room)
}
