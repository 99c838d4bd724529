package cdcl

// propagate draws the consequences of the trail. It returns false at a conflict, left in s.conflict.
//
// The clauses run ahead of the lines, though they cost more to visit. A learnt
// clause is a short cut, and as a reason it saves a quarter of the conflicts.
func (s *Solver) propagate() bool {
	for watched := s.propagated; s.propagated < len(s.trail); {
		for watched < len(s.trail) {
			woken := s.gatherWatched(s.trail[watched:])
			watched = len(s.trail)
			for _, slot := range woken {
				if !s.propagateWatched(&s.watches[slot], s.literalAt[slot].Not()) {
					return false
				}
			}
		}
		if !s.propagateLines() {
			return false
		}
	}
	return true
}

// gatherWatched returns the slots of the steps' literals that have watches. Whether
// one has is too random for the processor to predict, so it does not branch on that.
func (s *Solver) gatherWatched(steps []step) []uint32 {
	woken, watches, count := s.woken, s.watches, uint(0)
	for i := range steps {
		last := s.slot(steps[i].lit)
		for slot := last - uint32(steps[i].lit-steps[i].old); slot != last; {
			slot++
			woken[count] = slot
			count += uint(uint64(-len(watches[slot])) >> 63)
		}
	}
	return woken[:count]
}

// propagateLines applies the rules of the lines to the steps that are new so far.
func (s *Solver) propagateLines() bool {
	steps, ok := s.trail[s.propagated:], true
	s.propagated = len(s.trail)
	s.Ticks += 3 * int64(len(steps))
	for i := 0; ok && i < len(steps); i++ {
		step := &steps[i]
		if h := &s.sides[step.lit.side()]; h.length > 0 {
			ok = s.moveBlock(h, step.old, step.lit)
		} else {
			ok = s.paintCell(step.lit, step.reason)
		}
	}
	return ok
}

// propagateWatched visits the clauses that watch a literal which has turned false.
func (s *Solver) propagateWatched(list *[]watch, lost Lit) bool {
	bounds, watches := s.bounds, *list
	s.Ticks += int64(len(watches) >> 3)
visit:
	for i := len(watches) - 1; i >= 0; i-- {
		w := &watches[i]
		if w.blocker <= bounds[w.blocker.side()] {
			continue
		}
		s.Ticks += 2
		p := w.ref
		clause := s.literals(p)
		other := clause[0] ^ clause[1] ^ lost
		if w.blocker = other; other <= bounds[other.side()] {
			continue
		}
		for k := 2; k < len(clause); k++ {
			if l := clause[k]; l.Not() > bounds[l.Not().side()] {
				clause[0], clause[1], clause[k] = other, l, lost
				*w = watches[len(*list)-1]
				*list = (*list)[:len(*list)-1]
				s.watch(l, other, p)
				continue visit
			}
		}
		clause[0], clause[1] = other, lost
		if s.isFalse(other) {
			s.conflict, s.conflictRef = clause, p
			return false
		}
		s.assign(other, reason{inArena, Lit(p)})
	}
	return true
}
