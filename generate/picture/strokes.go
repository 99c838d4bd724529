package picture

import (
	"cmp"
	"math"
	"slices"
)

// A line thinner than a cell covers less than half of every cell it crosses, so
// rounding would erase it. It is kept where its cover peaks across the line:
//
//	cover    0  .1  .3   0   0  .6   1  .7  .2
//	rounded  .   .   .   .   .   X   X   X   .
//	kept     .   .   X   .   .   X   X   X   .

// ridge returns how much of a line or a dot the cell stands for: what it and its
// lesser neighbour hold above their surroundings. It is 0 unless the cover peaks here.
// The cover outside the frame is beyond.
func ridge(f frame, cover []float64, i int, beyond float64) float64 {
	strongest, peaks, total := 0.0, 0, cover[i]
	for _, way := range [2][2]int{{1, 0}, {0, 1}} {
		along := func(steps int) float64 {
			if j := f.step(i, steps*way[0], steps*way[1]); j != outside {
				return cover[j]
			}
			return beyond
		}
		before, after := along(-1), along(1)
		if cover[i] <= before || cover[i] < after {
			continue
		}
		floor := max(min(before, along(-2)), min(after, along(2)))
		strongest = max(strongest, cover[i]-floor+max(0, before-floor, after-floor))
		total += max(before, after) - 2*floor
		peaks++
	}
	if peaks == 2 {
		return max(strongest, total)
	}
	return strongest
}

// rounded fills the cells that are at least half covered, and says how sure each is, from 0 to 1.
func rounded(cover []float64) (filled []bool, sure []float64) {
	filled, sure = make([]bool, len(cover)), make([]float64, len(cover))
	for i, share := range cover {
		filled[i], sure[i] = share >= 0.5, math.Abs(2*share-1)
	}
	return filled, sure
}

// trace is rounded, but keeps the lines, dots and gaps that hold at least the given shares of a cell.
func trace(f frame, cover []float64, thinnestLine, thinnestGap float64) (filled []bool, sure []float64) {
	filled, sure = rounded(cover)
	bare := make([]float64, len(cover))
	for i, share := range cover {
		bare[i] = 1 - share
	}
	for i := range cover {
		switch {
		case !filled[i] && ridge(f, cover, i, 0) >= thinnestLine:
			filled[i], sure[i] = true, 0.5
		case filled[i] && ridge(f, bare, i, 1) >= thinnestGap:
			filled[i], sure[i] = false, 0.5
		}
	}
	return filled, sure
}

// inset returns a shape without the cells that have a side on its boundary.
func inset(f frame, shape []bool) []bool {
	inner := make([]bool, len(shape))
	for i, inside := range shape {
		inner[i] = inside && count(shape, f.neighbours(i), true) == 4
	}
	return inner
}

// joinStrokes fills the cells that hold some of a line and lie in a break of it, fullest first.
func joinStrokes(f frame, cover []float64, filled []bool, least float64) {
	order := identity(len(cover))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(cover[b], cover[a]) })
	for _, i := range order {
		if filled[i] || cover[i] < least {
			continue
		}
		filled[i] = pieces(f, i, func(j int) bool { return at(filled, j) }) > 1 && count(filled, f.neighbours(i), true) < 2
	}
}
