package format

import (
	"image/color"
	"math"
	"strings"

	"golang.org/x/image/colornames"
)

// x11Colors are those names of X11 that neither CSS nor the rule for numbered shades gives.
var x11Colors = map[string]color.RGBA{
	"navyblue": {0, 0, 128, 255}, "lightslateblue": {132, 112, 255, 255}, "lightgoldenrod": {238, 221, 130, 255},
	"violetred": {208, 32, 144, 255}, "violetred1": {255, 62, 150, 255}, "lightskyblue1": {176, 226, 255, 255},
	"turquoise1": {0, 245, 255, 255}, "tan1": {255, 165, 79, 255}, "maroon1": {255, 52, 179, 255}, "purple1": {155, 48, 255, 255},
}

// namedColor knows the names of CSS and of X11, in lower case. X11 has gray0 to gray100,
// and four shades of a colour, from red1 at full brightness to red4, which come out close but not exact.
func namedColor(name string) (color.RGBA, bool) {
	plain := func(name string) (color.RGBA, bool) {
		if shade, ok := x11Colors[name]; ok {
			return shade, true
		}
		shade, ok := colornames.Map[name]
		return shade, ok
	}
	base := strings.TrimRight(name, "0123456789")
	number, isNumbered := wholeNumber(name[len(base):])
	shade, ok := plain(base)
	switch {
	case !ok || !isNumbered:
		return shade, ok
	case base == "gray" || base == "grey":
		return scaled(white, float64(number)/100), number <= 100
	case number < 1 || number > 4 || shade == black:
		return shade, false
	}
	if first, ok := plain(base + "1"); ok {
		shade = first
	}
	return scaled(shade, []float64{255, 238, 205, 139}[number-1]/float64(max(shade.R, shade.G, shade.B))), true
}

func scaled(shade color.RGBA, factor float64) color.RGBA {
	scale := func(level uint8) uint8 { return uint8(math.Ceil(float64(level)*factor - 0.5)) }
	return color.RGBA{R: scale(shade.R), G: scale(shade.G), B: scale(shade.B), A: 255}
}

// usualInk is a colour that needs no key in a typed picture. Its square has the shade that most emoji fonts give it.
type usualInk struct {
	letter      byte
	letterShade color.RGBA
	square      rune
	squareShade color.RGBA
}

var usualInks = []usualInk{
	{'k', black, '⬛', black},
	{'r', color.RGBA{204, 0, 0, 255}, '🟥', color.RGBA{221, 46, 68, 255}},
	{'o', color.RGBA{255, 140, 0, 255}, '🟧', color.RGBA{244, 144, 12, 255}},
	{'y', color.RGBA{255, 215, 0, 255}, '🟨', color.RGBA{253, 203, 88, 255}},
	{'g', color.RGBA{0, 153, 0, 255}, '🟩', color.RGBA{120, 177, 89, 255}},
	{'b', color.RGBA{0, 0, 204, 255}, '🟦', color.RGBA{85, 172, 238, 255}},
	{'p', color.RGBA{128, 0, 160, 255}, '🟪', color.RGBA{170, 142, 214, 255}},
	{'n', color.RGBA{139, 69, 19, 255}, '🟫', color.RGBA{193, 105, 79, 255}},
	{letter: 'c', letterShade: color.RGBA{0, 190, 210, 255}},
	{letter: 'm', letterShade: color.RGBA{220, 0, 180, 255}},
	{letter: 'w', letterShade: white},
}

// nearestLetter returns the letter of the usual ink that is most like a shade.
func nearestLetter(shade color.RGBA) byte {
	var usual color.Palette
	for _, ink := range usualInks {
		usual = append(usual, ink.letterShade)
	}
	return usualInks[usual.Index(shade)].letter
}
