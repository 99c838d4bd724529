package repair

import (
	"context"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/grade"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// reveal repairs by adding givens. Each decides at least its own cell, so this ends.
func (w *workshop) reveal(ctx context.Context) error {
	if fair, err := w.solve(ctx); fair || err != nil {
		return err
	}
	w.listOpen()
	stall := w.grid.Mark()
	var cells []int
	for w.grid.Undecided() > 0 {
		next, err := w.nextGivens(ctx)
		if err == nil {
			err = w.assume(ctx, next)
		}
		if err != nil {
			return err
		}
		cells = append(cells, next...)
	}
	w.grid.Undo(stall)
	cells, err := w.needed(ctx, cells, w.work()+3_000_000)
	if err != nil {
		return err
	}
	for _, cell := range cells {
		w.give(cell)
	}
	_, err = w.solve(ctx)
	return err
}

// nextGivens returns the best cell of a sample or, in great haste, the whole sample.
func (w *workshop) nextGivens(ctx context.Context) (cells []int, err error) {
	count := w.stride()
	if count == 1 {
		cell, err := w.bestGiven(ctx)
		return []int{cell}, err
	}
	for cell := range w.sample {
		if cells = append(cells, cell); len(cells) == count {
			break
		}
	}
	return cells, nil
}

// bestGiven samples undecided cells, and returns the one that lets line logic decide most.
func (w *workshop) bestGiven(ctx context.Context) (best int, err error) {
	tries, fewest, mark := 2*w.choices(), w.grid.Undecided(), w.grid.Mark()
	for cell := range w.sample {
		w.grid.Set(cell, w.puzzle.Solution.Cells[cell])
		err = grade.Propagate(ctx, &w.grid)
		if w.grid.Undecided() < fewest {
			best, fewest = cell, w.grid.Undecided()
		}
		w.grid.Undo(mark)
		if tries--; tries == 0 || fewest == 0 || err != nil {
			break
		}
	}
	return best, err
}

// assume takes cells from the picture, and carries on from there.
func (w *workshop) assume(ctx context.Context, cells []int) error {
	for _, cell := range cells {
		w.grid.Set(cell, w.puzzle.Solution.Cells[cell])
	}
	return w.carryOn(ctx)
}

// needed thins out givens that together finish the grid, until none can be spared
// or the work passes limit. Each half is thinned with the other in
// place, so that the logic does not start again for every given.
func (w *workshop) needed(ctx context.Context, cells []int, limit int64) ([]int, error) {
	if w.grid.Undecided() == 0 {
		return nil, nil
	}
	if len(cells) == 1 || w.work() > limit {
		return cells, nil
	}
	halves, mark := [2][]int{cells[:len(cells)/2], cells[len(cells)/2:]}, w.grid.Mark()
	for i := range halves {
		err := w.assume(ctx, halves[1-i])
		if err == nil {
			halves[i], err = w.needed(ctx, halves[i], limit)
		}
		if err != nil {
			return nil, err
		}
		w.grid.Undo(mark)
	}
	return slices.Concat(halves[0], halves[1]), nil
}

// give prints a cell in advance.
func (w *workshop) give(cell int) {
	p := w.puzzle
	if p.Givens == nil {
		p.Givens = puzzle.NewGrid(p.Solution.Width, p.Solution.Height, puzzle.Unknown)
	}
	p.Givens.Cells[cell] = p.Solution.Cells[cell]
}

func (w *workshop) given(cell int) bool {
	return w.puzzle.Givens != nil && w.puzzle.Givens.Cells[cell] != puzzle.Unknown
}
