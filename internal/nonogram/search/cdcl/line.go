package cdcl

import "slices"

// Line is a row or a column. Each of its blocks starts after the one before has
// ended, and for each cell i and each block b there are two rules:
//
//	b starts at i or earlier, and ends after i                    ->  i has b's ink
//	b starts after i, and the last block of its ink ended by i    ->  i has not
//
// The solver draws just what unit propagation would draw from those clauses. It
// sees the line from both ends, so each rule needs code for lower bounds only.
type Line struct {
	Axis   int // 0 for a row and 1 for a column: a cell is in at most one of each
	Length int
	Blocks []Block
	// Has returns the literal for "this cell has this ink", which may be True or False.
	Has func(at, ink int) Lit
}

// Block is a block of a clue, which starts at a cell from First to Last.
type Block struct{ Ink, Length, First, Last int }

// side is a variable as seen from one end of its line. Only a block's has a length.
// Adding next, back or reach to the literal "it starts at 6 or later" gives one about another block:
//
//	cell     0 1 2 3 4 5 6 7 8 9
//	                 p p b b b . n     p is the last block of b's ink, and n the next of any
//	next     n starts at 10 or later
//	back     p starts at 6 or later
//	reach    p starts at 4 or later, so it has not ended by cell 5
//
// With no block after, next is 0. With none before, the others lead to false literals of variable 0.
type side struct {
	length, next, back, reach Lit
	cells                     uint32 // plus the literal: where the cell at that bound is in Solver.cells
	slots                     uint32 // plus the literal: its slot
	latest                    int32  // the step that set the bound, or 0
	axis                      uint8
}

// facing is a block as seen from one end of its line, with the literal "it starts at 0 or later".
type facing struct {
	Block
	origin Lit
}

// AddLine adds a line before [Solver.Seal], and returns the start of its first
// block. The others follow. The rules act on bounds as they move, so the caller
// must add as facts whatever they imply from First, Last and the known cells alone.
func (s *Solver) AddLine(line Line) Variable {
	first, blocks := Variable(len(s.crossings)), make([]facing, len(line.Blocks))
	for j, b := range line.Blocks {
		blocks[j] = facing{b, s.newVariable(b.First, b.Last).AtLeast(0)}
	}
	s.link(line, blocks, 0)
	for j, b := range blocks {
		blocks[j].origin = (b.origin + Lit(line.Length-b.Length+1)).Not()
	}
	slices.Reverse(blocks)
	s.link(line, blocks, 1)
	return first
}

// link fills in the sides of a line's blocks as seen from its first end, 0, or its last, 1.
func (s *Solver) link(line Line, blocks []facing, end int) {
	for j, b := range blocks {
		if j+1 < len(blocks) {
			next := blocks[j+1].origin + Lit(b.Length)
			if blocks[j+1].Ink == b.Ink {
				next++
			}
			s.sides[b.origin.side()].next = next - b.origin
		}
		if s.sides[b.origin.side()].length == 0 {
			s.linkInk(line, blocks[j:], end)
		}
	}
}

// linkInk ties the blocks that have the ink of the first to each other and to the cells.
func (s *Solver) linkInk(line Line, blocks []facing, end int) {
	cells, before, at := uint32(len(s.cells)), facing{origin: True + 1}, 0
	addCells := func(until int) {
		for ; at < until; at++ {
			cell := line.Has(at+end*(line.Length-1-2*at), blocks[0].Ink)
			s.cells, s.crossings[cell.side()/2][2*line.Axis+end] = append(s.cells, cell), before.origin+Lit(at)+1
		}
	}
	for _, b := range blocks {
		if b.Ink == blocks[0].Ink {
			addCells(int(s.bounds[b.origin.side()] - b.origin))
			h := &s.sides[b.origin.side()]
			h.length, h.cells, h.axis = Lit(b.Length), cells-uint32(b.origin), uint8(line.Axis)
			h.back, h.reach = before.origin-b.origin, before.origin-b.origin-Lit(before.Length)
			before = b
		}
	}
	addCells(line.Length)
}

// moveBlock applies the rules to each cell that a block has left, and each that it has reached.
func (s *Solver) moveBlock(h *side, old, bound Lit) bool {
	for l := old + 1; l <= bound; l++ {
		left, reached := s.cells[h.cells+uint32(l)-1], s.cells[h.cells+uint32(l+h.length)-1]
		if covered := l + h.reach; s.Holds(left) {
			if !s.Holds(covered) && !s.imply(covered, l.Not(), left.Not()) {
				return false
			}
		} else if s.isFalse(covered) {
			s.assign(left.Not(), reason{l.Not(), covered})
		}
		if past := l + h.length; s.isFalse(reached) {
			if !s.Holds(past) && !s.imply(past, l.Not(), reached) {
				return false
			}
		} else if s.isFalse(past) {
			s.assign(reached, reason{l.Not(), past})
		}
	}
	return true
}

// paintCell applies the rules to a cell just decided. From each end of its row
// and column, it finds the last block that may start by the cell, and moves that
// onto it or past it. The cell's crossings say where to begin: "this block starts
// after the cell", for the last block that ever could start by it.
func (s *Solver) paintCell(cell Lit, why reason) bool {
	crossings, inked := s.crossings[cell.side()/2][:], cell == cell.upward()
	if why.a != inArena && s.sides[why.a.side()].length > 0 {
		// The line that decided the cell agrees with it.
		crossings = crossings[2-2*s.sides[why.a.side()].axis:][:2]
	}
	for _, after := range crossings {
		if after == True {
			continue // no block of that line has the ink
		}
		nextAfter := True
		for s.Holds(after) {
			nextAfter, after = after, after+s.sides[after.side()].back
		}
		switch covered := after - s.sides[after.side()].length; {
		case inked == s.Holds(covered):
		case inked && !s.imply(covered, cell.Not(), nextAfter.Not()), !inked && !s.imply(after, cell.Not(), covered.Not()):
			return false
		}
	}
	return true
}
