// Package line is exact line logic for nonograms: it finds everything that one
// row or column implies on its own, and carries that across a grid.
//
// A [Grid] holds a [Set] of candidates for each cell. Cells are numbered in
// reading order. Lines are numbered rows first, so column c is line height+c.
// A line is pending from the moment one of its cells changes until it is solved.
//
//	g.Load(p)
//	ok := g.Propagate() // false: there is no solution
//	mark := g.Mark()
//	ok = g.Set(cell, puzzle.Black) && g.Propagate()
//	g.Undo(mark)
//
// Each line keeps one bit mask per colour, saying which cells may still have
// it. Solving a line is a forward and a backward pass over its blocks, at a few
// word operations per block: short.go explains it for lines that fit one word,
// and long.go does the same on several.
//
// A Grid allocates only while it grows, so reuse one. It is for one goroutine.
package line

import (
	"math/bits"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Set holds the values that a cell may still take: bit 0 is paper, bit i is ink i.
type Set uint32

// Only returns the set of one value.
func Only(value puzzle.Cell) Set { return 1 << (value & 31) }

// Has reports whether value is a candidate.
func (s Set) Has(value puzzle.Cell) bool { return s>>value&1 != 0 }

// Decided reports whether there is no choice left.
func (s Set) Decided() bool { return s&(s-1) == 0 }

// First returns the lowest candidate.
func (s Set) First() puzzle.Cell { return puzzle.Cell(bits.TrailingZeros32(uint32(s))) }

// Count returns the number of candidates.
func (s Set) Count() int { return bits.OnesCount32(uint32(s)) }

// Change records that a cell lost candidates.
type Change struct {
	Row, Col uint16
	Removed  Set
}

// Grid is a nonogram in the course of being solved. The zero Grid is ready for [Grid.Load].
type Grid struct {
	// Solved counts the lines solved so far. The caller may reset it.
	Solved int64
	// Stop, if set, makes [Grid.Propagate] on a large grid give up once it is
	// closed. That looks like a contradiction, so check it before trusting one.
	Stop <-chan struct{}

	width, height int
	colours       int // inks and paper
	words         int // in one mask
	clues         []clue
	cells         []Set
	masks         []uint64 // by line, then colour, then word
	undecided     int
	trail         []Change
	pending       [2][maxWords]uint64 // rows, then columns
	failed        int

	serial      uint64 // of the latest clue
	remembering bool
	pairCache   *[1 << pairCacheBits]cachedPair
	wideCache   *[1 << wideCacheBits]cachedWide

	passes    []pass   // scratch for short lines
	wide      []uint64 // scratch for long lines
	wideWords int      // in each row of wide
	result    []uint64 // what the last line solved allows, laid out as in masks
}

// maxWords is the size of a mask with a bit for each boundary of the longest line.
const maxWords = puzzle.MaxNonogramSide/64 + 1

// New returns a grid loaded with a puzzle.
func New(p *puzzle.Nonogram) *Grid {
	g := new(Grid)
	g.Load(p)
	return g
}

// Load starts on a valid puzzle: only its givens are decided, and every line is pending.
func (g *Grid) Load(p *puzzle.Nonogram) {
	g.Resize(len(p.Columns), len(p.Rows), p.Palette.InkCount())
	for row, blocks := range p.Rows {
		g.SetClue(row, blocks)
	}
	for col, blocks := range p.Columns {
		g.SetClue(g.height+col, blocks)
	}
	if p.Givens == nil {
		return
	}
	for cell, given := range p.Givens.Cells {
		if given != puzzle.Unknown {
			g.Set(cell, given)
		}
	}
}

// Resize starts on a grid whose clues are all empty until [Grid.SetClue] gives them.
func (g *Grid) Resize(width, height, inks int) {
	g.width, g.height, g.colours = width, height, inks+1
	g.words = max(width, height)/64 + 1
	if g.remembering {
		g.Remember() // this size may need the other cache
	}
	g.clues = resized(g.clues, width+height)
	g.cells = resized(g.cells, width*height)
	g.masks = resized(g.masks, (width+height)*g.colours*g.words)
	g.result = resized(g.result, g.colours*g.words)
	for line := range g.clues {
		g.SetClue(line, nil)
	}
	g.Reset()
}

func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }

// Reset keeps the clues, but forgets every cell, givens included, and makes every line pending.
func (g *Grid) Reset() {
	all := Set(1)<<g.colours - 1
	for cell := range g.cells {
		g.cells[cell] = all
	}
	for line := range g.clues {
		for colour := range g.colours {
			setLowBits(g.mask(line, colour), g.Length(line))
		}
	}
	setLowBits(g.pending[0][:], g.height)
	setLowBits(g.pending[1][:], g.width)
	g.undecided, g.trail, g.failed = len(g.cells), g.trail[:0], -1
}

func setLowBits(mask []uint64, count int) {
	for w := range mask {
		mask[w] = 1<<max(count-64*w, 0) - 1
	}
}

func (g *Grid) mask(line, colour int) []uint64 {
	return g.masks[(line*g.colours+colour)*g.words:][:g.words]
}

// Mask returns a bit for each cell of a line that may still hold value, lowest
// word first. The slice is the grid's own, for reading only.
func (g *Grid) Mask(line int, value puzzle.Cell) []uint64 { return g.mask(line, int(value)) }

// Size returns the number of columns and rows.
func (g *Grid) Size() (width, height int) { return g.width, g.height }

// Lines returns the number of rows and columns together.
func (g *Grid) Lines() int { return len(g.clues) }

// Length returns the number of cells in a line.
func (g *Grid) Length(line int) int {
	if line < g.height {
		return g.width
	}
	return g.height
}

// Span says where a line lies: its cells are first, first+stride, and so on.
func (g *Grid) Span(line int) (first, stride, length int) {
	if line < g.height {
		return line * g.width, 1, g.width
	}
	return line - g.height, g.width, g.height
}

// Cell returns the number of the cell that changed.
func (g *Grid) Cell(c Change) int { return int(c.Row)*g.width + int(c.Col) }

// Candidates returns the values that a cell may still take.
func (g *Grid) Candidates(cell int) Set { return g.cells[cell] }

// Value returns what a cell holds, or [puzzle.Unknown] while it has a choice.
func (g *Grid) Value(cell int) puzzle.Cell {
	if set := g.cells[cell]; set.Decided() {
		return set.First()
	}
	return puzzle.Unknown
}

// Undecided returns the number of cells that have a choice. When it is 0 after
// a successful [Grid.Propagate], the grid is a solution.
func (g *Grid) Undecided() int { return g.undecided }

// Picture returns a new grid with the [Grid.Value] of every cell.
func (g *Grid) Picture() *puzzle.Grid {
	picture := &puzzle.Grid{Width: g.width, Height: g.height, Cells: make([]puzzle.Cell, len(g.cells))}
	for cell := range picture.Cells {
		picture.Cells[cell] = g.Value(cell)
	}
	return picture
}

// Set decides a cell. It changes nothing and returns false if value is no candidate.
func (g *Grid) Set(cell int, value puzzle.Cell) bool { return g.Restrict(cell, Only(value)) }

// Restrict keeps only the allowed candidates of a cell, and makes its lines
// pending if it had others. It changes nothing and returns false if none would be left.
func (g *Grid) Restrict(cell int, allowed Set) bool {
	set := g.cells[cell]
	if set&allowed == 0 {
		return false
	}
	if removed := set &^ allowed; removed != 0 {
		row := int(uint32(cell) / uint32(g.width))
		col := cell - row*g.width
		g.remove(row, col, removed)
		g.pending[0][row>>6] |= 1 << (row & 63)
		g.pending[1][col>>6] |= 1 << (col & 63)
	}
	return true
}

// remove takes some, but not all, of a cell's candidates.
func (g *Grid) remove(row, col int, removed Set) {
	set := &g.cells[row*g.width+col]
	if *set &^= removed; set.Decided() {
		g.undecided--
	}
	g.trail = append(g.trail, Change{Row: uint16(row), Col: uint16(col), Removed: removed})
	g.toggle(row, col, removed)
}

// toggle flips a cell's bit for some colours in the masks of both its lines.
func (g *Grid) toggle(row, col int, colours Set) {
	for ; colours != 0; colours &= colours - 1 {
		colour := int(colours.First())
		g.masks[(row*g.colours+colour)*g.words+col>>6] ^= 1 << (col & 63)
		g.masks[((g.height+col)*g.colours+colour)*g.words+row>>6] ^= 1 << (row & 63)
	}
}

// Mark names the present state, for [Grid.Changes] and [Grid.Undo].
func (g *Grid) Mark() int { return len(g.trail) }

// Changes lists what happened since a mark, oldest first. In colour a cell may
// appear more than once. The slice is good until the grid next changes.
func (g *Grid) Changes(mark int) []Change { return g.trail[mark:] }

// Undo takes back every change since a mark, even after a contradiction. It
// leaves no line pending, so take marks when none is, or use [Grid.Touch].
func (g *Grid) Undo(mark int) {
	if g.twoWords() {
		g.undoTwoWords(mark)
	} else {
		g.undoAny(mark)
	}
	g.trail, g.pending = g.trail[:mark], [2][maxWords]uint64{}
}

func (g *Grid) undoAny(mark int) {
	for _, change := range g.trail[mark:] {
		set := &g.cells[g.Cell(change)]
		if set.Decided() {
			g.undecided++
		}
		*set |= change.Removed
		g.toggle(int(change.Row), int(change.Col), change.Removed)
	}
}
