package figure

import (
	"image/color"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/words"
)

// colorTerm is a colour's name in no language yet. Its hue and shade end keys of the catalogue.
type colorTerm struct {
	hue    string
	shade  string // may be empty
	number int    // from 2, where shades do not tell inks apart
}

func (t colorTerm) message() words.Message {
	name := words.New("colour." + t.hue)
	if t.shade != "" {
		name = words.New("colour."+t.shade).With("colour", name)
	}
	if t.number > 0 {
		name = words.New("colour.numbered").With("colour", name).Int("number", t.number)
	}
	return name
}

// newTerm names a colour so that it differs from the inks already named.
func newTerm(c color.RGBA, named []ink) colorTerm {
	find := func(term colorTerm) int { return slices.IndexFunc(named, func(i ink) bool { return i.term == term }) }
	term := termOf(c)
	twin := find(term)
	if twin < 0 {
		return term
	}
	variant, opposite := colorTerm{hue: term.hue, shade: "darker"}, "light"
	if lightness(c, screenGray) > lightness(named[twin].color, screenGray) {
		variant.shade, opposite = "lighter", "dark"
	}
	if term.shade == opposite {
		variant.shade = "mid"
	}
	for term.number = 2; find(variant) >= 0; term.number++ {
		variant = term
	}
	return variant
}

// termOf names the pencil to pick up, for a reader who cannot see the hue.
func termOf(c color.RGBA) colorTerm {
	high, low := float64(max(c.R, c.G, c.B))/255, float64(min(c.R, c.G, c.B))/255
	light := (high + low) / 2
	if high-low < 0.1 || high-low < 0.2*high && light < 0.8 {
		return grayTerm(light)
	}
	hue := hueOf(c)
	name := hueName(hue)
	switch {
	case name == "red" && light > 0.7:
		return colorTerm{hue: "pink"}
	case (name == "orange" || name == "yellow") && light > 0.8:
		return colorTerm{hue: "cream"}
	case name == "yellow" && high < 0.68:
		return colorTerm{hue: "olive"}
	case name == "orange" && high < 0.76, name == "red" && high < 0.62 && low > high*0.45:
		name, light = "brown", light+0.08
	case name == "orange" && high-low < 0.45:
		return colorTerm{hue: "tan"}
	}
	switch {
	case light < 0.29:
		return colorTerm{hue: name, shade: "dark"}
	case light > 0.72:
		return colorTerm{hue: name, shade: "light"}
	}
	return colorTerm{hue: name}
}

func grayTerm(light float64) colorTerm {
	switch {
	case light < 0.17:
		return colorTerm{hue: "black"}
	case light < 0.4:
		return colorTerm{hue: "grey", shade: "dark"}
	case light < 0.68:
		return colorTerm{hue: "grey"}
	case light < 0.93:
		return colorTerm{hue: "grey", shade: "light"}
	}
	return colorTerm{hue: "white"}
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
