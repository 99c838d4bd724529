package canvas

import "image/color"

// Discard is a canvas that ignores every mark. Embed it to heed only some.
type Discard struct{}

func (Discard) Fill(Box, color.RGBA)                   {}
func (Discard) Rule(Point, Point, float64, color.RGBA) {}
func (Discard) Polygon([]Point, color.RGBA)            {}
func (Discard) Stroke([]Point, float64, color.RGBA)    {}
func (Discard) Disc(Point, float64, color.RGBA)        {}
func (Discard) Text(Text)                              {}

// EachText calls visit with every line of text in a drawing.
func EachText(d Drawing, visit func(Text)) { d.Draw(textReader{visit: visit}) }

type textReader struct {
	Discard
	visit func(Text)
}

func (r textReader) Text(text Text) { r.visit(text) }
