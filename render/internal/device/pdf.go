package device

import (
	"bytes"
	"context"
	"fmt"
	"image/color"
	"io"
	"iter"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Info is what a PDF needs beside its pages.
type Info struct {
	Title, Author string
	Embedded      Embedded // the user's font, if there is one
}

// PDF writes pages of one size as vectors, with the used part of each font
// embedded. It has no transparency, bookmarks or annotations.
func PDF(ctx context.Context, w io.Writer, pages iter.Seq[canvas.Drawing], info Info) error {
	var p *pdf
	for page := range pages {
		if p == nil {
			p = newPDF(ctx, page, info)
		}
		p.addPage(page)
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return p.file.Output(w)
}

// pdf leaves the file's structure, fonts and text to fpdf, but writes shapes as
// operators: fpdf would round a hairline's edges, and takes far longer.
type pdf struct {
	watch
	file   *fpdf.Fpdf
	height float64
	own    Embedded
	fonts  map[*typeface.Face]string
	ops    []byte // not yet handed to fpdf

	// The state of the page, so that it is set only when it changes.
	fill, stroke color.RGBA
	width        float64
	cap          byte
	font         sizedFace
}

func newPDF(ctx context.Context, page canvas.Drawing, info Info) *pdf {
	file := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: page.Width, Ht: page.Height}})
	// Both dates and the sorting are needed for the bytes to repeat.
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	file.SetCreationDate(date)
	file.SetModificationDate(date)
	file.SetCatalogSort(true)
	file.SetCreator("Puzzlepress", false)
	if info.Title != "" {
		file.SetTitle(info.Title, true)
	}
	if info.Author != "" {
		file.SetAuthor(info.Author, true)
	}
	file.SetLineJoinStyle("round")
	return &pdf{watch: watch{ctx: ctx}, file: file, height: page.Height, own: info.Embedded, fonts: map[*typeface.Face]string{}}
}

func (p *pdf) addPage(page canvas.Drawing) {
	p.file.AddPage()
	p.fill, p.stroke, p.width, p.cap = canvas.Black, canvas.Black, 0, 0
	page.Draw(p)
	p.flush()
}

func (p *pdf) flush() {
	if len(p.ops) > 0 {
		p.file.RawWriteStr(string(p.ops[:len(p.ops)-1]))
		p.ops = p.ops[:0]
	}
}

func (p *pdf) op(name string, operands ...float64) {
	if !p.stopped() {
		p.ops = append(append(appendNumbers(p.ops, operands...), name...), '\n')
	}
}

// setColor keeps greys in the grey colour space, so that a press uses black ink alone.
func (p *pdf) setColor(current *color.RGBA, paint color.RGBA, grayOp, colorOp string) {
	switch {
	case *current == paint:
	case canvas.IsGray(paint):
		p.op(grayOp, float64(paint.R)/255)
	default:
		p.op(colorOp, float64(paint.R)/255, float64(paint.G)/255, float64(paint.B)/255)
	}
	*current = paint
}

func (p *pdf) setFill(paint color.RGBA) { p.setColor(&p.fill, paint, "g", "rg") }

func (p *pdf) trace(points []canvas.Point) {
	name := "m"
	for _, point := range points {
		p.op(name, point.X, p.height-point.Y)
		name = "l"
	}
}

// The shapes of a line's ends, as PDF numbers them.
const (
	roundCap  = 1
	squareCap = 2
)

func (p *pdf) line(points []canvas.Point, width float64, cap byte, paint color.RGBA) {
	p.setColor(&p.stroke, paint, "G", "RG")
	if width != p.width || cap != p.cap {
		p.op("w", width)
		p.op("J", float64(cap))
		p.width, p.cap = width, cap
	}
	p.trace(points)
	p.op("S")
}

func (p *pdf) Fill(b canvas.Box, paint color.RGBA) {
	p.setFill(paint)
	p.op("re f", b.X, p.height-b.Bottom(), b.W, b.H)
}

func (p *pdf) Rule(from, to canvas.Point, width float64, paint color.RGBA) {
	p.line([]canvas.Point{from, to}, width, squareCap, paint)
}

func (p *pdf) Stroke(points []canvas.Point, width float64, paint color.RGBA) {
	p.line(points, width, roundCap, paint)
}

func (p *pdf) Polygon(points []canvas.Point, paint color.RGBA) {
	p.setFill(paint)
	p.trace(points)
	p.op("f")
}

func (p *pdf) Disc(center canvas.Point, r float64, paint color.RGBA) {
	p.setFill(paint)
	x, y, k := center.X, p.height-center.Y, r*0.5523 // k makes four curves a circle
	p.op("m", x+r, y)
	p.op("c", x+r, y+k, x+k, y+r, x, y+r)
	p.op("c", x-k, y+r, x-r, y+k, x-r, y)
	p.op("c", x-r, y-k, x-k, y-r, x, y-r)
	p.op("c f", x+k, y-r, x+r, y-k, x+r, y)
}

func (p *pdf) Text(text canvas.Text) {
	if p.stopped() {
		return
	}
	p.setFill(text.Paint)
	p.flush()
	left := text.Box().X
	text.Type.Set(text.String, func(run typeface.Run) {
		p.setFont(sizedFace{run.Face, text.Type.Size})
		p.file.Text(left+run.X, text.At.Y, run.Text)
	})
}

func (p *pdf) setFont(font sizedFace) {
	if font == p.font {
		return
	}
	name, added := p.fonts[font.face]
	if !added {
		name = fmt.Sprintf("%d-%s", len(p.fonts)+1, pdfName(font.face.Name))
		p.fonts[font.face] = name
		data := font.face.Data
		if font.face == p.own.face {
			data = p.own.data
		}
		// fpdf writes into the bytes as it cuts the font down.
		p.file.AddUTF8FontFromBytes(name, "", bytes.Clone(data))
	}
	p.file.SetFont(name, "", font.size)
	p.font = font
}

// pdfName keeps the characters that a PDF name may hold unescaped.
func pdfName(name string) []byte {
	return bytes.Map(func(char rune) rune {
		if char == ' ' || char > '~' {
			return -1
		}
		return char
	}, []byte(plainName(name)))
}
