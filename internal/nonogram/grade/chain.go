package grade

import (
	"slices"
)

// link is one line's part in a chain of reasoning.
type link struct {
	line       int
	deductions []deduction
}

// chain returns the deductions by which the assumption of a refutation leads to
// a contradiction, and the line that then fails. It leaves the grid as it was.
func (t *tutor) chain(r refutation) (links []link, failed int) {
	g := t.grid
	defer g.Undo(g.Mark())
	g.Set(r.cell, r.value)
	assumed, at := g.Mark(), t.square(r.cell)
	// Breadth first, so that the contradiction is as near as it can be.
	queue := []int{at.Row, len(t.puzzle.Rows) + at.Col}
	for ; g.Peek(queue[0]); queue = queue[1:] {
		found, _ := t.deductions(queue[0])
		links = append(links, link{queue[0], found})
		t.apply(queue[0], found)
		for _, d := range found {
			if other := t.crossing(queue[0], d.at); !slices.Contains(queue, other) {
				queue = append(queue, other)
			}
		}
	}
	g.Undo(assumed)
	return t.needed(links, link{line: queue[0]}), queue[0]
}

// needed keeps only those deductions of some links that a goal rests on: the goal's own
// deductions or, if it has none, the failure of its line. The grid must be as it was before the links.
//
// It works backwards, as conflict analysis does. A line sees only its own cells,
// so each in turn asks which of the earlier deductions on those it cannot do without.
func (t *tutor) needed(links []link, goal link) []link {
	kept := make([]link, len(links))
	for i := len(links); i >= 0; i-- {
		if i < len(links) {
			if goal = kept[i]; goal.deductions == nil {
				continue
			}
		}
		sure, doubtful := t.premises(links[:i], kept, goal.line)
		for len(doubtful) > 0 {
			last := doubtful[len(doubtful)-1]
			if doubtful = doubtful[:len(doubtful)-1]; !t.follows(goal, links, slices.Concat(sure, doubtful)) {
				sure = append(sure, last)
				kept[last.link] = link{links[last.link].line, append(kept[last.link].deductions, last.deduction)}
			}
		}
	}
	for _, l := range kept {
		slices.SortFunc(l.deductions, func(a, b deduction) int { return a.at - b.at })
	}
	return slices.DeleteFunc(kept, func(l link) bool { return l.deductions == nil })
}

// premise is a deduction of the link at an index.
type premise struct {
	link int
	deduction
}

// premises lists the deductions of some links that fall on a line: those that are kept already, and the others.
func (t *tutor) premises(links, kept []link, l int) (sure, doubtful []premise) {
	for i, earlier := range links {
		for _, d := range earlier.deductions {
			switch {
			case earlier.line != l && t.crossing(earlier.line, d.at) != l:
			case slices.Contains(kept[i].deductions, d):
				sure = append(sure, premise{i, d})
			default:
				doubtful = append(doubtful, premise{i, d})
			}
		}
	}
	return sure, doubtful
}

// follows reports whether a goal follows in its line from some premises.
func (t *tutor) follows(goal link, links []link, premises []premise) bool {
	g := t.grid
	defer g.Undo(g.Mark())
	for _, p := range premises {
		t.apply(links[p.link].line, []deduction{p.deduction})
	}
	if !g.Solve(goal.line) {
		return true
	}
	first, stride, _ := g.Span(goal.line)
	return goal.deductions != nil && !slices.ContainsFunc(goal.deductions, func(d deduction) bool {
		return g.Candidates(first+d.at*stride)&^d.values != 0
	})
}

// apply writes a line's deductions into the grid.
func (t *tutor) apply(l int, deductions []deduction) {
	first, stride, _ := t.grid.Span(l)
	for _, d := range deductions {
		t.grid.Restrict(first+d.at*stride, d.values)
	}
}

// crossing returns the line that crosses another at a place in it.
func (t *tutor) crossing(l, at int) int {
	if height := len(t.puzzle.Rows); l < height {
		return height + at
	}
	return at
}
