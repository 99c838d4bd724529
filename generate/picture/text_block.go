package picture

import (
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// textBlock is lettering set in centred lines.
type textBlock struct {
	face  typeface
	lines [][]rune
	frame
}

// wrap fills lines up to a width. A word that cannot be broken may make the block wider.
func (face typeface) wrap(message string, width int, cutWords bool) textBlock {
	block := textBlock{face: face}
	for paragraph := range strings.Lines(message) {
		var line []rune
		for _, word := range strings.Fields(paragraph) {
			space := []rune(" ")
			for _, piece := range face.pieces(word, width, cutWords) {
				if longer := slices.Concat(line, space, piece); line != nil && face.width(longer) <= width {
					line = longer
				} else {
					block.add(line)
					line = piece
				}
				space = nil
			}
		}
		block.add(line)
	}
	return block
}

// pieces breaks a word after its hyphens and, if asked, cuts what is still too wide into equal parts.
func (face typeface) pieces(word string, width int, cut bool) (pieces [][]rune) {
	const shortestPart = 3 // but for the last; fewer letters no longer read as a word
	tooWide := func(part []rune) bool { return face.width(part) > width }
	for text := range strings.SplitAfterSeq(word, "-") {
		letters := []rune(text)
		if len(letters) == 0 {
			continue
		}
		parts := [][]rune{letters}
		for n := 2; cut && n*shortestPart <= len(letters)+1 && slices.ContainsFunc(parts, tooWide); n++ {
			parts = parts[:0]
			for i := range n {
				parts = append(parts, letters[(i*len(letters)+n-1)/n:((i+1)*len(letters)+n-1)/n])
			}
		}
		pieces = append(pieces, parts...)
	}
	return pieces
}

func (b *textBlock) add(line []rune) {
	if line == nil {
		return
	}
	if len(b.lines) > 0 {
		b.height += b.face.gap
	}
	top, bottom := b.face.extent(line)
	b.lines, b.width, b.height = append(b.lines, line), max(b.width, b.face.width(line)), b.height+bottom-top
}

// best returns the narrowest of the wrappings that cost least.
func (face typeface) best(message string, cutWords bool, cost func(textBlock) float64) textBlock {
	best := face.wrap(message, 0, cutWords)
	least, widest := cost(best), min(face.width([]rune(message)), puzzle.MaxNonogramSide)
	for width := best.width + 1; width <= widest; width++ {
		// A block narrower than was allowed has been tried at its own width.
		if block := face.wrap(message, width, cutWords); block.width == width && cost(block) < least {
			best, least = block, cost(block)
		}
	}
	return best
}

func (b textBlock) longerSide() float64 { return float64(max(b.width, b.height)) }

// crowding returns the share of a page's width or height that the puzzle takes with its clues, whichever is more.
func (b textBlock) crowding(page frame) float64 {
	const clueBox = 0.8 // of a cell, as printed
	drawn := puzzle.NewNonogram(b.draw(0).Grid, puzzle.Palette{})
	extent := func(cells int, clues []puzzle.Clue) float64 {
		longest := slices.MaxFunc(clues, func(a, b puzzle.Clue) int { return len(a) - len(b) })
		return float64(cells) + clueBox*float64(len(longest))
	}
	return max(extent(b.width, drawn.Rows)/float64(page.width), extent(b.height, drawn.Columns)/float64(page.height))
}

// draw letters the block. In colour, the letters take the inks in turn.
func (b textBlock) draw(colors int) *Drawing {
	s := newSketch(b.frame, nil, slices.Repeat([]float64{1}, b.size()))
	y, letters := 0, 0
	for _, line := range b.lines {
		top, bottom := b.face.extent(line)
		x := (b.width - b.face.width(line)) / 2
		for _, r := range line {
			g := b.face.glyphs[r]
			for _, dot := range g.dots {
				s.cells[(y+dot.Y-top)*b.width+x+dot.X] = puzzle.Cell(1 + letters%max(colors, 1))
			}
			x += g.width + b.face.gap
			if r != ' ' {
				letters++
			}
		}
		y += bottom - top + b.face.gap
	}
	d := s.drawing()
	d.Palette = Inks(min(colors, letters))
	return d
}
