package repair

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// The errors of a repair that its locks defeat.
var (
	ErrImpossible = errors.New("no change to the cells that are not locked makes the puzzle fair")
	ErrNotFound   = errors.New("no repair was found among the cells that are not locked")
)

// isBlocked reports whether err is one of the errors above.
func isBlocked(err error) bool { return err == ErrImpossible || err == ErrNotFound }

// localSearch repairs a puzzle whose undecided cells may not change, by changing others,
// whose clues then settle them. Such an edit may undo what the logic has found,
// so each trial solves from the start.
//
// It is hill climbing from the present picture, with restarts from others: a solid one, which
// logic likes best, a blank one, and random ones. If few cells are free, it tries every picture.
func (w *workshop) localSearch(ctx context.Context) error {
	const workForSearch, fewPictures = 1_500_000, 1 << 16
	free, limit := w.freeCells(), w.work()+workForSearch
	values := w.puzzle.Palette.InkCount() + 1
	few := math.Pow(float64(values), float64(len(free))) <= fewPictures
	for start := 0; w.work() < limit && (start == 0 || !few); start++ {
		for i := 0; start > 0 && i < len(free); i++ {
			value := [...]int{values - 1, 0, w.random.IntN(values)}[min(start-1, 2)]
			if e := (edit{free[i], puzzle.Cell(value)}); w.permits(e) {
				w.swap(w.mirrored(e))
			}
		}
		if fair, err := w.hillClimb(ctx, free, min(limit, w.work()+workForSearch/3)); fair || err != nil {
			return err
		}
	}
	if !few {
		return ErrNotFound
	}
	w.begin(w.original.Solution)
	w.grid.Load(w.puzzle)
	for count := range len(free) + 1 {
		if fair, err := w.tryAll(ctx, free, count); fair || err != nil {
			return err
		}
	}
	return ErrImpossible
}

// freeCells lists the cells that may change, one for each orbit.
func (w *workshop) freeCells() (free []int) {
	for cell, value := range w.original.Solution.Cells {
		if w.isRepresentative(cell) && w.permits(edit{cell, value}) {
			free = append(free, cell)
		}
	}
	return free
}

// openAfter returns the number of cells that the logic would leave undecided after some edits.
func (w *workshop) openAfter(ctx context.Context, edits []edit) (int, error) {
	w.swap(edits)
	defer w.swap(edits)
	w.grid.Load(w.puzzle)
	err := w.carryOn(ctx)
	return w.grid.Undecided(), err
}

// isFair reports whether the logic solves the puzzle, and there is still a picture.
func (w *workshop) isFair(ctx context.Context) (bool, error) {
	open, err := w.openAfter(ctx, nil)
	return err == nil && open == 0 && !Uniform(w.puzzle.Solution), err
}

// hillClimb makes the single edit that decides most for what it shows, for as long as one helps.
func (w *workshop) hillClimb(ctx context.Context, free []int, limit int64) (fair bool, err error) {
	for {
		if fair, err := w.isFair(ctx); fair || err != nil {
			return fair, err
		}
		var best []edit
		open, bestGain, bestVisibility := w.grid.Undecided(), 0, 1
		for _, e := range w.singleEdits(free) {
			if w.work() > limit {
				break
			}
			edits := w.mirrored(e)
			after, err := w.openAfter(ctx, edits)
			if err != nil {
				return false, err
			}
			if gain, visibility := open-after, 1+w.visibility(edits...); gain*bestVisibility > bestGain*visibility {
				best, bestGain, bestVisibility = edits, gain, visibility
			}
		}
		if best == nil {
			return false, nil
		}
		w.swap(best)
	}
}

// singleEdits lists every permitted change to one of some cells, the likeliest to
// help first: undecided cells, then those in line with one, then the rest.
func (w *workshop) singleEdits(cells []int) []edit {
	picture := w.puzzle.Solution
	inRow, inColumn := make([]int, picture.Height), make([]int, picture.Width)
	for cell := range picture.Cells {
		if !w.grid.Candidates(cell).Decided() {
			inRow[cell/picture.Width], inColumn[cell%picture.Width] = 1, 1
		}
	}
	var ranks [4][]edit
	for _, cell := range cells {
		rank := 3 - inRow[cell/picture.Width] - inColumn[cell%picture.Width]
		if !w.grid.Candidates(cell).Decided() {
			rank = 0
		}
		for value := range puzzle.Cell(w.puzzle.Palette.InkCount() + 1) {
			if e := (edit{cell, value}); value != picture.Cells[cell] && w.permits(e) {
				ranks[rank] = append(ranks[rank], e)
			}
		}
	}
	return slices.Concat(ranks[:]...)
}

// tryAll tries every way of changing count of the free cells, and stops at the first that is fair.
func (w *workshop) tryAll(ctx context.Context, free []int, count int) (fair bool, err error) {
	if count == 0 {
		return w.isFair(ctx)
	}
	for i, cell := range free {
		for value := range puzzle.Cell(w.puzzle.Palette.InkCount() + 1) {
			if e := (edit{cell, value}); value != w.puzzle.Solution.Cells[cell] && w.permits(e) {
				edits := w.mirrored(e)
				w.swap(edits)
				if fair, err := w.tryAll(ctx, free[i+1:], count-1); fair || err != nil {
					return fair, err
				}
				w.swap(edits)
			}
		}
	}
	return false, nil
}
