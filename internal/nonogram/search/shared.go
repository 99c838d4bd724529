package search

import (
	"slices"
	"sync"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// shared is what all the engines on one puzzle have in common. Both lists only grow.
type shared struct {
	mutex     sync.Mutex
	limit     int
	solutions []*puzzle.Grid
	known     map[uint64][]*puzzle.Grid // the solutions, by hash
	overflow  bool                      // a solution came when the list was full
	// facts hold in every solution that is not yet in the list. That lets an
	// engine rule out a solution once it is listed, and share what follows.
	facts []line.Change
}

// add lists a solution, and reports whether it was new and wanted.
func (s *shared) add(solution *puzzle.Grid) bool {
	var hash uint64
	for _, cell := range solution.Cells {
		hash = hash*0x100000001b3 + uint64(cell)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	same := func(other *puzzle.Grid) bool { return slices.Equal(other.Cells, solution.Cells) }
	if slices.ContainsFunc(s.known[hash], same) {
		return false
	}
	if len(s.solutions) >= s.limit {
		s.overflow = true
		return false
	}
	if s.known == nil {
		s.known = map[uint64][]*puzzle.Grid{}
	}
	s.solutions, s.known[hash] = append(s.solutions, solution), append(s.known[hash], solution)
	return true
}

// listed returns the solutions so far.
func (s *shared) listed() []*puzzle.Grid {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.solutions
}

// full reports whether there are as many solutions as were wanted.
func (s *shared) full() bool { return len(s.listed()) >= s.limit }

// exchange adds some facts, and returns all of them.
func (s *shared) exchange(facts []line.Change) []line.Change {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.facts = append(s.facts, facts...)
	return s.facts
}
