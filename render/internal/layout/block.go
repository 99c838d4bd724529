package layout

import (
	"strings"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
)

// block is a strip of a page that is never split.
type block struct {
	height float64
	space  float64 // above it, unless it starts a column
	sticky bool    // stays with the next block
	draw   func(c canvas.Canvas, at canvas.Point)
	placed func(page int) // may be nil
}

func (b block) after(space float64) block {
	b.space = space
	return b
}

// stack joins blocks into one.
func stack(blocks ...block) block {
	whole := block{draw: func(c canvas.Canvas, at canvas.Point) {
		for i, b := range blocks {
			if i > 0 {
				at.Y += b.space
			}
			if b.draw != nil {
				b.draw(c, at)
			}
			at.Y += b.height
		}
	}}
	for i, b := range blocks {
		if whole.height += b.height; i > 0 {
			whole.height += b.space
		}
	}
	return whole
}

// beside joins blocks into one, each a pitch to the right of the last.
func beside(pitch float64, blocks ...block) block {
	whole := block{draw: func(c canvas.Canvas, at canvas.Point) {
		for i, b := range blocks {
			b.draw(c, at.Plus(float64(i)*pitch, 0))
		}
	}}
	for _, b := range blocks {
		whole.height = max(whole.height, b.height)
	}
	return whole
}

// flushRight sets a figure against the right end of a width.
func flushRight(f figure.Figure, cell, width float64) block {
	own, height := f.Size(cell)
	return block{height: height, draw: func(c canvas.Canvas, at canvas.Point) { f.Draw(c, at.Plus(width-own, 0), cell) }}
}

// longestParagraph keeps a block within the smallest page.
const longestParagraph = 12

// hanging sets a paragraph with a heading in its indent, on the side from which it is read.
func hanging(head canvas.Pen, heading string, indent float64, body canvas.Pen, text string, width float64) block {
	lines := body.Clip(text, width-indent, longestParagraph)
	return block{height: max(body.Height(lines), body.Leading()), draw: func(c canvas.Canvas, at canvas.Point) {
		if heading != "" && len(lines) > 0 && body.Shape(lines[0]).RightToLeft {
			head.Write(c, heading, at.Plus(width, body.Ascent()), canvas.Right)
			body.Column(c, lines, at, width-indent)
			return
		}
		head.Write(c, heading, at.Plus(0, body.Ascent()), canvas.Left)
		body.Column(c, lines, at.Plus(indent, 0), width-indent)
	}}
}

// paragraph returns a block for each line, so that it may run on to another page.
func paragraph(pen canvas.Pen, text string, width, space float64) []block {
	var blocks []block
	for _, line := range pen.Wrap(text, width) {
		blocks = append(blocks, block{height: pen.Leading(), space: space, draw: func(c canvas.Canvas, at canvas.Point) {
			pen.Column(c, []string{line}, at, width)
		}})
		space = 0
	}
	return blocks
}

// typedLines is like paragraph, but keeps the text's own line breaks. An empty line becomes a space.
func typedLines(pen canvas.Pen, text string, width, space float64) []block {
	var blocks []block
	above := space
	for line := range strings.Lines(text) {
		lines := paragraph(pen, line, width, above)
		if blocks, above = append(blocks, lines...), 0; len(lines) == 0 {
			above = space
		}
	}
	return blocks
}

// fitting returns how many blocks go in a column of a height. It may be none.
func fitting(blocks []block, height float64) int {
	count := 0
	for i, b := range blocks {
		if height -= b.height; i > 0 {
			height -= b.space
		}
		if height < -1e-6 {
			break
		}
		if !b.sticky || i == len(blocks)-1 {
			count = i + 1
		}
	}
	return count
}
