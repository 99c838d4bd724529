package lagrange

import (
	"context"
	"math/rand/v2"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// beliefs is reinforced belief propagation. A line weighs its placements by what the
// crossing lines think of its cells, and tells each the odds that follow, less that line's
// own opinion. Each cell also leans, ever more, to what it already believes. Otherwise
// the beliefs would hover between several pictures.
type beliefs struct {
	weighing
	views []view // by ink and then cell
}

// view is what is thought of an ink in a cell, as logarithms of its odds against paper.
type view struct {
	said       [2]int32 // by the row, and by the column
	lean, bias int32
}

func (v *view) odds() int32 { return v.said[0] + v.said[1] + v.lean }

const (
	surest        = 13 * doubling // bounds an opinion, so that no line is ever quite sure
	largestBias   = doubling / 10 // random, to break the ties between pictures
	reinforcement = 38            // in 256ths of its odds: how far a cell leans by the last sweep
)

// propagate does some sweeps, or fewer if ctx ends. It overwrites the multipliers.
func (b *beliefs) propagate(ctx context.Context, l *lines, sweeps int, random *rand.Rand) {
	b.views = zeroed(b.views, len(l.scores))
	for i := range b.views {
		b.views[i].bias = random.Int32N(2*largestBias) - largestBias
	}
	for sweep := range sweeps {
		for index, blocks := range l.blocks {
			if !isOpen(blocks) {
				continue
			}
			if ctx.Err() != nil {
				return
			}
			b.weigh(l, index)
			b.speak(l, index, int32(reinforcement*sweep/sweeps))
		}
	}
}

func isOpen(blocks []block) bool {
	for _, b := range blocks {
		if b.first < b.last {
			return true
		}
	}
	return false
}

// speak turns the chances of the line just weighed into opinions, which the multipliers carry to the crossing lines.
func (b *beliefs) speak(l *lines, index int, leaning int32) {
	const floor = 1e-9 // the chances are sums of differences, and no more exact than this
	first, stride, length := l.grid.Span(index)
	side, sign := l.side(index), l.sign(index)
	for at := range length {
		cell := first + at*stride
		candidates, paper := l.grid.Candidates(cell), int32(0)
		if candidates.Decided() {
			continue
		}
		if candidates.Has(puzzle.Paper) {
			paper = logarithm(b.chances[at] + floor)
		}
		for inks := candidates &^ line.Only(puzzle.Paper); inks != 0; inks &= inks - 1 {
			i := l.at(cell, inks.First())
			v, multiplier := &b.views[i], &l.scores[i].multiplier
			opinion := logarithm(b.chances[int(inks.First())*(length+1)+at]+floor) - paper - sign*(*multiplier)
			v.said[side] += (bounded(opinion, surest) - v.said[side]) * 3 / 4 // damped, or it would swing back and forth
			if side == 1 {
				v.lean = bounded(v.odds()*leaning/256+v.bias, surest)
			}
			*multiplier = -sign * (v.said[side] + v.lean)
		}
	}
	l.Work += 4 * int64(length)
}
