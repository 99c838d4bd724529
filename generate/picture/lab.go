package picture

import (
	"image/color"
	"math"
	"sync"
)

// lab is a colour in CIELAB, where distance follows what the eye sees: about 2
// is just noticeable, and black is 100 from white.
type lab struct{ l, a, b float64 }

var white = lab{l: 100}

var linearLight = sync.OnceValue(func() *[256]float64 {
	var table [256]float64
	for i := range table {
		v := float64(i) / 255
		table[i] = v / 12.92
		if v > 0.04045 {
			table[i] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return &table
})

func toLab(red, green, blue uint8) lab {
	bend := func(t float64) float64 {
		if t > 0.008856 {
			return math.Cbrt(t)
		}
		return 7.787*t + 16.0/116
	}
	linear := linearLight()
	r, g, b := linear[red], linear[green], linear[blue]
	x := bend(0.43395*r + 0.37621*g + 0.18984*b)
	y := bend(0.21267*r + 0.71516*g + 0.07217*b)
	z := bend(0.01776*r + 0.10947*g + 0.87277*b)
	return lab{116*y - 16, 500 * (x - y), 200 * (y - z)}
}

// rgba returns the colour, or one near it if a screen cannot show it.
func (c lab) rgba() color.RGBA {
	unbend := func(t float64) float64 {
		if t > 0.206893 {
			return t * t * t
		}
		return (t - 16.0/116) / 7.787
	}
	encode := func(v float64) uint8 {
		if v > 0.0031308 {
			v = 1.055*math.Pow(v, 1/2.4) - 0.055
		} else {
			v *= 12.92
		}
		return uint8(math.Round(255 * clamp(v, 0, 1)))
	}
	t := (c.l + 16) / 116
	x, y, z := unbend(t+c.a/500), unbend(t), unbend(t-c.b/200)
	return color.RGBA{
		R: encode(3.07993*x - 1.53715*y - 0.54278*z),
		G: encode(-0.92123*x + 1.87599*y + 0.04524*z),
		B: encode(0.05289*x - 0.20404*y + 1.15115*z),
		A: 255,
	}
}

// distance discounts hue and chroma, which CIELAB overrates in vivid colours
// and which count for less in shapes as small as a cell.
func (c lab) distance(d lab) float64 {
	l, a, b := c.l-d.l, c.a-d.a, c.b-d.b
	return math.Sqrt(l*l + 0.45*(a*a+b*b))
}

// darkness runs from 0 for white to 100 for black. A vivid colour counts as darker than its grey.
func (c lab) darkness() float64 { return min(100, 100-c.l+0.1*math.Hypot(c.a, c.b)) }

// towards returns the colour that lies a share of the way from c to d.
func (c lab) towards(d lab, share float64) lab {
	return lab{c.l + (d.l-c.l)*share, c.a + (d.a-c.a)*share, c.b + (d.b-c.b)*share}
}

// swatch is the mean of some colours, with their total weight.
type swatch struct {
	color  lab
	weight float64
}

func (s *swatch) add(c lab, weight float64) {
	if s.weight += weight; s.weight > 0 {
		s.color = s.color.towards(c, weight/s.weight)
	}
}

func clamp(v, low, high float64) float64 { return min(max(v, low), high) }
