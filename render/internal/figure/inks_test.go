package figure

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// contrastRatio is that of the Web Content Accessibility Guidelines.
func contrastRatio(a, b color.RGBA) float64 {
	luminance := func(c color.RGBA) float64 {
		linear := func(level uint8) float64 { return math.Pow((float64(level)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestInksStayDistinctWithoutHue(t *testing.T) {
	gray := func(i ink) float64 { return float64(color.GrayModel.Convert(i.color).(color.Gray).Y) }
	for seed := range uint64(200) {
		random := rng.New(seed)
		n := fixture.RandomNonogram(random, 20, 20, 2+int(seed)%(puzzle.MaxInks-1), 1)
		for i := range n.Palette.Inks {
			// Every fifth palette is a single colour, the worst case.
			if n.Palette.Inks[i].Color = canvas.RGB(random.Uint32()); seed%5 == 0 {
				n.Palette.Inks[i].Color = canvas.White
			}
		}
		key := newInkKey(n, typeface.Family{}, nil)
		if len(key.entries) != len(n.Palette.Inks) {
			t.Fatalf("seed %d: the legend has %d of %d inks", seed, len(key.entries), len(n.Palette.Inks))
		}
		for i, a := range key.inks {
			if ratio := contrastRatio(a.color, a.contrast()); ratio < 3.9 {
				t.Errorf("seed %d: numbers on %v have a contrast of %.1f", seed, a.color, ratio)
			}
			for _, b := range key.inks[:i] {
				if a.name == b.name || math.Abs(gray(a)-gray(b)) < 35 && fmt.Sprint(a.symbol) == fmt.Sprint(b.symbol) {
					t.Errorf("seed %d: %v and %v can be confused", seed, a, b)
				}
			}
		}
	}
}

func TestInksThatDifferInLightnessNeedNoSymbol(t *testing.T) {
	n := fixture.Nonogram("ab", "b.")
	n.Palette.Inks[0].Color, n.Palette.Inks[1].Color = canvas.Black, canvas.RGB(0xf08020)
	for _, ink := range newInkKey(n, typeface.Family{}, nil).inks {
		if ink.symbol != nil {
			t.Errorf("%s has a symbol", ink.name)
		}
	}
}

func TestColorNames(t *testing.T) {
	for hex, want := range map[uint32]string{
		0x000000: "black", 0xffffff: "white", 0x808080: "grey", 0xcc0000: "red", 0xff8c00: "orange", 0xffe000: "yellow", 0x22aa33: "green",
		0x004400: "dark green", 0x0000cc: "blue", 0xa0d0ff: "light blue", 0x8030b0: "purple", 0xffb0c0: "pink", 0x8b4513: "brown", 0x009999: "teal",
	} {
		if got := termOf(canvas.RGB(hex)).message().String(); got != want {
			t.Errorf("%06x is %s, not %s", hex, got, want)
		}
	}
}
