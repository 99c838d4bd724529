package figure

import (
	"cmp"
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

// shadeWords are the words for the colours of one hue, darkest first.
var shadeWords = []string{"darker", "dark", "", "light", "lighter"}

// termsOf names colours so that no two share a name, and the shades of a hue are in their order of lightness.
func termsOf(colors []color.RGBA) []colorTerm {
	terms, byHue := make([]colorTerm, len(colors)), map[string][]int{}
	for i, c := range colors {
		terms[i] = termOf(c)
		byHue[terms[i].hue] = append(byHue[terms[i].hue], i)
	}
	for hue, kin := range byHue {
		slices.SortStableFunc(kin, func(a, b int) int {
			return cmp.Compare(lightness(colors[a], screenGray), lightness(colors[b], screenGray))
		})
		// Each keeps its own shade if that is lighter than the last one's, and leaves enough for the rest.
		// Only four or five of one hue need the words at the ends.
		rank, end := 0, len(shadeWords)
		if len(kin) <= 3 {
			rank, end = 1, end-1
		}
		for n, i := range kin {
			if len(kin) > len(shadeWords) || hue == "black" || hue == "white" {
				terms[i] = colorTerm{hue: hue, number: min(n, 1) * (n + 1)}
				continue
			}
			rank = min(max(rank, slices.Index(shadeWords, terms[i].shade)), end-len(kin)+n)
			terms[i].shade, rank = shadeWords[rank], rank+1
		}
	}
	return terms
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
