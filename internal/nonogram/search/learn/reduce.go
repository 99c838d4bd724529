package learn

import (
	"cmp"
	"math"
	"slices"
)

// maxArena is the size in words above which even good clauses are dropped.
const maxArena = 4 << 20

// tidy goes back to the top, shortens the best learnt clauses and drops the worst.
func (s *Solver) tidy() {
	s.Reductions++
	s.nextReduction = s.Conflicts + int64(float64(s.limits.ReduceGap)*math.Sqrt(float64(s.Reductions+1)))
	s.backtrack(0)
	s.condemn()
	s.vivify()
	if s.failed = s.failed || !s.propagate(); !s.failed {
		s.collect()
		s.refreshShortTable()
	}
}

// condemn marks most of the learnt clauses that are out of use as garbage, the loosest first.
func (s *Solver) condemn() {
	var idle []place
	crowded := len(s.arena) > maxArena
	for p := place(1); int(p) < len(s.arena); p = s.next(p) {
		notes, glue := s.notes(p), s.glue(p)
		recent := *notes&used != 0 || *notes&usedLate != 0 && glue <= s.limits.GoodGlue
		*notes = *notes&^(used|usedLate) | *notes&used<<1
		if glue > 0 && (crowded || !recent) {
			idle = append(idle, p)
		}
	}
	slices.SortFunc(idle, func(p, q place) int {
		return cmp.Or(s.glue(q)-s.glue(p), len(s.literals(q))-len(s.literals(p)), int(p)-int(q))
	})
	for _, p := range idle[:len(idle)-len(idle)/4] {
		*s.notes(p) |= garbage
	}
}

// collect closes the gaps in the arena, and drops what the facts have settled.
// Propagation must be complete, so that a clause that is not true has two unset literals.
func (s *Solver) collect() {
	for l, watches := range s.watches {
		if len(watches) > 0 {
			s.watches[l] = slices.DeleteFunc(watches, func(w watch) bool { return w.place != 0 || s.values[w.blocker] == yes })
		}
	}
	old := s.arena
	s.arena = s.arena[:1]
	for p := 1; p < len(old); {
		notes, clause := old[p+1], old[p+headerSize:][:old[p]]
		p += headerSize + len(clause)
		if notes&garbage == 0 && !slices.ContainsFunc(clause, s.Holds) {
			s.learnt = slices.DeleteFunc(append(s.learnt[:0], clause...), func(l Lit) bool { return s.values[l] == no })
			s.store(s.learnt, notes)
		}
	}
	s.Ticks += int64(len(old)+len(s.watches)) / 4
}
