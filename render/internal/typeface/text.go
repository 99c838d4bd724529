package typeface

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Family is the built-in font, behind the user's own if there is one.
type Family struct {
	Own *Face
	// Least is the size under which nothing is to be set, or 0. It is for large
	// print, and those who choose sizes heed it: [Family.Type] does not.
	Least float64
}

// Type is a family at a weight and a size in points.
type Type struct {
	Family Family
	Weight Weight
	Size   float64
}

// Type returns the family at a weight and size.
func (f Family) Type(weight Weight, size float64) Type { return Type{f, weight, size} }

// Width returns the width of a line in points.
func (t Type) Width(text string) float64 { return t.Shape(text).Width * t.Size }

// Leading returns the distance between the baselines of a paragraph.
func (t Type) Leading() float64 { return t.Size*1.15 + 2 }

// Cap returns the height of digits and capitals.
func (t Type) Cap() float64 { return t.Size * CapHeight }

// Within returns the type, made smaller if text would be wider than width.
func (t Type) Within(text string, width float64) Type {
	if full := t.Width(text); full > width {
		t.Size *= width / full
	}
	return t
}

// Clean makes a user's text fit to set: accents are composed, any white space that
// may break is one space, and control characters go, with invisible ones that do not steer shaping.
func Clean(text string) string {
	if isPlain(text) {
		return text
	}
	kept := strings.Map(func(char rune) rune {
		if !unicode.IsSpace(char) && unicode.In(char, unicode.Cc, unicode.Cf, unicode.Variation_Selector) && !unicode.Is(steering, char) {
			return -1
		}
		return char
	}, text)
	breaks := func(char rune) bool { return unicode.IsSpace(char) && char != '\u00a0' && char != '\u202f' }
	return strings.Trim(strings.Join(strings.FieldsFunc(norm.NFC.String(kept), breaks), " "), " \u00a0\u200b")
}

// steering holds the zero-width space and joiners, the marks of direction, and the selectors of ideographs' variants.
var steering = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x061c, Hi: 0x061c, Stride: 1}, {Lo: 0x200b, Hi: 0x200f, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0xe0100, Hi: 0xe01ef, Stride: 1}},
}

// isPlain reports whether text is printable ASCII with single spaces between its words, as most is.
func isPlain(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' || text[i] == ' ' && (i == 0 || i == len(text)-1 || text[i+1] == ' ') {
			return false
		}
	}
	return true
}
