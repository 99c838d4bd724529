// Package cdcl is a conflict-driven clause-learning SAT solver, shaped for
// formulas that are nearly all binary and ternary clauses, as a nonogram's is.
//
// The search is the usual one: decide a variable, propagate, and at a conflict
// learn a clause that explains it and backjump (search.go). Restarts follow
// moving averages of LBD, the number of decision levels in a learnt clause.
//
//   - short.go: the formula's binary and ternary clauses lie in one flat table
//     of occurrence lists, and never move.
//   - propagate.go: other clauses live in an arena, with two watched literals.
//   - analyze.go: the first unique implication point (UIP), then recursive
//     minimisation, then shrinking each level to its own UIP where possible.
//   - vsids.go: variables are chosen by their part in recent conflicts.
//   - reduce.go and vivify.go: learnt clauses are kept by LBD and use, and the
//     best are vivified, that is, shortened by propagation.
//   - share.go: copies of a solver exchange their best clauses.
//   - proof.go: the clauses derived and deleted make a DRAT proof.
//
// [Solver.Run] works for a budget of ticks and can be resumed, so a caller can
// share time with other engines, and between runs add clauses or set target phases.
package cdcl

import "slices"

// Lit is a variable or its negation.
type Lit uint32

// True and False are the literals of a variable that always holds.
const (
	True  Lit = 0
	False Lit = 1
)

// Not returns the negation.
func (l Lit) Not() Lit { return l ^ 1 }

func (l Lit) variable() uint32 { return uint32(l >> 1) }

// The values of a literal. Propagation relies on their sums.
const (
	no    int8 = -1
	unset int8 = 0
	yes   int8 = 1
)

// reason says why a literal holds: the false rest of a short clause, or, with a
// set to inArena, the ref of a clause in b. A decision has the zero reason.
type reason struct{ a, b Lit }

const inArena = ^Lit(0)

type assignment struct {
	reason   reason
	level    int32
	position int32 // on the trail
}

// Solver holds a formula and the state of its search. Call [Solver.Reset] first.
type Solver struct {
	// Ticks measures the work done, in visits to clauses.
	Ticks                int64
	Decisions, Conflicts int64
	// Proof, if set after Reset, is told of every clause derived or deleted.
	Proof Proof

	limits      Limits
	failed      bool // the formula has no model
	factsLogged int

	values      []int8       // by literal
	assignments []assignment // by variable
	trail       []Lit
	propagated  int     // literals of the trail that are dealt with
	levelStarts []int32 // where each level above 0 begins on the trail

	shortTable
	arena   []Lit
	watches [][]watch // by literal: the clauses to visit when it turns false

	lost []Lit // scratch for gatherWatched

	conflict      []Lit // the clause found false
	conflictRef   ref   // or 0, if it is short
	shortConflict [3]Lit

	order   vsids
	weights []float32 // by variable
	phases  []Lit     // by variable: the saved phase, the value that it last had
	targets []Lit     // by variable: the target phase

	analysis
	schedule
	sharing
}

// Reset starts an empty formula, reusing memory.
func (s *Solver) Reset(limits Limits) {
	*s = Solver{
		limits:      limits,
		values:      append(s.values[:0], yes, no),
		assignments: s.assignments[:0],
		trail:       s.trail[:0],
		levelStarts: s.levelStarts[:0],
		shortTable:  s.shortTable,
		arena:       append(s.arena[:0], 0), // so that no clause is at 0
		watches:     s.watches[:0],
		lost:        s.lost,
		order:       s.order,
		weights:     append(s.weights[:0], 0),
		phases:      append(s.phases[:0], True),
		targets:     s.targets[:0],
		analysis:    s.analysis,
	}
	s.staged, s.facts = s.staged[:0], s.facts[:0]
	s.nextReduction = limits.ReduceGap
}

// NewVariable returns the positive literal of a new variable. All must be made
// before [Solver.Seal]. The weight scales the activity that it gains in a
// conflict: with 0 it is decided last.
func (s *Solver) NewVariable(weight float32) Lit {
	l := Lit(len(s.values))
	s.values = append(s.values, unset, unset)
	s.phases, s.weights = append(s.phases, l.Not()), append(s.weights, weight)
	return l
}

// Seal ends the making of variables and short clauses.
func (s *Solver) Seal() {
	variables := len(s.phases)
	s.assignments = zeroed(s.assignments, variables)
	s.trail, s.lost = slices.Grow(s.trail, variables), zeroed(s.lost, variables)
	s.watches = slices.Grow(s.watches, len(s.values))[:len(s.values)]
	for l := range s.watches {
		s.watches[l] = s.watches[l][:0]
	}
	s.targets = append(s.targets, s.phases...)
	s.order.reset(variables)
	s.analysis.reset(variables)
	s.buildShortTable()
	for _, l := range s.facts {
		s.addFact(l)
	}
}

func zeroed[T any](s []T, length int) []T { return append(s[:0], make([]T, length)...) }

// Add adds a clause of any length after [Solver.Seal]. The search starts again
// from the top, keeping what it has learnt. Its variables must differ.
func (s *Solver) Add(clause ...Lit) { s.add(clause, 0) }

func (s *Solver) add(clause []Lit, flags Lit) {
	if slices.ContainsFunc(clause, s.Fixed) {
		return
	}
	s.backtrack(0)
	s.learnt = s.learnt[:0]
	for _, l := range clause {
		if s.values[l] == unset {
			s.learnt = append(s.learnt, l)
		}
	}
	if 0 < len(s.learnt) && len(s.learnt) < len(clause) {
		s.logAdd(s.learnt)
	}
	switch len(s.learnt) {
	case 0:
		s.failed = true
	case 1:
		s.addFact(s.learnt[0])
	default:
		s.store(s.learnt, flags)
	}
}

// addFact makes a literal true at level 0.
func (s *Solver) addFact(l Lit) {
	switch s.values[l] {
	case no:
		s.failed = true
	case unset:
		s.assign(l, reason{})
	}
}

// Holds reports whether a literal is true in the model just found.
func (s *Solver) Holds(l Lit) bool { return s.values[l] == yes }

// Fixed reports whether a literal is known to be true in every model.
func (s *Solver) Fixed(l Lit) bool {
	return s.values[l] == yes && s.assignments[l.variable()].level == 0
}

// Exclude forbids the model just found, and no other.
func (s *Solver) Exclude() {
	clause := make([]Lit, 0, len(s.levelStarts))
	for _, start := range slices.Backward(s.levelStarts) {
		clause = append(clause, s.trail[start].Not())
	}
	s.Add(clause...)
}

func (s *Solver) level() int32 { return int32(len(s.levelStarts)) }

func (s *Solver) assign(l Lit, why reason) {
	s.values[l], s.values[l.Not()] = yes, no
	s.assignments[l.variable()] = assignment{why, s.level(), int32(len(s.trail))}
	s.trail = append(s.trail, l)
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
	start, values, phases := int(s.levelStarts[level]), s.values, s.phases
	for _, l := range s.trail[start:] {
		values[l], values[l.Not()] = unset, unset
		phases[l.variable()] = l
	}
	s.order.restore(level)
	s.trail, s.propagated, s.levelStarts = s.trail[:start], start, s.levelStarts[:level]
}
