package picture

import (
	"math"
	"slices"
)

// joinParts fills the fewest cells that keep together what is one piece in the picture, such as a
// ring on a thin stem. Each path runs where the picture has most cover, and never where it has none.
func joinParts(c *canvas, cover []float64, filled []bool, reflections []reflection) {
	const mostJoins = 24 // more pieces than that are texture
	if len(groups(c.cells, filled)) < 2 {
		return
	}
	piece := c.pieces()
	for range mostJoins {
		path := cheapestJoin(c.cells, cover, filled, piece)
		if path == nil {
			return
		}
		for _, i := range path {
			filled[i] = true
		}
		for _, r := range reflections {
			for _, i := range slices.Clone(path) {
				if r.holds[i] {
					filled[r.twin(i)], path = true, append(path, r.twin(i))
				}
			}
		}
	}
}

// pieces says which connected piece of the picture each cell holds: the largest, numbered from 1.
func (c *canvas) pieces() []int {
	visible := make([]bool, len(c.alpha))
	for i, alpha := range c.alpha {
		visible[i] = alpha > 0.35
	}
	all := groups(c.samples, visible)
	slices.SortStableFunc(all, func(a, b []int) int { return len(a) - len(b) })
	piece := make([]int, c.cells.size())
	for n, samples := range all {
		for _, i := range samples {
			piece[c.cellOf(i)] = n + 1
		}
	}
	return piece
}

// cheapestJoin returns the empty cells of the best short path between two parts of one piece, or nil.
func cheapestJoin(f frame, cover []float64, filled []bool, piece []int) (path []int) {
	const longest = 4
	parts := groups(f, filled)
	if len(parts) < 2 {
		return nil
	}
	// Paths grow from all parts at once (Bellman-Ford), and the best place where two meet wins.
	owner, from, cost := make([]int, len(filled)), make([]int, len(filled)), make([]float64, len(filled))
	for n, part := range parts {
		for _, i := range part {
			owner[i] = n + 1
		}
	}
	least, ends := math.Inf(1), [2]int{}
	for range longest/2 + 1 {
		reached := slices.Clone(owner)
		for i := range filled {
			if reached[i] == 0 {
				continue
			}
			for _, next := range f.around(i) {
				if next == outside || piece[next] != piece[i] || piece[i] == 0 {
					continue
				}
				if through := cost[i] + 1.5 - cover[next]; reached[next] == 0 && (owner[next] == 0 || through < cost[next]) {
					owner[next], from[next], cost[next] = owner[i], i, through
				} else if reached[next] != 0 && owner[next] != owner[i] && cost[i]+cost[next] < least {
					least, ends = cost[i]+cost[next], [2]int{i, next}
				}
			}
		}
	}
	for _, i := range ends {
		for ; !math.IsInf(least, 1) && !filled[i]; i = from[i] {
			path = append(path, i)
		}
	}
	return path
}
