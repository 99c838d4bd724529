package cdcl

import (
	"cmp"
	"slices"
)

// ref is where a clause begins in the arena. Two words come before its
// literals: its size, and its flags. The first two literals are the watched ones.
type ref uint32

const headerSize = 2

// The flags of a clause.
const (
	lbdMask  Lit = 1<<16 - 1 // the levels that a learnt clause spans; 0 for a clause that must stay
	used     Lit = 1 << 16   // in a conflict since the last reduction
	usedLate Lit = 1 << 17   // or in the span before that
	vivified Lit = 1 << 18
	garbage  Lit = 1 << 19
)

// watch is a clause in a literal's list. While the blocker, another of its
// literals, is true, the clause need not be looked at.
type watch struct {
	blocker Lit
	ref     ref
}

func (s *Solver) literals(p ref) []Lit { return s.arena[p+headerSize:][:s.arena[p]] }
func (s *Solver) flags(p ref) *Lit     { return &s.arena[p+1] }
func (s *Solver) lbd(p ref) int        { return int(s.arena[p+1] & lbdMask) }

// next returns the clause after p, or len(s.arena). The first is at 1.
func (s *Solver) next(p ref) ref { return p + headerSize + ref(s.arena[p]) }

// store adds a clause of two literals or more, and returns the reason that it gives for the first.
func (s *Solver) store(clause []Lit, flags Lit) reason {
	p := ref(len(s.arena))
	s.arena = append(append(s.arena, Lit(len(clause)), flags), clause...)
	s.watch(clause[0], clause[1], p)
	s.watch(clause[1], clause[0], p)
	return reason{inArena, Lit(p)}
}

func (s *Solver) watch(l, blocker Lit, p ref) {
	list := &s.watches[s.slot(l.Not())]
	*list = append(*list, watch{blocker, p})
}

func (s *Solver) clearWatches() {
	for slot := range s.watches {
		s.watches[slot] = s.watches[slot][:0]
	}
}

// attach stores a clause in the midst of the search, and takes back only the decisions that it would have prevented.
// It sorts the literals, so that those to watch are the last to have turned false.
func (s *Solver) attach(clause []Lit, flags Lit) {
	slices.SortStableFunc(clause, func(a, b Lit) int { return cmp.Compare(s.falseSince(b), s.falseSince(a)) })
	switch level := s.falseSince(clause[1]); {
	case s.falseSince(clause[0]) == level: // both are open, or are so a level earlier
		s.backtrack(level - 1)
		s.store(clause, flags)
	case s.trueSince(clause[0]) <= level: // what it forces was true by then
		s.store(clause, flags)
	default:
		s.backtrack(level)
		s.assign(clause[0], s.store(clause, flags))
	}
}
