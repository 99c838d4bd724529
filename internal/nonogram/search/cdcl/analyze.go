package cdcl

import "slices"

// mark is what the analysis of one conflict knows about a variable.
type mark uint8

const (
	seen    mark = 1 << iota // met on the way from the conflict
	implied                  // in the clause, or false whenever the clause is
	poison                   // shown not to be implied
	queued                   // awaits resolving while a level is shrunk
)

// levelNote sums up the clause's literals of one level.
type levelNote struct {
	count    int32
	earliest int32 // position on the trail
}

// analysis is the working space for learning a clause.
type analysis struct {
	learnt     []Lit
	marks      []mark   // by variable
	marked     []uint32 // the variables to clearMarks afterwards
	levels     []levelNote
	levelsUsed []int32
	levelStamp []int64 // by level, for counting LBD
	stamp      int64
	sorted     []int32
}

func (a *analysis) reset(variables int) {
	a.marks, a.levels = zeroed(a.marks, variables), zeroed(a.levels, variables+1)
	a.levelStamp = zeroed(a.levelStamp, variables+1)
}

func (a *analysis) mark(v uint32, m mark) {
	if a.marks[v] == 0 {
		a.marked = append(a.marked, v)
	}
	a.marks[v] |= m
}

func (a *analysis) clearMarks() {
	for _, v := range a.marked {
		a.marks[v] = 0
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
	for _, v := range s.marked {
		if weight := s.weights[v]; weight > 0 {
			s.order.bump(v, weight)
		}
	}
	s.order.decay(s.decay())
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
	s.backtrack(s.assignments[s.learnt[1].variable()].level)
	s.assign(s.learnt[0], s.store(s.learnt, flags))
	return lbd
}

// resolve replaces the conflict's literals of the present level by their
// reasons until one is left. That one comes first in s.learnt.
func (s *Solver) resolve() {
	s.learnt = append(s.learnt[:0], False)
	s.noteUse(s.conflictRef)
	var room [2]Lit
	level, open, position := s.level(), 0, len(s.trail)
	for clause := s.conflict; ; {
		for _, l := range clause {
			v := l.variable()
			at := &s.assignments[v]
			if s.marks[v] != 0 || at.level == 0 {
				continue
			}
			s.marks[v], s.marked = seen, append(s.marked, v)
			if at.level == level {
				open++
				continue
			}
			s.marks[v], s.learnt = seen|implied, append(s.learnt, l)
			note := &s.levels[at.level]
			if note.count == 0 {
				note.earliest, s.levelsUsed = at.position, append(s.levelsUsed, at.level)
			}
			note.count, note.earliest = note.count+1, min(note.earliest, at.position)
		}
		for position--; s.marks[s.trail[position].variable()] == 0; {
			position--
		}
		l := s.trail[position]
		if open--; open == 0 {
			s.learnt[0] = l.Not()
			return
		}
		if why := s.assignments[l.variable()].reason; why.a == inArena {
			s.noteUse(ref(why.b))
		}
		clause = s.antecedents(l.variable(), &room)
	}
}

// noteUse credits a clause with a part in a conflict, and lowers its LBD if it now spans fewer levels.
func (s *Solver) noteUse(p ref) {
	if p == 0 || s.lbd(p) == 0 {
		return
	}
	s.stamp++
	levels := 0
	for _, l := range s.literals(p) {
		if stamp := &s.levelStamp[s.assignments[l.variable()].level]; *stamp != s.stamp {
			*stamp = s.stamp
			levels++
		}
	}
	*s.flags(p) = *s.flags(p)&^lbdMask | Lit(max(min(levels-1, s.lbd(p)), 1)) | used
}

// shrink shortens s.learnt level by level, and leaves the rest of it in falling order of level.
func (s *Solver) shrink() {
	s.sorted = s.sorted[:0]
	for _, l := range s.learnt[1:] {
		if s.levels[s.assignments[l.variable()].level].count == 1 || !s.followsFromClause(l.variable(), 0) {
			s.sorted = append(s.sorted, s.assignments[l.variable()].position)
		}
	}
	slices.Sort(s.sorted)
	s.learnt = s.learnt[:1]
	for rest := s.sorted; len(rest) > 0; {
		level, size := s.assignments[s.trail[rest[0]].variable()].level, 1
		for size < len(rest) && s.assignments[s.trail[rest[size]].variable()].level == level {
			size++
		}
		for _, position := range s.shrinkLevel(rest[:size], level) {
			s.learnt = append(s.learnt, s.trail[position].Not())
		}
		rest = rest[size:]
	}
	slices.Reverse(s.learnt[1:])
}

// maxDepth bounds the recursion of followsFromClause.
const maxDepth = 200

// followsFromClause reports whether the reason of a variable holds only literals that the clause implies.
func (s *Solver) followsFromClause(v uint32, depth int) bool {
	at := &s.assignments[v]
	if note := s.levels[at.level]; note.count == 0 || at.position <= note.earliest || depth > maxDepth {
		return false // it leans on a decision that the clause does not cover
	}
	var room [2]Lit
	for _, l := range s.antecedents(v, &room) {
		if !s.isImplied(l.variable(), depth+1) {
			return false
		}
	}
	return true
}

func (s *Solver) isImplied(v uint32, depth int) bool {
	if m := s.marks[v]; m&(implied|poison) != 0 || s.assignments[v].level == 0 {
		return m&implied != 0 || m&poison == 0
	}
	if s.followsFromClause(v, depth) {
		s.mark(v, implied)
		return true
	}
	s.mark(v, poison)
	return false
}

// shrinkLevel tries to replace the clause's literals of one level, given by
// rising position, with a single one that implies them all, without bringing in
// anything new from lower levels. It returns the positions to keep.
func (s *Solver) shrinkLevel(positions []int32, level int32) []int32 {
	if len(positions) == 1 {
		return positions
	}
	for _, position := range positions {
		s.mark(s.trail[position].variable(), queued)
	}
	var room [2]Lit
	open := len(positions)
	for position := positions[open-1]; ; position-- {
		v := s.trail[position].variable()
		if s.marks[v]&queued == 0 {
			continue
		}
		if open--; open == 0 {
			s.mark(v, implied)
			return append(positions[:0], position)
		}
		for _, l := range s.antecedents(v, &room) {
			switch u := l.variable(); {
			case s.assignments[u].level < level:
				if !s.isImplied(u, 0) {
					return positions
				}
			case s.marks[u]&queued == 0:
				s.mark(u, queued)
				open++
			}
		}
	}
}
