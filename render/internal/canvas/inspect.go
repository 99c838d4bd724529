package canvas

import (
	"image"
	"image/color"
)

// EachText calls visit with every line of text in a drawing.
func EachText(d Drawing, visit func(Text)) { d.Draw(textReader(visit)) }

// textReader is a canvas that heeds only text.
type textReader func(Text)

func (textReader) Fill(Box, color.RGBA)                   {}
func (textReader) Rule(Point, Point, float64, color.RGBA) {}
func (textReader) Polygon([]Point, color.RGBA)            {}
func (textReader) Stroke([]Point, float64, color.RGBA)    {}
func (textReader) Disc(Point, float64, color.RGBA)        {}
func (textReader) Image(Box, image.Image)                 {}
func (visit textReader) Text(text Text)                   { visit(text) }
