package grade

import (
	"context"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Next returns the simplest step that decides a cell of a puzzle that has a solution,
// or nil if logic finds none. In colour that step may rest on others that only rule
// colours out, and those come before it.
func Next(ctx context.Context, p *puzzle.Nonogram) ([]puzzle.Step, error) {
	t := newTutor(p)
	start := t.grid.Mark()
	for len(t.steps) == 0 || t.steps[len(t.steps)-1].Placed == nil {
		if more, err := t.advance(ctx); err != nil || !more {
			return nil, err
		}
	}
	if len(t.steps) == 1 || slices.ContainsFunc(t.steps, func(s puzzle.Step) bool { return s.Logic != puzzle.Direct }) {
		return t.steps, nil
	}
	// Tell it again, with only the groundwork that the first cell decided needs.
	groundwork, last := t.played[:len(t.played)-1], t.played[len(t.played)-1]
	decided := selected(last.deductions, func(d deduction) bool { return d.values.Decided() })
	t.grid.Undo(start)
	t.steps = nil
	for _, l := range t.needed(groundwork, link{last.line, decided[:1]}) {
		t.play(l.line, move{rule: narrowing, deductions: l.deductions})
	}
	t.play(last.line, t.simplestMove(last.line))
	return t.steps, nil
}

// Certain returns what direct logic and lookahead decide, with [puzzle.Unknown] elsewhere.
func Certain(ctx context.Context, p *puzzle.Nonogram) (*puzzle.Grid, error) {
	g := line.New(p)
	if err := Propagate(ctx, g); err != nil {
		return nil, err
	}
	err := Lookahead(ctx, g, storedIfRight(p))
	return g.Picture(), err
}

// storedIfRight returns the stored solution, or nil if there is none that fits the clues.
func storedIfRight(p *puzzle.Nonogram) *puzzle.Grid {
	if p.Check(p.Answer()) != nil {
		return nil
	}
	return p.Solution
}

// Reveal returns a step that gives away a cell of the one solution, where no logic finds any.
func Reveal(p *puzzle.Nonogram, square puzzle.Square, value puzzle.Cell) puzzle.Step {
	t := tutor{puzzle: p}
	step := words.Step(puzzle.Search, "reveal", words.New("step.reveal").With("square", words.Square(square)).With("value", t.valueName(value)))
	step.Focus, step.Placed = []puzzle.Square{square}, []puzzle.Placement{{Square: square, Cell: value}}
	return step
}
