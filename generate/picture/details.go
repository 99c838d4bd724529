package picture

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// spot is a small dark region that stands out from all around it, such as an eye.
type spot struct{ region, cell int }

// findSpots returns the spots, each with the visible cell that holds most of it.
func findSpots(c *canvas, r *regions, hidden []bool) []spot {
	around := make([]swatch, len(r.patches)) // weighted by the length of border
	for _, e := range r.borders(c, nil) {
		around[e.a].add(r.patches[e.b].color, e.length)
		around[e.b].add(r.patches[e.a].color, e.length)
	}
	cells := make([][]int, len(r.patches)) // once for each sample
	for i, region := range r.of {
		if region == outside || hidden[c.cellOf(i)] {
			continue
		}
		patch, rim := r.patches[region], around[region]
		isRound := rim.weight*rim.weight < 30*patch.weight
		if patch.weight >= 0.2*c.detailArea() && patch.weight < 5 && isRound && patch.color.l < 35 && rim.color.l-patch.color.l > 18 {
			cells[region] = append(cells[region], c.cellOf(i))
		}
	}
	var spots []spot
	for region, touched := range cells {
		if touched != nil {
			spots = append(spots, spot{region, commonest(touched)})
		}
	}
	return spots
}

// commonest returns the value that occurs most often, or the first such.
func commonest[T comparable](values []T) T {
	best, most := values[0], 0
	for _, candidate := range values {
		n := 0
		for _, value := range values {
			if value == candidate {
				n++
			}
		}
		if n > most {
			best, most = candidate, n
		}
	}
	return best
}

// isPlain reports whether a cell is like its four neighbours, so that nothing shows there.
func (s *sketch) isPlain(i int) bool { return count(s.cells, s.neighbours(i), s.cells[i]) == 4 }

// drawBorders draws a line where two broad regions of one tone meet, if there is room for it.
func (s *sketch) drawBorders(t *toner, inked []bool, contrast float64) {
	const leastArea = 8
	r, owner, hidden := t.regions, t.owner, t.hidden
	onLine := make([]bool, s.size())
	for i, region := range owner {
		if hidden[i] || region == outside || (s.cells[i] == puzzle.Black) != inked[region] {
			continue
		}
		around := s.neighbours(i)
		for side, next := range around {
			other := owner[next]
			if other == outside || inked[other] != inked[region] || s.cells[next] != s.cells[i] || s.cells[around[side^1]] != s.cells[i] {
				continue
			}
			here, there := r.patches[region], r.patches[other]
			if here.weight > there.weight && there.weight >= leastArea && here.color.distance(there.color) > contrast {
				onLine[i] = true
			}
		}
	}
	s.reverseLines(onLine)
}

// drawLines draws the parts of some lines that have their own tone on either side.
func (s *sketch) drawLines(lines, hidden []bool) {
	roomy := make([]bool, len(lines))
	for i, onLine := range lines {
		if !onLine || hidden[i] {
			continue
		}
		around := s.neighbours(i)
		for side := 0; side < 4; side += 2 {
			a, b := around[side], around[side+1]
			roomy[i] = roomy[i] || !hidden[a] && !hidden[b] && !lines[a] && !lines[b] && s.cells[a] == s.cells[i] && s.cells[b] == s.cells[i]
		}
	}
	s.reverseLines(roomy)
}

// reverseLines gives the marked cells the other tone, where they are enough to read as a line.
func (s *sketch) reverseLines(onLine []bool) {
	shortest := min(4, 2+max(s.width, s.height)/12)
	for _, line := range groups(s.frame, onLine) {
		if len(line) >= shortest {
			for _, i := range line {
				s.cells[i], s.sure[i] = puzzle.Black-s.cells[i], 0.3
			}
		}
	}
}

// embolden thickens the outline inwards where it runs past open paper. A thin
// slanting line gives only clues of 1, which no solver can place.
func (s *sketch) embolden(inner []bool) {
	open := make([]bool, len(inner))
	for i := range open {
		open[i] = inner[i] && s.cells[i] == puzzle.Paper
	}
	fewestEdges, room := 1, 3
	if max(s.width, s.height) < 20 {
		fewestEdges, room = 2, 2 // a small grid only has the steps of its outline filled in
	}
	for i := range open {
		around := s.neighbours(i)
		edges := count(inner, around, false)
		hasRoom := open[i] && edges >= fewestEdges
		for side := 0; side < 4 && hasRoom; side++ {
			hasRoom = open[around[side]] || !inner[around[side]] && s.runOf(open, i, side^1) >= room
		}
		if hasRoom {
			s.cells[i], s.sure[i] = puzzle.Black, 0.2
		}
	}
}

// groups lists the sets of marked cells that touch at a side or a corner.
func groups(f frame, marked []bool) [][]int {
	left := slices.Clone(marked)
	var found [][]int
	for start := range left {
		if !left[start] {
			continue
		}
		left[start] = false
		group := []int{start}
		for k := 0; k < len(group); k++ {
			for _, next := range f.around(group[k]) {
				if at(left, next) {
					left[next], group = false, append(group, next)
				}
			}
		}
		found = append(found, group)
	}
	return found
}

// removeSpecks gives a doubtful cell that is like none of its eight neighbours their commonest colour.
func (s *sketch) removeSpecks() {
	before := slices.Clone(s.cells)
	for i, cell := range before {
		around := s.neighbours(i)
		if s.sure[i] < 0.55 && count(before, around, cell)+count(before, s.corners(i), cell) == 0 {
			s.cells[i] = commonest([]puzzle.Cell{at(before, around[0]), at(before, around[1]), at(before, around[2]), at(before, around[3])})
		}
	}
}

// removeCrumbs clears the marks of a cell or two that stand only for shading or a gleam.
func (s *sketch) removeCrumbs(t *toner) {
	const leastContrast = 30
	contrast := make([]float64, len(t.regions.patches)) // with the neighbours of each region
	length := make([]float64, len(contrast))
	for _, e := range t.borders {
		apart := t.regions.patches[e.a].color.distance(t.regions.patches[e.b].color)
		for _, region := range [2]int{e.a, e.b} {
			contrast[region] += apart * e.length
			length[region] += e.length
		}
	}
	stark := make([]bool, s.size())
	for i, region := range t.regions.of {
		if region != outside && t.regions.patches[region].weight < 12 && contrast[region] > leastContrast*length[region] {
			stark[t.cellOf(i)] = true
		}
	}
	for range 2 { // ink, and then paper
		for _, mark := range groups(s.frame, s.inked()) {
			if len(mark) <= 1+max(s.width, s.height)/20 && !slices.ContainsFunc(mark, func(i int) bool { return stark[i] || t.hidden[i] }) {
				for _, i := range mark {
					s.cells[i] = puzzle.Paper
				}
			}
		}
		s.invert()
	}
}
