package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/boombuler/barcode/ean"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// The box that printers keep for the barcode, and its distance from the spine and the bottom trim.
const barcodeWidth, barcodeHeight, barcodeClear = 2 * canvas.Inch, 1.2 * canvas.Inch, 0.25 * canvas.Inch

// layBack sets the title, the blurb and what the book holds, and gives any room left to its pictures.
func (w *wrap) layBack() func(canvas.Canvas) {
	barcode := canvas.Pt(w.back.Right()-barcodeClear-barcodeWidth, w.back.Bottom()-barcodeClear-barcodeHeight).At(barcodeWidth, barcodeHeight)
	room := w.back.Inset(w.margin * 1.3)
	room.Y = w.back.Y + w.bandHeight() + 5*w.unit
	room.H = barcode.Y - 4*w.unit - room.Y
	size := max(largest(max(3.1*w.unit, 10), func(size float64) bool { return stack(w.backText(room.W, size)...).height <= room.H }), 9)
	blocks := w.backText(room.W, size)
	count := fitting(blocks, room.H)
	if count < len(blocks) {
		w.Warnings = append(w.Warnings, words.New("printer.blurb"))
	}
	text := stack(blocks[:count]...)
	return func(c canvas.Canvas) {
		if w.Image == nil {
			w.writeBand(c, w.back, w.genre())
		}
		text.draw(c, room.Corner())
		w.drawSamples(c, room.Trim(text.height+5*w.unit, 0))
		c.Fill(barcode, canvas.White)
		if w.ISBN != "" {
			w.drawBarcode(c, barcode)
		}
	}
}

func (w *wrap) backText(width, size float64) []block {
	pen := painted(w.plain(size), w.text)
	heading, lines := w.headings.headline(w.Title, width, 2.1*size, size, 2)
	blocks := []block{{height: heading.Height(lines), draw: func(c canvas.Canvas, at canvas.Point) {
		painted(heading, w.accent).Paragraph(c, lines, at, canvas.Left)
	}}}
	blocks = append(blocks, typedLines(pen, w.Blurb, width, size*0.7)...)
	space := size * 1.2
	for _, feature := range w.features() {
		line := hanging(pen, "", 1.3*size, painted(w.bold(size*0.95), w.text), w.say.Say(feature), width)
		blocks = append(blocks, block{height: line.height, space: space, draw: func(c canvas.Canvas, at canvas.Point) {
			c.Fill(at.Plus(0, size*0.27).At(size*0.62, size*0.62), w.accent)
			line.draw(c, at)
		}})
		space = size * 0.35
	}
	return blocks
}

// isAbstract reports a nonogram that was generated from no picture or text.
func isAbstract(item Item) bool {
	meta := item.Puzzle.Metadata()
	return item.Puzzle.Kind() == puzzle.KindNonogram && meta.Seed != nil && meta.Title+meta.Picture == ""
}

// features lists what a buyer wants to know, all of it read from the book itself.
func (w *wrap) features() (all []words.Message) {
	items, counts := w.Items(), map[puzzle.Kind]int{}
	colored := 0
	for _, item := range items {
		counts[item.Puzzle.Kind()]++
		if n, ok := item.Puzzle.(*puzzle.Nonogram); ok && n.Palette.Colored() {
			colored++
		}
	}
	for _, kind := range puzzle.Kinds() {
		if kind == puzzle.KindNonogram && slices.ContainsFunc(items, isAbstract) {
			all = append(all, words.New("cover.kind.abstract").Int("count", counts[kind]))
		} else if counts[kind] > 0 {
			all = append(all, words.New("cover.kind."+string(kind)).Int("count", counts[kind]))
		}
		if kind == puzzle.KindNonogram && colored > 0 {
			all = append(all, words.New("cover.colour").Int("count", colored))
		}
	}
	width, height := slices.MaxFunc(items, func(a, b Item) int { return cmp.Compare(area(a), area(b)) }).Puzzle.Size()
	size := words.New("page.size").Int("width", width).Int("height", height)
	if low, high := gradeRange(items); low != high {
		all = append(all, words.New("cover.grades").With("lowest", gradeName(low)).With("highest", gradeName(high)).With("size", size))
	} else if low != puzzle.Ungraded {
		all = append(all, words.New("cover.grade").With("grade", gradeName(low)).With("size", size))
	}
	if w.LargePrint {
		all = append(all, words.New("cover.large-type"))
	}
	help := words.New("cover.help")
	if hasHints(items) {
		help = words.New("cover.help.hints")
	}
	return append(all, words.New("cover.unique"), help)
}

func area(item Item) int {
	width, height := item.Puzzle.Size()
	return width * height
}

// drawSamples shows a puzzle beside its solution, if there is room.
func (w *wrap) drawSamples(c canvas.Canvas, room canvas.Box) {
	gap := 9 * w.unit
	side := min(room.H, (room.W-gap)/2)
	if side < 20*w.unit {
		return
	}
	item := w.showpieces[min(4, len(w.showpieces)-1)]
	middle := room.Center()
	card := middle.Plus(-gap/2-side, -side/2).At(side, side)
	w.drawCard(c, card, canvas.White)
	drawWithin(c, item.Artist.Blank(), card.Inset(side*0.05))
	c.Polygon([]canvas.Point{middle.Plus(-gap*0.18, -gap*0.28), middle.Plus(gap*0.26, 0), middle.Plus(-gap*0.18, gap*0.28)}, w.accent)
	w.drawTile(c, item, middle.Plus(gap/2, -side/2).At(side, side), 1)
}

// drawBarcode draws the ISBN as an EAN-13: 95 modules, with the digits under them in groups of 1, 6 and 6.
func (w *wrap) drawBarcode(c canvas.Canvas, box canvas.Box) {
	// A module is four whole dots at 300 dpi, so that a press cannot round the bars unevenly.
	const module, modules = 4 * canvas.Inch / printDPI, 95
	digits := strings.ReplaceAll(w.ISBN, "-", "")
	code, err := ean.Encode(digits)
	if err != nil {
		return // package render has checked the number
	}
	pen := pens{}.plain(8)
	pen.Write(c, "ISBN "+w.ISBN, box.Corner().Plus(box.W/2, 12), canvas.Center)
	left := math.Round((box.Center().X-modules*module/2)/module) * module
	isBar := func(i int) bool {
		red, _, _, _ := code.At(i, 0).RGBA()
		return red == 0
	}
	for i := 0; i < modules; i++ {
		from, height := i, 54.0
		for i < modules && isBar(i) {
			i++
		}
		if guard := from < 3 || from >= 45 && from < 50 || from >= 92; guard {
			height += 5
		}
		if i > from {
			c.Fill(canvas.Box{X: left + float64(from)*module, Y: box.Y + 17, W: float64(i-from) * module, H: height}, canvas.Black)
		}
	}
	for i, digit := range digits {
		at := [...]float64{-6, 6.5 + 7*float64(i-1), 11.5 + 7*float64(i-1)}[(i+5)/6]
		pens{}.plain(9).Write(c, string(digit), canvas.Pt(left+at*module, box.Y+80), canvas.Center)
	}
}
