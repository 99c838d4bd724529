package layout

import (
	"strconv"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
)

func (n *binder) addTitlePage() {
	width := n.body.W * 0.9
	middle := func(pen canvas.Pen, lines []string) block {
		return block{height: pen.Height(lines), draw: func(c canvas.Canvas, at canvas.Point) {
			pen.Paragraph(c, lines, at.Plus(n.body.W/2, 0), canvas.Center)
		}}
	}
	lesser := func(pen canvas.Pen, text string) block {
		var lines []string
		pen.Type, lines = pen.Headline(text, width, n.legible(9), 3)
		return middle(pen, lines)
	}
	unit := min(n.body.W, n.body.H*0.8) / 30
	subtitle := n.Subtitle
	if subtitle == "" {
		subtitle = n.say.Say(words.New("book.subtitle").Int("count", len(n.items)))
	}
	rule := block{height: 3, space: unit, draw: func(c canvas.Canvas, at canvas.Point) {
		canvas.Underline(c, at.Plus(n.body.W/2-2*unit, 1.5), 4*unit, max(unit/6, 1), canvas.Black)
	}}
	top := stack(middle(n.headings.headline(n.Title, width, 2.9*unit, max(unit, 10), 3)), rule, lesser(n.quiet(max(unit*1.05, 9)), subtitle).after(unit*1.1))
	author := lesser(n.plain(max(unit*1.25, 9)), n.Author)
	n.leaves = append(n.leaves, leaf{bare: true, draw: func(c canvas.Canvas, body canvas.Box) {
		spare := body.H - top.height - author.height
		top.draw(c, body.Corner().Plus(0, spare*0.13))
		n.drawEmblems(c, body.Trim(top.height+spare*0.27, author.height+spare*0.25))
		author.draw(c, canvas.Pt(body.X, body.Bottom()-author.height-spare*0.08))
	}})
}

// drawEmblems adorns the title page with the worked examples, solved, which give nothing away.
func (n *binder) drawEmblems(c canvas.Canvas, room canvas.Box) {
	count := float64(len(n.Lessons))
	gap := room.W * 0.07
	side := min((room.W*0.8-gap*(count-1))/count, room.H, room.W*0.46)
	if side < 80*n.zoom()*n.zoom() {
		return
	}
	x := room.Center().X - (count*side+(count-1)*gap)/2
	for _, lesson := range n.Lessons {
		f := lesson.Artist.Solved(figure.Style{Path: true, Book: true})
		cell := cellWithin(f, side, side, side)
		width, height := f.Size(cell)
		f.Draw(c, canvas.Pt(x+(side-width)/2, room.Center().Y-height/2), cell)
		x += side + gap
	}
}

func (n *binder) addContents() {
	var blocks []block
	for _, ch := range n.chapters {
		if ch.title != "" {
			blocks = append(blocks, n.contentsLine(ch).after(17*n.scale))
		}
	}
	n.flow(&chapter{title: n.say.Word("book.contents")}, append([]block{{height: n.scale}}, blocks...), 1)
}

// contentsLine joins a chapter's title to its page with a row of dots.
func (n *binder) contentsLine(ch *chapter) block {
	pen, detail := n.plain(max(13*n.scale, 1.15*n.family.Least)), n.quiet(9.5*n.scale)
	if ch.detail != "" {
		pen = n.bold(pen.Size)
	}
	numberRoom := pen.Width("0000")
	lines, details := pen.Clip(ch.title, n.body.W-numberRoom-pen.Size, 3), detail.Clip(ch.detail, n.body.W, 1)
	return block{height: pen.Height(lines) + detail.Height(details), draw: func(c canvas.Canvas, at canvas.Point) {
		pen.Paragraph(c, lines, at, canvas.Left)
		detail.Paragraph(c, details, at.Plus(0, pen.Height(lines)), canvas.Left)
		baseline := at.Plus(0, pen.Height(lines)-pen.Leading()+pen.Ascent())
		pen.Write(c, strconv.Itoa(ch.page), baseline.Plus(n.body.W, 0), canvas.Right)
		for x, stop := n.body.W-numberRoom, pen.Width(lines[len(lines)-1])+7; x > stop; x -= 5 {
			c.Disc(baseline.Plus(x, -0.6), 0.6, canvas.Dark)
		}
	}}
}
