package picture

import (
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Distances that let a solver tell colours apart in a clue.
const (
	inkGap   = 17 // between two inks as they are chosen
	clearGap = 30 // and as they are printed, if there is room
	paperGap = 22 // between an ink and the paper
)

// choosePalette returns at most n inks that, with white paper, come nearest to
// the swatches. Inks are colours that the picture has, since averages look muddy.
func choosePalette(swatches []swatch, n int) []lab {
	swatches = pooled(swatches)
	inks := extendPalette(nil, swatches, n)
	// An early choice was a compromise between colours that may now have an ink each.
	for range 2 {
		for i := range inks {
			if ink, found := bestAddition(swatches, slices.Delete(slices.Clone(inks), i, i+1)); found {
				inks[i] = ink
			}
		}
	}
	if len(inks) == 0 {
		return []lab{printable(white)}
	}
	return inks
}

// extendPalette adds the most useful inks until there are n, or none is of use.
func extendPalette(inks []lab, swatches []swatch, n int) []lab {
	swatches = pooled(swatches)
	for len(inks) < n {
		ink, found := bestAddition(swatches, inks)
		if !found {
			break
		}
		inks = append(inks, ink)
	}
	return inks
}

func isDistinct(c lab, inks []lab) bool {
	return !slices.ContainsFunc(inks, func(ink lab) bool { return ink.distance(c) < inkGap })
}

// pooled merges swatches of nearly one colour, until they are few enough to compare in pairs.
func pooled(swatches []swatch) []swatch {
	for width := 4.0; ; width *= 1.5 {
		var pools []swatch
		index := map[lab]int{}
		for _, s := range swatches {
			key := lab{math.Round(s.color.l / width), math.Round(s.color.a / width), math.Round(s.color.b / width)}
			if _, found := index[key]; !found {
				index[key], pools = len(pools), append(pools, swatch{})
			}
			pools[index[key]].add(s.color, s.weight)
		}
		if len(pools) <= 200 {
			return pools
		}
	}
}

// bestAddition returns the swatch that lowers the error most and is distinct from the inks.
func bestAddition(swatches []swatch, inks []lab) (best lab, found bool) {
	misses := make([]float64, len(swatches))
	for i, s := range swatches {
		_, misses[i] = nearest(inks, s.color)
	}
	bestGain := 0.0
	for _, source := range swatches {
		candidate := printable(source.color)
		if !isDistinct(candidate, inks) {
			continue
		}
		gain := 0.0
		for i, s := range swatches {
			if miss := s.color.distance(candidate); miss < misses[i] {
				gain += s.weight * (misses[i]*math.Sqrt(misses[i]) - miss*math.Sqrt(miss))
			}
		}
		if gain > bestGain {
			best, bestGain, found = candidate, gain, true
		}
	}
	return best, found
}

// nearest returns the cell value whose colour is most like c, which is 0 for the paper, and how far it is.
func nearest(inks []lab, c lab) (cell int, distance float64) {
	distance = c.distance(white)
	for i, ink := range inks {
		if d := c.distance(ink); d < distance {
			cell, distance = i+1, d
		}
	}
	return cell, distance
}

// printable darkens a pale colour until it stands out from the paper.
func printable(c lab) lab {
	for c.distance(white) < paperGap {
		c.l--
	}
	return c
}

// spreadInks pushes the inks in use that are alike apart in lightness, each keeping its hue.
// An orange beside a brown, or two greens, are then a light ink and a dark one.
func (s *sketch) spreadInks() {
	used := slices.Compact(slices.Sorted(slices.Values(s.cells)))
	for range 40 {
		for _, cell := range used {
			ink, push := s.color(cell), 0.0
			for _, other := range used {
				if other != cell && other != puzzle.Paper {
					push += math.Copysign(max(0, clearGap-ink.distance(s.color(other)))/3, ink.l-s.color(other).l)
				}
			}
			if cell != puzzle.Paper && push != 0 {
				ink.l = clamp(ink.l+push, min(ink.l, 12), max(ink.l, 88))
				shown := printable(ink).rgba() // a screen cannot show every hue at every lightness
				s.inks[cell-1] = toLab(shown.R, shown.G, shown.B)
			}
		}
	}
}

// soleInk returns the colour in which to print a picture that has just one ink.
func soleInk(c *canvas) lab {
	ink := choosePalette(c.cellColors(), 1)[0]
	ink.l = min(ink.l, 60)
	return ink
}
