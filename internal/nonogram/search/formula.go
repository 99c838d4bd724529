package search

import (
	"context"
	"math"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/cdcl"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// formula states, as clauses, what line logic and probing have left open.
//
// There is a variable for each ink that an undecided cell may have. Block starts
// are in the order encoding: a variable for "this block starts here or earlier"
// at each place where the block can start but the last. With started(j, i) for
// that, and ended(j, i) for started(j, i - length of j), the clauses of a line are:
//
//	started(j, i)                       ->  started(j, i+1)
//	started(j+1, i)                     ->  ended(j, i), or ended(j, i-1) if they share an ink
//	started(j, i) and not ended(j, i)   ->  cell i has the ink of j
//	ended(j, i) and not started(k, i)   ->  it has not, where k is the next block of that ink
//
// Each picture is exactly one model, since the cells fix the starts.
type formula struct {
	solver cdcl.Solver
	puzzle *puzzle.Nonogram
	grid   *line.Grid
	inks   int

	cells     []int32    // those undecided when the formula was made
	inkAt     []int32    // by cell: where its literals begin in inkLits
	inkLits   []cdcl.Lit // one for each ink, for each of cells
	blocks    []orderInt // by line and then block
	orderLits []cdcl.Lit
	lines     []encodedLine
}

// orderInt is a place in a line, order-encoded: it has a literal "at or before i"
// for each i from first up to last, where that turns true.
type orderInt struct {
	first, last int32
	offset      int32 // where they begin in formula.orderLits
}

// encodedLine is a line with undecided cells.
type encodedLine struct {
	index  int
	blocks []orderInt
}

// build makes the formula of a grid on which line logic has done all it can. It
// gives up, returning false, when ctx ends or the size would pass maxSize.
func (f *formula) build(ctx context.Context, p *puzzle.Nonogram, grid *line.Grid, limits cdcl.Limits, maxSize int) bool {
	f.puzzle, f.grid, f.inks = p, grid, p.Palette.InkCount()
	f.cells, f.inkAt = appendUndecided(f.cells[:0], grid), zeroed(f.inkAt, len(p.Rows)*len(p.Columns))
	f.inkLits, f.blocks, f.orderLits, f.lines = f.inkLits[:0], f.blocks[:0], f.orderLits[:0], f.lines[:0]
	if len(f.cells)*f.inks > maxSize {
		return false
	}
	f.solver.Reset(limits)
	for _, cell := range f.cells {
		f.addCell(int(cell))
	}
	for index := range grid.Lines() {
		if f.size() > maxSize || ctx.Err() != nil {
			return false
		}
		f.addLine(index)
	}
	f.solver.Seal()
	for _, cell := range f.cells {
		if !grid.Candidates(int(cell)).Has(puzzle.Paper) {
			f.solver.Add(f.inksOf(int(cell))...)
		}
	}
	return true
}

// size is about the number of variables.
func (f *formula) size() int { return len(f.inkLits) + len(f.orderLits) }

// maxExclusive is the most inks of a cell that exclude each other directly. The
// lines imply that anyway, but later.
const maxExclusive = 5

func (f *formula) addCell(cell int) {
	f.inkAt[cell] = int32(len(f.inkLits)) + 1
	candidates := f.grid.Candidates(cell)
	for ink := range puzzle.Cell(f.inks) {
		lit := cdcl.False
		if candidates.Has(ink + 1) {
			lit = f.solver.NewVariable(0)
		}
		if candidates.Count() <= maxExclusive {
			for _, other := range f.inkLits[f.inkAt[cell]-1:] {
				f.solver.AddShort(lit.Not(), other.Not(), cdcl.False)
			}
		}
		f.inkLits = append(f.inkLits, lit)
	}
}

// inksOf returns the literals of one of f.cells, by ink.
func (f *formula) inksOf(cell int) []cdcl.Lit { return f.inkLits[f.inkAt[cell]-1:][:f.inks] }

// has returns the literal for "the cell has this ink".
func (f *formula) has(cell int, ink puzzle.Cell) cdcl.Lit {
	switch {
	case f.inkAt[cell] != 0:
		return f.inkLits[int(f.inkAt[cell])+int(ink)-2]
	case f.grid.Candidates(cell).Has(ink):
		return cdcl.True
	}
	return cdcl.False
}

func (f *formula) started(l orderInt, at int32) cdcl.Lit {
	switch {
	case at < l.first:
		return cdcl.False
	case at >= l.last:
		return cdcl.True
	}
	return f.orderLits[l.offset+at-l.first]
}

func (f *formula) addLine(index int) {
	f.grid.Peek(index)
	clue, before, orderLits := clueOf(f.puzzle, index), len(f.blocks), len(f.orderLits)
	for j := range clue {
		// Placing a long block decides more cells, so it makes the better decision.
		weight := float32(math.Sqrt(float64(clue[j].Length)))
		f.blocks = append(f.blocks, f.addStart(f.grid.PeekedStarts(j), weight))
	}
	if len(f.orderLits) == orderLits {
		f.blocks = f.blocks[:before]
		return
	}
	blocks := f.blocks[before:]
	f.lines = append(f.lines, encodedLine{index, blocks})
	_, _, length := f.grid.Span(index)
	// The ends of the line stand in for blocks before the first and after the last of each ink.
	var ends [puzzle.MaxInks + 1]orderInt
	var inks line.Set
	for j, block := range clue {
		start, end := blocks[j], blocks[j].shifted(block.Length)
		f.addBetween(index, start, end, block.Ink, true)
		f.addBetween(index, ends[block.Ink], start, block.Ink, false)
		ends[block.Ink], inks = end, inks|line.Only(block.Ink)
		if j+1 < len(clue) {
			f.addOrder(start.shifted(clue[j:j+2].MinLength()-clue[j+1].Length), blocks[j+1])
		}
	}
	for ; inks != 0; inks &= inks - 1 {
		f.addBetween(index, ends[inks.First()], orderInt{}.shifted(length), inks.First(), false)
	}
}

// shifted returns the place some cells further on.
func (l orderInt) shifted(by int) orderInt {
	return orderInt{l.first + int32(by), l.last + int32(by), l.offset}
}

// addStart makes a block's variables. A place where it cannot start repeats the literal before.
func (f *formula) addStart(starts line.Places, weight float32) orderInt {
	first, last := starts.Bounds()
	l := orderInt{int32(first), int32(last), int32(len(f.orderLits))}
	lit := cdcl.False
	for at := first; at < last; at++ {
		if starts.Has(at) {
			previous := lit
			lit = f.solver.NewVariable(weight)
			f.solver.AddShort(previous.Not(), lit, cdcl.False)
		}
		f.orderLits = append(f.orderLits, lit)
	}
	return l
}

// addOrder says that one place comes no later than another.
func (f *formula) addOrder(earlier, later orderInt) {
	// Of the literals of later that imply the same, the last is enough.
	for at := later.first; at < min(later.last, earlier.last); at++ {
		if then := f.started(earlier, at); then != f.started(earlier, at+1) {
			f.solver.AddShort(f.started(later, at).Not(), then, cdcl.False)
		}
	}
}

// addBetween says that the cells of a line from one place up to another have an ink, or have not.
func (f *formula) addBetween(index int, from, to orderInt, ink puzzle.Cell, inked bool) {
	first, stride, _ := f.grid.Span(index)
	var previous [3]cdcl.Lit
	for at := from.first; at < to.last; at++ {
		clause := [3]cdcl.Lit{f.started(from, at).Not(), f.started(to, at), f.has(first+int(at)*stride, ink)}
		if !inked {
			clause[2] = clause[2].Not()
		}
		if clause != previous {
			f.solver.AddShort(clause[0], clause[1], clause[2])
		}
		previous = clause
	}
}

// picture reads the model just found.
func (f *formula) picture() *puzzle.Grid {
	picture := f.grid.Picture()
	for _, cell := range f.cells {
		picture.Cells[cell] = puzzle.Paper
		for ink, lit := range f.inksOf(int(cell)) {
			if f.solver.Holds(lit) {
				picture.Cells[cell] = puzzle.Cell(ink + 1)
			}
		}
	}
	return picture
}
