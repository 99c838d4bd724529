package picture

import (
	_ "embed"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/puzzlepress/puzzlepress/internal/fonts"
)

// typeface holds the glyphs of one message at one size.
type typeface struct {
	glyphs map[rune]glyph
	gap    int // between letters, and between lines
}

// glyph lists the inked cells of a character, from its left edge and from the baseline.
type glyph struct {
	width int
	dots  []image.Point
}

func (face typeface) width(line []rune) int {
	width := -face.gap
	for _, r := range line {
		width += face.glyphs[r].width + face.gap
	}
	return width
}

// extent returns the first row that a line inks, and the row after its last.
func (face typeface) extent(line []rune) (top, bottom int) {
	top = -1
	for _, r := range line {
		for _, dot := range face.glyphs[r].dots {
			top, bottom = min(top, dot.Y), max(bottom, dot.Y+1)
		}
	}
	return top, bottom
}

// Small letters must be drawn cell by cell; large ones, and those of other alphabets, come from Go Bold.
var (
	//go:embed letters7.txt
	letters7 string
	//go:embed letters5.txt
	letters5 string

	boldFace    = sync.OnceValue(func() typeface { return parseFace(letters7) })
	smallFace   = sync.OnceValue(func() typeface { return parseFace(letters5) })
	outlineFont = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(fonts.Lettering()) })
)

// facesFor lists the ways to letter a message within a height, largest first.
// With a height of 0 the first is the smallest that reads with ease.
func facesFor(message string, height int) ([]func(message string) typeface, error) {
	outlines, err := outlineFont()
	if err != nil {
		return nil, err
	}
	isDrawnByCell, isTraced := true, true
	for _, r := range strings.Join(strings.Fields(message), "") {
		_, byCell := boldFace().letter(r)
		index, _ := outlines.GlyphIndex(nil, r)
		isDrawnByCell, isTraced = isDrawnByCell && byCell, isTraced && index != 0 && unicode.IsGraphic(r)
		if !isDrawnByCell && !isTraced {
			return nil, fmt.Errorf("there is no letter for %q (%U): use Latin, Greek or Cyrillic letters, or a picture of the text", r, r)
		}
	}
	smallest := 8
	if isDrawnByCell {
		smallest = 9
	}
	var faces []func(string) typeface
	for size := height; isTraced && size > smallest; size -= 1 + size/30 {
		faces = append(faces, func(message string) typeface { return traceFace(outlines, message, size) })
	}
	if !isDrawnByCell {
		return append(faces, func(message string) typeface { return traceFace(outlines, message, smallest) }), nil
	}
	return append(faces, boldFace().subset, smallFace().subset), nil
}

// parseFace reads paragraphs that each have a line of characters and, below it, their pictures.
func parseFace(text string) typeface {
	face := typeface{glyphs: map[rune]glyph{' ': {width: 1}}, gap: 1}
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(strings.TrimSpace(text), "\r", ""), "\n\n") {
		rows := strings.Split(paragraph, "\n")
		names := []rune(strings.Join(strings.Fields(rows[0]), ""))
		for y, row := range rows[1:] {
			for i, cells := range strings.Fields(row) {
				g := face.glyphs[names[i]]
				g.width = len(cells)
				for x, cell := range cells {
					if cell == 'X' {
						g.dots = append(g.dots, image.Pt(x, y-len(rows)+1))
					}
				}
				face.glyphs[names[i]] = g
			}
		}
	}
	return face
}

// subset returns the face with the glyphs of a message, accented letters included.
func (face typeface) subset(message string) typeface {
	out := typeface{glyphs: map[rune]glyph{}, gap: face.gap}
	for _, r := range message + " " {
		out.glyphs[r], _ = face.letter(r)
	}
	return out
}

// letter returns a character's glyph, or builds it from a simpler letter and its last accent.
func (face typeface) letter(r rune) (glyph, bool) {
	if g, found := face.glyphs[r]; found {
		return g, true
	}
	parts := []rune(norm.NFD.String(string(r)))
	last := len(parts) - 1
	simpler := []rune(norm.NFC.String(string(parts[:last])))
	if len(simpler) != 1 || !unicode.IsLetter(parts[0]) {
		return glyph{}, false
	}
	base, hasBase := face.letter(simpler[0])
	if !hasBase {
		return glyph{}, false
	}
	top := slices.MinFunc(base.dots, func(a, b image.Point) int { return a.Y - b.Y }).Y
	left, right := (base.width-1)/2, base.width/2 // the middle column, or the two
	high, low := top-3, top-2
	accent, found := map[rune][]image.Point{
		'\u0300': {{left - 1, high}, {left, high}, {left, low}, {left + 1, low}},     // grave
		'\u0301': {{right, high}, {right + 1, high}, {right - 1, low}, {right, low}}, // acute
		'\u0302': {{left, high}, {right, high}, {left - 1, low}, {right + 1, low}},   // circumflex
		'\u0303': {{left - 1, low}, {left, low}, {right, low}, {right + 1, low}},     // tilde
		'\u0307': {{left, low}, {right, low}},                                        // dot
		'\u0308': {{left - 1, low}, {right + 1, low}},                                // diaeresis
		'\u030a': {{left, high}, {right, high}, {left, low}, {right, low}},           // ring
		'\u030c': {{left - 1, high}, {right + 1, high}, {left, low}, {right, low}},   // caron
		'\u0327': {{right, 0}, {right, 1}, {right - 1, 1}},                           // cedilla
		// Vietnamese, which Go Bold lacks:
		'\u0306': {{left - 1, high}, {right + 1, high}, {left - 1, low}, {left, low}, {right, low}, {right + 1, low}}, // breve
		'\u0309': {{left, high - 1}, {left + 1, high - 1}, {left + 1, high}, {left, low}},                             // hook above
		'\u031b': {{base.width - 1, top - 1}},                                                                         // horn
		'\u0323': {{left, 1}, {right, 1}},                                                                             // dot below
	}[parts[last]]
	return glyph{width: base.width, dots: slices.Concat(base.dots, accent)}, found
}

// traceFace rounds a message's outlines to cells, with capitals of the given height.
func traceFace(outlines *opentype.Font, message string, capHeight int) typeface {
	const capShare = 0.723 // of Go Bold's size
	// NewFace only stores its options, and has no error to return.
	source, _ := opentype.NewFace(outlines, &opentype.FaceOptions{Size: float64(capHeight) / capShare, DPI: 72})
	face := typeface{glyphs: map[rune]glyph{' ': {width: capHeight / 4}}, gap: 1 + capHeight/16}
	for _, r := range message {
		if _, found := face.glyphs[r]; !found && !unicode.IsSpace(r) {
			face.glyphs[r] = traceGlyph(source, r)
		}
	}
	return face
}

// traceGlyph centres a character on its cells, so that a symmetric letter stays so.
func traceGlyph(source font.Face, r rune) glyph {
	bounds, _, _ := source.GlyphBounds(r)
	inkWidth := bounds.Max.X - bounds.Min.X
	origin := fixed.Point26_6{X: (fixed.I(inkWidth.Round())-inkWidth)/2 - bounds.Min.X}
	area, mask, corner, _, _ := source.Glyph(origin, r)
	g := glyph{width: max(1, inkWidth.Round())}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := max(0, area.Min.X); x < min(g.width, area.Max.X); x++ {
			if _, _, _, alpha := mask.At(corner.X+x-area.Min.X, corner.Y+y-area.Min.Y).RGBA(); alpha > math.MaxUint16*45/100 {
				g.dots = append(g.dots, image.Pt(x, y))
			}
		}
	}
	return g
}
