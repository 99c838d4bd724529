package grade

import (
	"context"
	"errors"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Lookahead rules out every value whose assumption leads line logic to a
// contradiction, until there is none left. No line of g may be pending.
// A solution, if not nil, saves trying the values that it holds.
func Lookahead(ctx context.Context, g *line.Grid, solution *puzzle.Grid) error {
	p := newProber(g, solution)
	for cell := 0; ; {
		r, found, err := p.next(ctx, cell, len(p.harmless))
		if err != nil || !found {
			return err
		}
		g.Restrict(r.cell, ^line.Only(r.value))
		if err := Propagate(ctx, g); err != nil {
			return err
		}
		p.forget()
		cell = r.cell
	}
}

// refutation is an assumption that led to a contradiction.
type refutation struct {
	cell  int
	value puzzle.Cell
}

// prober looks for refutations.
type prober struct {
	grid     *line.Grid
	solution *puzzle.Grid
	// harmless holds the values that follow from an assumption that met no
	// contradiction. They imply no more than it did, so they need no trial.
	harmless []line.Set
	marked   []int // the cells that have any
}

func newProber(g *line.Grid, solution *puzzle.Grid) *prober {
	width, height := g.Size()
	g.Remember()
	return &prober{grid: g, solution: solution, harmless: make([]line.Set, width*height)}
}

// forget must follow every change to the grid.
func (p *prober) forget() {
	for _, cell := range p.marked {
		p.harmless[cell] = 0
	}
	p.marked = p.marked[:0]
}

// next returns the first refutation within count cells from start, going round the grid.
func (p *prober) next(ctx context.Context, start, count int) (r refutation, found bool, err error) {
	for i := range count {
		cell := (start + i) % len(p.harmless)
		values := p.grid.Candidates(cell)
		if values.Decided() {
			continue
		}
		if p.solution != nil {
			values &^= line.Only(p.solution.Cells[cell])
		}
		for values &^= p.harmless[cell]; values != 0; values &= values - 1 {
			if r, found, err = p.assume(ctx, cell, values.First()); found || err != nil {
				return r, found, err
			}
		}
	}
	return refutation{}, false, nil
}

// assume tries one value, and leaves the grid as it was.
func (p *prober) assume(ctx context.Context, cell int, value puzzle.Cell) (r refutation, refuted bool, err error) {
	g := p.grid
	mark := g.Mark()
	defer g.Undo(mark)
	g.Set(cell, value)
	if err = Propagate(ctx, g); errors.Is(err, ErrNoSolution) {
		return refutation{cell: cell, value: value}, true, nil
	}
	for _, change := range g.Changes(mark) {
		follower := g.Cell(change)
		if values := g.Candidates(follower); values.Decided() {
			if p.harmless[follower] == 0 {
				p.marked = append(p.marked, follower)
			}
			p.harmless[follower] |= values
		}
	}
	return refutation{}, false, err
}
