package layout

import (
	"cmp"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
)

// Cover is the one sheet that wraps a book. The bleed round it is cut off:
//
//	+-----------------------------------+
//	| +-------------+---+-------------+ |
//	| |    back     | s |    front    | |
//	| |             | p |             | |
//	| |   [barcode] | i |             | |
//	| +-------------+---+-------------+ |
//	+-----------------------------------+
type Cover struct {
	Book
	Pages       int
	Spine       float64
	Blurb       string
	Color       color.RGBA  // if transparent, the title picks one
	Image       image.Image // for the front; may be nil
	NoLettering bool        // over the image
	Chosen      []int       // the indexes of the items to show first
	LargePrint  bool        // is announced
}

const (
	bleed         = 0.125 * canvas.Inch
	spineClear    = 0.0625 * canvas.Inch // between the spine's text and each fold
	letteredSpine = 80                   // pages, under which a spine may have no text
)

// wrap is a cover being laid out.
type wrap struct {
	Cover
	pens
	palette
	Result
	headings           pens
	whole              canvas.Box
	back, spine, front canvas.Box
	unit               float64 // about a hundredth of the front's width
	margin             float64 // from the trim and the folds
	showpieces         []Item  // the most appealing first
}

// Lay lays out the cover as one page.
func (c Cover) Lay() Result {
	w := &wrap{Cover: c, pens: pens{c.Family, c.Words}, headings: pens{c.Headings, c.Words}, palette: c.palette(), showpieces: showpieces(c.Items(), c.Chosen)}
	if strings.TrimSpace(c.Blurb) == "" { // the back then says how the puzzles work
		for _, rules := range rulesOf(commonestFirst(c.Items())) {
			w.Blurb += rules[0].Brief + "\n\n"
		}
	}
	w.whole = canvas.Box{W: 2*c.Width + c.Spine + 2*bleed, H: c.Height + 2*bleed}
	w.back = canvas.Pt(bleed, bleed).At(c.Width, c.Height)
	w.spine = canvas.Pt(w.back.Right(), bleed).At(c.Spine, c.Height)
	w.front = canvas.Pt(w.spine.Right(), bleed).At(c.Width, c.Height)
	w.unit = min(c.Width, c.Height*0.8) / 100
	w.margin = max(7*w.unit, 0.375*canvas.Inch)
	parts := []func(canvas.Canvas){w.drawGround, w.layBack(), w.layFront(), w.drawSpine}
	w.Result.Pages = []canvas.Drawing{{Width: w.whole.W, Height: w.whole.H, Draw: func(c canvas.Canvas) {
		for _, draw := range parts {
			draw(c)
		}
	}}}
	return w.Result
}

// palette is the colours of a cover.
type palette struct {
	ground, text, accent, deep color.RGBA
	tiles                      []color.RGBA
}

func (c Cover) palette() palette {
	grounds := [...]uint32{0x173a6b, 0x0d5c63, 0x7a1f3d, 0x432874, 0x1d5a37}
	p := palette{
		ground: cmp.Or(c.Color, canvas.RGB(grounds[crc32.ChecksumIEEE([]byte(c.Title+c.Subtitle))%uint32(len(grounds))])),
		accent: canvas.RGB(0xffc933),
		tiles:  []color.RGBA{canvas.RGB(0xff8a6b), canvas.RGB(0x7fdcc8), canvas.RGB(0x9ccbff)},
	}
	p.text, p.deep = canvas.White, canvas.Mix(p.ground, canvas.Black, 0.3)
	if figure.Contrast(p.ground) == canvas.Black {
		p.deep = canvas.RGB(0x1b2a55)
		p.text, p.accent = p.deep, p.deep
	}
	return p
}

// onAccent returns the colour of text on the accent.
func (p palette) onAccent() color.RGBA {
	if p.accent == p.deep {
		return canvas.White
	}
	return p.deep
}

// showpieces returns a few items for the cover: any that were asked for, and then
// the most appealing. Unless they were all asked for, every kind is on the front.
func showpieces(items []Item, asked []int) []Item {
	const places = 5 // the large one, three beside it, and one on the back
	worth := make([]float64, len(items))
	for i, item := range items {
		worth[i] = item.Artist.Appeal()
	}
	for i, index := range asked {
		if worth[index] += 100; len(asked) <= places {
			worth[index] = 1000 - float64(i)
		}
	}
	ranked := slices.SortedStableFunc(slices.Values(items), func(a, b Item) int { return cmp.Compare(worth[b.Index], worth[a.Index]) })
	for _, kind := range puzzle.Kinds() {
		const lastOnFront = 3
		best := slices.IndexFunc(ranked, func(item Item) bool { return item.Puzzle.Kind() == kind })
		if best > lastOnFront && (len(asked) <= lastOnFront || len(asked) > places) {
			ranked[lastOnFront], ranked[best] = ranked[best], ranked[lastOnFront]
		}
	}
	return ranked[:min(places, len(ranked))]
}

func painted(pen canvas.Pen, paint color.RGBA) canvas.Pen {
	pen.Paint = paint
	return pen
}

// bandHeight is that of the strip across the top, from the trim.
func (w *wrap) bandHeight() float64 { return max(11*w.unit, 0.25*canvas.Inch+6.4*w.unit) }

// drawGround runs round the spine, so that a fold a little out of place does not show.
func (w *wrap) drawGround(c canvas.Canvas) {
	c.Fill(w.whole, w.ground)
	pitch, line := w.Width/math.Round(w.Width/(5*w.unit)), canvas.Mix(w.ground, w.text, 0.09)
	for x := math.Mod(w.front.X, pitch); x < w.whole.W; x += pitch {
		c.Fill(canvas.Box{X: x, W: min(1, w.whole.W-x), H: w.whole.H}, line)
	}
	for y := bleed + w.bandHeight(); y < w.whole.H; y += pitch {
		c.Fill(canvas.Box{Y: y, W: w.whole.W, H: min(1, w.whole.H-y)}, line)
	}
	if w.Image == nil {
		c.Fill(canvas.Box{W: w.whole.W, H: bleed + w.bandHeight()}, w.accent)
	}
}

// writeBand centres a line on a panel's part of the band.
func (w *wrap) writeBand(c canvas.Canvas, panel canvas.Box, text string) {
	pen := painted(w.bold(4.4*w.unit), w.onAccent())
	pen.Type = pen.Within(text, panel.W-2*w.margin)
	pen.Middle(c, text, canvas.Pt(panel.Center().X, panel.Y+max(w.bandHeight()*0.58, 0.25*canvas.Inch+pen.Size*0.6)))
}

// genre says what kind of book it is: "LARGE PRINT · NONOGRAMS".
func (w *wrap) genre() string {
	var parts []words.Message
	if w.LargePrint {
		parts = append(parts, words.New("cover.large-print"))
	}
	for _, rules := range rulesOf(commonestFirst(w.Items())) {
		if kind := strings.ToUpper(rules[0].Several); !strings.Contains(strings.ToUpper(w.Title), kind) {
			parts = append(parts, words.Verbatim(kind))
		}
	}
	if parts == nil { // the title has said it all
		return strings.ToUpper(w.say.Say(words.New("book.subtitle").Int("count", len(w.Items()))))
	}
	return w.say.Say(words.Join("book.references", parts...))
}

// centred sets lines in the middle of a width, as closely as large type needs.
func centred(pen canvas.Pen, lines []string, width float64) block {
	leading := pen.Size * 1.08
	return block{height: float64(len(lines)) * leading, draw: func(c canvas.Canvas, at canvas.Point) {
		for i, line := range lines {
			pen.Write(c, line, at.Plus(width/2, pen.Size*0.85+float64(i)*leading), canvas.Center)
		}
	}}
}

// display sets text as large as a size and a number of lines allow.
func display(p pens, text string, paint color.RGBA, width, size float64, limit int) block {
	pen, lines := p.headline(text, width, size, min(size, 8), limit)
	return centred(painted(pen, paint), lines, width)
}

// titles sets the title in as few lines as keep it large, and the subtitle under it.
func (w *wrap) titles(width, size float64) block {
	sizeIn := func(lines int) float64 {
		pen, _ := w.headings.headline(w.Title, width, size, 8, lines)
		return pen.Size
	}
	limit := 2
	if sizeIn(1) > size*0.85 {
		limit = 1
	} else if sizeIn(2) < size*0.6 {
		limit, size = 4, size*0.66
	}
	title := display(w.headings, w.Title, w.text, width, size, limit)
	if w.Subtitle == "" {
		return title
	}
	return stack(title, display(w.pens, w.Subtitle, w.accent, width, 4.6*w.unit, 2).after(1.8*w.unit))
}

func (w *wrap) layFront() func(canvas.Canvas) {
	if w.Image != nil {
		return w.layArtwork()
	}
	room := w.front.Inset(w.margin).Trim(w.bandHeight()+4*w.unit-w.margin, 0)
	titles, author := w.titles(room.W, 15*w.unit), display(w.pens, w.Author, w.text, room.W, 4.4*w.unit, 2)
	return func(c canvas.Canvas) {
		w.writeBand(c, w.front, w.genre())
		titles.draw(c, room.Corner())
		w.drawShowpieces(c, room.Trim(titles.height+8*w.unit, author.height+4*w.unit))
		author.draw(c, canvas.Pt(room.X, room.Bottom()-author.height))
	}
}

// layArtwork fills the front and its bleed with the middle of the image, and letters it on plain plates.
func (w *wrap) layArtwork() func(canvas.Canvas) {
	panel, pixels := canvas.Pt(w.front.X, 0).At(w.Width+bleed, w.whole.H), w.Image.Bounds()
	scale := min(float64(pixels.Dx())/panel.W, float64(pixels.Dy())/panel.H)
	if dpi := int(math.Round(scale * canvas.Inch)); dpi < printDPI {
		needed := func(side float64) int { return int(math.Ceil(side / canvas.Inch * printDPI)) }
		w.Warnings = append(w.Warnings, words.New("printer.dpi").Int("dpi", dpi).Int("width", needed(panel.W)).Int("height", needed(panel.H)))
	}
	size := image.Pt(max(int(math.Round(panel.W*scale)), 1), max(int(math.Round(panel.H*scale)), 1))
	cropped := image.NewNRGBA(image.Rectangle{Max: size})
	draw.Draw(cropped, cropped.Rect, w.Image, pixels.Min.Add(pixels.Size().Sub(size).Div(2)), draw.Src)

	room, pad := w.front.Inset(w.margin), 3*w.unit
	titles := stack(w.titles(room.W, 12*w.unit), display(w.pens, w.genre(), w.text, room.W, 3.2*w.unit, 1).after(2*w.unit))
	author := display(w.pens, w.Author, w.text, room.W, 4.4*w.unit, 2)
	plate := func(c canvas.Canvas, text block, top float64) {
		if !w.NoLettering && text.height > 0 {
			c.Fill(canvas.Box{X: panel.X, Y: top - pad, W: panel.W, H: text.height + 2*pad}, w.ground)
			text.draw(c, canvas.Pt(room.X, top))
		}
	}
	return func(c canvas.Canvas) {
		c.Image(panel, cropped)
		plate(c, titles, room.Y+pad)
		plate(c, author, room.Bottom()-author.height-pad)
	}
}

// drawSpine writes the title and the author from the top down, if the spine can hold text of a printable size.
func (w *wrap) drawSpine(c canvas.Canvas) {
	const lineHeight = 1.25 // from the highest accent to the lowest tail
	size := min((w.Spine-2*spineClear)/lineHeight, 4.5*w.unit)
	if w.Cover.Pages < letteredSpine || size < canvas.SmallestText {
		return
	}
	from, to := w.spine.Y+w.bandHeight()+4*w.unit, w.spine.Bottom()-w.margin
	write := func(p pens, text string, paint color.RGBA, y, length float64, align canvas.Align) float64 {
		pen, lines := p.headline(text, length, size, canvas.SmallestText, 1)
		return painted(pen, paint).Write(turned{c, canvas.Pt(w.spine.Center().X, y), 1}, strings.Join(lines, ""), canvas.Pt(0, pen.Cap()/2), align)
	}
	to -= write(w.pens, w.Author, w.text, to, (to-from)*0.3, canvas.Right) + 2*size
	from += write(w.headings, w.Title, w.text, from, to-from, canvas.Left) + size
	for _, text := range []string{w.Subtitle, w.genre()} {
		if text != "" && w.bold(max(size*0.7, canvas.SmallestText)).Width(text) < to-from {
			from += write(w.pens, text, w.accent, from, to-from, canvas.Left) + size
		}
	}
}
