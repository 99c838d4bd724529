package line

import "math/bits"

// twoWords reports whether a line is just two words, "may be paper" and "may be
// ink": black and white, and no side over 63. Most puzzles are, so this file
// gives them their own loops.
func (g *Grid) twoWords() bool { return g.colours == 2 && g.words == 1 }

func (g *Grid) propagateTwoWords() bool {
	rows, cols := g.pending[0][0], g.pending[1][0]
	g.pending[0][0], g.pending[1][0] = 0, 0
	for rows|cols != 0 {
		changed, ok := g.sweepTwoWords(rows, false)
		if !ok {
			return false
		}
		if rows, ok = g.sweepTwoWords(cols|changed, true); !ok {
			return false
		}
		cols = 0
	}
	return true
}

// solveTwoWords solves one line, given also as its bit among the rows or the columns.
func (g *Grid) solveTwoWords(line int, bit uint64) bool {
	crossing, ok := g.sweepTwoWords(bit, line >= g.height)
	if line >= g.height {
		g.pending[0][0] |= crossing
	} else {
		g.pending[1][0] |= crossing
	}
	return ok
}

// sweepTwoWords solves some rows or some columns, and returns the crossing lines that changed.
func (g *Grid) sweepTwoWords(lines uint64, columns bool) (crossing uint64, ok bool) {
	first, firstCrossing := 0, g.height
	if columns {
		first, firstCrossing = g.height, 0
	}
	var uncached cachedPair
	for ; lines != 0; lines &= lines - 1 {
		g.Solved++
		index := bits.TrailingZeros64(lines)
		line := first + index
		may, c, entry := (*[2]uint64)(g.masks[2*line:]), &g.clues[line], &uncached
		if g.remembering {
			hash := (may[0]+c.serial<<40)*0x9e3779b97f4a7c15 + may[1]*0xbf58476d1ce4e5b9
			entry = &g.pairCache[hash>>(64-pairCacheBits)]
		}
		if (entry.may[0]^may[0])|(entry.may[1]^may[1])|(entry.serial^c.serial) != 0 {
			entry.serial, entry.may = c.serial, *may
			if !c.fits || !solveShort(c.blocks, g.Length(line), may[:], entry.result[:], g.passes) {
				entry.result = [2]uint64{}
			}
		}
		paper, ink := entry.result[0], entry.result[1]
		if paper|ink == 0 {
			g.failed = line
			return 0, false
		}
		changed := (may[0] ^ paper) | (may[1] ^ ink)
		may[0], may[1] = paper, ink
		crossing |= changed
		for ; changed != 0; changed &= changed - 1 {
			at := bits.TrailingZeros64(changed)
			lost := int(paper >> (at & 63) & 1) // ink if paper stays, and the other way round
			g.masks[2*(firstCrossing+at)+lost] &^= 1 << (index & 63)
			row, col := index, at
			if columns {
				row, col = at, index
			}
			g.cells[row*g.width+col] = Set(2 - lost)
			g.trail = append(g.trail, Change{Row: uint16(row), Col: uint16(col), Removed: Set(1 + lost)})
			g.undecided--
		}
	}
	return crossing, true
}

func (g *Grid) undoTwoWords(mark int) {
	masks, columnMasks, cells, width := g.masks, g.masks[2*g.height:], g.cells, g.width
	for _, change := range g.trail[mark:] {
		row, col, lost := int(change.Row), int(change.Col), int(change.Removed>>1)
		cells[row*width+col] = 3
		masks[2*row+lost] |= 1 << (col & 63)
		columnMasks[2*col+lost] |= 1 << (row & 63)
	}
	g.undecided += len(g.trail) - mark
}
