package cdcl

import (
	"slices"
	"sync"
)

// pool carries learnt clauses between solvers of one formula, each on its own goroutine.
type pool struct {
	mutex   sync.Mutex
	inboxes [][]Lit // by member: clauses laid out as in the arena
}

// sharing is a solver's part in a pool.
type sharing struct {
	// Imported counts the clauses taken from other solvers.
	Imported int64

	pool          *pool
	member        int
	outbox, inbox []Lit
	lastExchange  int64 // in conflicts
}

// maxInbox is the size in words above which a solver that has not been running misses clauses.
const maxInbox = 1 << 18

// Fork makes s a copy of a sealed solver, with what that has learnt. From then
// on, the original and all its copies exchange their best clauses as they run.
// So a clause added to one must be true of every model that any of them still wants.
//
// Make every copy before any of them runs.
func (s *Solver) Fork(original *Solver, limits Limits) {
	original.backtrack(0)
	*s = Solver{
		limits: limits, failed: original.failed, propagated: original.propagated,
		cells: original.cells, crossings: original.crossings, literalAt: original.literalAt, // these never change
		sides: slices.Clone(original.sides), bounds: slices.Clone(original.bounds), trail: slices.Clone(original.trail),
		phases: slices.Clone(original.phases), arena: []Lit{0},
	}
	s.Seal()
	s.addAll(original.arena[1:])
	for slot, activity := range original.order.activity {
		if activity > 0 {
			s.order.bump(uint32(slot), activity/original.order.increment)
		}
	}
	s.depth, s.refutations, s.nextReduction = original.depth, original.refutations, limits.ReduceGap
	if original.pool == nil {
		original.pool = &pool{inboxes: make([][]Lit, 1)}
	}
	s.pool, s.member = original.pool, len(original.pool.inboxes)
	s.pool.inboxes = append(s.pool.inboxes, nil)
}

// addAll adds clauses that are laid out as in the arena.
func (s *Solver) addAll(clauses []Lit) {
	for len(clauses) > 0 {
		end := headerSize + clauses[0]
		s.add(clauses[headerSize:end], clauses[1])
		clauses = clauses[end:]
		s.Imported++
		s.nextReduction-- // it fills the database as a conflict would
	}
}

// export offers a clause just derived to the other solvers.
func (s *Solver) export(clause []Lit, flags Lit) {
	if s.pool != nil && int(flags&lbdMask) <= s.limits.GoodLBD {
		s.outbox = append(append(s.outbox, Lit(len(clause)), flags|vivified), clause...)
	}
}

// exchange sends the clauses in the outbox, and adds those that have come. It
// follows every conflict, so that the solvers seldom learn the same thing twice.
func (s *Solver) exchange() {
	s.lastExchange = s.Conflicts
	s.pool.mutex.Lock()
	for member, inbox := range s.pool.inboxes {
		if member != s.member && len(inbox) < maxInbox {
			s.pool.inboxes[member] = append(inbox, s.outbox...)
		}
	}
	s.outbox, s.inbox, s.pool.inboxes[s.member] = s.outbox[:0], s.pool.inboxes[s.member], s.inbox[:0]
	s.pool.mutex.Unlock()
	s.Ticks += int64(len(s.inbox))
	s.addAll(s.inbox)
}
