package pagetest

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Figure is a ruled grid, with the lanes of clues left of it and above it, if it has any:
//
//	      +--+--+  <- Whole.Top
//	      | 1| 2|
//	+-----+--+--+  <- Grid.Top: the highest line that runs the whole width
//	|   2 |  |  |
//	+-----+--+--+
//	      ^ Grid.Left: the leftmost line that runs the whole height
type Figure struct {
	Whole, Grid   Box
	Columns, Rows int // counted from the lines
	Label         Label
	Turned        bool // it lies on its side, and its boxes are on the page as turned to read it

	page   *Page
	across []mark // the lines between rows and round them, from the top
	down   []mark
}

// Label is what is written on the line above a figure. What is not there is zero.
type Label struct {
	Number        int
	Width, Height int    // the size as stated
	Dots          int    // of difficulty, that are filled
	Page          int    // the page referred to
	Text          string // all of the line

	line Box
}

// Cell returns the side of a cell.
func (f *Figure) Cell() float64 { return (f.Grid.Right - f.Grid.Left) / float64(f.Columns) }

// HasClues reports whether the grid has lanes for clues.
func (f *Figure) HasClues() bool { return f.Whole.Left < f.Grid.Left-tolerance }

// HeavyLines returns the numbers of the rows and columns after which an inner line is heavier than the lightest.
func (f *Figure) HeavyLines() (rows, columns []int) {
	heavy := func(lines []mark) (after []int) {
		for i := 1; i < len(lines)-1; i++ {
			if lines[i].width > 1.5*lines[1].width {
				after = append(after, i)
			}
		}
		return after
	}
	return heavy(f.across), heavy(f.down)
}

func (f *Figure) box(row, col int) Box {
	return Box{f.down[col].Left, f.across[row].Top, f.down[col+1].Left, f.across[row+1].Top}
}

// Colors returns the colour of each cell in reading order.
func (f *Figure) Colors() []color.RGBA {
	colors := make([]color.RGBA, f.Rows*f.Columns)
	for i := range colors {
		colors[i] = f.page.colorAt(f.box(i/f.Columns, i%f.Columns).middle())
	}
	return colors
}

// Numbered returns the figure whose label has a number, or nil.
func (p *Page) Numbered(number int) *Figure {
	for _, f := range p.Figures {
		if f.Label.Number == number {
			return f
		}
	}
	return nil
}

// findFigures takes each set of lines that touch for a grid, and each line that
// stands alone for the foot of a label.
func (p *Page) findFigures() {
	var underlines []Box
	for _, lines := range connected(p.rules) {
		if len(lines) == 1 {
			underlines = append(underlines, lines[0].Box)
		} else if f := p.figureOf(lines); f.Rows > 0 && f.Columns > 0 {
			p.Figures = append(p.Figures, f)
		}
	}
	for _, f := range p.Figures {
		f.Label = p.labelAbove(f.Whole, underlines)
	}
	slices.SortStableFunc(p.Figures, func(a, b *Figure) int {
		return cmp.Or(cmp.Compare(a.Label.line.Top, b.Label.line.Top), cmp.Compare(a.Label.line.Left, b.Label.line.Left), b.Rows*b.Columns-a.Rows*a.Columns)
	})
	// A lone square that is not the first under its label is a swatch in a key to colours.
	p.Figures = slices.CompactFunc(p.Figures, func(next, before *Figure) bool {
		return next.Label.line == before.Label.line && next.Rows*next.Columns == 1 && !next.HasClues()
	})
}

// readTurnedFigures turns the page, and reads again each figure whose numbers lie on their side.
func (p *Page) readTurnedFigures() {
	if !slices.ContainsFunc(p.Texts, func(text Text) bool { return text.Turned }) {
		return
	}
	turn := func(marks []mark) (turned []mark) {
		for _, m := range marks {
			points := slices.Clone(m.points)
			for i := 0; i < len(points); i += 2 {
				points[i], points[i+1] = p.Height-points[i+1], points[i]
			}
			turned = append(turned, mark{Box{p.Height - m.Bottom, m.Left, p.Height - m.Top, m.Right}, m.paint, m.width, points})
		}
		return turned
	}
	turned := &Page{Width: p.Height, Height: p.Width, fills: turn(p.fills), rules: turn(p.rules), strokes: turn(p.strokes), polygons: turn(p.polygons)}
	for _, text := range p.Texts {
		if text.X, text.Y = p.Height-text.Y, text.X; text.Turned {
			turned.Texts = append(turned.Texts, text)
		}
	}
	for _, lines := range connected(turned.rules) {
		f := turned.figureOf(lines)
		for i, upright := range p.Figures {
			if near(upright.Whole.Left, f.Whole.Top) && near(p.Height-upright.Whole.Bottom, f.Whole.Left) && turned.textsIn(f.Whole) != nil {
				f.Label, f.Turned, p.Figures[i] = upright.Label, true, f
			}
		}
	}
}

// connected groups the lines that touch.
func connected(lines []mark) (groups [][]mark) {
	for rest := slices.Clone(lines); len(rest) > 0; {
		group := []mark{rest[0]}
		rest = rest[1:]
		for i := 0; i < len(group); i++ {
			rest = slices.DeleteFunc(rest, func(line mark) bool {
				touches := line.touches(group[i].Box)
				if touches {
					group = append(group, line)
				}
				return touches
			})
		}
		groups = append(groups, group)
	}
	return groups
}

func (p *Page) figureOf(lines []mark) *Figure {
	f := &Figure{page: p, Whole: lines[0].Box}
	for _, line := range lines {
		f.Whole = f.Whole.union(line.Box)
	}
	for _, line := range lines {
		if near(line.Left, f.Whole.Left) && near(line.Right, f.Whole.Right) {
			f.across = append(f.across, line)
		} else if near(line.Top, f.Whole.Top) && near(line.Bottom, f.Whole.Bottom) {
			f.down = append(f.down, line)
		}
	}
	f.across, f.down = distinct(f.across, func(m mark) float64 { return m.Top }), distinct(f.down, func(m mark) float64 { return m.Left })
	if f.Rows, f.Columns = len(f.across)-1, len(f.down)-1; f.Rows > 0 && f.Columns > 0 {
		f.Grid = f.box(0, 0).union(f.box(f.Rows-1, f.Columns-1))
	}
	return f
}

// distinct sorts lines by their place, and keeps the widest of those that coincide.
func distinct(lines []mark, place func(mark) float64) []mark {
	slices.SortFunc(lines, func(a, b mark) int {
		if near(place(a), place(b)) {
			return cmp.Compare(b.width, a.width)
		}
		return cmp.Compare(place(a), place(b))
	})
	return slices.CompactFunc(lines, func(a, b mark) bool { return near(place(a), place(b)) })
}

// labelAbove reads the nearest underlined line above a box.
func (p *Page) labelAbove(b Box, underlines []Box) (label Label) {
	x, _ := b.middle()
	for _, line := range underlines {
		if line.Left <= x && x <= line.Right && line.Top < b.Top && line.Top > label.line.Top {
			label.line = line
		}
	}
	const labelHeight = 18
	strip := Box{label.line.Left - 1, label.line.Top - labelHeight, label.line.Right + 1, label.line.Top}
	texts := p.textsIn(strip)
	for i, text := range texts {
		if number, err := strconv.Atoi(text.String); err == nil && i == 0 {
			label.Number = number
		}
		// Scanning leaves the numbers alone where the words are not those sought.
		fmt.Sscanf(text.String, "p. %d", &label.Page)
		if word := text.String[strings.LastIndexByte(text.String, ' ')+1:]; strings.Contains(word, "×") {
			fmt.Sscanf(word, "%d×%d", &label.Width, &label.Height)
		}
	}
	label.Text = joined(texts)
	for _, disc := range marksIn(p.discs, strip) {
		if label.Dots++; disc.paint == white { // hollows out the dot under it
			label.Dots -= 2
		}
	}
	return label
}

// symbolIn describes the shape drawn in a box, whatever its size and place, or returns "".
func (p *Page) symbolIn(b Box) string {
	var shape strings.Builder
	parts := marksIn(p.polygons, b)
	for _, part := range parts {
		first := parts[0]
		for i := 0; i < len(part.points); i += 2 {
			// The odd offset keeps round proportions off the edge between two tenths.
			tenths := func(length float64) float64 { return math.Floor(10*length/(first.Right-first.Left) + 0.2613) }
			fmt.Fprint(&shape, tenths(part.points[i]-first.Left), tenths(part.points[i+1]-first.Top), " ")
		}
	}
	return shape.String()
}
