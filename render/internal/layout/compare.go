package layout

import (
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Panel is one of the figures in a comparison.
type Panel struct {
	Title  string
	Figure figure.Figure
}

// SideBySide sets panels in a row with their grids level, and a caption below.
func SideBySide(family typeface.Family, panels []Panel, caption string, cell float64) canvas.Drawing {
	var total, above, below float64 // the last two from the grids' top edge
	for _, panel := range panels {
		width, height := panel.Figure.Size(cell)
		rise := panel.Figure.Rise(cell)
		total, above, below = total+width, max(above, rise), max(below, height-rise)
	}
	size := max(10, total/65)
	heading, body := pens{family: family}.bold(size), pens{family: family}.plain(size)
	margin, gap := size*1.2, size*2.2
	top := margin
	if panels[0].Title != "" {
		top += size * 2.2
	}
	slots, used := make([]float64, len(panels)), -gap
	for i, panel := range panels {
		width, _ := panel.Figure.Size(cell)
		slots[i] = max(width, heading.Width(panel.Title))
		used += slots[i] + gap
	}
	width := max(used, min(body.Width(typeface.Clean(caption)), 26*size))
	lines, bottom := body.Wrap(caption, width), top+above+below
	height := bottom + margin
	if len(lines) > 0 {
		height += size*0.7 + body.Height(lines)
	}
	return canvas.Drawing{Width: width + 2*margin, Height: height, Draw: func(c canvas.Canvas) {
		x := margin + (width-used)/2
		for i, panel := range panels {
			if panel.Title != "" {
				heading.Write(c, panel.Title, canvas.Pt(x, margin+heading.Cap()), canvas.Left)
				canvas.Underline(c, canvas.Pt(x, margin+size*1.25), slots[i], canvas.Hairline, canvas.Mid)
			}
			own, _ := panel.Figure.Size(cell)
			panel.Figure.Draw(c, canvas.Pt(x+(slots[i]-own)/2, top+above-panel.Figure.Rise(cell)), cell)
			x += slots[i] + gap
		}
		body.Paragraph(c, lines, canvas.Pt(margin, bottom+size), canvas.Left)
	}}
}
