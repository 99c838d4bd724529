package tour

import "slices"

type outcome int

const (
	undecided outcome = iota
	joined
	impossible
)

// searchAll is the exhaustive form of join: unless its work runs out, it turns a
// complete 2-factor into one component, or proves that no 2-factor is connected.
func (f *twoFactor) searchAll(budget int) outcome { return f.branch(f.work + budget) }

// branch uses the subtour constraint: a tour leaves every component by some cut edge. It tries those of
// the component that has fewest, and rules each out before it tries the next.
// Every level costs a pass over the board, so the limit on work also keeps it shallow.
func (f *twoFactor) branch(limit int) outcome {
	components := f.label()
	if f.merge(components) {
		return joined
	}
	if f.work > limit || f.err != nil {
		return undecided
	}
	saved := slices.Clone(f.links)
	for _, b := range f.smallestCut(components) {
		defer f.toggleFrozen(b)
		if !f.force(b) {
			f.toggleFrozen(b)
			continue
		}
		if result := f.branch(limit); result != impossible {
			return result
		}
		copy(f.links, saved)
	}
	if f.err != nil {
		return undecided
	}
	return impossible
}

// smallestCut returns the cut edges of the component that has fewest.
func (f *twoFactor) smallestCut(components unionFind) []edge {
	cutEdges := make([][]edge, len(components))
	f.eachCutEdge(components, func(b edge, high, low int32) bool {
		cutEdges[high], cutEdges[low] = append(cutEdges[high], b), append(cutEdges[low], b)
		return true
	})
	fewest := components.root(1)
	for component := range int32(len(components)) {
		if component > 0 && components[component] == component && len(cutEdges[component]) < len(cutEdges[fewest]) {
			fewest = component
		}
	}
	return cutEdges[fewest]
}
