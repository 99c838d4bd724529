package search

import (
	"slices"
	"sync"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// findings is what all the engines on one puzzle share. Both lists only grow.
type findings struct {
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
func (f *findings) add(solution *puzzle.Grid) bool {
	var hash uint64
	for _, cell := range solution.Cells {
		hash = hash*0x100000001b3 + uint64(cell)
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	same := func(other *puzzle.Grid) bool { return slices.Equal(other.Cells, solution.Cells) }
	if slices.ContainsFunc(f.known[hash], same) {
		return false
	}
	if len(f.solutions) >= f.limit {
		f.overflow = true
		return false
	}
	if f.known == nil {
		f.known = map[uint64][]*puzzle.Grid{}
	}
	f.solutions, f.known[hash] = append(f.solutions, solution), append(f.known[hash], solution)
	return true
}

// listed returns the solutions so far.
func (f *findings) listed() []*puzzle.Grid {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.solutions
}

// full reports whether there are as many solutions as were wanted.
func (f *findings) full() bool { return len(f.listed()) >= f.limit }

// trade adds some facts, and returns all of them.
func (f *findings) trade(facts []line.Change) []line.Change {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.facts = append(f.facts, facts...)
	return f.facts
}
