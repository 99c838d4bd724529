package lagrange

import (
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Perceptron tries to prove that a solution is the only one by a counting argument, which
// clause learning cannot make. It looks for multipliers under which every line places its blocks
// as the solution does, although each of the solution's inks has a common score of -1.
//
// That is a proof. The multipliers cancel, so over all its rows and columns any solution scores
// -2 for each inked cell that it shares with this one. All solutions ink equally many cells, so
// another would share fewer and score more. It would beat the best placement of some line.
//
// The multipliers exist if the linear relaxation of the puzzle has no other point. They
// are learnt as by a perceptron with momentum: a line that goes wrong pushes those of
// its wrong cells, and they keep their velocity.
type Perceptron struct {
	lines
	own        line.Grid // the proof leans on line logic alone
	solution   []puzzle.Cell
	velocities []int32 // as the scores
	sweeps     int
	size       int64 // of the multipliers, when last measured
}

// Progress is how a [Perceptron] stands.
type Progress uint8

// The results of [Perceptron.Sweep].
const (
	Learning Progress = iota
	Proved
	Stalled // there is probably no such proof
)

// Reset starts on a true solution of a puzzle. It returns false if stop closed first, and then do not sweep.
func (p *Perceptron) Reset(n *puzzle.Nonogram, solution *puzzle.Grid, stop <-chan struct{}) bool {
	p.own.Load(n)
	p.own.Stop, p.solution, p.sweeps, p.size = stop, solution.Cells, 0, 0
	if !p.own.Propagate() {
		return false
	}
	p.reset(n, &p.own)
	p.narrow()
	for cell, value := range p.solution {
		p.add(cell, value, -1, 0)
	}
	p.velocities = zeroed(p.velocities, len(p.scores))
	return true
}

// Sweep lets each line take its best placement, and learns from those that are wrong.
func (p *Perceptron) Sweep() Progress {
	for i, velocity := range p.velocities {
		// The bound keeps a score from overflowing, which would spoil the proof.
		p.scores[i].multiplier = bounded(p.scores[i].multiplier+velocity, forced)
	}
	right := true
	for index := range p.blocks {
		right = p.correct(index) && right
	}
	if p.sweeps++; right {
		return Proved
	}
	if p.sweeps&(p.sweeps-1) == 0 && !p.grew() {
		return Stalled
	}
	return Learning
}

// correct reports whether a line places its blocks as the solution does, and otherwise pushes it that way.
func (p *Perceptron) correct(index int) bool {
	p.place(index)
	cell, stride, _ := p.own.Span(index)
	right, sign := true, p.sign(index)
	for _, value := range p.placement(index) {
		if value != p.solution[cell] {
			right = false
			p.push(cell, value, -sign)
			p.push(cell, p.solution[cell], sign)
		}
		cell += stride
	}
	return right
}

func (p *Perceptron) push(cell int, value puzzle.Cell, by int32) {
	if value != puzzle.Paper {
		p.add(cell, value, 0, by)
		p.velocities[p.at(cell, value)] += by
	}
}

// grew is asked whenever the sweeps have doubled. On the way to a proof the multipliers
// more than double too. Where there is none, they soon level off on noise, but on a drawing they may not.
func (p *Perceptron) grew() bool {
	const trial, most = 8, 1 << 20 // sweeps
	before := p.size
	p.size = 0
	for _, score := range p.scores {
		p.size += int64(max(score.multiplier, -score.multiplier))
	}
	return p.sweeps <= trial || p.sweeps < most && 2*p.size > 3*before
}
