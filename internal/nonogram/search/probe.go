package search

import (
	"math/bits"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// prober does failed-literal probing with lifting: it tries each value of a cell
// with line logic, and keeps what all the values that survive agree on.
type prober struct {
	grid      *line.Grid
	probes    int64
	passed    int64 // cells looked at
	lineTicks int64 // what solving a line costs

	trials []trial // by cell
	clock  uint64
	// changedAt holds the clock at the latest change to each row and column.
	// Lines 64 apart share an entry, which only costs a needless probe.
	changedAt [2][64]uint64
	agreed    []line.Change
}

// trial is the outcome of probing a cell. It stands until a line that it touched changes.
type trial struct {
	touched [2]uint64 // rows and columns
	at      uint64    // the clock then
	score   float32   // high when every value settles many cells
	mildest puzzle.Cell
}

func (p *prober) reset(n *puzzle.Nonogram, grid *line.Grid) {
	width, height := grid.Size()
	*p = prober{grid: grid, lineTicks: lineTicks(n), trials: zeroed(p.trials, width*height), clock: 1, agreed: p.agreed}
	grid.Remember()
}

// shortLineTicks is the cost of solving a black-and-white line of one word.
const shortLineTicks = 4

// lineTicks estimates the cost of solving a line.
func lineTicks(p *puzzle.Nonogram) int64 {
	blocks, words := 0, max(len(p.Rows), len(p.Columns))/64+1
	for _, clue := range p.Rows {
		blocks += len(clue)
	}
	perLine := blocks/len(p.Rows) + p.Palette.InkCount()
	switch {
	case words > 1:
		return int64(2 * words * perLine)
	case p.Palette.InkCount() > 1:
		return int64(perLine)
	}
	return shortLineTicks
}

// ticks returns the work done on the grid so far.
func (p *prober) ticks() int64 { return p.grid.Solved*p.lineTicks + p.passed/4 }

// noteChanges makes the trials stale that touch what changed since a mark.
func (p *prober) noteChanges(mark int) {
	p.clock++
	for _, change := range p.grid.Changes(mark) {
		p.changedAt[0][change.Row&63], p.changedAt[1][change.Col&63] = p.clock, p.clock
	}
}

// restrict narrows a cell for good, or until undo, and reports whether line logic accepts that.
func (p *prober) restrict(cell int, allowed line.Set) bool {
	mark := p.grid.Mark()
	ok := p.grid.Restrict(cell, allowed) && p.grid.Propagate()
	p.noteChanges(mark)
	return ok
}

func (p *prober) undo(mark int) {
	p.noteChanges(mark)
	p.grid.Undo(mark)
}

func (p *prober) stale(t *trial) bool {
	for side, lines := range t.touched {
		for ; lines != 0; lines &= lines - 1 {
			if p.changedAt[side][bits.TrailingZeros64(lines)&63] > t.at {
				return true
			}
		}
	}
	return t.at == 0
}

// probe tries an undecided cell. It reports whether that narrowed the grid, and
// false for ok on a contradiction.
func (p *prober) probe(cell int) (narrowed, ok bool) {
	grid, mark := p.grid, p.grid.Mark()
	t := trial{at: p.clock}
	survivors, fewest, openness := 0, 0, float32(0)
	for values := grid.Candidates(cell); values != 0; values &= values - 1 {
		p.probes++
		if grid.Set(cell, values.First()) && grid.Propagate() {
			changes := grid.Changes(mark)
			for _, change := range changes {
				t.touched[0] |= 1 << (change.Row & 63)
				t.touched[1] |= 1 << (change.Col & 63)
			}
			if survivors == 0 {
				p.agreed = append(p.agreed[:0], changes...)
			} else {
				p.keepAgreed()
			}
			if survivors == 0 || len(changes) < fewest {
				t.mildest, fewest = values.First(), len(changes)
			}
			survivors++
			openness += 1 / float32(len(changes)+3)
		}
		grid.Undo(mark)
	}
	if survivors == 0 {
		return false, false
	}
	if len(p.agreed) == 0 {
		t.score = 1 / openness
		p.trials[cell] = t
		return false, true
	}
	p.trials[cell] = trial{}
	for _, change := range p.agreed {
		// A survivor has shown that the cell has another candidate.
		grid.Restrict(grid.Cell(change), ^change.Removed)
	}
	ok = grid.Propagate()
	p.noteChanges(mark)
	return true, ok
}

// keepAgreed drops from p.agreed the candidates that the grid still has.
func (p *prober) keepAgreed() {
	kept := p.agreed[:0]
	for _, change := range p.agreed {
		if change.Removed &^= p.grid.Candidates(p.grid.Cell(change)); change.Removed != 0 {
			kept = append(kept, change)
		}
	}
	p.agreed = kept
}

// round goes round and round some cells until none has anything more to give. It can pause.
type round struct {
	cells []int32
	next  int
	quiet int // cells passed since the grid last changed
	// Probes pay best beside what is known. So a cell waits if it has fewer known sides than
	// this number, which falls for good whenever the other cells have nothing more to give.
	sides int
}

// status is how a time slice ended.
type status uint8

const (
	paused    status = iota // the slice is used up
	settled                 // there is nothing more to do here
	exhausted               // no solution is left here
)

// settle probes until nothing changes, or until ticks reaches a total.
func (p *prober) settle(r *round, until int64) status {
	for ; r.quiet < len(r.cells); r.quiet, r.next = r.quiet+1, r.next+1 {
		if r.next >= len(r.cells) {
			r.next = 0
		}
		cell := int(r.cells[r.next])
		p.passed++
		if p.grid.Candidates(cell).Decided() || !p.stale(&p.trials[cell]) || r.sides > 0 && p.knownSides(cell) < r.sides {
			continue
		}
		if p.ticks() >= until {
			return paused
		}
		narrowed, ok := p.probe(cell)
		if !ok {
			return exhausted
		}
		if narrowed {
			r.quiet = -1
		}
	}
	if r.sides > 0 {
		r.sides, r.quiet = r.sides-1, 0
		return p.settle(r, until)
	}
	return settled
}

// knownSides returns how many sides of a cell touch a decided one, or the edge.
func (p *prober) knownSides(cell int) (sides int) {
	width, height := p.grid.Size()
	row, col := cell/width, cell%width
	for _, known := range [...]bool{
		row == 0 || p.grid.Candidates(cell-width).Decided(), row == height-1 || p.grid.Candidates(cell+width).Decided(),
		col == 0 || p.grid.Candidates(cell-1).Decided(), col == width-1 || p.grid.Candidates(cell+1).Decided(),
	} {
		if known {
			sides++
		}
	}
	return sides
}

// bestCell returns the undecided cell to branch on after settle, or -1.
func (p *prober) bestCell(cells []int32) int {
	best, score := -1, float32(-1)
	for _, cell := range cells {
		if p.trials[cell].score > score && !p.grid.Candidates(int(cell)).Decided() {
			best, score = int(cell), p.trials[cell].score
		}
	}
	return best
}

// appendUndecided appends the cells that have a choice.
func appendUndecided(cells []int32, grid *line.Grid) []int32 {
	width, height := grid.Size()
	for cell := range width * height {
		if !grid.Candidates(cell).Decided() {
			cells = append(cells, int32(cell))
		}
	}
	return cells
}

// zeroed returns length zero values, in the memory of s if there is room.
func zeroed[T any](s []T, length int) []T { return append(s[:0], make([]T, length)...) }
