package tour

import "github.com/puzzlepress/puzzlepress/internal/knight/shape"

// join turns a complete 2-factor into one component, or gives up after the given work.
// Each round swaps wherever that joins two components, which leaves very few, and
// then perturbs those by forcing a cut edge into each.
func (f *twoFactor) join(budget int) bool {
	for limit := f.work + budget; f.work < limit && f.err == nil; {
		components := f.label()
		if f.merge(components) {
			return true
		}
		for _, b := range f.cutEdges(components) {
			if f.canForce(b) && f.force(b) {
				f.toggleFrozen(b)
			}
		}
		for _, end := range f.freeEndSquares() {
			f.rotate(end, 1)
		}
	}
	return false
}

// A unionFind records which components have been joined: each points towards its root.
type unionFind []int32

func (u unionFind) root(component int32) int32 {
	for u[component] != component {
		u[component] = u[u[component]]
		component = u[component]
	}
	return component
}

// label numbers the components from 1, and writes each square's number in scratch.
func (f *twoFactor) label() unionFind {
	clear(f.scratch)
	count := int32(0)
	for square := range f.links {
		if f.scratch[square] != 0 || f.IsHole(square) {
			continue
		}
		count++
		f.mark(square, count)
		for m := f.links[square]; m != 0; m = m.Rest() {
			for at, move := square, m.First(); move != 0 && f.spend(1); {
				if at = f.To(at, move); f.scratch[at] != 0 {
					break
				}
				f.mark(at, count)
				move = f.links[at] &^ move.Reversed()
			}
		}
	}
	components := make(unionFind, count+1)
	for i := range components {
		components[i] = int32(i)
	}
	return components
}

// mark labels a square and its images.
func (f *twoFactor) mark(square int, component int32) {
	f.scratch[square] = component
	for range f.rotation - 1 {
		square, _ = f.Turn(f.rotation, square, 0)
		f.scratch[square] = component
	}
}

// eachCutEdge calls visit, for as long as it returns true, with each move between
// two components that are not yet joined, and with their roots, the higher first.
func (f *twoFactor) eachCutEdge(components unionFind, visit func(b edge, high, low int32) bool) {
	for square := 0; square < len(f.Moves) && f.spend(1); square++ {
		for m := f.Moves[square] & shape.Forward; m != 0; m = m.Rest() {
			here, there := f.scratch[square], f.scratch[f.To(square, m)]
			if here == there {
				continue
			}
			here, there = components.root(here), components.root(there)
			if here != there && !visit(edge{square, m.First()}, max(here, there), min(here, there)) {
				return
			}
		}
	}
}

// merge swaps wherever that joins two components, and reports whether one is left.
func (f *twoFactor) merge(components unionFind) bool {
	count := len(components) - 1
	if count > 1 {
		f.eachCutEdge(components, func(b edge, high, low int32) bool {
			if f.swapAcross(b) {
				components[high] = low
				count--
			}
			return count > 1
		})
	}
	return count == 1 && f.err == nil
}

// An edge is a move from a square. A cut edge leads from one component to another.
type edge struct {
	from int
	move shape.Moves
}

// swapAcross joins two components if they have parallel links at the ends of the edge.
func (f *twoFactor) swapAcross(b edge) bool {
	to := f.To(b.from, b.move)
	along := (f.links[b.from] & f.Moves[b.from] & f.links[to] & f.Moves[to]).First()
	if along == 0 || f.Moves[f.To(b.from, along)]&b.move == 0 {
		return false
	}
	f.swap(b.from, along, b.move)
	return true
}

// canForce rules out a move that has since become a link, or would close the path.
func (f *twoFactor) canForce(b edge) bool {
	return f.links[b.from]&b.move == 0 && (f.spare(b.from) == 0 || f.spare(f.To(b.from, b.move)) == 0)
}

// cutEdges draws, for each component, one of the cut edges to the components of lower number.
func (f *twoFactor) cutEdges(components unionFind) []edge {
	type draw struct{ index, candidates int }
	var drawn []edge
	draws := map[int32]draw{}
	f.eachCutEdge(components, func(b edge, high, _ int32) bool {
		d, known := draws[high]
		if !known {
			d.index = len(drawn)
			drawn = append(drawn, b)
		}
		d.candidates++
		if f.random.IntN(d.candidates) == 0 {
			drawn[d.index] = b
		}
		draws[high] = d
		return true
	})
	return drawn
}
