package figure

import (
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestColourNamesDifferAndFollowLightness(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		colors := make([]color.RGBA, 2+random.IntN(12))
		for i := range colors {
			colors[i] = color.RGBA{uint8(random.IntN(128)), uint8(random.IntN(256)), uint8(random.IntN(256)), 255}
		}
		terms := termsOf(colors)
		for i, a := range terms {
			for j, b := range terms {
				isDarker := lightness(colors[i], screenGray) < lightness(colors[j], screenGray)
				if i != j && a == b || a.hue == b.hue && isDarker && slices.Index(shadeWords, a.shade) > slices.Index(shadeWords, b.shade) {
					t.Fatalf("%v is %v, but %v is %v", colors[i], a, colors[j], b)
				}
			}
		}
	}
}
