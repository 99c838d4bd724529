package line

import (
	"math/bits"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// clue is a line's blocks, made ready for solving.
type clue struct {
	blocks []block
	fits   bool   // the blocks are not too long for the line
	serial uint64 // names the clue in the cache, which then never needs clearing
}

type block struct {
	length uint16
	ink    uint8
	gap    bool // the next block has the same ink, so paper must follow
	// steps are the shifts that double a run of one cell until it has min(length, 8).
	steps [3]uint8
}

// SetClue replaces the clue of a line and makes it pending. What the old clue
// implied stays in the grid until [Grid.Reset] or [Grid.Undo].
func (g *Grid) SetClue(line int, blocks puzzle.Clue) {
	g.serial++
	c := &g.clues[line]
	*c = clue{blocks: resized(c.blocks, len(blocks)), fits: blocks.MinLength() <= g.Length(line), serial: g.serial}
	for j, b := range blocks {
		c.blocks[j] = block{
			length: uint16(b.Length),
			ink:    uint8(b.Ink),
			gap:    j+1 < len(blocks) && blocks[j+1].Ink == b.Ink,
			steps:  [3]uint8{doubling(1, b.Length), doubling(2, b.Length), doubling(4, b.Length)},
		}
	}
	if len(blocks) > len(g.passes) {
		g.passes = make([]pass, 2*len(blocks))
	}
	g.Touch(line)
}

// doubling returns how far a run of have cells can grow towards want in one shift.
func doubling(have, want int) uint8 { return uint8(max(min(have, want-have), 0)) }

// pendingBit locates a line in g.pending.
func (g *Grid) pendingBit(line int) (word *uint64, bit uint64) {
	side := 0
	if line >= g.height {
		side, line = 1, line-g.height
	}
	return &g.pending[side][line>>6], 1 << (line & 63)
}

// Touch makes a line pending.
func (g *Grid) Touch(line int) {
	word, bit := g.pendingBit(line)
	*word |= bit
}

// Pending reports whether a line has changed since it was last solved.
// Solving one that has not finds nothing.
func (g *Grid) Pending(line int) bool {
	word, bit := g.pendingBit(line)
	return *word&bit != 0
}

// Failed returns the line whose clue could not be met at the latest contradiction.
func (g *Grid) Failed() int { return g.failed }

// Propagate solves pending lines until there are none. It returns false on a
// contradiction, after which the grid is good only for undoing or starting again.
func (g *Grid) Propagate() bool {
	if g.twoWords() {
		return g.propagateTwoWords()
	}
	for {
		solved := g.Solved
		if !g.Sweep() {
			return false
		}
		if g.Solved == solved {
			return true
		}
		if g.words > 1 && g.stopped() {
			return false
		}
	}
}

func (g *Grid) stopped() bool {
	select {
	case <-g.Stop:
		return true
	default:
		return false
	}
}

// Sweep solves the pending rows and then the pending columns, once each. It is
// one round of [Grid.Propagate], for callers that must be able to stop between rounds.
func (g *Grid) Sweep() bool {
	for side := range g.pending {
		for w := range g.words {
			for lines := g.pending[side][w]; lines != 0; lines &= lines - 1 {
				if !g.Solve(side*g.height + w*64 + bits.TrailingZeros64(lines)) {
					return false
				}
			}
		}
	}
	return true
}

// Solve removes every candidate of a line that no placement of its blocks uses,
// and makes the crossing lines of those cells pending. [Grid.Changes] lists them.
// It changes no cell and returns false if there is no placement.
func (g *Grid) Solve(line int) bool {
	word, bit := g.pendingBit(line)
	*word &^= bit
	if g.twoWords() {
		return g.solveTwoWords(line, bit)
	}
	if !g.peekOrRecall(line) {
		g.failed = line
		return false
	}
	for w := range g.words {
		g.narrow(line, w, g.lineMasks(line))
	}
	return true
}

func (g *Grid) lineMasks(line int) []uint64 {
	size := g.colours * g.words
	return g.masks[line*size:][:size]
}

// Peek solves a line without changing the grid, and reports whether it has a
// placement. If so, [Grid.PeekedMask] and [Grid.PeekedStarts] tell the rest
// until another line is solved.
func (g *Grid) Peek(line int) bool {
	g.Solved++
	switch c := &g.clues[line]; {
	case !c.fits:
		return false
	case g.words == 1:
		return solveShort(c.blocks, g.Length(line), g.lineMasks(line), g.result, g.passes)
	default:
		return g.solveLong(c.blocks, g.Length(line), g.lineMasks(line))
	}
}

// PeekedMask returns what [Grid.Mask] would, had the peeked line been solved.
func (g *Grid) PeekedMask(value puzzle.Cell) []uint64 {
	return g.result[int(value)*g.words:][:g.words]
}

// Places holds a bit for each cell of a line at which a block can start. There is at least one.
type Places []uint64

// Has reports whether the block can start at a cell of the line.
func (p Places) Has(at int) bool { return p[at>>6]>>(at&63)&1 != 0 }

// Bounds returns the first and the last place.
func (p Places) Bounds() (first, last int) {
	low, high := 0, len(p)-1
	for p[low] == 0 {
		low++
	}
	for p[high] == 0 {
		high--
	}
	return low*64 + bits.TrailingZeros64(p[low]), high*64 + bits.Len64(p[high]) - 1
}

// PeekedStarts returns the places of one block of the peeked line.
func (g *Grid) PeekedStarts(block int) Places {
	if g.words == 1 {
		return g.passes[block].starts[:]
	}
	return Places(g.wideRow(3 + 2*block))
}

// narrow applies one word of g.result to a line.
func (g *Grid) narrow(line, w int, may []uint64) {
	var changed uint64
	for i := w; i < len(may); i += g.words {
		changed |= may[i] &^ g.result[i]
	}
	if line < g.height {
		g.pending[1][w] |= changed
	} else {
		g.pending[0][w] |= changed
	}
	for ; changed != 0; changed &= changed - 1 {
		bit := bits.TrailingZeros64(changed)
		var removed Set
		for colour, i := 0, w; i < len(may); colour, i = colour+1, i+g.words {
			removed |= Set((may[i]&^g.result[i])>>(bit&63)&1) << (colour & 31)
		}
		if line < g.height {
			g.remove(line, w*64+bit, removed)
		} else {
			g.remove(w*64+bit, line-g.height, removed)
		}
	}
}
