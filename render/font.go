package render

import (
	"fmt"
	"math"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Font is a typeface for all text. A nil Font is the built-in one, Roboto, which
// covers Latin (with Vietnamese), Greek and Cyrillic.
type Font struct{ face *typeface.Face }

// ParseFont reads a TrueType or OpenType font, or the first of a collection.
// Characters that it lacks are taken from the built-in font. A PDF refuses a
// font whose licence forbids embedding.
func ParseFont(data []byte) (*Font, error) {
	face, err := typeface.Parse(data)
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
	var reader proofreader
	reader.note(canvas.Text{String: typeface.Clean(text), Type: f.family().Type(typeface.Regular, 1)})
	return reader.check(format)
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
	missing    *GlyphError    // the first
	restricted *typeface.Face // one that a PDF may not hold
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
	if char := text.Type.Shape(text.String).Missing; char != 0 && p.missing == nil {
		p.missing = &GlyphError{char, text.String}
	}
	if own := text.Type.Family.Own; own != nil && !own.MayEmbed {
		p.restricted = own
	}
}

// check says why the text cannot be written in a format.
func (p *proofreader) check(format Format) error {
	if p.missing != nil {
		return p.missing
	}
	if format == PDF && p.restricted != nil {
		return fmt.Errorf("the licence of the font %q forbids embedding it in a PDF: use another font, or write PNG or SVG", p.restricted.Family)
	}
	return nil
}
