package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// ContactSheet draws the stored solutions of nonograms in rows on one page, each above its
// title. Of the options it reads the format, the cell, the font and the language.
func ContactSheet(ctx context.Context, w io.Writer, nonograms []*puzzle.Nonogram, opts Options) error {
	const pixel, usualSide, gap, caption = canvas.Inch / screenDPI, 100, 12, 16 // the last three in pixels
	side := 0
	for i, n := range nonograms {
		if n == nil || n.Solution == nil || n.Validate() != nil {
			return fmt.Errorf("puzzle %d has no solution to draw", i+1)
		}
		side = max(side, n.Solution.Width, n.Solution.Height)
	}
	if side == 0 {
		return errors.New("there is no puzzle")
	}
	if opts.Cell <= 0 {
		opts.Cell = max(usualSide/side, 2)
	}
	columns := int(math.Ceil(math.Sqrt(float64(len(nonograms)))))
	across := float64(max(side*opts.Cell, usualSide)+gap) * pixel
	down := float64(side*opts.Cell+gap+caption) * pixel
	pen := canvas.Pen{Type: opts.Font.family().Type(typeface.Regular, 8), Paint: canvas.Black}
	drawing := canvas.Drawing{Width: float64(columns)*across + gap*pixel, Height: float64((len(nonograms)+columns-1)/columns)*down + gap*pixel}
	drawing.Draw = func(c canvas.Canvas) {
		for i, n := range nonograms {
			corner := canvas.Pt(float64(i%columns)*across+gap*pixel, float64(i/columns)*down+gap*pixel)
			cell := float64(side*opts.Cell/max(n.Solution.Width, n.Solution.Height)) * pixel // a small one is enlarged
			box := corner.At(float64(n.Solution.Width)*cell, float64(n.Solution.Height)*cell)
			canvas.Frame(c, box.Inset(-2*pixel), canvas.Hairline, canvas.Shade)
			drawRuns(c, n, corner, cell)
			title := pen.Line(opts.Language.words().Say(words.Title(n.Meta)), across-gap*pixel/2)
			pen.Write(c, title, canvas.Pt(box.X, box.Bottom()+(caption-2)*pixel), canvas.Left)
		}
	}
	return write(ctx, w, drawing, opts.Format, screenDPI)
}

// drawRuns fills each block of each row.
func drawRuns(c canvas.Canvas, n *puzzle.Nonogram, corner canvas.Point, cell float64) {
	for row := range n.Solution.Height {
		for start, end := 0, 0; start < n.Solution.Width; start = end {
			ink := n.Solution.At(row, start)
			for end < n.Solution.Width && n.Solution.At(row, end) == ink {
				end++
			}
			if ink != puzzle.Paper {
				c.Fill(corner.Plus(float64(start)*cell, float64(row)*cell).At(float64(end-start)*cell, cell), n.Palette.Color(ink))
			}
		}
	}
}
