// Package lagrange takes a nonogram apart into rows and columns that are tied only by
// scores. Giving a cell an ink scores common+multiplier for its row, and common-multiplier
// for its column. In a solution the two agree, so the Lagrange multipliers cancel.
//
// A line on its own is easy: viterbi.go finds the placement of its blocks that scores
// most, and odds.go weighs them all. Three methods then move the scores:
//
//   - admm.go looks for a solution.
//   - belief.go estimates the odds of each cell, to start that search well.
//   - perceptron.go looks for multipliers that prove a solution to be the only one.
//
// A run is the same on every machine. Scores are integers, and the chances in odds.go are only
// ever added: a processor may fuse a product of floats with a sum, and round differently.
package lagrange

import (
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// forced outweighs the other scores, for a value that the grid has decided.
const forced = 1 << 24

// lines are the rows and columns of a puzzle, and their scores.
type lines struct {
	// Work counts the cells and the places of blocks scored so far.
	Work int64

	grid        *line.Grid
	clues       []puzzle.Clue
	inks, cells int
	scores      []score   // by ink and then cell
	blocks      [][]block // by line, as parts of allBlocks
	allBlocks   []block

	sums   []int64       // scratch, by ink and boundary: the scores of the cells before it
	best   []int64       // scratch, by block and start: the best score up to that block, if it starts there or earlier
	placed []puzzle.Cell // scratch
}

// score is what a line gains by giving a cell an ink.
type score struct{ common, multiplier int32 }

// block is a block of a clue. Line logic lets it start from first to last.
type block struct {
	start               int // in the line's best placement, or -1 until it has one
	first, last, length int
	ink                 puzzle.Cell
	spacing             int // the least distance from the start of the block before
	best                int // where its first start is in lines.best
}

// reset starts with no multipliers, on a grid that it reads from now on. Call narrow next.
func (l *lines) reset(p *puzzle.Nonogram, grid *line.Grid) {
	width, height := p.Size()
	l.grid, l.inks, l.cells = grid, p.Palette.InkCount(), width*height
	l.clues = append(append(l.clues[:0], p.Rows...), p.Columns...)
	l.scores, l.placed = zeroed(l.scores, l.cells*l.inks), zeroed(l.placed, max(width, height))
	l.sums = zeroed(l.sums, l.inks*(len(l.placed)+1))
}

func zeroed[T any](s []T, length int) []T { return append(s[:0], make([]T, length)...) }

func bounded(score, limit int32) int32 { return min(max(score, -limit), limit) }

// narrow takes up what the grid has decided, and clears the other common scores. Line logic must have done all it can.
func (l *lines) narrow() {
	for cell := range l.cells {
		candidates := l.grid.Candidates(cell)
		for ink := puzzle.Cell(1); int(ink) <= l.inks; ink++ {
			switch score := &l.scores[l.at(cell, ink)]; {
			case !candidates.Has(ink):
				score.common = -forced
			case !candidates.Has(puzzle.Paper):
				score.common = forced
			default:
				score.common = 0
			}
		}
	}
	l.blocks, l.allBlocks = l.blocks[:0], l.allBlocks[:0]
	for index, clue := range l.clues {
		l.grid.Peek(index)
		before, places := len(l.allBlocks), 0
		for j, b := range clue {
			first, last := l.grid.PeekedStarts(j).Bounds()
			l.allBlocks = append(l.allBlocks, block{-1, first, last, b.Length, b.Ink, clue[max(j-1, 0):j+1].MinLength() - b.Length, places})
			places += last - first + 1
		}
		l.blocks = append(l.blocks, l.allBlocks[before:])
		if places > len(l.best) {
			l.best = make([]int64, places)
		}
	}
	l.Work += 4 * int64(len(l.scores))
}

// at returns where a cell's ink is in l.scores.
func (l *lines) at(cell int, ink puzzle.Cell) int { return int(ink-1)*l.cells + cell }

// add changes the score of a cell's value, unless that is paper.
func (l *lines) add(cell int, value puzzle.Cell, common, multiplier int32) {
	if value != puzzle.Paper {
		score := &l.scores[l.at(cell, value)]
		score.common, score.multiplier = score.common+common, score.multiplier+multiplier
	}
}

// side returns 0 for a row and 1 for a column.
func (l *lines) side(index int) int {
	if _, height := l.grid.Size(); index >= height {
		return 1
	}
	return 0
}

// sign returns how a line counts the multipliers.
func (l *lines) sign(index int) int32 { return int32(1 - 2*l.side(index)) }

// addUp fills l.sums for a line, and returns its length.
func (l *lines) addUp(index int) int {
	first, stride, length := l.grid.Span(index)
	for ink := range l.inks {
		runningTotal(l.sums[ink*(length+1):][:length+1], l.scores[ink*l.cells+first:], stride, l.sign(index))
	}
	l.Work += int64(length * l.inks)
	return length
}

// runningTotal is kept apart from its caller so that its loop stays in registers.
//
//go:noinline
func runningTotal(sums []int64, scores []score, stride int, sign int32) {
	sum, cell := int64(0), 0
	for at := range sums[1:] {
		sums[at] = sum << startBits
		sum += int64(scores[cell].common + sign*scores[cell].multiplier)
		cell += stride
	}
	sums[len(sums)-1] = sum << startBits
}
