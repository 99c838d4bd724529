package figure

import (
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// legend shows each ink of a colour puzzle with its symbol and name, in columns under the grid.
type legend struct {
	family  typeface.Family
	entries []ink     // none in black and white
	widths  []float64 // of each swatch with its name
}

// The legend's measures, like its widths, are multiples of the size of its text.
const (
	swatchSide = 1.45
	nameIndent = swatchSide + 0.45
	entryGap   = 1.4
	legendTop  = 0.8
	legendRow  = 1.9
	swatchEdge = 0.07 // more than half the line around a swatch
)

func (l *legend) add(entry ink) {
	l.entries = append(l.entries, entry)
	l.widths = append(l.widths, nameIndent+l.family.Type(typeface.Regular, 1).Width(entry.name))
}

// lay returns the size of the text, and where each column starts and the last ends.
// It takes the fewest rows that fit the room.
func (l *legend) lay(cell, room float64) (size float64, edges []float64) {
	size = max(8, min(cell*0.42, 12), l.family.Least)
	for rows := 1; ; rows++ {
		columns := (len(l.entries) + rows - 1) / rows
		edges = append(edges[:0], swatchEdge)
		for column := range columns {
			widest := 0.0
			for i := column; i < len(l.widths); i += columns {
				widest = max(widest, l.widths[i])
			}
			edges = append(edges, edges[column]+widest+entryGap)
		}
		if edges[columns] -= entryGap; edges[columns]*size <= room || columns == 1 {
			return size, edges
		}
	}
}

func (l *legend) size(cell, room float64) (width, height float64) {
	if len(l.entries) == 0 {
		return 0, 0
	}
	size, edges := l.lay(cell, room)
	columns := len(edges) - 1
	lastRow := float64((len(l.entries) - 1) / columns)
	return edges[columns] * size, (legendTop + lastRow*legendRow + swatchSide + swatchEdge) * size
}

// draw sets the legend against the right edge of the room, which is the grid's.
func (l *legend) draw(c canvas.Canvas, at canvas.Point, cell, room float64) {
	if len(l.entries) == 0 {
		return
	}
	size, edges := l.lay(cell, room)
	columns := len(edges) - 1
	at.X += max(room-edges[columns]*size, 0)
	pen := canvas.Pen{Type: l.family.Type(typeface.Regular, size), Paint: canvas.Black}
	thin, _ := weights(cell)
	for i, entry := range l.entries {
		box := at.Plus(edges[i%columns]*size, (legendTop+float64(i/columns)*legendRow)*size).At(swatchSide*size, swatchSide*size)
		c.Fill(box, entry.color)
		entry.mark(c, box, false)
		canvas.Frame(c, box, thin, canvas.Black)
		pen.Write(c, entry.name, canvas.Pt(box.X+nameIndent*size, box.Center().Y+pen.Cap()/2), canvas.Left)
	}
}
