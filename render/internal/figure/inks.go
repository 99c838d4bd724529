package figure

import (
	"image/color"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// ink is a colour as it is printed.
type ink struct {
	color  color.RGBA
	symbol symbol // nil where lightness alone tells the ink apart
	name   string // the term in words
}

// contrast returns black or white, whichever reads better on the ink.
func (i ink) contrast() color.RGBA {
	if lightness(i.color, screenGray) < 54 {
		return canvas.White
	}
	return canvas.Black
}

func (i ink) drawSymbol(c canvas.Canvas, center canvas.Point, radius float64) {
	i.symbol.draw(c, center, radius, i.contrast(), i.color)
}

// toned returns the ink, a share of the way to its contrast.
func (i ink) toned(share float64) color.RGBA { return canvas.Mix(i.color, i.contrast(), share) }

// mark puts the ink's symbol, if any, on a cell. In a finished picture it is quieter, so that the picture leads.
func (i ink) mark(c canvas.Canvas, box canvas.Box, quiet bool) {
	if i.symbol == nil {
		return
	}
	if quiet {
		i.symbol.draw(c, box.Center(), box.W*0.22, i.toned(0.48), i.color)
	} else {
		i.drawSymbol(c, box.Center(), box.W*0.26)
	}
}

// inkKey says how each ink of a puzzle is printed.
type inkKey struct {
	inks []ink // by cell, the paper first
	legend
}

// newInkKey leaves an ink plain only if its lightness sets it apart from the
// paper and from every other plain ink. Hue is not relied on at all, so what
// survives a grey printer also serves any colour-blind reader. The inks that
// cover most go first, which keeps the picture as clear of symbols as it can be.
func newInkKey(n *puzzle.Nonogram, family typeface.Family, say *words.Catalogue) *inkKey {
	key := &inkKey{legend: legend{family: family}, inks: make([]ink, n.Palette.InkCount()+1)}
	for cell := range key.inks {
		key.inks[cell].color = n.Palette.Color(puzzle.Cell(cell))
		key.inks[cell].color.A = 0xff
	}
	if !n.Palette.Colored() {
		// The clues are black on white, so on dark paper the picture is white.
		key.inks[puzzle.Black].color = key.inks[puzzle.Paper].contrast()
		return key
	}
	paper := key.inks[puzzle.Paper]
	var plain []color.RGBA
	unused := symbols()
	used := inksByCover(n)
	colors := make([]color.RGBA, len(used))
	for i, cell := range used {
		colors[i] = key.inks[cell].color
	}
	terms := termsOf(colors)
	for i, cell := range used {
		ink := &key.inks[cell]
		alike := func(other color.RGBA) bool { return contrastOf(ink.color, other) < apartFromInk }
		if contrastOf(ink.color, paper.color) < apartFromPaper || slices.ContainsFunc(plain, alike) {
			ink.symbol, unused = unused[0], unused[1:]
		} else {
			plain = append(plain, ink.color)
		}
		ink.name = say.Say(terms[i].message())
		key.add(*ink)
	}
	if paper.color != canvas.White {
		paper.name = say.Word("colour.background")
		key.add(paper)
	}
	return key
}

// inksByCover lists the inks that the clues use, the one with most cells first.
func inksByCover(n *puzzle.Nonogram) []puzzle.Cell {
	var cover [puzzle.MaxInks + 1]int
	var used []puzzle.Cell
	for _, clue := range slices.Concat(n.Rows, n.Columns) {
		for _, block := range clue {
			if cover[block.Ink] == 0 {
				used = append(used, block.Ink)
			}
			cover[block.Ink] += block.Length
		}
	}
	slices.SortStableFunc(used, func(a, b puzzle.Cell) int { return cover[b] - cover[a] })
	return used
}

// How much red, green and blue count towards lightness.
var (
	screenGray = [3]float64{0.2126, 0.7152, 0.0722}
	redBlind   = [3]float64{0.11, 0.80, 0.09} // reds look darker
	greenBlind = [3]float64{0.28, 0.67, 0.05}
)

// lightness returns CIE L*, from 0 for black to 100 for white.
func lightness(c color.RGBA, weights [3]float64) float64 {
	luminance := 0.0
	for i, level := range [...]uint8{c.R, c.G, c.B} {
		luminance += weights[i] * math.Pow(float64(level)/255, 2.2)
	}
	return max(116*math.Cbrt(luminance)-16, 0)
}

// The gaps in lightness at which greys can be told apart without being side by
// side. The paper needs less, as it is all around for comparison.
const (
	apartFromInk   = 22
	apartFromPaper = 14
)

// contrastOf returns the least gap in lightness that any reader or printer would leave between two colours.
func contrastOf(a, b color.RGBA) float64 {
	// Printers often mix the levels as they stand, which darkens pure colours.
	printed := func(c color.RGBA) float64 { return float64(color.GrayModel.Convert(c).(color.Gray).Y) / 2.55 }
	gap := math.Abs(printed(a) - printed(b))
	for _, weights := range [...][3]float64{screenGray, redBlind, greenBlind} {
		gap = min(gap, math.Abs(lightness(a, weights)-lightness(b, weights)))
	}
	return gap
}
