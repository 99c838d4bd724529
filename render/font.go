package render

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"slices"
	"unicode"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/device"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Font is a typeface for all text. A nil Font is the built-in one, Roboto, which
// covers Latin (with Vietnamese), Greek and Cyrillic.
type Font struct{ face *typeface.Face }

// ParseFont reads a TrueType or OpenType font, or the first of a collection.
// Characters that it lacks are taken from the built-in font. A PDF refuses a
// font whose licence forbids embedding, and any character above U+FFFF.
func ParseFont(data []byte) (*Font, error) {
	face, err := typeface.Parse(bytes.Clone(data))
	if err != nil {
		return nil, err
	}
	return &Font{face}, nil
}

func (f *Font) family() typeface.Family {
	if f == nil {
		return typeface.Family{}
	}
	return typeface.Family{Own: f.face}
}

// Check says why text cannot be written in a format with this font, or returns nil.
// Drawing makes the same checks; this one can come before the puzzles are made.
func (f *Font) Check(format Format, text string) error {
	reader := newProofreader()
	reader.note(canvas.Text{String: typeface.Clean(text), Type: f.family().Type(typeface.Regular, 1)})
	_, err := reader.check(format, f)
	return err
}

// GlyphError reports a character that neither the chosen font nor the built-in one has.
type GlyphError struct {
	Char rune
	Text string // the line in which it stands
}

func (e *GlyphError) Error() string {
	return fmt.Sprintf("the font has no %q (%U), which %q needs", e.Char, e.Char, e.Text)
}

// proofreader goes over the text of drawings before anything is written.
type proofreader struct {
	chars   map[rune]bool
	missing *GlyphError // the first
}

func newProofreader() *proofreader {
	return &proofreader{chars: map[rune]bool{}}
}

// read returns the size of a drawing's smallest text.
func (p *proofreader) read(d canvas.Drawing) (smallest float64) {
	smallest = math.Inf(1)
	canvas.EachText(d, func(text canvas.Text) {
		smallest = min(smallest, text.Type.Size)
		p.note(text)
	})
	return smallest
}

func (p *proofreader) note(text canvas.Text) {
	if char, found := text.Type.Missing(text.String); found && p.missing == nil {
		p.missing = &GlyphError{char, text.String}
	}
	for _, char := range text.String {
		p.chars[char] = true
	}
}

// check says why the text cannot be written in a format. For a PDF, it also cuts the font down to the text.
func (p *proofreader) check(format Format, font *Font) (device.Embedded, error) {
	if p.missing != nil {
		return device.Embedded{}, p.missing
	}
	if format != PDF {
		return device.Embedded{}, nil
	}
	return device.Embed(font.family().Own, slices.Sorted(maps.Keys(p.chars)))
}

// needsShaping reports whether a character belongs to a script that runs from
// right to left or reshapes its letters, neither of which is done here.
func needsShaping(char rune) bool {
	return unicode.In(char, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Devanagari,
		unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil, unicode.Telugu, unicode.Kannada,
		unicode.Malayalam, unicode.Sinhala, unicode.Tibetan, unicode.Myanmar, unicode.Khmer)
}
