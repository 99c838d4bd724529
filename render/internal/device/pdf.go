package device

import (
	"bufio"
	"context"
	"fmt"
	"image/color"
	"io"
	"iter"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// Info is what a PDF needs beside its pages.
type Info struct{ Title, Author string }

// PDF writes pages as vectors, each as soon as it is drawn, and then the used part of
// each font. It has no transparency, bookmarks or annotations, and no date, so that its bytes repeat.
func PDF(ctx context.Context, w io.Writer, pages iter.Seq[canvas.Drawing], info Info) error {
	p := &pdf{watch: watch{ctx: ctx}, file: pdfFile{out: bufio.NewWriter(w)}}
	p.file.printf("%%PDF-1.5\n%%\xe2\xe3\xcf\xd3\n") // the comment marks the file as binary
	tree, resources := p.file.reserve(), p.file.reserve()
	var kids []reference
	for page := range pages {
		p.ops, p.pageState = append(p.ops[:0], "1 j\n"...), pageState{height: page.Height, fill: canvas.Black, stroke: canvas.Black}
		if page.Draw(p); ctx.Err() != nil {
			return ctx.Err()
		}
		kids = append(kids, p.file.add("<</Type /Page /Parent %v /MediaBox [0 0 %s] /Resources %v /Contents %v>>",
			tree, numbers(page.Width, page.Height), resources, p.file.deflated("", p.ops)))
		if err := p.file.out.Flush(); err != nil {
			return err
		}
	}
	p.file.put(tree, "<</Type /Pages /Count %d /Kids %v>>", len(kids), kids)
	if err := p.putResources(resources); err != nil {
		return err
	}
	return p.file.finish(p.file.add("<</Type /Catalog /Pages %v>>", tree), p.file.add("<<%s>>", info.entries()))
}

func (i Info) entries() string {
	text := "/Creator (Puzzlepress)"
	for _, entry := range [...][2]string{{"Title", i.Title}, {"Author", i.Author}} {
		if entry[1] != "" {
			text += fmt.Sprintf(" /%s <FEFF%s>", entry[0], utf16Hex(entry[1]))
		}
	}
	return text
}

// pdf is a canvas that writes a page's operators.
type pdf struct {
	watch
	pageState
	file   pdfFile
	ops    []byte
	fonts  []*pdfFont
	images []reference
}

// pageState is kept so that it is set only when it changes.
type pageState struct {
	height       float64
	fill, stroke color.RGBA
	width        float64
	cap          byte
	font         *pdfFont
	fontSize     float64
}

func (p *pdf) putResources(r reference) error {
	var fonts, images []byte
	for _, font := range p.fonts {
		embedded, err := font.embed(&p.file)
		if err != nil {
			return err
		}
		fonts = fmt.Appendf(fonts, "/F%d %v ", font.number, embedded)
	}
	for _, image := range p.images {
		images = fmt.Appendf(images, "/I%d %v ", int(image), image)
	}
	p.file.put(r, "<</Font <<%s>> /XObject <<%s>>>>", fonts, images)
	return nil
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
