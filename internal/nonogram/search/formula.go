package search

import (
	"context"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search/cdcl"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// formula states for CDCL what line logic and probing have left open. There is a
// variable for each ink that an undecided cell may have, and one for the start of
// each block of its lines. Each picture is exactly one model, since the cells fix the starts.
type formula struct {
	solver cdcl.Solver
	puzzle *puzzle.Nonogram
	grid   *line.Grid
	inks   int

	cells   []int32    // those undecided when the formula was made
	inkAt   []int32    // by cell: where its literals begin in inkLits
	inkLits []cdcl.Lit // one for each ink, for each of cells
	lines   []openLine
}

// openLine is a line with undecided cells.
type openLine struct {
	index      int
	firstBlock cdcl.Variable
}

const _ = uint(cdcl.MaxLength - puzzle.MaxNonogramSide)

// build makes the formula of a grid on which line logic has done all it can. It
// gives up, returning false, when ctx ends or the size would pass maxSize.
func (f *formula) build(ctx context.Context, p *puzzle.Nonogram, grid *line.Grid, limits cdcl.Limits, maxSize int) bool {
	f.puzzle, f.grid, f.inks = p, grid, p.Palette.InkCount()
	f.cells, f.inkAt = appendUndecided(f.cells[:0], grid), zeroed(f.inkAt, len(p.Rows)*len(p.Columns))
	f.inkLits, f.lines = f.inkLits[:0], f.lines[:0]
	if len(f.cells)*f.inks > maxSize {
		return false
	}
	f.solver.Reset(limits)
	for _, cell := range f.cells {
		f.addCell(int(cell))
	}
	for index := range grid.Lines() {
		if f.solver.Size() > maxSize || ctx.Err() != nil {
			return false
		}
		f.addLine(index)
	}
	f.solver.Seal()
	for _, cell := range f.cells {
		f.constrainCell(int(cell))
	}
	return true
}

func (f *formula) addCell(cell int) {
	f.inkAt[cell] = int32(len(f.inkLits)) + 1
	candidates := f.grid.Candidates(cell)
	for ink := range puzzle.Cell(f.inks) {
		lit := cdcl.False
		if candidates.Has(ink + 1) {
			lit = f.solver.NewBool()
		}
		f.inkLits = append(f.inkLits, lit)
	}
}

// maxExclusive is the most inks of a cell that exclude each other directly. The
// lines imply that anyway, but later.
const maxExclusive = 5

func (f *formula) constrainCell(cell int) {
	candidates, inks := f.grid.Candidates(cell), f.inksOf(cell)
	if !candidates.Has(puzzle.Paper) {
		f.solver.Add(inks...)
	}
	for i := 1; i < len(inks) && candidates.Count() <= maxExclusive; i++ {
		for _, other := range inks[:i] {
			f.solver.Add(inks[i].Not(), other.Not())
		}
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

func (f *formula) addLine(index int) {
	f.grid.Peek(index)
	clue, isOpen := clueOf(f.puzzle, index), false
	blocks := make([]cdcl.Block, len(clue))
	for j, block := range clue {
		first, last := f.grid.PeekedStarts(j).Bounds()
		blocks[j], isOpen = cdcl.Block{Ink: int(block.Ink), Length: block.Length, First: first, Last: last}, isOpen || first < last
	}
	if isOpen {
		first, stride, length := f.grid.Span(index)
		has := func(at, ink int) cdcl.Lit { return f.has(first+at*stride, puzzle.Cell(ink)) }
		f.lines = append(f.lines, openLine{index, f.solver.AddLine(cdcl.Line{Axis: f.axis(index), Length: length, Blocks: blocks, Has: has})})
	}
}

// axis returns 0 for a row and 1 for a column.
func (f *formula) axis(index int) int { return min(index/len(f.puzzle.Rows), 1) }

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
