package cdcl

// propagate draws the consequences of the trail. It returns false at a conflict, left in s.conflict.
//
// The short clauses run ahead of the watched ones: they cost less to visit, and
// often find the conflict first.
func (s *Solver) propagate() bool {
	for s.propagated < len(s.trail) {
		if !s.propagateShort(s.propagated) {
			return false
		}
		for _, l := range s.gatherWatched() {
			if !s.propagateWatched(l) {
				return false
			}
		}
	}
	return true
}

// gatherWatched returns the watched literals that the new part of the trail has made
// false. Whether a literal is watched is too random to predict, so it does not branch on that.
func (s *Solver) gatherWatched() []Lit {
	lost, count := s.lost, 0
	for _, l := range s.trail[s.propagated:] {
		lost[count] = l.Not()
		count += int(uint64(-len(s.watches[l.Not()])) >> 63)
	}
	s.propagated = len(s.trail)
	return lost[:count]
}

func (s *Solver) failShort(a, b, c Lit) bool {
	s.shortConflict = [3]Lit{a, b, c}
	s.conflict, s.conflictRef = s.shortConflict[:], 0
	return false
}

// propagateWatched visits the clauses that watch a literal which has turned false.
func (s *Solver) propagateWatched(lost Lit) bool {
	values, watches := s.values, s.watches[lost]
	s.Ticks += 1 + int64(len(watches)>>2)
	kept, ok := 0, true
	i := 0
visit:
	for ; i < len(watches); i++ {
		w := watches[i]
		watches[kept] = w
		kept++
		if values[w.blocker] == yes {
			continue
		}
		if w.ref == 0 {
			if values[w.blocker] == no {
				ok = s.failShort(lost, w.blocker, False)
				break
			}
			s.assign(w.blocker, reason{lost, False})
			continue
		}
		s.Ticks += 2
		clause := s.literals(w.ref)
		other := clause[0] ^ clause[1] ^ lost
		if values[other] == yes {
			watches[kept-1].blocker = other
			continue
		}
		// The last literals were learnt at the lowest levels. They change least, so they make the best watches.
		for k := len(clause) - 1; k >= 2; k-- {
			l := clause[k]
			switch values[l] {
			case yes:
				watches[kept-1].blocker = l
				continue visit
			case unset:
				clause[0], clause[1], clause[k] = other, l, lost
				s.watches[l] = append(s.watches[l], watch{other, w.ref})
				kept--
				continue visit
			}
		}
		clause[0], clause[1] = other, lost
		if values[other] == no {
			s.conflict, s.conflictRef, ok = clause, w.ref, false
			break
		}
		s.assign(other, reason{inArena, Lit(w.ref)})
	}
	if !ok {
		kept += copy(watches[kept:], watches[i+1:])
	}
	s.watches[lost] = s.watches[lost][:kept]
	return ok
}
