package cdcl

import (
	"cmp"
	"slices"
)

// vivify shortens good clauses: it assumes their literals false one by one, and
// if that goes wrong early, the ones that were needed make a clause of their own.
func (s *Solver) vivify() {
	until := s.Ticks + int64(float64(s.Ticks-s.lastVivify)*s.limits.VivifyShare)
	var candidates []ref
	for p := ref(1); int(p) < len(s.arena); p = s.next(p) {
		if lbd := s.lbd(p); *s.flags(p)&(vivified|garbage) == 0 && lbd > 0 && lbd <= s.limits.GoodLBD {
			candidates = append(candidates, p)
		}
	}
	slices.SortFunc(candidates, func(p, q ref) int { return cmp.Or(s.lbd(p)-s.lbd(q), int(q)-int(p)) })
	var clause []Lit
	for _, p := range candidates {
		if s.failed = s.failed || !s.propagate(); s.failed || s.Ticks > until {
			break
		}
		*s.flags(p) |= vivified
		clause = append(clause[:0], s.literals(p)...)
		if slices.ContainsFunc(clause, s.Holds) {
			continue
		}
		slices.SortFunc(clause, func(a, b Lit) int { return cmp.Compare(s.activity(b), s.activity(a)) })
		shorter := s.refute(clause) && len(s.learnt) < len(clause)
		s.backtrack(0)
		if shorter {
			s.replace(p)
		}
	}
	s.lastVivify = s.Ticks
}

// refute assumes literals false until that fails, and leaves the clause that this proves in s.learnt.
func (s *Solver) refute(clause []Lit) bool {
	s.learnt = s.learnt[:0]
	for _, l := range clause {
		switch {
		case s.Holds(l):
			s.learnt = append(s.learnt, l)
			s.traceToDecisions([]Lit{l.Not()})
			return true
		case !s.isFalse(l):
			if s.assume(l.Not()); !s.propagate() {
				s.traceToDecisions(s.conflict)
				return true
			}
		}
	}
	return false
}

// traceToDecisions appends to s.learnt the negations of the decisions that made some literals false.
func (s *Solver) traceToDecisions(clause []Lit) {
	var room [2]Lit
	for done := 0; ; done++ {
		for _, l := range clause {
			if at := s.cause(l.Not()); s.trail[at].level > 0 && !s.marks[at].touched {
				s.touch(at)
				if s.trail[at].reason == (reason{}) {
					s.learnt = append(s.learnt, s.trail[at].lit.Not())
				}
			}
		}
		if done == len(s.marked) {
			break
		}
		clause = s.antecedents(s.marked[done], s.trail[s.marked[done]].lit, &room)
	}
	s.Ticks += int64(len(s.marked))
	s.clearMarks()
}

// replace puts s.learnt instead of a longer clause.
func (s *Solver) replace(p ref) {
	s.Shortened++
	s.logAdd(s.learnt)
	flags := *s.flags(p)&^lbdMask | Lit(min(s.lbd(p), len(s.learnt)-1))
	*s.flags(p) |= garbage
	s.export(s.learnt, flags)
	if len(s.learnt) == 1 {
		s.addFact(s.learnt[0])
	} else {
		s.store(s.learnt, flags)
	}
}
