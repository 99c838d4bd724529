package cdcl

// Proof receives the steps of a DRAT proof. Each clause added follows by unit
// propagation from the formula and the clauses not yet deleted. When
// [Solver.Run] returns [NoModel], so does the empty clause.
type Proof interface {
	Add(clause []Lit)
	Delete(clause []Lit)
}

func (s *Solver) logAdd(clause []Lit) {
	if s.Proof != nil {
		s.Proof.Add(clause)
	}
}

func (s *Solver) logDelete(clause []Lit) {
	if s.Proof != nil {
		s.Proof.Delete(clause)
	}
}

// logFacts adds the literals of level 0 as unit clauses, so that they outlive the clauses that forced them.
func (s *Solver) logFacts() {
	for ; s.Proof != nil && s.factsLogged < len(s.trail); s.factsLogged++ {
		s.Proof.Add([]Lit{s.trail[s.factsLogged].lit})
	}
}
