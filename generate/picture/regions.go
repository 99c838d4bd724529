package picture

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// regions divides a subject into the patches that an artist would see: a wing,
// an eye, a spot. Gradual shading stays within one region.
type regions struct {
	of      []int    // each sample's region, or outside
	patches []swatch // each region's colour, weighted by its area in cells
}

// border is all of the boundary between two regions.
type border struct {
	a, b   int
	length float64 // in cells
	step   float64 // the change of colour across it, summed over its length
}

// findRegions starts from single samples and merges neighbours, faintest border
// first, until every border left has at least the given contrast.
func findRegions(ctx context.Context, c *canvas, contrast float64) (*regions, error) {
	r := evenPatches(c)
	m := &merger{first: r.of, parent: identity(len(r.patches)), patches: r.patches, speck: 2.5 * c.detailArea()}
	borders := r.borders(c, nil)
	for _, share := range []float64{0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 1, 1, 1} {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		borders = m.mergeFaint(borders, share*contrast)
	}
	return m.regions(c), nil
}

// evenPatches joins neighbouring samples of almost one colour, which leaves far fewer borders to sort.
func evenPatches(c *canvas) *regions {
	m := &merger{first: identity(len(c.color)), parent: identity(len(c.color)), patches: make([]swatch, len(c.color))}
	for i, color := range c.color {
		m.patches[i] = swatch{color, c.sampleArea()}
	}
	for i := range c.color {
		for _, next := range c.samples.ahead(i) {
			if c.solid(i) && c.solid(next) && c.color[i].distance(c.color[next]) < 3 {
				if a, b := m.root(i), m.root(next); a != b && m.patches[a].color.distance(m.patches[b].color) < 5 {
					m.merge(a, b)
				}
			}
		}
	}
	return m.regions(c)
}

// merger is a union-find forest of patches.
type merger struct {
	first   []int // the patch that each sample started in
	parent  []int
	patches []swatch
	speck   float64 // the area below which a patch needs more contrast to survive
}

func identity(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

func (m *merger) root(i int) int {
	for m.parent[i] != i {
		m.parent[i] = m.parent[m.parent[i]]
		i = m.parent[i]
	}
	return i
}

func (m *merger) merge(a, b int) {
	if m.patches[a].weight < m.patches[b].weight {
		a, b = b, a
	}
	m.parent[b] = a
	m.patches[a].add(m.patches[b].color, m.patches[b].weight)
}

// visibility is a border's contrast, less if it bounds a speck or a sliver.
func (m *merger) visibility(e border) float64 {
	a, b := m.patches[m.root(e.a)], m.patches[m.root(e.b)]
	apart := a.color.distance(b.color)
	contrast := min(apart, 0.65*e.step/e.length+0.35*apart)
	area := min(a.weight, b.weight)
	return contrast * min(1, math.Sqrt(area/m.speck), 0.4+1.6*area/e.length)
}

// mergeFaint merges across the borders fainter than limit, and returns those that remain.
func (m *merger) mergeFaint(borders []border, limit float64) []border {
	type candidate struct {
		border
		apart float64
	}
	var faint []candidate
	for _, e := range borders {
		if m.visibility(e) < limit {
			faint = append(faint, candidate{e, m.patches[e.a].color.distance(m.patches[e.b].color)})
		}
	}
	slices.SortStableFunc(faint, func(x, y candidate) int { return cmp.Compare(x.apart, y.apart) })
	for _, e := range faint {
		if a, b := m.root(e.a), m.root(e.b); a != b && m.visibility(e.border) < limit {
			m.merge(a, b)
		}
	}
	var joined borderSet
	for _, e := range borders {
		joined.add(m.root(e.a), m.root(e.b), e.length, e.step)
	}
	return joined.list
}

// regions numbers the patches that remain.
func (m *merger) regions(c *canvas) *regions {
	r := &regions{of: make([]int, len(m.first))}
	number := make([]int, len(m.parent)) // from 1
	for i, first := range m.first {
		r.of[i] = outside
		if c.solid(i) {
			root := m.root(first)
			if number[root] == 0 {
				r.patches = append(r.patches, m.patches[root])
				number[root] = len(r.patches)
			}
			r.of[i] = number[root] - 1
		}
	}
	return r
}

// borders lists where regions meet, leaving out the cells marked as hidden, if any.
func (r *regions) borders(c *canvas, hidden []bool) []border {
	var set borderSet
	length := 1 / float64(c.scale)
	for i, a := range r.of {
		if a == outside || hidden != nil && hidden[c.cellOf(i)] {
			continue
		}
		for _, next := range c.samples.ahead(i) {
			if c.solid(next) && r.of[next] != a {
				set.add(a, r.of[next], length, length*c.color[i].distance(c.color[next]))
			}
		}
	}
	return set.list
}

// worth says how much a cell's length of border adds to the likeness. A faint
// one is mere shading, unless it bounds a dark stroke that was drawn as a line.
func (r *regions) worth(e border) float64 {
	light, dark := r.patches[e.a], r.patches[e.b]
	if light.color.l < dark.color.l {
		light, dark = dark, light
	}
	contrast := light.color.distance(dark.color)
	if isStroke := e.length > 6 && dark.weight < 0.5*e.length && dark.weight < light.weight/3; isStroke {
		contrast += 9
	}
	return clamp((contrast-11)/25, 0, 1.5)
}

// borderSet gathers pieces of boundary into one border for each pair of regions, in a repeatable order.
type borderSet struct {
	list  []border
	index map[[2]int32]int
}

func (s *borderSet) add(a, b int, length, step float64) {
	if a == b {
		return
	}
	if s.index == nil {
		s.index = map[[2]int32]int{}
	}
	key := [2]int32{int32(min(a, b)), int32(max(a, b))}
	i, found := s.index[key]
	if !found {
		i, s.index[key] = len(s.list), len(s.list)
		s.list = append(s.list, border{a: a, b: b})
	}
	s.list[i].length += length
	s.list[i].step += step
}

// cover returns the share of each cell that the chosen regions fill.
func (r *regions) cover(c *canvas, chosen func(region int) bool) []float64 {
	return c.average(func(i int) float64 {
		if r.of[i] != outside && chosen(r.of[i]) {
			return 1
		}
		return 0
	})
}

// dominant returns the region that covers most of each cell, or outside.
func (r *regions) dominant(c *canvas) []int {
	winners, votes := make([]int, c.cells.size()), make([]int, len(r.patches))
	for cell := range winners {
		corner := (cell/c.cells.width*c.samples.width + cell%c.cells.width) * c.scale
		var seen []int
		winner := outside
		for k := range c.scale * c.scale {
			if region := r.of[corner+k/c.scale*c.samples.width+k%c.scale]; region != outside {
				seen = append(seen, region)
				if votes[region]++; votes[region] > at(votes, winner) {
					winner = region
				}
			}
		}
		for _, region := range seen {
			votes[region] = 0
		}
		winners[cell] = winner
	}
	return winners
}
