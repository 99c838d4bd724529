package figure

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
)

// newName names a colour so that it differs from the inks already named.
func newName(c color.RGBA, named []ink) string {
	find := func(name string) int { return slices.IndexFunc(named, func(i ink) bool { return i.name == name }) }
	name := colorName(c)
	twin := find(name)
	if twin < 0 {
		return name
	}
	shade, opposite := "dark", "light "
	if lightness(c, screenGray) > lightness(named[twin].color, screenGray) {
		shade, opposite = "light", "dark "
	}
	variant := shade + "er " + strings.TrimPrefix(name, shade+" ")
	if hue, ok := strings.CutPrefix(name, opposite); ok {
		variant = "mid " + hue
	}
	for n := 2; find(variant) >= 0; n++ {
		variant = name + " " + strconv.Itoa(n)
	}
	return variant
}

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
	case name == "orange" && high < 0.76, name == "red" && high < 0.62 && low > high*0.45:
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
