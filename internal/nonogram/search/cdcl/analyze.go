package cdcl

import (
	"math"
	"slices"
)

// mark is what the analysis of one conflict knows about a step. 0 is no literal.
type mark struct {
	needed   Lit // the strongest literal of it that was met on the way from the conflict
	implied  Lit // the strongest that is true whenever the clause is false
	queued   Lit // the strongest that awaits resolving while a level is shrunk
	meetings uint16
	poison   bool // shown not to be implied
	touched  bool // it is in analysis.marked
}

// levelNote sums up the clause's literals of one level.
type levelNote struct {
	count    int32
	earliest int32 // position on the trail
}

// analysis is the working space for learning a clause.
type analysis struct {
	learnt     []Lit
	marks      []mark  // by step
	marked     []int32 // the steps to clear afterwards
	levels     []levelNote
	levelsUsed []int32
	levelStamp []int64 // by level, for counting LBD
	stamp      int64
	lower      []int32 // the clause's steps below the present level
}

func (a *analysis) reset(steps int) {
	a.marks, a.levels, a.levelStamp = zeroed(a.marks, steps), zeroed(a.levels, steps), zeroed(a.levelStamp, steps)
}

func (a *analysis) touch(at int32) *mark {
	m := &a.marks[at]
	if !m.touched {
		m.touched, a.marked = true, append(a.marked, at)
	}
	return m
}

func (a *analysis) clearMarks() {
	for _, at := range a.marked {
		a.marks[at] = mark{}
	}
	for _, level := range a.levelsUsed {
		a.levels[level].count = 0
	}
	a.marked, a.levelsUsed = a.marked[:0], a.levelsUsed[:0]
}

// learn turns the conflict into a clause, jumps back to where that clause
// forces a literal, and asserts it. It returns the clause's LBD.
func (s *Solver) learn() int {
	s.resolve()
	s.bumpAll()
	lbd := max(len(s.levelsUsed), 1)
	s.shrink()
	s.Ticks += 4 * int64(len(s.marked))
	s.clearMarks()
	flags := min(Lit(lbd), lbdMask) | used
	s.logAdd(s.learnt)
	s.export(s.learnt, flags)
	if len(s.learnt) == 1 {
		s.backtrack(0)
		s.addFact(s.learnt[0])
		return lbd
	}
	s.backtrack(s.trail[s.cause(s.learnt[1].Not())].level)
	s.assign(s.learnt[0], s.store(s.learnt, flags))
	return lbd
}

// bumpAll raises the activity of each literal as often as the analysis met it, and
// of those that a learnt clause needed to force one of the lower levels (the reason side).
func (s *Solver) bumpAll() {
	for _, at := range s.marked {
		s.bump(s.marks[at].needed, s.marks[at].meetings)
	}
	for _, at := range s.lower {
		if why := s.trail[at].reason; why.a == inArena {
			for _, l := range s.literals(ref(why.b))[1:] {
				if cause := s.cause(l.Not()); !s.marks[cause].touched && s.trail[cause].level > 0 {
					s.bump(l, 1)
				}
			}
		}
	}
	s.order.decay(s.limits.Decay)
}

// bump favours long blocks, since placing one decides more cells. Cells get nothing, and are decided last.
func (s *Solver) bump(l Lit, times uint16) {
	if length := s.sides[l.side()].length; length > 0 {
		s.order.bump(s.slot(l.upward()), float64(times)*math.Sqrt(float64(length)))
	}
}

// resolve replaces the conflict's literals of the present level by their
// reasons until one is left. That one begins s.learnt, and the others are in s.lower.
func (s *Solver) resolve() {
	s.noteUse(s.conflictRef)
	s.lower = s.lower[:0]
	var room [2]Lit
	level, open, position := s.level(), 0, int32(len(s.trail))
	for clause := s.conflict; ; {
		for _, l := range clause {
			at := s.cause(l.Not())
			m, its := &s.marks[at], s.trail[at].level
			if its == 0 {
				continue
			}
			if m.needed, m.meetings = max(m.needed, l.Not()), m.meetings+1; m.touched {
				continue
			}
			m.touched, s.marked = true, append(s.marked, at)
			if its == level {
				open++
				continue
			}
			s.lower = append(s.lower, at)
			note := &s.levels[its]
			if note.count == 0 {
				note.earliest, s.levelsUsed = at, append(s.levelsUsed, its)
			}
			note.count, note.earliest = note.count+1, min(note.earliest, at)
		}
		for position--; !s.marks[position].touched; {
			position--
		}
		l := s.marks[position].needed
		if open--; open == 0 {
			s.learnt = append(s.learnt[:0], l.Not())
			return
		}
		if why := s.trail[position].reason; why.a == inArena {
			s.noteUse(ref(why.b))
		}
		clause = s.antecedents(position, l, &room)
	}
}

// noteUse credits a clause with a part in a conflict, and lowers its LBD if it now spans fewer levels.
func (s *Solver) noteUse(p ref) {
	if p == 0 || s.lbd(p) == 0 {
		return
	}
	s.stamp++
	levels := 0
	for _, l := range s.literals(p)[1:] {
		if stamp := &s.levelStamp[s.trail[s.cause(l.Not())].level]; *stamp != s.stamp {
			*stamp = s.stamp
			levels++
		}
	}
	*s.flags(p) = *s.flags(p)&^lbdMask | Lit(max(min(levels-1, s.lbd(p)), 1)) | used
}

// shrink adds the literals of the lower levels to s.learnt, as few as it can.
func (s *Solver) shrink() {
	for _, at := range s.lower {
		s.marks[at].implied = s.marks[at].needed
	}
	s.lower = slices.DeleteFunc(s.lower, func(at int32) bool {
		return s.levels[s.trail[at].level].count > 1 && s.followsFromClause(at, s.marks[at].needed, 0)
	})
	slices.Sort(s.lower)
	for rest := s.lower; len(rest) > 0; {
		level, size := s.trail[rest[0]].level, 1
		for size < len(rest) && s.trail[rest[size]].level == level {
			size++
		}
		for _, at := range s.shrinkLevel(rest[:size], level) {
			s.learnt = append(s.learnt, s.marks[at].needed.Not())
		}
		rest = rest[size:]
	}
	// The highest level is watched. The lowest come next: they change least, so they make the best watches later.
	if last := len(s.learnt) - 1; last > 1 {
		highest := s.learnt[last]
		copy(s.learnt[2:], s.learnt[1:last])
		s.learnt[1] = highest
	}
}

// maxDepth bounds the recursion of followsFromClause.
const maxDepth = 200

// followsFromClause reports whether the reason for a literal of a step holds only literals that the clause implies.
func (s *Solver) followsFromClause(at int32, l Lit, depth int) bool {
	if note := s.levels[s.trail[at].level]; note.count == 0 || at <= note.earliest || depth > maxDepth {
		return false // it leans on a decision that the clause does not cover
	}
	var room [2]Lit
	for _, l := range s.antecedents(at, l, &room) {
		if !s.isImplied(s.cause(l.Not()), l.Not(), depth+1) {
			return false
		}
	}
	return true
}

func (s *Solver) isImplied(at int32, l Lit, depth int) bool {
	switch m := &s.marks[at]; {
	case m.implied >= l || s.trail[at].level == 0:
		return true
	case !m.poison && s.followsFromClause(at, l, depth):
		s.touch(at).implied = l
		return true
	}
	s.touch(at).poison = true
	return false
}

// shrinkLevel tries to replace the clause's literals of one level, given by
// rising position, with a single one that implies them all, without bringing in
// anything new from lower levels. It returns the positions to keep.
func (s *Solver) shrinkLevel(positions []int32, level int32) []int32 {
	if len(positions) == 1 {
		return positions
	}
	for _, at := range positions {
		s.marks[at].queued = s.marks[at].needed
	}
	var room [2]Lit
	open := len(positions)
	for position := positions[open-1]; ; position-- {
		m := &s.marks[position]
		if m.queued == 0 {
			continue
		}
		if open--; open == 0 {
			m.needed, m.implied = m.queued, max(m.implied, m.queued)
			return append(positions[:0], position)
		}
		for _, l := range s.antecedents(position, m.queued, &room) {
			at := s.cause(l.Not())
			if s.trail[at].level < level {
				if !s.isImplied(at, l.Not(), 0) {
					return positions
				}
				continue
			}
			m := s.touch(at)
			if m.queued == 0 {
				open++
			}
			m.queued = max(m.queued, l.Not())
		}
	}
}
