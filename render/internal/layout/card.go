package layout

import (
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// card is a figure under a ruled label, perhaps with a caption below.
type card struct {
	Item
	figure.Figure
	least       float64 // width that the label needs
	labelHeight float64
	label       func(c canvas.Canvas, at canvas.Point, width float64)
	pen         canvas.Pen
	caption     []string // no wider than least
	smallest    float64  // cell that is not refused
	ownPage     bool     // unless the number on a page is set
}

// captionGap separates a figure from its caption.
const captionGap = 4

// margin returns the height that is not the figure's.
func (k card) margin() float64 {
	if len(k.caption) == 0 {
		return k.labelHeight
	}
	return k.labelHeight + captionGap + k.pen.Height(k.caption)
}

// draw puts the label across the top of a slot, and the figure a distance below it.
func (k card) draw(c canvas.Canvas, slot canvas.Box, drop, cell float64) {
	k.label(c, slot.Corner(), slot.W)
	width, height := k.Size(cell)
	top := slot.Corner().Plus(slot.W/2, k.labelHeight+drop)
	k.Draw(c, top.Plus(-width/2, 0), cell)
	k.pen.Paragraph(c, k.caption, top.Plus(0, height+captionGap), canvas.Center)
}

// tag returns an item's pupil or tile, or "".
func (p pens) tag(item Item) string {
	if item.Tile.exists() {
		return p.say.Say(words.New("mural.tile").Text("name", item.Tile.name()))
	}
	return item.Pupil
}

// puzzleCard labels a puzzle with its number, tag and grade, and never its title.
func (p pens) puzzleCard(item Item) card {
	zoom := p.zoom()
	label := func(c canvas.Canvas, at canvas.Point, width float64) {
		baseline := at.Plus(0, 11*zoom)
		left := p.bold(14*zoom).Write(c, item.number(), baseline, canvas.Left) + 7*zoom
		right := p.drawGrade(c, item.Difficulty, baseline.Plus(width, 0)) + 7
		if tag := p.tag(item); tag != "" {
			pen, lines := p.headline(tag, width-left-right, 14, 8, 1)
			left += pen.Write(c, strings.Join(lines, ""), baseline.Plus(left+3, 0), canvas.Left) + 12
		}
		columns, rows := item.Puzzle.Size()
		size := words.New("page.size").Int("width", columns).Int("height", rows)
		for _, text := range []string{p.say.Say(words.New("page.kind-and-size").Text("kind", item.Artist.Name()).With("size", size)), p.say.Say(size)} {
			if pen := p.quiet(8.5); left+pen.Width(text)+right <= width {
				pen.Write(c, text, baseline.Plus(left, 0), canvas.Left)
				break
			}
		}
		canvas.Underline(c, at.Plus(0, 15.5*zoom), width, canvas.Hairline, canvas.Mid)
	}
	k := card{Item: item, Figure: item.Artist.Blank(), least: 116 * zoom, labelHeight: 23 * zoom, label: label, smallest: SmallestCell, ownPage: p.tag(item) != ""}
	if p.large() {
		k.smallest, _ = k.Cells()
	}
	// Hints name rows and columns. In large print, only a small grid has room for their numbers.
	if columns, rows := item.Puzzle.Size(); len(item.Hints) > 0 && (!p.large() || max(columns, rows) <= 15) {
		k.number(p.large())
	}
	return k
}

// number adds the coordinates. Except in large print, the cells give up the room for them, so that no puzzle is refused on their account.
func (k *card) number(large bool) {
	width, height := k.Size(k.smallest)
	k.Figure = k.Artist.Numbered()
	if wider, higher := k.Size(k.smallest); !large {
		k.smallest *= min(width/wider, height/higher) * 0.97 // clues do not shrink quite in step with their cells
	}
}

// drawGrade writes a difficulty with a meter of dots, ending at a point on the baseline. It returns the width.
func (p pens) drawGrade(c canvas.Canvas, d puzzle.Difficulty, end canvas.Point) float64 {
	if d == puzzle.Ungraded {
		return 0
	}
	radius, pitch := 2.7*p.zoom(), 7.2*p.zoom()
	dots := int(max(d, puzzle.Expert))
	for i := range dots {
		center := end.Plus(-radius-float64(dots-1-i)*pitch, -1.1*radius)
		c.Disc(center, radius, canvas.Black)
		if i >= int(d) {
			c.Disc(center, radius-canvas.Hairline, canvas.White)
		}
	}
	meter := float64(dots)*pitch + 3
	return meter + p.plain(8.5).Write(c, p.say.Say(words.New("grade.label").With("grade", gradeName(d))), end.Plus(-meter, 0), canvas.Right)
}

// widestReference is as wide as any reference to a page.
func (p pens) widestReference() string {
	return p.say.Say(words.New("book.page").Text("number", "000"))
}

// answerCard labels a solution with all that the puzzle kept back. Its text
// keeps within width. Reference, if it is not nil, is asked when the card is drawn.
func (p pens) answerCard(item Item, width, size float64, reference func() string) card {
	size = p.legible(size)
	number, pen, meta := p.bold(size+2), p.plain(size), item.Puzzle.Metadata()
	title, indent := typeface.Clean(p.say.Say(words.Title(meta))), number.Width(item.number())+size*0.6
	texts := []string{typeface.Clean(meta.Description)}
	if secret := item.Artist.Secret(); secret != title && secret != texts[0] {
		texts = append(texts, secret)
	}
	if tag := p.tag(item); tag != "" {
		if !item.Tile.exists() && !strings.Contains(tag, title) { // a mural's title is on its map
			texts = slices.Insert(texts, 0, title)
		}
		title = tag
	}
	room := width - indent
	if reference != nil {
		room -= pen.Width(" " + p.widestReference())
	}
	titlePen := pen
	if pen.Width(title) > room {
		title, texts = "", slices.Insert(texts, 0, title)
	} else if name := item.Artist.Name(); title == "" && pen.Width(name) <= room {
		title, titlePen = name, p.quiet(size)
	}
	var caption []string
	for _, text := range texts {
		caption = append(caption, pen.Clip(text, width, 9)...)
	}
	label := func(c canvas.Canvas, at canvas.Point, width float64) {
		baseline := at.Plus(0, size+1)
		number.Write(c, item.number(), baseline, canvas.Left)
		titlePen.Write(c, title, baseline.Plus(indent, 0), canvas.Left)
		if reference != nil {
			p.quiet(size-0.5).Write(c, reference(), baseline.Plus(width, 0), canvas.Right)
		}
		canvas.Underline(c, baseline.Plus(0, size/2), width, canvas.Hairline, canvas.Mid)
	}
	k := card{Item: item, Figure: item.Artist.Answer(), least: width, labelHeight: size*1.5 + 6, label: label, pen: pen, caption: caption}
	if p.large() {
		k.smallest, _ = k.Cells()
	}
	return k
}
