package render

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/device"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Font is a typeface for all text. A nil Font is the built-in one, Roboto, which
// covers Latin (with Vietnamese), Greek and Cyrillic.
type Font struct{ face *typeface.Face }

// ParseFont reads a TrueType or OpenType font, or the first of a collection.
// Characters that it lacks are taken from the built-in font. A PDF can embed
// only a single font with TrueType outlines, which is what a .ttf file holds.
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
	return reader.check(format, f)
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

func (p *proofreader) check(format Format, font *Font) error {
	if p.missing != nil {
		return p.missing
	}
	if format != PDF {
		return nil
	}
	// The digit makes sure that the font is tried even if there is no text.
	return device.CheckEmbedding(font.family(), "0"+string(slices.Sorted(maps.Keys(p.chars))))
}
