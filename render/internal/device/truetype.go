package device

import (
	"encoding/binary"
	"image"
	"math"
	"slices"

	"github.com/go-text/typesetting/font/opentype"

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

// trueType returns the least font that PDF readers accept, and the bounds of its glyphs. Glyph 0
// is blank, and glyph i+1 draws forms[i]. The tables follow the OpenType specification.
//
// Copying outlines serves every font alike: collections, and the PostScript
// outlines that most Chinese, Japanese and Korean fonts have.
func trueType(forms []*typeface.Form) (font []byte, all image.Rectangle) {
	var glyf []byte
	loca, hmtx := long(long(nil, 0), 0), words(nil, unitsPerEm/2, 0)
	for _, form := range forms {
		data, box := glyphData(form.Outline)
		glyf, all = append(glyf, data...), all.Union(box)
		loca, hmtx = long(loca, len(glyf)), words(hmtx, int(math.Round(form.Advance*unitsPerEm)), box.Min.X)
	}
	const mostPoints, mostContours, longOffsets = 8192, 512, 1
	count := len(forms) + 1
	head := words(nil, 1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, unitsPerEm, 0, 0, 0, 0, 0, 0, 0, 0)
	table := func(tag string, data []byte) opentype.Table {
		return opentype.Table{Tag: opentype.MustNewTag(tag), Content: padded(data)}
	}
	return opentype.WriteTTF([]opentype.Table{
		table("glyf", append(glyf, 0, 0, 0, 0)),
		table("head", words(head, all.Min.X, all.Min.Y, all.Max.X, all.Max.Y, 0, 8, 2, longOffsets, 0)),
		table("hhea", words(nil, 1, 0, all.Max.Y, all.Min.Y, 0, all.Max.X, 0, 0, all.Max.X, 1, 0, 0, 0, 0, 0, 0, 0, count)),
		table("hmtx", hmtx),
		table("loca", loca),
		table("maxp", words(nil, 1, 0, count, mostPoints, mostContours, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0)),
	}), all
}

// glyphData encodes an outline, and returns its bounds.
func glyphData(segments []opentype.Segment) (data []byte, box image.Rectangle) {
	if len(segments) == 0 {
		return nil, box
	}
	const offCurve, onCurve = 0, 1
	var flags, xs, ys []byte
	var ends []int
	var pen image.Point
	add := func(p image.Point, flag byte) {
		flags, xs, ys, pen = append(flags, flag), words(xs, p.X-pen.X), words(ys, p.Y-pen.Y), p
		box = box.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
	}
	for i, segment := range segments {
		var p [3]image.Point
		for j, at := range segment.Args {
			p[j] = image.Pt(int(math.Round(float64(at.X)*unitsPerEm)), int(math.Round(float64(at.Y)*unitsPerEm)))
		}
		switch segment.Op {
		case opentype.SegmentOpQuadTo:
			add(p[0], offCurve)
			add(p[1], onCurve)
		case opentype.SegmentOpCubeTo:
			// Two quadratic curves, which meet halfway between these points, follow a cubic closely.
			add(pen.Add(p[0].Mul(3)).Div(4), offCurve)
			add(p[2].Add(p[1].Mul(3)).Div(4), offCurve)
			add(p[2], onCurve)
		default:
			add(p[0], onCurve)
		}
		if i == len(segments)-1 || segments[i+1].Op == opentype.SegmentOpMoveTo {
			ends = append(ends, len(flags)-1)
		}
	}
	header := words(words(words(nil, len(ends), box.Min.X, box.Min.Y, box.Max.X, box.Max.Y), ends...), 0)
	return padded(slices.Concat(header, flags, xs, ys)), box
}

func padded(data []byte) []byte { return append(data, make([]byte, -len(data)&3)...) }
