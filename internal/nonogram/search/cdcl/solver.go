// Package cdcl is a conflict-driven clause-learning solver for nonograms, by lazy
// clause generation. A variable is a cell's ink or a block's start, and a literal
// is a bound on one (literal.go). The rules of a line are never written as clauses:
// they move bounds directly, and give a reason only when a conflict asks for it.
//
// The search is the usual one: decide a literal, propagate, and at a conflict
// learn a clause that explains it and backjump (search.go). Restarts follow
// moving averages of LBD, the number of decision levels in a learnt clause.
//
//   - trail.go: the bounds, and the steps by which they got there.
//   - line.go: the rules of a row or column.
//   - propagate.go: clauses live in an arena (clause.go), with two watched literals.
//   - analyze.go: the first unique implication point (UIP), then recursive
//     minimisation, then shrinking each level to its own UIP where possible.
//   - vsids.go: literals are chosen by their part in recent conflicts.
//   - reduce.go and vivify.go: learnt clauses are kept by LBD and use, and the
//     best are vivified, that is, shortened by propagation.
//   - share.go: copies of a solver exchange their best clauses.
//   - proof.go: the clauses derived and deleted make a DRAT proof.
//
// [Solver.Run] works for a budget of ticks and can be resumed, so a caller can
// share time with other engines, and between runs add clauses or set target phases.
package cdcl

import (
	"math"
	"slices"
)

// Solver holds a formula and the state of its search. Call [Solver.Reset] first.
type Solver struct {
	// Ticks measures the work done, in steps and visits to clauses.
	Ticks                int64
	Decisions, Conflicts int64
	// Proof, if set after Reset, is told of every clause derived or deleted.
	Proof Proof

	limits      Limits
	failed      bool // the formula has no model
	factsLogged int

	sides     []side
	cells     []Lit    // of each line, for each of its inks, both ways
	crossings [][4]Lit // by variable; see [Solver.paintCell]
	literalAt []Lit    // by slot: the literals that were open when their variable was made

	bounds      []Lit   // by side: the strongest literal that holds
	trail       []step  // the first is blank, and stands for the bounds that were given
	propagated  int     // steps of the trail that are dealt with
	levelStarts []int32 // where each level above 0 begins on the trail

	arena   []Lit
	watches [][]watch // by slot: the clauses to visit when its literal turns true

	woken []uint32 // scratch for gatherWatched

	conflict      []Lit // the clause found false
	conflictRef   ref   // or 0, if it is a rule of a line
	shortConflict [3]Lit

	order   vsids
	phases  []Lit // by side: the bound of its variable's last value, which is the saved phase
	targets []Lit // likewise the target phase, on the upward sides

	analysis
	schedule
	sharing
}

// Reset starts an empty formula, reusing memory.
func (s *Solver) Reset(limits Limits) {
	*s = Solver{
		limits:      limits,
		factsLogged: 1,
		sides:       s.sides[:0],
		cells:       s.cells[:0],
		crossings:   s.crossings[:0],
		literalAt:   s.literalAt[:0],
		bounds:      s.bounds[:0],
		trail:       append(s.trail[:0], step{}),
		propagated:  1,
		levelStarts: s.levelStarts[:0],
		arena:       append(s.arena[:0], 0), // so that no clause is at 0
		watches:     s.watches[:0],
		woken:       s.woken,
		order:       s.order,
		phases:      s.phases[:0],
		targets:     s.targets[:0],
		analysis:    s.analysis,
	}
	s.newVariable(lowest, lowest)
	s.nextReduction = limits.ReduceGap
}

// NewBool makes a variable that is 0 or 1, before [Solver.Seal]. It returns the literal for 1.
func (s *Solver) NewBool() Lit { return s.newVariable(0, 1).AtLeast(1) }

func (s *Solver) newVariable(least, most int) Variable {
	v := Variable(len(s.crossings))
	for _, bound := range [...]Lit{v.AtLeast(least), v.AtLeast(most + 1).Not()} {
		s.bounds, s.sides = append(s.bounds, bound), append(s.sides, side{slots: uint32(len(s.literalAt)) - uint32(bound+1)})
		for i := range Lit(most - least) {
			s.literalAt = append(s.literalAt, bound+1+i)
		}
	}
	s.phases, s.crossings = append(s.phases, v.AtLeast(most), v.AtLeast(most+1).Not()), append(s.crossings, [4]Lit{})
	return v
}

// slot numbers the literals of s.literalAt.
func (s *Solver) slot(l Lit) uint32 { return s.sides[l.side()].slots + uint32(l) }

// Size measures the formula, in units of about 300 bytes.
func (s *Solver) Size() int { return len(s.literalAt)/2 + len(s.crossings)/2 + len(s.cells)/50 }

// Seal ends the making of variables and lines.
func (s *Solver) Seal() {
	steps := len(s.literalAt)/2 + 1
	s.trail, s.woken = slices.Grow(s.trail, steps), zeroed(s.woken, steps)
	s.watches = slices.Grow(s.watches, len(s.literalAt))[:len(s.literalAt)]
	s.clearWatches()
	s.targets = append(s.targets, s.phases...)
	s.order.reset(s.literalAt)
	s.analysis.reset(steps)
	s.Ticks += int64(len(s.literalAt))
}

func zeroed[T any](s []T, length int) []T { return append(s[:0], make([]T, length)...) }

// Add adds a clause of different literals after [Solver.Seal].
func (s *Solver) Add(clause ...Lit) { s.add(clause, 0) }

func (s *Solver) add(clause []Lit, flags Lit) {
	if slices.ContainsFunc(clause, s.Fixed) {
		return
	}
	s.learnt = slices.DeleteFunc(append(s.learnt[:0], clause...), func(l Lit) bool { return s.Fixed(l.Not()) })
	if 0 < len(s.learnt) && len(s.learnt) < len(clause) {
		s.logAdd(s.learnt)
	}
	switch len(s.learnt) {
	case 0:
		s.failed = true
	case 1:
		s.backtrack(0)
		s.addFact(s.learnt[0])
	default:
		s.attach(s.learnt, flags)
	}
}

// addFact makes a literal true at level 0.
func (s *Solver) addFact(l Lit) { s.failed = s.failed || !s.imply(l, False, False) }

// Holds reports whether a literal is true now, as in the model just found.
func (s *Solver) Holds(l Lit) bool { return l <= s.bounds[l.side()] }

func (s *Solver) isFalse(l Lit) bool { return s.Holds(l.Not()) }

// Fixed reports whether a literal is known to be true in every model.
func (s *Solver) Fixed(l Lit) bool { return s.trueSince(l) == 0 }

// trueSince returns the level at which a literal turned true, or one beyond all if it has not.
func (s *Solver) trueSince(l Lit) int32 {
	if !s.Holds(l) {
		return math.MaxInt32
	}
	return s.trail[s.cause(l)].level
}

func (s *Solver) falseSince(l Lit) int32 { return s.trueSince(l.Not()) }

// Exclude forbids the model just found, and no other.
func (s *Solver) Exclude() {
	clause := make([]Lit, 0, len(s.levelStarts))
	for _, start := range slices.Backward(s.levelStarts) {
		clause = append(clause, s.trail[start].lit.Not())
	}
	s.Add(clause...)
}
