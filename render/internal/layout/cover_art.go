package layout

import (
	"image/color"
	"math"
	"strconv"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
)

// drawShowpieces draws a puzzle being solved, with a badge on its corner, and finished pictures beside it.
func (w *wrap) drawShowpieces(c canvas.Canvas, room canvas.Box) {
	gap, tiles := 2.6*w.unit, w.showpieces[1:min(4, len(w.showpieces))]
	if len(tiles) < 3 {
		tiles = nil
	}
	// Three tiles are as high as the puzzle, and with it as wide as the room.
	side := min(room.H, room.W*0.8)
	if tiles != nil {
		side = min(room.H, (room.W-gap/3)*3/4)
	}
	tile, width := (side-2*gap)/3, side
	if tiles != nil {
		width += gap + tile
	}
	if side < 20*w.unit {
		return
	}
	card := room.Center().Plus(-width/2, -side/2).At(side, side)
	for i, item := range tiles {
		w.drawTile(c, item, canvas.Pt(card.Right()+gap, card.Y+float64(i)*(tile+gap)).At(tile, tile), i)
	}
	w.drawCard(c, card, canvas.White)
	drawWithin(c, w.showpieces[0].Artist.Begun(w.deep), card.Inset(side*0.045))
	drawPencil(c, card.Corner().Plus(side*0.72, side*0.76), side*0.34)
	w.drawBadge(c, card.Corner().Plus(side*0.045, side*0.035), min(side*0.14, card.X+side*0.045-w.front.X-w.margin*0.6))
}

// drawWithin centres a figure in a box, as large as it fits.
func drawWithin(c canvas.Canvas, f figure.Figure, box canvas.Box) {
	cell := cellWithin(f, box.W, box.H, box.W)
	width, height := f.Size(cell)
	f.Draw(c, box.Center().Plus(-width/2, -height/2), cell)
}

// drawCard fills a box with round corners, over its shadow.
func (w *wrap) drawCard(c canvas.Canvas, box canvas.Box, paint color.RGBA) {
	shadow := box.Corner().Plus(0.6*w.unit, 0.8*w.unit).At(box.W, box.H)
	c.Polygon(rounded(shadow, 1.6*w.unit), canvas.Mix(w.ground, canvas.Black, 0.35))
	c.Polygon(rounded(box, 1.6*w.unit), paint)
}

func rounded(box canvas.Box, radius float64) (outline []canvas.Point) {
	const steps = 8 // in a corner
	in := box.Inset(radius)
	for quarter, center := range [...]canvas.Point{{X: in.Right(), Y: in.Bottom()}, {X: in.X, Y: in.Bottom()}, in.Corner(), {X: in.Right(), Y: in.Y}} {
		for i := range steps + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(i)/steps) * math.Pi / 2)
			outline = append(outline, center.Plus(radius*cos, radius*sin))
		}
	}
	return outline
}

// drawTile shows an item's solution on the i-th of the bright colours.
func (w *wrap) drawTile(c canvas.Canvas, item Item, box canvas.Box, i int) {
	motif, ground := item.Artist.Motif(w.deep, w.tiles[i%len(w.tiles)])
	w.drawCard(c, box, ground)
	drawWithin(c, motif, box.Inset(box.W*0.09))
}

// drawBadge states the number of puzzles on a disc.
func (w *wrap) drawBadge(c canvas.Canvas, center canvas.Point, radius float64) {
	c.Disc(center, radius*1.07, canvas.White)
	c.Disc(center, radius, canvas.RGB(0xd92b2b))
	count := len(w.Items())
	write := func(text string, size, width, down float64) {
		pen := painted(w.bold(size*radius), canvas.White)
		pen.Type = pen.Within(text, width*radius)
		pen.Middle(c, text, center.Plus(0, down*radius))
	}
	write(strconv.Itoa(count), 0.88, 1.5, -0.17)
	write(w.say.Say(words.New("cover.badge").Int("count", count)), 0.3, 1.4, 0.42)
}

// drawPencil lays a pencil with its point at a place, as a right hand would hold it.
func drawPencil(c canvas.Canvas, tip canvas.Point, length float64) {
	sin, cos := math.Sincos(0.78)
	// Each part runs between two places along the pencil, and two across it, in hundredths of its length.
	for _, part := range [...]struct {
		from, to, left, right, taper float64
		paint                        uint32
	}{
		{0, 16, -5, 5, 0, 0xf3d3a0}, {0, 5.5, -1.7, 1.7, 0, 0x26262b},
		{16, 84, -5, -1.7, 1, 0xffd84d}, {16, 84, -1.7, 1.7, 1, 0xffb81f}, {16, 84, 1.7, 5, 1, 0xe8930c},
		{84, 91, -5, 5, 1, 0xb9bec7}, {91, 100, -5, 5, 1, 0xf0788a},
	} {
		at := func(along, across float64) canvas.Point {
			return tip.Plus((along*cos-across*sin)*length/100, (along*sin+across*cos)*length/100)
		}
		c.Polygon([]canvas.Point{at(part.from, part.left*part.taper), at(part.to, part.left), at(part.to, part.right), at(part.from, part.right*part.taper)}, canvas.RGB(part.paint))
	}
}
