package picture

import (
	"math"
	"slices"
)

// findFigure says how surely each cell of a photograph belongs to its subject, from 0 to 1.
//
// A first guess comes from the geodesic distance to the background that was named, or found at the rim: the sum of the
// steps of colour on the way there. It is refined as in GrabCut, with mean-field updates in place
// of the graph cut: each colour votes for the side on which it is commoner, and neighbours of
// like colour pull each other to agree.
func findFigure(sub *subject) []float64 {
	colors, f, named := sub.cellColors(), sub.cells, sub.thumb.ground
	seeds := rimBackground(f, colors)
	if named != nil {
		seeds = areasOf(f, colors, *named)
	}
	kinds := choosePalette(colors, 16)
	kindOf, prior, figure := make([]int, f.size()), make([]float64, f.size()), make([]float64, f.size())
	for i, distance := range geodesic(f, colors, seeds) {
		kindOf[i], _ = nearest(kinds, colors[i].color)
		prior[i] = clamp(distance/10-1, -1, 1) + 0.5*centrality(f, i)
		figure[i] = logistic(3 * prior[i])
	}
	bonds := bondsOf(f, colors)
	for range 4 {
		votes := colorVotes(kindOf, figure, len(kinds)+1)
		for range 10 {
			for i := range figure {
				pull := 1.2*prior[i] + 0.6*votes[kindOf[i]]
				for side, next := range f.neighbours(i) {
					pull += bonds[i][side] * (2*at(figure, next) - 1)
				}
				figure[i] = logistic(pull)
			}
		}
	}
	// Only what reaches the rim is background: a patch of sky's colour within the subject is not.
	background := reachable(f, func(i int) bool { return figure[i] < 0.5 })
	for i, isBackground := range background {
		if !isBackground && !seeds[i] {
			figure[i] = 1
		}
	}
	if share := newSketch(f, background, nil).fill(); share > 0.97 || named == nil && edgeContrast(f, colors, background) < 14 {
		return slices.Repeat([]float64{1}, f.size()) // no subject stands out
	}
	return figure
}

// areasOf marks the cells of a colour, where they are too many together to be a gleam on the subject.
func areasOf(f frame, colors []swatch, color lab) []bool {
	like := make([]bool, len(colors))
	for i, cell := range colors {
		like[i] = cell.color.distance(color) < 9
	}
	for _, area := range groups(f, like) {
		for _, i := range area {
			like[i] = len(area) > f.size()/60
		}
	}
	return like
}

// rimBackground marks the rim cells of the plain areas that have much rim for their
// size (boundary connectivity). A subject that runs off the edge has little.
func rimBackground(f frame, colors []swatch) []bool {
	m := &merger{parent: identity(f.size()), patches: slices.Clone(colors)}
	for i, cell := range colors {
		for _, next := range f.ahead(i) {
			if next != outside && cell.color.distance(colors[next].color) < 3.5 {
				if a, b := m.root(i), m.root(next); a != b && m.patches[a].color.distance(m.patches[b].color) < 14 {
					m.merge(a, b)
				}
			}
		}
	}
	rim, onRim := rimOf(f.width, f.height), make([]float64, f.size())
	for _, i := range rim {
		onRim[m.root(i)]++
		if i >= f.size()-f.width {
			onRim[m.root(i)] -= 0.4 // subjects often stand on the bottom edge
		}
	}
	seeds := make([]bool, f.size())
	for _, i := range rim {
		area := m.patches[m.root(i)]
		// A dark area needs a stronger claim, since it would be ink in any drawing.
		needed := 1.1 + max(0, 40-area.color.l)/40
		seeds[i] = area.weight > float64(f.size())/80 && onRim[m.root(i)] > needed*math.Sqrt(area.weight)
	}
	return seeds
}

// geodesic returns for each cell the least sum of colour steps on a path from a seed. Steps as small as grain are free.
func geodesic(f frame, colors []swatch, seeds []bool) []float64 {
	const far = 100
	distance := slices.Repeat([]float64{far}, f.size())
	var queue []int
	for i, isSeed := range seeds {
		if isSeed {
			distance[i], queue = 0, append(queue, i)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		i := queue[0]
		for _, next := range f.neighbours(i) {
			if next == outside {
				continue
			}
			if through := distance[i] + max(0, colors[i].color.distance(colors[next].color)-3); through < distance[next]-0.1 {
				distance[next], queue = through, append(queue, next)
			}
		}
	}
	return distance
}

// centrality runs from 1 in the middle to -1 at the top and sides. Subjects often run off the bottom, so that counts for less.
func centrality(f frame, i int) float64 {
	x, y := (2*float64(i%f.width)+1)/float64(f.width)-1, (2*float64(i/f.width)+1)/float64(f.height)-1
	if y > 0 {
		y *= 0.75
	}
	return clamp(2.6-3.5*math.Hypot(x, y), -1, 1)
}

// bondsOf says how strongly each cell is tied to each of its neighbours: much if their colours are alike.
func bondsOf(f frame, colors []swatch) [][4]float64 {
	bonds := make([][4]float64, f.size())
	for i, cell := range colors {
		for side, next := range f.neighbours(i) {
			if next != outside {
				apart := cell.color.distance(colors[next].color) / 10
				bonds[i][side] = 1 / (1 + apart*apart)
			}
		}
	}
	return bonds
}

// colorVotes returns for each kind of colour the log odds that it is seen in the figure, and not in the background.
func colorVotes(kindOf []int, figure []float64, kinds int) []float64 {
	in, out := make([]float64, kinds), make([]float64, kinds)
	allIn, allOut := 1.0, 1.0
	for i, kind := range kindOf {
		in[kind], allIn = in[kind]+figure[i], allIn+figure[i]
		out[kind], allOut = out[kind]+1-figure[i], allOut+1-figure[i]
	}
	for kind := range in {
		in[kind] = math.Log((in[kind]/allIn + 0.005) / (out[kind]/allOut + 0.005))
	}
	return in
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// edgeContrast returns the mean step of colour along the edge of an area. It is small if the edge is no real one.
func edgeContrast(f frame, colors []swatch, area []bool) float64 {
	total, length := 0.0, 1.0
	for i := range area {
		for _, next := range f.ahead(i) {
			if next != outside && area[i] != area[next] {
				total, length = total+colors[i].color.distance(colors[next].color), length+1
			}
		}
	}
	return total / length
}
