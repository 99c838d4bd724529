package layout

import (
	"math"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/prose"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// planOwnPages makes a chapter of each file, and of each heading of the first level within it.
func (n *binder) planOwnPages(files [][]prose.Part) {
	for _, rest := range files {
		for len(rest) > 0 {
			end := slices.IndexFunc(rest[1:], func(p prose.Part) bool { return p.Heading == 1 }) + 1
			if end == 0 {
				end = len(rest)
			}
			parts, ch := rest[:end], &chapter{}
			if parts[0].Heading > 0 {
				ch.title, parts = typeface.Clean(parts[0].Text()), parts[1:]
			}
			ch.write = func(ch *chapter) error {
				n.flow(ch, n.proseBlocks(parts, n.body.H-n.opening(ch).height), 1)
				return nil
			}
			n.chapters, rest = append(n.chapters, ch), rest[end:]
		}
	}
}

// proseBlocks sets parts for pages that have at least a height free.
func (n *binder) proseBlocks(parts []prose.Part, height float64) (blocks []block) {
	size := n.legible(max(12*n.scale, 10.5))
	for _, part := range parts {
		switch {
		case part.Picture != nil:
			blocks = append(blocks, n.pictureBlock(part, height).after(size))
		case part.Rule:
			blocks = append(blocks, block{height: size, space: size, draw: func(c canvas.Canvas, at canvas.Point) {
				canvas.Underline(c, at.Plus(n.body.W*0.4, size/2), n.body.W*0.2, canvas.Hairline, canvas.Dark)
			}})
		case part.Heading > 0:
			pen := n.headings.bold(size * max(1.9-0.25*float64(part.Heading), 1))
			for _, line := range paragraph(pen, part.Text(), n.body.W, size*1.3) {
				line.sticky = true
				blocks = append(blocks, line)
			}
		default:
			blocks = append(blocks, n.styledParagraph(part, n.plain(size))...)
		}
	}
	return blocks
}

// printDPI is the resolution that printers ask of a picture.
const printDPI = 300

// pictureBlock centres a picture at the size that 300 dpi gives it, or less if the page is smaller.
func (n *binder) pictureBlock(part prose.Part, tallest float64) block {
	pixels := part.Picture.Bounds().Size()
	scale := min(canvas.Inch/printDPI, n.body.W/float64(pixels.X), tallest*0.8/float64(pixels.Y))
	width, height := float64(pixels.X)*scale, float64(pixels.Y)*scale
	if max(width, height) < canvas.Inch {
		n.Warnings = append(n.Warnings, words.New("printer.tiny").Text("name", part.Path).Int("size", int(math.Round(width/canvas.MM))))
	}
	return block{height: height, draw: func(c canvas.Canvas, at canvas.Point) {
		c.Image(at.Plus((n.body.W-width)/2, 0).At(width, height), part.Picture)
	}}
}

// run is text in one pen.
type run struct {
	pen  canvas.Pen
	text string
}

// styledLine is runs in reading order. A space that ends a run parts it from the next.
type styledLine []run

func (l styledLine) width() (width float64) {
	for i, r := range l {
		if i == len(l)-1 {
			r.text = strings.TrimSuffix(r.text, " ")
		}
		width += r.pen.Width(r.text)
	}
	return width
}

// plus returns a longer line, in which neighbours in one pen are one run.
func (l styledLine) plus(more styledLine) styledLine {
	l = slices.Clone(l)
	for _, r := range more {
		if last := len(l) - 1; last >= 0 && l[last].pen == r.pen {
			l[last].text += r.text
		} else {
			l = append(l, r)
		}
	}
	return l
}

// draw starts at a point, and goes right if align is Left, or else left.
func (l styledLine) draw(c canvas.Canvas, at canvas.Point, align canvas.Align) {
	for _, r := range l {
		r.pen.Write(c, strings.TrimSuffix(r.text, " "), at, align)
		at.X += r.pen.Width(r.text) * (1 - 2*float64(align))
	}
}

// styledParagraph returns a block for each line. Its first two and its last two stay together.
func (n *binder) styledParagraph(part prose.Part, pen canvas.Pen) []block {
	indent := min(float64(part.Depth)*pen.Size*1.9, n.body.W/2)
	start, gap, align := indent, -pen.Size/2, canvas.Left
	if pen.Shape(typeface.Clean(part.Text())).RightToLeft {
		start, gap, align = n.body.W-indent, -gap, canvas.Right
	}
	var blocks []block
	for _, spans := range part.Lines {
		for _, line := range breakStyled(styledWords(spans, pen), n.body.W-indent) {
			marker := part.Marker
			blocks = append(blocks, block{height: pen.Size * 1.4, draw: func(c canvas.Canvas, at canvas.Point) {
				pen.Write(c, marker, at.Plus(start+gap, pen.Ascent()), 1-align)
				line.draw(c, at.Plus(start, pen.Ascent()), align)
			}})
			part.Marker = ""
		}
	}
	if len(blocks) > 1 {
		blocks[0].sticky, blocks[len(blocks)-2].sticky = true, true
	}
	if len(blocks) > 0 {
		if blocks[0].space = pen.Size * 0.7; part.Tight {
			blocks[0].space = pen.Size * 0.25
		}
	}
	return blocks
}

// styledWords cuts spans at their spaces. A word may change its style midway, as before a comma.
func styledWords(spans []prose.Span, pen canvas.Pen) []styledLine {
	all := []styledLine{nil}
	for _, span := range spans {
		switch pen.Weight = typeface.Regular; {
		case span.Bold && span.Italic:
			pen.Weight = typeface.BoldItalic
		case span.Bold:
			pen.Weight = typeface.Bold
		case span.Italic:
			pen.Weight = typeface.Italic
		}
		for i, text := range strings.Split(span.Text, " ") {
			if word := all[len(all)-1]; i > 0 && word != nil {
				word[len(word)-1].text += " "
				all = append(all, nil)
			}
			if text = typeface.Clean(text); text != "" {
				all[len(all)-1] = append(all[len(all)-1], run{pen, text})
			}
		}
	}
	return all
}

// breakStyled fills lines with words. What is too long for any line is left to the pen to break.
func breakStyled(all []styledLine, width float64) []styledLine {
	lines := []styledLine{nil}
	put := func(word styledLine) {
		if longer := lines[len(lines)-1].plus(word); longer.width() <= width || lines[len(lines)-1] == nil {
			lines[len(lines)-1] = longer
		} else {
			lines = append(lines, word)
		}
	}
	for _, word := range all {
		if word.width() <= width {
			put(word)
			continue
		}
		for _, r := range word {
			pieces := r.pen.Wrap(r.text, width)
			if strings.HasSuffix(r.text, " ") {
				pieces[len(pieces)-1] += " "
			}
			for _, piece := range pieces {
				put(styledLine{{r.pen, piece}})
			}
		}
	}
	return lines
}
