package device

import (
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"slices"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// CheckEmbedding says why a PDF cannot hold these characters in a family with a
// font of the user's own, or returns nil.
func CheckEmbedding(family typeface.Family, chars string) (err error) {
	for _, char := range chars {
		if char > 0xffff {
			return fmt.Errorf("a PDF cannot hold %q (%U): leave it out, or write PNG or SVG", char, char)
		}
	}
	if family.Own == nil {
		return nil
	}
	refuse := func(reason string) error {
		return fmt.Errorf("the font %q cannot be embedded in a PDF, because %s: use another .ttf file, or write PNG or SVG", family.Own.Family, reason)
	}
	if reason := obstacle(family.Own); reason != "" {
		return refuse(reason)
	}
	// fpdf trusts a font's tables, so a trial shows whether it can cut this one down.
	defer func() {
		if recover() != nil {
			err = refuse("its tables are damaged or unusual")
		}
	}()
	trial := canvas.Drawing{Width: 1, Height: 1, Draw: func(c canvas.Canvas) {
		c.Text(canvas.Text{String: chars, Type: family.Type(typeface.Regular, 1)})
	}}
	if PDF(context.Background(), io.Discard, slices.Values([]canvas.Drawing{trial}), Info{}) != nil {
		return refuse("its tables are damaged or unusual")
	}
	return nil
}

// obstacle finds the faults on which fpdf would print to standard output.
func obstacle(face *typeface.Face) string {
	if !face.TrueType() {
		return "it is a collection or has PostScript outlines"
	}
	const restricted, wholeOrBitmapOnly = 0x0002, 0x0300
	if rights := word(table(face.Data, "OS/2"), 8); rights == restricted || rights&wholeOrBitmapOnly != 0 {
		return "its licence forbids that"
	}
	if word(table(face.Data, "name"), 0) != 0 || !hasBasicMap(table(face.Data, "cmap")) {
		return "its names or its character map are in an unusual form"
	}
	return ""
}

// hasBasicMap reports whether a cmap table has a Unicode subtable in format 4.
func hasBasicMap(cmap []byte) bool {
	for i := range word(cmap, 2) {
		record := 4 + 8*i
		platform, encoding := word(cmap, record), word(cmap, record+2)
		if (platform == 0 || platform == 3 && encoding == 1) && word(cmap, long(cmap, record+4)) == 4 {
			return true
		}
	}
	return false
}

// table returns a font file from the start of one of its tables, or nil.
func table(font []byte, tag string) []byte {
	for i := range word(font, 4) {
		record := 12 + 16*i
		if start := long(font, record+8); start > 0 && start < len(font) && string(font[record:record+4]) == tag {
			return font[start:]
		}
	}
	return nil
}

// word and long read big-endian numbers, which are 0 outside the data.
func word(data []byte, at int) int {
	if at < 0 || at+2 > len(data) {
		return 0
	}
	return int(binary.BigEndian.Uint16(data[at:]))
}

func long(data []byte, at int) int { return word(data, at)<<16 | word(data, at+2) }
