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

// pick returns the face that draws a character, and the character's advance.
func (t Type) pick(char rune) (*Face, float64) {
	if own := t.Family.Own; own != nil {
		if advance := own.advance(char); advance != missing {
			return own, advance
		}
	}
	face := builtIn[t.Weight]()
	return face, face.advance(char)
}

// Missing returns the first character of text that no face can draw.
func (t Type) Missing(text string) (char rune, found bool) {
	for _, char := range text {
		if _, advance := t.pick(char); advance == missing {
			return char, true
		}
	}
	return 0, false
}

// Run is a stretch of text in one face, starting X points from the left.
type Run struct {
	Face *Face
	Text string
	X    float64
}

// kernedFrom is the size from which loose pairs such as "To" show. Each kerned
// pair starts a new run, which is not worth its bytes in small text.
const kernedFrom = 15

// Set calls place, if it is not nil, with each run of a line, and returns the line's width.
func (t Type) Set(text string, place func(Run)) float64 {
	var run Run
	var previous rune
	start, x := 0, 0.0
	finish := func(end int) {
		if run.Text = text[start:end]; place != nil && end > start {
			place(run)
		}
	}
	for i, char := range text {
		face, advance := t.pick(char)
		shift := 0.0
		if face == run.Face && t.Size >= kernedFrom && unicode.IsLetter(previous) && char != ' ' {
			shift = face.kern(previous, char) * t.Size
		}
		if previous == '-' && char == '-' {
			shift = 0.095 * t.Size // or the two of a command's flag would pass for a dash
		}
		if face != run.Face || shift != 0 {
			finish(i)
			x += shift
			run, start = Run{Face: face, X: x}, i
		}
		x += max(advance, 0) * t.Size
		previous = char
	}
	finish(len(text))
	return x
}

// Width returns the width of a line in points.
func (t Type) Width(text string) float64 { return t.Set(text, nil) }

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

// Clean makes a user's text fit to set: accents are composed, any white space
// is one space, and control and invisible characters are dropped.
func Clean(text string) string {
	visible := strings.Map(func(char rune) rune {
		if !unicode.IsSpace(char) && unicode.In(char, unicode.Cc, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return char
	}, text)
	return strings.Join(strings.Fields(norm.NFC.String(visible)), " ")
}

// Wrap cleans text and breaks it into lines no wider than width: at spaces
// where it can, and within a word where it must.
func (t Type) Wrap(text string, width float64) []string {
	var lines []string
	for rest := Clean(text); rest != ""; {
		end := t.fitting(rest, width)
		if end < len(rest) {
			if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
				end = space
			}
		}
		lines = append(lines, rest[:end])
		rest = strings.TrimPrefix(rest[end:], " ")
	}
	return lines
}

// fitting returns how many bytes of text fit in width, but at least one character's.
func (t Type) fitting(text string, width float64) int {
	for i, char := range text {
		_, advance := t.pick(char)
		if width -= max(advance, 0) * t.Size; width < -1e-6 && i > 0 {
			return i
		}
	}
	return len(text)
}

// Clip is like Wrap, but ends with an ellipsis after at most limit lines.
func (t Type) Clip(text string, width float64, limit int) []string {
	lines := t.Wrap(text, width)
	if len(lines) <= limit {
		return lines
	}
	const ellipsis = "…"
	last := lines[limit-1]
	last = last[:t.fitting(last, width-t.Width(ellipsis))]
	return append(lines[:limit-1], strings.TrimRight(last, " ,;:")+ellipsis)
}

// Line cleans text and clips it to one line.
func (t Type) Line(text string, width float64) string {
	return strings.Join(t.Clip(text, width, 1), "")
}

// Headline shrinks the type, but not below least, until text takes at most limit
// lines without a broken word. It then evens out the lines.
func (t Type) Headline(text string, width, least float64, limit int) (Type, []string) {
	text = Clean(text)
	fits := func(width float64, limit int) bool {
		lines := t.Wrap(text, width)
		return len(lines) <= limit && strings.Join(lines, " ") == text
	}
	for t.Size > least && !fits(width, limit) {
		t.Size = max(t.Size*0.95, least)
	}
	count := len(t.Wrap(text, width))
	for count > 1 && fits(width*0.97, min(count, limit)) {
		width *= 0.97
	}
	return t, t.Clip(text, width, limit)
}
