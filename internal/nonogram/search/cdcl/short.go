package cdcl

import "slices"

// pair is the rest of a clause of two or three literals, padded with False.
type pair struct{ a, b Lit }

// quad is four pairs. A literal's list is padded to whole quads with pairs of
// True. Most lists are then one quad, and the processor can foresee their end.
type quad [4]pair

// shortTable holds the formula's clauses of up to three literals.
type shortTable struct {
	staged    [][3]Lit
	facts     []Lit   // the clauses of one literal, until Seal
	quadsAt   []int32 // by literal: where its quads begin
	quads     []quad  // the clauses that a literal's truth shortens
	free      []int32 // by literal, while building: its next free pair
	units     []unit  // scratch for propagateShort
	factsThen int     // the length of the trail when the table was built
}

// unit is a clause with at most one literal that is not false: the literal that
// shortened it in the upper half, and the number of its pair in the table in the lower.
type unit uint64

// AddShort adds a clause of the formula before [Solver.Seal]. Pad it with False.
func (s *Solver) AddShort(a, b, c Lit) {
	if a == True || b == True || c == True || a == b.Not() || a == c.Not() || b == c.Not() {
		return
	}
	if c == a || c == b {
		c = False
	}
	if b == a {
		b = False
	}
	high, low := max(a, b, c), min(a, b, c)
	if middle := a ^ b ^ c ^ high ^ low; middle == False {
		s.facts = append(s.facts, high)
	} else {
		s.staged = append(s.staged, [3]Lit{high, middle, low})
	}
}

// buildShortTable lists the staged clauses under the negation of each of their literals.
func (s *Solver) buildShortTable() {
	free, at := zeroed(s.free, len(s.values)), zeroed(s.quadsAt, len(s.values)+1)
	for _, c := range s.staged {
		free[c[0].Not()]++
		free[c[1].Not()]++
		free[c[2].Not()]++
	}
	free[True] = 0 // padding
	for l, count := range free {
		free[l], at[l+1] = 4*at[l], at[l]+(count+3)/4
	}
	quads := zeroed(s.quads, int(at[len(free)]))
	list := func(l, a, b Lit) {
		i := &free[l.Not()]
		quads[*i>>2][*i&3] = pair{a, b}
		*i++
	}
	// Clauses of two come first, as they make the better reasons.
	for _, c := range s.staged {
		if c[2] == False {
			list(c[0], c[1], False)
			list(c[1], c[0], False)
		}
	}
	for _, c := range s.staged {
		if c[2] != False {
			list(c[0], c[1], c[2])
			list(c[1], c[0], c[2])
			list(c[2], c[0], c[1])
		}
	}
	s.free, s.quadsAt, s.quads, s.factsThen = free, at, quads, len(s.trail)
	s.units = slices.Grow(s.units[:0], 4*len(quads)+4)
	s.Ticks += 2 * int64(len(quads))
}

// refreshShortTable builds the table again once new facts have settled much of it.
func (s *Solver) refreshShortTable() {
	if len(s.trail) <= s.factsThen+(len(s.phases)-s.factsThen)/32 {
		return
	}
	old := s.staged
	s.staged = s.staged[:0]
	for _, c := range old {
		for i, l := range c {
			if s.values[l] == yes {
				c[i] = True
			} else if s.values[l] == no {
				c[i] = False
			}
		}
		s.AddShort(c[0], c[1], c[2])
	}
	s.buildShortTable()
}

// propagateShort applies the short clauses to the trail from a position on.
//
// Whether a clause is unit is too random for the processor to predict. So this
// works in waves, first gathering the unit clauses of a whole wave and then
// asserting them, and neither step branches on a value.
func (s *Solver) propagateShort(from int) bool {
	for from < len(s.trail) {
		wave := s.trail[from:]
		from = len(s.trail)
		s.Ticks += int64(len(wave))
		if !s.assertUnits(s.gatherUnits(wave)) {
			return false
		}
	}
	return true
}

func (s *Solver) gatherUnits(wave []Lit) []unit {
	values, quads, quadsAt, units, count := s.values, s.quads, s.quadsAt, s.units, 0
	for _, l := range wave {
		for i, end := quadsAt[l], quadsAt[l+1]; i < end; i++ {
			// The sum of two values is below 0 just when neither is true and at most one is unset.
			q := &quads[i]
			n0 := uint8(values[q[0].a]+values[q[0].b]) >> 7
			n1 := uint8(values[q[1].a]+values[q[1].b])>>7 + n0
			n2 := uint8(values[q[2].a]+values[q[2].b])>>7 + n1
			n3 := uint8(values[q[3].a]+values[q[3].b])>>7 + n2
			// Each pair is written, and the next overwrites it unless it is unit.
			room, first := (*[4]unit)(units[count:count+4]), unit(l)<<32|unit(4*i)
			room[0], room[n0], room[n1&3], room[n2&3] = first, first+1, first+2, first+3
			count += int(n3)
		}
	}
	return units[:count]
}

func (s *Solver) assertUnits(units []unit) bool {
	values, assignments, trail, size, level := s.values, s.assignments, s.trail[:cap(s.trail)], len(s.trail), s.level()
	for _, u := range units {
		rest, lost := s.quads[uint32(u)>>2][u&3], Lit(u>>32).Not()
		both := rest.a ^ rest.b
		forced := rest.a ^ both&Lit(values[rest.a]>>7) // b if a is false
		value := values[forced]
		if value == no {
			s.trail = trail[:size]
			return s.failShort(lost, rest.a, rest.b)
		}
		// If an earlier unit has made it true, the record goes to a spare
		// entry, and the next literal overwrites it on the trail.
		values[forced], values[forced.Not()] = yes, no
		v := forced.variable() + uint32(value)*(uint32(len(assignments)-1)-forced.variable())
		assignments[v] = assignment{reason{lost, both ^ forced}, level, int32(size)}
		trail[size] = forced
		size += int(1 - value)
	}
	s.trail = trail[:size]
	return true
}
