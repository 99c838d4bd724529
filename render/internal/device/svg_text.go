package device

import (
	"fmt"
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/font/opentype"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

var svgWeights = [...]string{
	typeface.Regular: "", typeface.Medium: ` font-weight="500"`, typeface.Bold: ` font-weight="700"`,
	typeface.Italic: ` font-style="italic"`, typeface.BoldItalic: ` font-weight="700" font-style="italic"`,
}

// Text draws a line that no common font could stand in for as outlines, under
// invisible text that can still be selected and searched.
func (s *svg) Text(text canvas.Text) {
	style, line := svgWeights[text.Type.Weight], text.Type.Shape(text.String)
	if own := text.Type.Family.Own; own != nil && line.Uses(own) {
		style = fmt.Sprintf(` font-family="'%s', %s"`, plainName(own.Family), standIns)
	}
	if line.Foreign {
		s.printf(`<path d="%s" fill="%s"/>`, outlines(text), hex(text.Paint))
		style += ` fill-opacity="0"`
	}
	if line.RightToLeft {
		style, text.Align = style+` direction="rtl"`, 1-text.Align // it starts on the right
	}
	switch text.Align {
	case canvas.Center:
		style += ` text-anchor="middle"`
	case canvas.Right:
		style += ` text-anchor="end"`
	}
	if utf8.RuneCountInString(text.String) > 4 {
		style += fmt.Sprintf(` textLength="%s" lengthAdjust="spacingAndGlyphs"`, numbers(line.Width*text.Type.Size))
	}
	if text.Turn != 0 {
		style += fmt.Sprintf(` transform="rotate(%s)"`, numbers(90*float64(text.Turn), text.At.X, text.At.Y))
	}
	s.printf(`<text x="%s" y="%s" font-size="%s" fill="%s"%s>%s</text>`,
		numbers(text.At.X), numbers(text.At.Y), numbers(text.Type.Size), hex(text.Paint), style, html.EscapeString(text.String))
}

func outlines(text canvas.Text) (path []byte) {
	commands := [...]byte{opentype.SegmentOpMoveTo: 'M', opentype.SegmentOpLineTo: 'L', opentype.SegmentOpQuadTo: 'Q', opentype.SegmentOpCubeTo: 'C'}
	for form, origin := range text.Glyphs {
		for _, segment := range form.Outline {
			path = append(path, commands[segment.Op])
			for _, p := range segment.ArgsSlice() {
				at := text.From(origin, float64(p.X), float64(p.Y))
				path = appendNumbers(path, at.X, at.Y)
			}
		}
	}
	return path
}

// plainName drops what could end a quoted name, since a font names itself.
func plainName(name string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsLetter(char) || unicode.IsDigit(char) || char == ' ' || char == '-' {
			return char
		}
		return -1
	}, name)
}
