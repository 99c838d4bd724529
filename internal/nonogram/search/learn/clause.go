package learn

// place is where a clause begins in the arena. Two words come before its
// literals: its size, and its notes. The first two literals are the watched ones.
type place uint32

const headerSize = 2

// The notes of a clause.
const (
	glueMask Lit = 1<<16 - 1 // the levels that a learnt clause spans; 0 for a clause that must stay
	used     Lit = 1 << 16   // in a conflict since the last reduction
	usedLate Lit = 1 << 17   // or in the span before that
	vivified Lit = 1 << 18
	garbage  Lit = 1 << 19
)

// watch is a clause in a literal's list. While the blocker, another of its
// literals, is true, the clause need not be looked at.
type watch struct {
	blocker Lit
	place   place // or 0 for a clause of two, which is then whole
}

func (s *Solver) literals(p place) []Lit { return s.arena[p+headerSize:][:s.arena[p]] }
func (s *Solver) notes(p place) *Lit     { return &s.arena[p+1] }
func (s *Solver) glue(p place) int       { return int(s.arena[p+1] & glueMask) }

// next returns the clause after p, or len(s.arena). The first is at 1.
func (s *Solver) next(p place) place { return p + headerSize + place(s.arena[p]) }

// store adds a clause of two literals or more, and returns the reason that it gives for the first.
func (s *Solver) store(clause []Lit, notes Lit) reason {
	if len(clause) == 2 {
		s.watch(clause, 0)
		return reason{clause[1], False}
	}
	p := place(len(s.arena))
	s.arena = append(append(s.arena, Lit(len(clause)), notes), clause...)
	s.watch(clause, p)
	return reason{inArena, Lit(p)}
}

func (s *Solver) watch(clause []Lit, p place) {
	s.watches[clause[0]] = append(s.watches[clause[0]], watch{clause[1], p})
	s.watches[clause[1]] = append(s.watches[clause[1]], watch{clause[0], p})
}

// because returns the false literals that forced a variable, using room if they
// are of a short clause. They may include False.
func (s *Solver) because(v uint32, room *[2]Lit) []Lit {
	why := s.assignments[v].reason
	if why.a == inArena {
		return s.literals(place(why.b))[1:]
	}
	room[0], room[1] = why.a, why.b
	return room[:]
}
