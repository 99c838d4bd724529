package grade

import (
	"math/bits"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// rule is the reason for a move. Simpler ones come first.
type rule int

const (
	impossible rule = iota // the clue cannot be met
	emptyClue              // the line has no blocks
	exactFit               // the blocks and their gaps fill the line
	complete               // every block is drawn, so the rest is paper
	overlap                // a block covers some cells wherever it lies, even in a bare line
	pinned                 // the marks leave a block one place
	oneWay                 // the marks leave every block one place
	confined               // the marks confine a block enough for it to overlap
	outOfReach             // no block can cover some cells
	allAgree               // every placement gives a cell the same value, for no simpler reason
	narrowing              // in colour, some cells lose values but keep a choice
	noMove
)

// move is what one rule gives in one line.
type move struct {
	rule       rule
	deductions []deduction
	// For a rule about one block: which, and the cells within which it lies.
	block, from, to int
}

// deduction says which values are left to the cell at a place in the line.
type deduction struct {
	at     int
	values line.Set
}

// simplestMove finds all that a line implies, and returns the part of it that
// the simplest rule explains. Rules only select, so a step is always sound.
func (t *tutor) simplestMove(l int) move {
	if !t.grid.Peek(l) {
		return move{rule: impossible}
	}
	all, finishes := t.deductions(l)
	clue := t.clue(l)
	decided := selected(all, func(d deduction) bool { return d.values.Decided() })
	paper := selected(decided, func(d deduction) bool { return d.values.Has(puzzle.Paper) })
	switch {
	case len(all) == 0:
		return move{rule: noMove}
	case len(clue) == 0:
		return move{rule: emptyClue, deductions: all}
	case clue.MinLength() == t.grid.Length(l):
		return move{rule: exactFit, deductions: all}
	case finishes && len(paper) == len(all):
		return move{rule: complete, deductions: all}
	case finishes:
		return move{rule: oneWay, deductions: all}
	case len(decided) == 0:
		return move{rule: narrowing, deductions: all}
	}
	if m := t.simplestBlockMove(l, decided); m.rule != noMove {
		return m
	}
	if beyond := selected(paper, func(d deduction) bool { return !t.withinReach(clue, d.at) }); len(beyond) > 0 {
		return move{rule: outOfReach, deductions: beyond}
	}
	return move{rule: allAgree, deductions: decided}
}

// deductions lists the cells that the peeked line changes, and reports whether they finish it.
func (t *tutor) deductions(l int) (all []deduction, finishes bool) {
	g, inks := t.grid, puzzle.Cell(t.puzzle.Palette.InkCount())
	finishes = true
	for word := range g.Mask(l, puzzle.Paper) {
		var changed, taken uint64
		for value := range inks + 1 {
			left := g.PeekedMask(value)[word]
			changed |= g.Mask(l, value)[word] ^ left
			finishes = finishes && taken&left == 0
			taken |= left
		}
		for ; changed != 0; changed &= changed - 1 {
			bit := bits.TrailingZeros64(changed)
			d := deduction{at: 64*word + bit}
			for value := range inks + 1 {
				d.values |= line.Set(g.PeekedMask(value)[word]>>bit&1) << value
			}
			all = append(all, d)
		}
	}
	return all, finishes
}

// simplestBlockMove returns the best move that concerns one block of the peeked line.
func (t *tutor) simplestBlockMove(l int, decided []deduction) move {
	clue, best := t.clue(l), move{rule: noMove}
	consider := func(r rule, block, firstStart, lastStart int) {
		length := clue[block].Length
		from, to := lastStart, firstStart+length-1
		if r == pinned && !t.puzzle.Palette.Colored() {
			from, to = from-1, to+1 // the paper at its ends; in colour, another ink may touch it
		}
		if r > best.rule || from > to {
			return
		}
		covered := selected(decided, func(d deduction) bool { return from <= d.at && d.at <= to })
		if len(covered) > 0 && (r < best.rule || len(covered) > len(best.deductions)) {
			best = move{rule: r, deductions: covered, block: block, from: firstStart, to: lastStart + length - 1}
		}
	}
	slack, packed := t.grid.Length(l)-clue.MinLength(), 0
	for block := range clue {
		if block > 0 && clue[block-1].Ink == clue[block].Ink {
			packed++
		}
		consider(overlap, block, packed, packed+slack)
		packed += clue[block].Length
		if first, last := t.grid.PeekedStarts(block).Bounds(); first == last {
			consider(pinned, block, first, last)
		} else {
			consider(confined, block, first, last)
		}
	}
	return best
}

// withinReach reports whether a cell lies between the first and last places of a block of the peeked line.
func (t *tutor) withinReach(clue puzzle.Clue, at int) bool {
	for block := range clue {
		if first, last := t.grid.PeekedStarts(block).Bounds(); first <= at && at < last+clue[block].Length {
			return true
		}
	}
	return false
}

func selected(all []deduction, keep func(deduction) bool) []deduction {
	var kept []deduction
	for _, d := range all {
		if keep(d) {
			kept = append(kept, d)
		}
	}
	return kept
}
