package cdcl

// step is an entry of the trail: a side's bound rose from old to lit, and so every literal between turned true.
type step struct {
	lit, old Lit
	reason   reason
	level    int32
	previous int32 // the side's step before this one, or 0
}

// reason says why a step was taken: two false literals left no other way. A
// decision has the zero reason, and a may instead be one of these marks.
type reason struct{ a, b Lit }

const (
	inArena = ^Lit(0)     // b is the ref of a clause
	inOrder = inArena - 1 // b is the negation of the bound that the block before has reached
)

func (s *Solver) level() int32 { return int32(len(s.levelStarts)) }

// assign makes true a literal that is not false. The blocks after a block move
// up at once, so the bounds of a line are always in order, and that cannot fail.
func (s *Solver) assign(l Lit, why reason) {
	trail, size, bounds, level := s.trail[:cap(s.trail)], len(s.trail), s.bounds, s.level()
	for h := l.side(); l > bounds[h]; h = l.side() {
		// Field by field, since copying a step just built stalls the processor.
		step, side := &trail[size], &s.sides[h]
		step.lit, step.old, step.reason.a, step.reason.b = l, bounds[h], why.a, why.b
		step.level, step.previous = level, side.latest
		bounds[h], side.latest = l, int32(size)
		l, why, size = l+side.next, reason{inOrder, l.Not()}, size+1
	}
	s.trail = s.trail[:size]
}

// imply makes a literal true because two others are false. It returns false at a conflict.
func (s *Solver) imply(l, a, b Lit) bool {
	if s.isFalse(l) {
		s.shortConflict = [3]Lit{a, b, l}
		s.conflict, s.conflictRef = s.shortConflict[:], 0
		return false
	}
	s.assign(l, reason{a, b})
	return true
}

// assume opens a new level with a literal.
func (s *Solver) assume(l Lit) {
	s.levelStarts = append(s.levelStarts, int32(len(s.trail)))
	s.assign(l, reason{})
}

// backtrack undoes every level above the given one.
func (s *Solver) backtrack(level int32) {
	if s.level() <= level {
		return
	}
	start, bounds, sides, phases := int(s.levelStarts[level]), s.bounds, s.sides, s.phases
	for steps, i := s.trail[start:], len(s.trail)-start-1; i >= 0; i-- {
		step := &steps[i]
		h := step.lit.side()
		bounds[h], sides[h].latest = step.old, step.previous
		phase := max(phases[h], step.lit)
		phases[h], phases[h^1] = phase, (phase + 1).Not()
	}
	s.order.restore(level)
	s.trail, s.propagated, s.levelStarts = s.trail[:start], start, s.levelStarts[:level]
}

// cause returns the step at which a true literal turned true.
func (s *Solver) cause(l Lit) int32 {
	at := s.sides[l.side()].latest
	for s.trail[at].old >= l && at > 0 {
		at = s.trail[at].previous
	}
	return at
}

// antecedents returns the false literals that forced one of a step's literals,
// using room unless they are of a clause. They may include False.
func (s *Solver) antecedents(at int32, l Lit, room *[2]Lit) []Lit {
	switch step := &s.trail[at]; step.reason.a {
	case inArena:
		return s.literals(ref(step.reason.b))[1:]
	case inOrder:
		room[0] = step.reason.b + (step.lit - l) // a weaker bound needs a weaker cause
		return room[:1]
	default:
		room[0], room[1] = step.reason.a, step.reason.b
		return room[:]
	}
}
