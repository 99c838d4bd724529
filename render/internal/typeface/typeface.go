// Package typeface is the one place where text is measured. It chooses a face
// for each character and says where each goes, so that all formats agree.
package typeface

import (
	"errors"
	"fmt"
	"sync"

	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Weight is the heaviness of type.
type Weight int

// The weights of the built-in family. A user's font stands for all three.
const (
	Regular Weight = iota
	Medium
	Bold
)

// CapHeight is the height of digits and capitals as a share of the type size.
// It is the built-in font's, and within a few per cent of most others'.
const CapHeight = 0.711

// Face is one font file. Goroutines may share it.
type Face struct {
	Name     string // PostScript name
	Family   string
	Data     []byte
	Outlines *sfnt.Font

	ascii [128]float64 // advances, looked up once since clues are measured by the thousand
}

// Parse reads a TrueType or OpenType font, or the first font of a collection.
func Parse(data []byte) (*Face, error) {
	if len(data) == 0 { // on which sfnt would panic
		return nil, errors.New("the font file is empty")
	}
	fonts, err := sfnt.ParseCollection(data)
	if err != nil {
		return nil, errors.New("this is not a TrueType or OpenType font, or it is damaged: use a .ttf or .otf file")
	}
	outlines, err := fonts.Font(0)
	if err != nil {
		return nil, fmt.Errorf("the font cannot be read (%w): use another .ttf or .otf file", err)
	}
	face := &Face{Data: data, Outlines: outlines}
	// A font without names is still usable.
	face.Name, _ = outlines.Name(nil, sfnt.NameIDPostScript)
	face.Family, _ = outlines.Name(nil, sfnt.NameIDFamily)
	for char := range face.ascii {
		face.ascii[char] = face.lookUp(rune(char))
	}
	return face, nil
}

const missing = -1

// advance returns a character's width as a share of the type size, or missing.
func (f *Face) advance(char rune) float64 {
	if int(char) < len(f.ascii) {
		return f.ascii[char]
	}
	return f.lookUp(char)
}

// Has reports whether the face can draw a character.
func (f *Face) Has(char rune) bool { return f.advance(char) != missing }

func (f *Face) lookUp(char rune) float64 {
	var buffer sfnt.Buffer
	glyph, err := f.Outlines.GlyphIndex(&buffer, char)
	if err != nil || glyph == 0 {
		return missing
	}
	// A bitmap glyph, such as a colour emoji, has a width but would draw nothing.
	if _, err := f.Outlines.LoadGlyph(&buffer, glyph, f.em(), nil); err != nil {
		return missing
	}
	width, err := f.Outlines.GlyphAdvance(&buffer, glyph, f.em(), font.HintingNone)
	if err != nil {
		return missing
	}
	return float64(width) / float64(f.em())
}

// kern returns the adjustment between two characters as a share of the type size.
func (f *Face) kern(left, right rune) float64 {
	// Any failure means that the pair is not kerned.
	a, _ := f.Outlines.GlyphIndex(nil, left)
	b, _ := f.Outlines.GlyphIndex(nil, right)
	shift, _ := f.Outlines.Kern(nil, a, b, f.em(), font.HintingNone)
	return float64(shift) / float64(f.em())
}

// em is the size at which sfnt reports the font's own units, unrounded.
func (f *Face) em() fixed.Int26_6 { return fixed.Int26_6(f.Outlines.UnitsPerEm()) }

var builtIn = [...]func() *Face{
	Regular: lazily(robotoregular.TTF),
	Medium:  lazily(robotomedium.TTF),
	Bold:    lazily(robotobold.TTF),
}

func lazily(data []byte) func() *Face {
	return sync.OnceValue(func() *Face {
		face, err := Parse(data)
		if err != nil {
			panic(err) // the data is compiled in
		}
		return face
	})
}
