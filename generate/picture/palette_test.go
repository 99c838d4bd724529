package picture

import (
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func checkApart(t *testing.T, palette puzzle.Palette) {
	t.Helper()
	const rounding = 1.5
	seen, letters := []lab{white}, map[byte]bool{'x': true}
	for _, ink := range palette.Inks {
		c := toLab(ink.Color.R, ink.Color.G, ink.Color.B)
		for _, other := range seen {
			if d := c.distance(other); d < inkGap-rounding {
				t.Errorf("ink %c, %v, is only %.1f from %v", ink.Letter, ink.Color, d, other.rgba())
			}
		}
		if letters[ink.Letter] {
			t.Errorf("the letter %c is taken", ink.Letter)
		}
		seen, letters[ink.Letter] = append(seen, c), true
	}
}

func TestNamedInksAreApart(t *testing.T) {
	checkApart(t, Inks(puzzle.MaxInks))
	for n, want := range map[int]int{-1: 0, 0: 0, 3: 3, 99: puzzle.MaxInks} {
		if got := len(Inks(n).Inks); got != want {
			t.Errorf("Inks(%d) has %d inks, want %d", n, got, want)
		}
	}
}

func TestChosenInksAreApart(t *testing.T) {
	for n := 1; n <= puzzle.MaxInks; n += 4 {
		random := rng.New(3, n)
		swatches := make([]swatch, 150)
		for i := range swatches {
			swatches[i] = swatch{toLab(uint8(random.IntN(256)), uint8(random.IntN(256)), uint8(random.IntN(256))), random.Float64()}
		}
		inks := choosePalette(swatches, n)
		if len(inks) != n {
			t.Errorf("got %d inks, want %d", len(inks), n)
		}
		checkApart(t, lettered(inks))
		checkApart(t, lettered(spread(inks...)))
	}
}

func spread(inks ...lab) []lab {
	s := &sketch{inks: inks}
	for i := range inks {
		s.cells = append(s.cells, puzzle.Cell(i+1))
	}
	s.spreadInks()
	return s.inks
}

func TestAlikeInksAreSpread(t *testing.T) {
	blue := toLab(30, 90, 180)
	inks := spread(toLab(228, 140, 30), toLab(176, 92, 16), toLab(84, 150, 48), toLab(20, 110, 28), blue)
	if min(inks[0].distance(inks[1]), inks[2].distance(inks[3])) < clearGap-2 || inks[4] != blue {
		t.Errorf("got %v", inks)
	}
}

func TestLabRoundTrips(t *testing.T) {
	for i := range 16 * 16 * 16 {
		r, g, b := uint8(i>>8*17), uint8(i>>4&15*17), uint8(i&15*17)
		if c := toLab(r, g, b).rgba(); c.R != r || c.G != g || c.B != b {
			t.Fatalf("%d,%d,%d came back as %v", r, g, b, c)
		}
	}
}
