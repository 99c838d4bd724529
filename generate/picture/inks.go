package picture

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// namedInks has an ink for every letter. Each prefix of it is a palette whose
// inks are well apart, and the first few also differ in lightness.
var namedInks = [puzzle.MaxInks]struct {
	letter  byte
	r, g, b uint8
}{
	{'b', 0x1f, 0x5f, 0xb4}, // blue
	{'o', 0xf2, 0x8c, 0x1e}, // orange
	{'k', 0x22, 0x22, 0x26}, // black
	{'r', 0xd6, 0x28, 0x28}, // red
	{'y', 0xf7, 0xd6, 0x38}, // yellow
	{'g', 0x2e, 0x9e, 0x4f}, // green
	{'s', 0x7c, 0xc4, 0xf0}, // sky
	{'v', 0x7b, 0x2d, 0x9b}, // violet
	{'p', 0xf5, 0x9c, 0xbc}, // pink
	{'w', 0x7a, 0x4a, 0x22}, // walnut
	{'a', 0x90, 0x90, 0x94}, // ash
	{'l', 0xa4, 0xd6, 0x4a}, // lime
	{'t', 0x0e, 0x7c, 0x86}, // teal
	{'m', 0xd6, 0x3a, 0xb4}, // magenta
	{'n', 0x14, 0x24, 0x6e}, // navy
	{'f', 0x1c, 0x54, 0x2a}, // forest
	{'e', 0xe0, 0xbe, 0x92}, // ecru
	{'c', 0x22, 0xd0, 0xc4}, // cyan
	{'u', 0x80, 0x10, 0x30}, // burgundy
	{'i', 0x80, 0x78, 0xf0}, // iris
	{'z', 0x94, 0x88, 0x1c}, // bronze
	{'h', 0xcc, 0xb8, 0xf0}, // heather
	{'d', 0x54, 0x58, 0x60}, // dark grey
	{'j', 0xa8, 0xe6, 0xbe}, // jade
	{'q', 0xd0, 0x6c, 0x6c}, // quartz
}

// Inks returns a palette of n distinct inks, at most [puzzle.MaxInks], for
// pictures that have no colours of their own. Below 1 it is black and white.
func Inks(n int) puzzle.Palette {
	var palette puzzle.Palette
	for _, ink := range namedInks[:min(max(n, 0), puzzle.MaxInks)] {
		palette.Inks = append(palette.Inks, puzzle.Ink{Letter: ink.letter, Color: color.RGBA{R: ink.r, G: ink.g, B: ink.b, A: 255}})
	}
	return palette
}

// lettered returns a palette in which each colour has the letter of the named
// ink most like it. The common colour words come first, so that any red is r.
func lettered(colors []lab) puzzle.Palette {
	const commonWords, rarity = 11, 18
	palette := puzzle.Palette{Inks: make([]puzzle.Ink, len(colors))}
	var taken [len(namedInks)]bool
	for range colors {
		best, bestColor, bestName := math.Inf(1), 0, 0
		for i, c := range colors {
			for n, named := range namedInks {
				distance := c.distance(toLab(named.r, named.g, named.b))
				if n >= commonWords {
					distance += rarity
				}
				if palette.Inks[i].Letter == 0 && !taken[n] && distance < best {
					best, bestColor, bestName = distance, i, n
				}
			}
		}
		taken[bestName] = true
		palette.Inks[bestColor] = puzzle.Ink{Letter: namedInks[bestName].letter, Color: colors[bestColor].rgba()}
	}
	for _, family := range families {
		var kin []int
		for _, letter := range []byte(family) {
			if i := slices.IndexFunc(palette.Inks, func(ink puzzle.Ink) bool { return ink.Letter == letter }); i >= 0 {
				kin = append(kin, i)
			}
		}
		before := slices.Clone(palette.Inks)
		for n, i := range slices.SortedStableFunc(slices.Values(kin), func(a, b int) int { return cmp.Compare(colors[a].l, colors[b].l) }) {
			palette.Inks[i].Letter = before[kin[n]].Letter
		}
	}
	return palette
}

// families holds the letters that name shades of one colour, darkest first. Sky is never darker than blue.
var families = []string{"nbs", "urp", "woe", "kda", "fgl", "vih"}
