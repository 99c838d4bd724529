package device

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Embedded is a user's font, made ready for a PDF.
type Embedded struct {
	face *typeface.Face
	data []byte
}

// maxEmbedded is how many characters the simplest character map can list.
const maxEmbedded = 8000

// Embed prepares a face, which may be nil, for a PDF that holds these characters, in rising order.
//
// It copies their outlines into a new TrueType font. fpdf reads neither
// collections nor PostScript outlines, which most Chinese, Japanese and Korean
// fonts are, and it prints or panics on a file that it does not expect.
func Embed(face *typeface.Face, chars []rune) (Embedded, error) {
	if i := slices.IndexFunc(chars, func(char rune) bool { return char >= 0xffff }); i >= 0 {
		return Embedded{}, fmt.Errorf("a PDF cannot hold %q (%U): leave it out, or write PNG or SVG", chars[i], chars[i])
	}
	if face == nil {
		return Embedded{}, nil
	}
	if !mayEmbed(face.Data) {
		return Embedded{}, fmt.Errorf("the licence of the font %q forbids embedding it in a PDF: use another font, or write PNG or SVG", face.Family)
	}
	chars = slices.DeleteFunc(slices.Clone(chars), func(char rune) bool { return !face.Has(char) })
	if len(chars) > maxEmbedded {
		return Embedded{}, fmt.Errorf("the text has %d different characters, but a PDF holds %d: split it", len(chars), maxEmbedded)
	}
	data, err := trueType(face, chars)
	if err != nil {
		return Embedded{}, fmt.Errorf("the font %q cannot be embedded in a PDF (%w): use another font", face.Family, err)
	}
	return Embedded{face, data}, nil
}

// mayEmbed reads the rights that a font's maker recorded in its OS/2 table.
func mayEmbed(font []byte) bool {
	word := func(at int) int {
		if at < 0 || at+2 > len(font) {
			return 0
		}
		return int(binary.BigEndian.Uint16(font[at:]))
	}
	long := func(at int) int { return word(at)<<16 | word(at+2) }
	header := 0
	if bytes.HasPrefix(font, []byte("ttcf")) {
		header = long(12)
	}
	for i := range word(header + 4) {
		const os2, restricted, wholeOrBitmapOnly = 0x4f532f32, 0x0002, 0x0300
		if record := header + 12 + 16*i; long(record) == os2 {
			rights := word(long(record+8) + 8)
			return rights&0xf != restricted && rights&wholeOrBitmapOnly == 0
		}
	}
	return true
}
