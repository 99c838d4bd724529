package canvas

import "image/color"

// The greys of every page.
var (
	Black = Gray(0)
	Dark  = Gray(0x48) // thin grid lines and lesser text
	Mid   = Gray(0x96) // lines that must not compete with a picture
	Shade = Gray(0xc4) // squares that the reader should look at
	Tint  = Gray(0xe5) // 10% black: the lightest fill that presses hold
	White = Gray(0xff)
)

// Gray returns the grey of a brightness.
func Gray(level uint8) color.RGBA { return color.RGBA{level, level, level, 0xff} }

// RGB returns the colour written as 0xRRGGBB.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// Mix returns the opaque colour a share of the way from a to b.
func Mix(a, b color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}

// IsGray reports whether a colour has no hue.
func IsGray(c color.RGBA) bool { return c.R == c.G && c.G == c.B }
