package cdcl

import "slices"

// quad is four pairs of literals, each the rest of a binary or ternary clause,
// padded with False. A literal's list is padded to whole quads with pairs of
// True. Most lists are then one quad, and the processor can foresee their end.
type quad [8]Lit

// shortTable holds the formula's clauses of up to three literals.
type shortTable struct {
	staged    [][3]Lit
	facts     []Lit    // the clauses of one literal, until Seal
	quadsAt   []uint32 // by literal: where its quads begin
	quads     []quad   // the clauses that a literal's truth shortens
	free      []uint32 // by literal, while building: its next free entry
	units     []unit   // scratch for propagateShort
	wave      []unit   // likewise: the first entry of each quad to visit
	factsThen int      // the length of the trail when the table was built
}

// unit is a clause with at most one literal that is not false. The upper half is the
// literal that shortened it, and the lower is where the one that it forces is in the table.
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
		free[l], at[l+1] = 8*at[l], at[l]+(count+3)/4
	}
	quads := zeroed(s.quads, int(at[len(free)]))
	list := func(l, a, b Lit) {
		i := &free[l.Not()]
		quads[*i>>3][*i&6], quads[*i>>3][*i&6+1] = a, b
		*i += 2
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
	s.wave = zeroed(s.wave, len(quads)+4)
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
// works in waves: it gathers the unit clauses of a whole wave without branching
// on a value, and then asserts them.
func (s *Solver) propagateShort(from int) bool {
	size, ok := 0, true
	for _, l := range s.trail[from:] {
		size = s.addToWave(l, size)
	}
	for size > 0 && ok {
		size, ok = s.assertUnits(s.gatherUnits(s.wave[:size]))
	}
	s.Ticks += int64(len(s.trail) - from)
	return ok
}

// addToWave appends a literal's quads to a wave of some size, and returns the new
// size. It writes four at a time, so that their number seldom decides a branch.
func (s *Solver) addToWave(l Lit, size int) int {
	at := s.quadsAt[l]
	end, next := size+int(s.quadsAt[l+1]-at), unit(l)<<32|unit(8*at)
	for {
		*(*[4]unit)(s.wave[size : size+4]) = [4]unit{next, next + 8, next + 16, next + 24}
		if size, next = size+4, next+32; size >= end {
			return end
		}
	}
}

func (s *Solver) gatherUnits(wave []unit) []unit {
	values, count := s.values, 0
	for _, first := range wave {
		q, room := &s.quads[uint32(first)>>3], (*[4]unit)(s.units[count:count+4])
		// Each pair is written, and the next overwrites it unless it is unit. The sum
		// of two values is below 0 just when neither is true and at most one is unset.
		a, b := values[q[0]], values[q[1]]
		room[0] = first + unit(negative(a))
		n := negative(a + b)
		a, b = values[q[2]], values[q[3]]
		room[n&3] = first + 2 + unit(negative(a))
		n += negative(a + b)
		a, b = values[q[4]], values[q[5]]
		room[n&3] = first + 4 + unit(negative(a))
		n += negative(a + b)
		a, b = values[q[6]], values[q[7]]
		room[n&3] = first + 6 + unit(negative(a))
		count += int(n + negative(a+b))
	}
	return s.units[:count]
}

func negative(value int8) uint { return uint(uint8(value)) >> 7 }

// assertUnits returns the size of the next wave, or false at a conflict.
func (s *Solver) assertUnits(units []unit) (wave int, ok bool) {
	values := s.values
	for _, u := range units {
		q := &s.quads[uint32(u)>>3]
		forced, why := q[u&7], reason{Lit(u >> 32).Not(), q[u&7^1]}
		if values[forced] != unset {
			if values[forced] == yes {
				continue
			}
			return 0, s.failShort(why.a, why.b, forced)
		}
		values[forced], values[forced.Not()] = yes, no
		size := len(s.trail)
		s.assignments[forced.variable()] = assignment{why, s.level(), int32(size)}
		s.trail = s.trail[:size+1]
		s.trail[size] = forced
		wave = s.addToWave(forced, wave)
	}
	return wave, true
}
