package layout

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Tile is an item's place in a mural of Columns x Rows, counted from 0. The zero value is no tile.
type Tile struct{ Column, Row, Columns, Rows int }

func (t Tile) exists() bool { return t.Columns > 0 }

func (t Tile) isFirst() bool { return t.exists() && t.Column == 0 && t.Row == 0 }

func columnLetter(column int) string { return string(rune('A' + column)) }

// name is as on a street map: B3 is the second column of the third row.
func (t Tile) name() string { return columnLetter(t.Column) + strconv.Itoa(t.Row+1) }

// oneScale gives all tiles the cell of the tightest, so that they meet when they are cut out.
func oneScale(pages []spread) {
	all, cell := slices.Concat(pages...), math.Inf(1)
	all.each(func(at *spot) {
		if at.Tile.exists() {
			cell = min(cell, at.cell)
		}
	})
	all.each(func(at *spot) {
		if at.Tile.exists() {
			at.cell = cell
		}
	})
}

// answerCards returns the [pens.answerCard] of each item, and before each mural its map.
func (p pens) answerCards(items []Item, answer func(Item) card) (cards []card) {
	for i, item := range items {
		if item.Tile.isFirst() {
			others := slices.IndexFunc(items[i+1:], func(next Item) bool { return !next.Tile.exists() || next.Tile.isFirst() })
			if others < 0 {
				others = len(items) - i - 1
			}
			cards = append(cards, p.mapCard(items[i:i+1+others]))
		}
		cards = append(cards, answer(item))
	}
	return cards
}

func (p pens) mapCard(tiles []Item) card {
	m := muralMap{pen: p.bold(11), tiles: tiles}
	for _, tile := range tiles {
		width, height := tile.Puzzle.Size()
		m.side, m.answers = max(m.side, width, height), append(m.answers, tile.Artist.Answer())
	}
	title := cmp.Or(typeface.Clean(p.say.Say(words.LibraryTitle(tiles[0].Puzzle.Metadata().Title))), p.say.Word("mural.untitled"))
	heading := p.say.Say(words.New("mural.map").Text("title", title))
	label := func(c canvas.Canvas, at canvas.Point, width float64) {
		m.pen.Paragraph(c, m.pen.Clip(heading, width, 1), at, canvas.Left)
		canvas.Underline(c, at.Plus(0, m.pen.Leading()+2), width, canvas.Hairline, canvas.Mid)
	}
	whole := Item{Index: tiles[0].Index, Puzzle: tiles[0].Puzzle}
	return card{Item: whole, Figure: m, least: 116, labelHeight: m.pen.Leading() + 9, label: label, ownPage: true}
}

// muralMap is the answers of a mural's tiles side by side, under letters and beside numbers.
type muralMap struct {
	pen     canvas.Pen
	tiles   []Item
	answers []figure.Figure
	side    int // the longest of any tile
}

// tileGap shows where the tiles part, even within solid ink.
const tileGap = 1.2

func (m muralMap) margin() float64 { return m.pen.Size * 1.6 }

func (m muralMap) pitch(cell float64) (across, down float64) {
	for _, answer := range m.answers {
		width, height := answer.Size(cell)
		across, down = max(across, width+tileGap), max(down, height+tileGap)
	}
	return across, down
}

func (m muralMap) Size(cell float64) (width, height float64) {
	across, down := m.pitch(cell)
	return m.margin() + float64(m.tiles[0].Tile.Columns)*across, m.margin() + float64(m.tiles[0].Tile.Rows)*down
}

func (m muralMap) Rise(float64) float64 { return 0 }

func (m muralMap) Cells() (comfortable, largest float64) {
	cell := 50 * canvas.MM / float64(m.side)
	return cell, cell
}

func (m muralMap) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	across, down := m.pitch(cell)
	for i, item := range m.tiles {
		corner := at.Plus(m.margin()+float64(item.Tile.Column)*across, m.margin()+float64(item.Tile.Row)*down)
		m.answers[i].Draw(c, corner, cell)
		if item.Tile.Row == 0 {
			m.pen.Middle(c, columnLetter(item.Tile.Column), corner.Plus(across/2, -m.margin()/2))
		}
		if item.Tile.Column == 0 {
			m.pen.Middle(c, strconv.Itoa(item.Tile.Row+1), corner.Plus(-m.margin()/2, down/2))
		}
	}
}

// tileAdvice says what to do with a page's tiles, beside a plan of the mural on which they are black.
func (p pens) tileAdvice(items []Item, pen canvas.Pen, indent, width float64) block {
	first := slices.IndexFunc(items, func(item Item) bool { return item.Tile.exists() })
	if first < 0 {
		return block{}
	}
	mural := items[first].Tile
	pitch := min(7, 36/float64(mural.Rows), width/5/float64(mural.Columns))
	planWidth := pitch * float64(mural.Columns)
	plan := block{height: pitch * float64(mural.Rows), draw: func(c canvas.Canvas, at canvas.Point) {
		for i := range mural.Columns * mural.Rows {
			place, paint := Tile{i % mural.Columns, i / mural.Columns, mural.Columns, mural.Rows}, canvas.Mix(canvas.Black, canvas.White, 0.8)
			if slices.ContainsFunc(items, func(item Item) bool { return item.Tile == place }) {
				paint = canvas.Black
			}
			c.Fill(at.Plus(width-planWidth+float64(place.Column)*pitch, float64(place.Row)*pitch).At(pitch*0.86, pitch*0.86), paint)
		}
	}}
	return beside(0, hanging(pen, "", indent, pen, p.say.Word("mural.advice"), width-planWidth-pen.Size), plan).after(5)
}
