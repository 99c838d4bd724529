package device

import (
	"encoding/binary"
	"image"
	"maps"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// unitsPerEm is the grid on which the copied outlines lie.
const unitsPerEm = 2048

// words appends 16-bit numbers, of which nearly all of a font is made.
func words(data []byte, values ...int) []byte {
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return data
}

func long(data []byte, value int) []byte { return words(data, value>>16, value) }

// trueType returns the least font that fpdf and PDF readers accept. Glyph 0 is
// blank, and glyph i+1 draws chars[i]. The tables follow the OpenType specification.
func trueType(face *typeface.Face, chars []rune) ([]byte, error) {
	var buffer sfnt.Buffer
	var glyf []byte
	loca, hmtx := long(long(nil, 0), 0), words(nil, unitsPerEm/2, 0)
	var all image.Rectangle
	for _, char := range chars {
		index, err := face.Outlines.GlyphIndex(&buffer, char)
		if err != nil {
			return nil, err
		}
		advance, err := face.Outlines.GlyphAdvance(&buffer, index, unitsPerEm, font.HintingNone)
		if err != nil {
			return nil, err
		}
		segments, err := face.Outlines.LoadGlyph(&buffer, index, unitsPerEm, nil)
		if err != nil {
			return nil, err
		}
		data, box := glyphData(segments)
		glyf, all = append(glyf, data...), all.Union(box)
		loca, hmtx = long(loca, len(glyf)), words(hmtx, int(advance), box.Min.X)
	}
	const mostPoints, mostContours, longOffsets = 8192, 512, 1
	count := len(chars) + 1
	head := words(nil, 1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, unitsPerEm, 0, 0, 0, 0, 0, 0, 0, 0)
	return fontFile(map[string][]byte{
		"head": words(head, all.Min.X, all.Min.Y, all.Max.X, all.Max.Y, 0, 8, 2, longOffsets, 0),
		"hhea": words(nil, 1, 0, all.Max.Y, all.Min.Y, 0, all.Max.X, 0, 0, all.Max.X, 1, 0, 0, 0, 0, 0, 0, 0, count),
		"maxp": words(nil, 1, 0, count, mostPoints, mostContours, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0),
		"name": words(nil, 0, 0, 6),
		"post": append(words(nil, 3, 0), make([]byte, 28)...),
		"cmap": characterMap(chars),
		"glyf": append(glyf, 0, 0, 0, 0), "loca": loca, "hmtx": hmtx,
	}), nil
}

// glyphData encodes an outline, and returns its bounds with Y upwards.
func glyphData(segments sfnt.Segments) ([]byte, image.Rectangle) {
	if len(segments) == 0 {
		return nil, image.Rectangle{}
	}
	const offCurve, onCurve = 0, 1
	var flags, xs, ys []byte
	var ends []int
	var pen fixed.Point26_6
	add := func(p fixed.Point26_6, flag byte) {
		flags, xs, ys, pen = append(flags, flag), words(xs, int(p.X-pen.X)), words(ys, int(pen.Y-p.Y)), p
	}
	for i, segment := range segments {
		switch p := segment.Args; segment.Op {
		case sfnt.SegmentOpQuadTo:
			add(p[0], offCurve)
			add(p[1], onCurve)
		case sfnt.SegmentOpCubeTo:
			// Two quadratic curves, which meet halfway between these points, follow a cubic closely.
			add(pen.Add(p[0].Mul(fixed.I(3))).Div(fixed.I(4)), offCurve)
			add(p[2].Add(p[1].Mul(fixed.I(3))).Div(fixed.I(4)), offCurve)
			add(p[2], onCurve)
		default:
			add(p[0], onCurve)
		}
		if i == len(segments)-1 || segments[i+1].Op == sfnt.SegmentOpMoveTo {
			ends = append(ends, len(flags)-1)
		}
	}
	bounds := segments.Bounds()
	box := image.Rect(int(bounds.Min.X), -int(bounds.Max.Y), int(bounds.Max.X), -int(bounds.Min.Y))
	header := words(words(words(nil, len(ends), box.Min.X, box.Min.Y, box.Max.X, box.Max.Y), ends...), 0)
	return padded(slices.Concat(header, flags, xs, ys)), box
}

// characterMap returns a cmap table in format 4, with a segment for each character.
func characterMap(chars []rune) []byte {
	var codes, deltas []byte
	for i, char := range chars {
		codes, deltas = words(codes, int(char)), words(deltas, i+1-int(char))
	}
	codes, deltas = words(codes, 0xffff), words(deltas, 1)
	header := words(nil, 0, 1, 3, 1, 0, 12, 4, 16+4*len(codes), 0, len(codes), 0, 0, 0)
	return slices.Concat(header, codes, words(nil, 0), codes, deltas, make([]byte, len(codes)))
}

// fontFile joins tables. It leaves out checksums, which fpdf works out afresh.
func fontFile(tables map[string][]byte) []byte {
	directory := words(nil, 1, 0, len(tables), 0, 0, 0)
	var body []byte
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		directory = long(long(long(append(directory, tag...), 0), 12+16*len(tables)+len(body)), len(tables[tag]))
		body = padded(append(body, tables[tag]...))
	}
	return append(directory, body...)
}

func padded(data []byte) []byte { return append(data, make([]byte, -len(data)&3)...) }
