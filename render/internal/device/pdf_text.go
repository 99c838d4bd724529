package device

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// pdfFont gathers the glyphs that a document takes from one face. Code i+1 stands for letters[i].
type pdfFont struct {
	number  int
	face    *typeface.Face
	letters []letter
	codes   map[letter]int
}

// letter is a glyph with the text that it stands for, which a reader may copy or search for.
type letter struct {
	form *typeface.Form
	text string
}

func (f *pdfFont) code(l letter) int {
	if f.codes[l] == 0 {
		f.letters = append(f.letters, l)
		f.codes[l] = len(f.letters)
	}
	return f.codes[l]
}

func (p *pdf) fontOf(face *typeface.Face) *pdfFont {
	at := slices.IndexFunc(p.fonts, func(f *pdfFont) bool { return f.face == face })
	if at < 0 {
		at, p.fonts = len(p.fonts), append(p.fonts, &pdfFont{number: len(p.fonts) + 1, face: face, codes: map[letter]int{}})
	}
	return p.fonts[at]
}

// textObject writes the operators of one line.
type textObject struct {
	*pdf
	size    float64
	x, rise float64 // where the next glyph would go, in ems
	showing bool    // an array of glyphs is open
}

func (p *pdf) Text(text canvas.Text) {
	if p.stopped() {
		return
	}
	p.setFill(text.Paint)
	line, start := text.Type.Shape(text.String), text.Start()
	p.op("BT")
	if along := text.Along(); along.X == 1 {
		p.op("Td", start.X, p.height-start.Y)
	} else {
		p.op("Tm", along.X, -along.Y, along.Y, along.X, start.X, p.height-start.Y)
	}
	object := textObject{pdf: p, size: text.Type.Size}
	for _, cluster := range line.Clusters {
		object.cluster(cluster)
	}
	object.lift(0)
	object.close()
	p.op("ET")
}

// cluster states its text outright unless one glyph stands for it, since marks and
// reordered vowels cannot be read back from their glyphs.
func (t *textObject) cluster(c typeface.Cluster) {
	chars := []rune(c.Text)
	if len(c.Glyphs) == 1 && (!c.RightToLeft || len(chars) == 1) {
		t.glyph(c.Glyphs[0], c.Text)
		return
	}
	if c.RightToLeft {
		slices.Reverse(chars) // readers take the page from left to right, and reverse what they find
	}
	// Readers find the gaps between words from where stated text starts and ends, so marks stay out of it.
	var bases, marks []typeface.Glyph
	for i, glyph := range c.Glyphs {
		if glyph.Advance > 0 || bases == nil && i == len(c.Glyphs)-1 {
			bases = append(bases, glyph)
		} else {
			marks = append(marks, glyph)
		}
	}
	t.span(bases, c.Text, string(chars))
	t.span(marks, noText, "")
}

// noText is what a glyph stands for if another has its cluster's text.
const noText = "\u200b"

func (t *textObject) span(glyphs []typeface.Glyph, text, stated string) {
	if len(glyphs) == 0 {
		return
	}
	t.close()
	t.ops = fmt.Appendf(t.ops, "/Span <</ActualText <FEFF%s>>> BDC\n", utf16Hex(stated))
	for _, glyph := range glyphs {
		t.glyph(glyph, text)
		text = noText
	}
	t.close()
	t.op("EMC")
}

func (t *textObject) glyph(g typeface.Glyph, text string) {
	if t.font == nil || t.font.face != g.Face || t.fontSize != t.size {
		t.close()
		t.font, t.fontSize = t.fontOf(g.Face), t.size
		t.ops = fmt.Appendf(t.ops, "/F%d ", t.font.number)
		t.op("Tf", t.size)
	}
	if t.lift(g.Y); !t.showing {
		t.ops, t.showing = append(t.ops, '['), true
	}
	if back := math.Round((t.x - g.X) * 1000); back != 0 {
		t.ops, t.x = appendNumbers(t.ops, back), t.x-back/1000
	}
	const hexDigits = "0123456789ABCDEF"
	code := t.font.code(letter{g.Form, text})
	t.ops = append(t.ops, '<', hexDigits[code>>12&15], hexDigits[code>>8&15], hexDigits[code>>4&15], hexDigits[code&15], '>')
	t.x += thousandths(g.Form) / 1000
}

func thousandths(form *typeface.Form) float64 { return math.Round(form.Advance * 1000) }

func (t *textObject) lift(rise float64) {
	if rise != t.rise {
		t.close()
		t.rise = rise
		t.op("Ts", rise*t.size)
	}
}

func (t *textObject) close() {
	if t.showing {
		t.ops, t.showing = append(t.ops, "]TJ\n"...), false
	}
}

// embed adds the font, cut down to its letters, as a CID-keyed TrueType font.
func (f *pdfFont) embed(file *pdfFile) (reference, error) {
	if len(f.letters) >= math.MaxUint16 {
		return 0, fmt.Errorf("the text needs more glyphs of the font %q than a PDF holds: split it", f.face.Family)
	}
	var forms []*typeface.Form
	var widths []byte
	for _, l := range f.letters {
		forms, widths = append(forms, l.form), appendNumbers(widths, thousandths(l.form))
	}
	program, box := trueType(forms)
	name := subsetTag(program) + "+" + cmp.Or(pdfName(f.face.Name), "Font")
	bounds := func(units int) int { return units * 1000 / unitsPerEm }
	descriptor := file.add("<</Type /FontDescriptor /FontName /%s /Flags 4 /FontBBox [%d %d %d %d] /ItalicAngle 0 /Ascent 950 /Descent -250 /CapHeight %.0f /StemV 80 /FontFile2 %v>>",
		name, bounds(box.Min.X), bounds(box.Min.Y), bounds(box.Max.X), bounds(box.Max.Y), typeface.CapHeight*1000,
		file.deflated(fmt.Sprint("/Length1 ", len(program)), program))
	glyphs := file.add("<</Type /Font /Subtype /CIDFontType2 /BaseFont /%s /CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>> /FontDescriptor %v /W [1 [%s]] /CIDToGIDMap /Identity>>",
		name, descriptor, widths)
	return file.add("<</Type /Font /Subtype /Type0 /BaseFont /%s /Encoding /Identity-H /DescendantFonts [%v] /ToUnicode %v>>",
		name, glyphs, file.deflated("", f.toUnicode())), nil
}

// toUnicode returns the map from codes to text.
func (f *pdfFont) toUnicode() []byte {
	const mostInABlock = 100
	text := []byte("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n" +
		"/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n")
	for block := range slices.Chunk(f.letters, mostInABlock) {
		text = fmt.Appendf(text, "%d beginbfchar\n", len(block))
		for _, l := range block {
			text = fmt.Appendf(text, "<%04X> <%s>\n", f.codes[l], utf16Hex(l.text))
		}
		text = append(text, "endbfchar\n"...)
	}
	return append(text, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"...)
}

// subsetTag returns the six capitals that mark a font as a subset, and tell one subset from another.
func subsetTag(program []byte) string {
	var tag [6]byte
	for i, sum := 0, crc32.ChecksumIEEE(program); i < len(tag); i, sum = i+1, sum/26 {
		tag[i] = 'A' + byte(sum%26)
	}
	return string(tag[:])
}

// pdfName keeps the characters that a PDF name may hold unescaped.
func pdfName(name string) string {
	return strings.Map(func(char rune) rune {
		if char == ' ' || char > '~' {
			return -1
		}
		return char
	}, plainName(name))
}
