package cdcl

import (
	"cmp"
	"math"
	"slices"
)

// maxArena is the size in words above which even good clauses are dropped.
const maxArena = 4 << 20

// reduce goes back to the top, shortens the best learnt clauses and drops the worst.
func (s *Solver) reduce() {
	s.Reductions++
	s.nextReduction = s.Conflicts + int64(float64(s.limits.ReduceGap)*math.Sqrt(float64(s.Reductions+1)))
	s.backtrack(0)
	s.markGarbage()
	s.vivify()
	if s.failed = s.failed || !s.propagate(); !s.failed {
		s.collect()
	}
}

// markGarbage marks most of the learnt clauses that are out of use as garbage, the highest LBD first.
func (s *Solver) markGarbage() {
	var idle []ref
	crowded := len(s.arena) > maxArena
	for p := ref(1); int(p) < len(s.arena); p = s.next(p) {
		flags, lbd := s.flags(p), s.lbd(p)
		recent := *flags&(used|usedLate) != 0
		*flags = *flags&^(used|usedLate) | *flags&used<<1
		if lbd > 0 && len(s.literals(p)) > 2 && (crowded || !recent) {
			idle = append(idle, p)
		}
	}
	slices.SortFunc(idle, func(p, q ref) int {
		return cmp.Or(s.lbd(q)-s.lbd(p), len(s.literals(q))-len(s.literals(p)), int(p)-int(q))
	})
	for _, p := range idle[:len(idle)-len(idle)/3] {
		*s.flags(p) |= garbage
	}
}

// collect closes the gaps in the arena, and drops what the facts have settled.
// Propagation must be complete, so that a clause that is not true has two unset literals.
func (s *Solver) collect() {
	s.clearWatches()
	s.logFacts()
	old := s.arena
	s.arena = s.arena[:1]
	for p := 1; p < len(old); {
		flags, clause := old[p+1], old[p+headerSize:][:old[p]]
		p += headerSize + len(clause)
		if flags&garbage != 0 || slices.ContainsFunc(clause, s.Holds) {
			s.logDelete(clause)
			continue
		}
		s.learnt = slices.DeleteFunc(append(s.learnt[:0], clause...), s.isFalse)
		if len(s.learnt) < len(clause) {
			s.logAdd(s.learnt)
			s.logDelete(clause)
		}
		s.store(s.learnt, flags)
	}
	s.Ticks += int64(len(old)+len(s.watches)) / 8
}
