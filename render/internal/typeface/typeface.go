// Package typeface is the one place where text is measured. It shapes each line,
// orders it by the Unicode bidirectional algorithm, and says where each glyph
// goes, so that all formats agree.
package typeface

import (
	"bytes"
	"encoding/binary"
	"errors"
	"sync"

	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/puzzlepress/puzzlepress/internal/fonts"
)

// Weight is the heaviness and slant of type.
type Weight int

// The weights of the built-in family. A user's font stands for them all.
const (
	Regular Weight = iota
	Medium
	Bold
	Italic
	BoldItalic
	weights
)

// CapHeight is the height of digits and capitals as a share of the type size.
// It is the built-in font's, and within a few per cent of most others'.
const CapHeight = 0.711

// Face is one font file. Goroutines may share it.
type Face struct {
	Name     string // PostScript name
	Family   string
	MayEmbed bool // by the rights that its maker recorded

	font    *font.Font
	shapers [weights]shaper // by the built-in weight behind it
}

// Parse reads a TrueType or OpenType font, or the first font of a collection.
func Parse(data []byte) (face *Face, err error) {
	if len(data) == 0 {
		return nil, errors.New("the font file is empty")
	}
	if tablesFit(data) {
		survive(func() { face = parse(data) })
	}
	if face == nil {
		return nil, errors.New("this is not a TrueType or OpenType font, or it is damaged: use a .ttf or .otf file")
	}
	return face, nil
}

// tablesFit reports whether the first font's tables lie within the file. The font
// library takes their lengths on trust, and would ask for gigabytes.
func tablesFit(data []byte) bool {
	long := func(at int64) int64 {
		if at+4 > int64(len(data)) {
			return int64(len(data))
		}
		return int64(binary.BigEndian.Uint32(data[at:]))
	}
	header := int64(0)
	if bytes.HasPrefix(data, []byte("ttcf")) {
		header = long(12)
	} else if bytes.HasPrefix(data, []byte("wOF")) { // whose tables may unpack to any length
		return false
	}
	for i := range long(header+4) >> 16 {
		if record := header + 12 + 16*i; long(record+8)+long(record+12) > int64(len(data)) {
			return false
		}
	}
	return true
}

// survive abandons a call into the font library that panics, as it may on a damaged font.
func survive(call func()) {
	defer func() { _ = recover() }()
	call()
}

func parse(data []byte) *Face {
	files, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil || len(files) == 0 {
		return nil
	}
	parsed, err := font.NewFont(files[0])
	if err != nil {
		return nil
	}
	// A font without these tables is still usable.
	nameTable, _ := files[0].RawTable(opentype.MustNewTag("name"))
	os2Table, _ := files[0].RawTable(opentype.MustNewTag("OS/2"))
	names, _, _ := tables.ParseName(nameTable)
	const familyName, postScriptName = 1, 6
	return &Face{Name: names.Name(postScriptName), Family: names.Name(familyName), MayEmbed: mayEmbed(os2Table), font: parsed}
}

func mayEmbed(os2 []byte) bool {
	const fsType, restricted, wholeOrBitmapOnly = 8, 0x0002, 0x0300
	if len(os2) < fsType+2 {
		return true
	}
	rights := binary.BigEndian.Uint16(os2[fsType:])
	return rights&0xf != restricted && rights&wholeOrBitmapOnly == 0
}

// Form is the drawing of one glyph, in ems from its origin, with Y upwards. It never changes.
type Form struct {
	Face    *Face
	Outline []opentype.Segment
	Advance float64 // before any kerning
}

// farthest is how many ems an outline may reach from its origin, which bounds the pixels of a damaged one.
const farthest = 15

// formOf returns nil for a glyph that has no outline, such as a colour emoji's bitmap, or an absurd one.
func (f *Face) formOf(reader *font.Face, id font.GID) *Form {
	outline, ok := reader.GlyphDataOutline(id)
	if !ok {
		return nil
	}
	em := float32(f.font.Upem())
	form := &Form{Face: f, Advance: float64(reader.HorizontalAdvance(id) / em)}
	for _, segment := range outline.Segments {
		for i, p := range segment.Args {
			if !(max(p.X, -p.X, p.Y, -p.Y) < farthest*em) {
				return nil
			}
			segment.Args[i] = opentype.SegmentPoint{X: p.X / em, Y: p.Y / em}
		}
		form.Outline = append(form.Outline, segment)
	}
	return form
}

var builtIn = [weights]func() *Face{
	Regular:    lazily(robotoregular.TTF),
	Medium:     lazily(robotomedium.TTF),
	Bold:       lazily(robotobold.TTF),
	Italic:     sync.OnceValue(func() *Face { return parse(fonts.Italic()) }),
	BoldItalic: sync.OnceValue(func() *Face { return parse(fonts.BoldItalic()) }),
}

func lazily(data []byte) func() *Face { return sync.OnceValue(func() *Face { return parse(data) }) }
