// Package rival finds solutions of a nonogram that differ from a known one on a
// chosen cell, or proves that there are none. The cells without a rival are the
// puzzle's backbone.
package rival

import (
	"context"
	"errors"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/grade"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/search"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Finder keeps what it has proved from one call to the next. It is for one goroutine.
type Finder struct {
	puzzle *puzzle.Nonogram
	known  *puzzle.Grid
	grid   *line.Grid // between calls, what holds in every solution
	open   []int      // the cells that lookahead leaves undecided
	varied []bool     // by cell: a rival has differed there
}

// New returns a finder for a valid puzzle and one of its solutions.
func New(ctx context.Context, p *puzzle.Nonogram, known *puzzle.Grid) (*Finder, error) {
	f := &Finder{puzzle: p, known: known, grid: line.New(p), varied: make([]bool, len(known.Cells))}
	if err := grade.Propagate(ctx, f.grid); err != nil {
		return nil, err
	}
	if err := grade.Lookahead(ctx, f.grid, known); err != nil {
		return nil, err
	}
	for cell := range known.Cells {
		if !f.grid.Candidates(cell).Decided() {
			f.open = append(f.open, cell)
		}
	}
	return f, nil
}

// Find returns a solution that differs from the known one on a cell, or nil if there is none.
func (f *Finder) Find(ctx context.Context, cell int) (puzzle.Solution, error) {
	for {
		others := f.grid.Candidates(cell) &^ line.Only(f.known.Cells[cell])
		if others == 0 {
			return nil, nil
		}
		rival, err := f.with(ctx, cell, others.First())
		if err != nil {
			return nil, err
		}
		if rival != nil {
			for _, cell := range f.open {
				f.varied[cell] = f.varied[cell] || rival.Cells[cell] != f.known.Cells[cell]
			}
			return rival, nil
		}
		// A propagation that is cut short leaves the grid unfit for use, so this one is not.
		f.grid.Restrict(cell, ^line.Only(others.First()))
		if err := grade.Propagate(context.WithoutCancel(ctx), f.grid); err != nil {
			return nil, err
		}
	}
}

// with returns a solution that has a value on a cell, or nil if there is none.
func (f *Finder) with(ctx context.Context, cell int, value puzzle.Cell) (*puzzle.Grid, error) {
	defer f.grid.Undo(f.grid.Mark())
	f.grid.Set(cell, value)
	if err := grade.Propagate(ctx, f.grid); errors.Is(err, grade.ErrNoSolution) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if deadEnds := mostDeadEnds; f.dive(ctx, f.open, &deadEnds) {
		return f.grid.Picture(), nil
	}
	// Most rivals differ from the known solution only near the cell, and a small window is quick to search.
	for radius := 4; ; radius *= 2 {
		narrowed, whole := f.window(cell, radius)
		switch found := search.Find(ctx, narrowed, search.Options{Limit: 1}); {
		case len(found.Solutions) > 0:
			return found.Solutions[0], nil
		case !found.Complete:
			return nil, context.DeadlineExceeded
		case whole:
			return nil, nil
		}
	}
}

// window returns the puzzle as the grid has it, with the known solution given beyond
// a distance from a cell. It reports whether that left out no undecided cell.
func (f *Finder) window(cell, radius int) (narrowed *puzzle.Nonogram, whole bool) {
	width, givens := f.known.Width, f.grid.Picture()
	whole = true
	for _, other := range f.open {
		down, across := other/width-cell/width, other%width-cell%width
		if givens.Cells[other] == puzzle.Unknown && max(down, -down, across, -across) > radius {
			givens.Cells[other], whole = f.known.Cells[other], false
		}
	}
	return &puzzle.Nonogram{Rows: f.puzzle.Rows, Columns: f.puzzle.Columns, Palette: f.puzzle.Palette, Givens: givens}, whole
}

// mostDeadEnds is where a dive gives way to the full search, which costs more to set up.
const mostDeadEnds = 32

// dive tries to finish the grid by a short depth-first search, and otherwise leaves it as it was.
// It strays from the known solution wherever no rival has yet, so that one
// solution settles many cells.
func (f *Finder) dive(ctx context.Context, cells []int, deadEnds *int) bool {
	for len(cells) > 0 && f.grid.Candidates(cells[0]).Decided() {
		cells = cells[1:]
	}
	if len(cells) == 0 {
		return true
	}
	cell, mark := cells[0], f.grid.Mark()
	first := line.Only(f.known.Cells[cell])
	if !f.varied[cell] {
		first = ^first
	}
	for _, values := range [2]line.Set{f.grid.Candidates(cell) & first, f.grid.Candidates(cell) &^ first} {
		for ; values != 0 && *deadEnds > 0; values &= values - 1 {
			f.grid.Set(cell, values.First())
			if grade.Propagate(ctx, f.grid) == nil && f.dive(ctx, cells[1:], deadEnds) {
				return true
			}
			f.grid.Undo(mark)
			*deadEnds--
		}
	}
	return false
}
