package figure

import (
	"image/color"
	"math"
)

// colorName names the pencil to pick up, for a reader who cannot see the hue.
func colorName(c color.RGBA) string {
	high, low := float64(max(c.R, c.G, c.B))/255, float64(min(c.R, c.G, c.B))/255
	light := (high + low) / 2
	if high-low < 0.1 || high-low < 0.2*high && light < 0.8 {
		return grayName(light)
	}
	hue := hueOf(c)
	name := hueName(hue)
	switch {
	case name == "red" && light > 0.7:
		return "pink"
	case (name == "orange" || name == "yellow") && light > 0.8:
		return "cream"
	case name == "yellow" && high < 0.68:
		return "olive"
	case name == "orange" && high < 0.76, name == "red" && hue > 8 && hue < 180 && high < 0.6:
		name, light = "brown", light+0.08
	case name == "orange" && high-low < 0.45:
		return "tan"
	}
	switch {
	case light < 0.29:
		return "dark " + name
	case light > 0.72:
		return "light " + name
	}
	return name
}

func grayName(light float64) string {
	switch {
	case light < 0.17:
		return "black"
	case light < 0.4:
		return "dark grey"
	case light < 0.68:
		return "grey"
	case light < 0.93:
		return "light grey"
	}
	return "white"
}

// hueOf returns a colour's angle in degrees: 0 is red, 120 green and 240 blue.
func hueOf(c color.RGBA) float64 {
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	return math.Mod(math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b)*180/math.Pi+360, 360)
}

func hueName(hue float64) string {
	for _, band := range [...]struct {
		below float64
		name  string
	}{{13, "red"}, {42, "orange"}, {68, "yellow"}, {162, "green"}, {190, "teal"}, {255, "blue"}, {305, "purple"}, {345, "pink"}} {
		if hue < band.below {
			return band.name
		}
	}
	return "red"
}
