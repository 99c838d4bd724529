package repair

import (
	"context"
	"math/bits"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/grade"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// redrawWithin repairs within the first of some limits that allows it.
func (w *workshop) redrawWithin(ctx context.Context, all []limits) (err error) {
	for _, w.limits = range all {
		if err = w.redraw(ctx); !isBlocked(err) {
			break
		}
		w.begin(w.original.Solution)
		w.grid.Solved = 0 // the next attempt is no more hurried for this one
	}
	return err
}

// redraw repairs by changing cells. A greedy repair depends on luck, so for a real
// picture it then takes back some changes at random and repairs again, several
// times, and keeps what shows least.
func (w *workshop) redraw(ctx context.Context) error {
	const perPiece = 3000 // that is cut off, or joined to another
	if err := w.redrawGreedily(ctx); err != nil || w.Abstract {
		return err
	}
	pieceCount := pieces(w.original.Solution)
	var best []edit
	least := 0
	for round := 1; ; round++ {
		if err := w.undoNeedless(ctx); err != nil {
			return err
		}
		edits := w.changes()
		extra := pieces(w.puzzle.Solution) - pieceCount
		if shows := w.visibility(w.mirrored(edits...)...) + perPiece*max(extra, -extra); round == 1 || shows < least && !Uniform(w.puzzle.Solution) {
			best, least = edits, shows
		}
		if round >= min(w.budget.rounds, 4*len(best)) || w.work() > w.budget.work {
			break
		}
		takenBack := min(2+len(best)/20, len(best))
		w.random.Shuffle(len(best), func(i, j int) { best[i], best[j] = best[j], best[i] })
		w.begin(w.original.Solution, w.mirrored(best[takenBack:]...)...)
		if err := w.redrawGreedily(ctx); isBlocked(err) {
			break
		} else if err != nil {
			return err
		}
	}
	w.begin(w.original.Solution, w.mirrored(best...)...)
	_, err := w.solve(ctx)
	return err
}

// redrawGreedily changes undecided cells until the puzzle is fair.
//
// After a change the logic carries on from where it stalled, which is far cheaper
// than starting again. What it had decided is still true, but may no longer follow
// from the new clues. So when it has finished it does start again, until it needs no help.
//
// This ends, because a cell may be changed freely only once, and after that only
// to a higher value; and [workshop.raiseLine] is such a change that always exists,
// unless the limits forbid it.
// The picture never turns all one value: a stroke earlier it had one odd line, and was fair.
func (w *workshop) redrawGreedily(ctx context.Context) error {
	w.redrawn = append(w.redrawn[:0], make([]bool, len(w.puzzle.Solution.Cells))...)
	for {
		if fair, err := w.solve(ctx); fair && w.mirror != (axes{}) && Uniform(w.puzzle.Solution) {
			return ErrNotFound // mirrored strokes can do what one cannot
		} else if fair || err != nil {
			return err
		}
		w.listOpen()
		for length := 1; w.grid.Undecided() > 0; {
			stroke, err := w.nextStroke(ctx, max(length/4, w.stride()))
			if err != nil {
				return err
			}
			if stroke == nil {
				return w.localSearch(ctx)
			}
			length, stroke = len(stroke), w.mirrored(stroke...)
			for _, e := range stroke {
				w.redrawn[e.cell] = true
			}
			w.swap(stroke)
			if err := w.carryOn(ctx); err != nil {
				return err
			}
		}
	}
}

// nextStroke returns a change that lets the logic go on. One cell is nearly
// always enough, but in a sparse picture it may take a stroke of several.
func (w *workshop) nextStroke(ctx context.Context, length int) ([]edit, error) {
	width, height := w.puzzle.Size()
	for ; length < max(width, height); length *= 2 {
		if stroke, err := w.bestStroke(ctx, length); stroke != nil || err != nil {
			return stroke, err
		}
	}
	return w.raiseLine(), nil
}

// bestStroke samples strokes, and returns the one that decides most for what it shows, or nil.
func (w *workshop) bestStroke(ctx context.Context, length int) (best []edit, err error) {
	wanted := min(w.choices(), 32) // more rounds pay better than more choices
	tries, bestGain, bestVisibility := 4*wanted+8, 0, 1
	for cell := range w.sample {
		for values := w.grid.Candidates(cell); values != 0; values &= values - 1 {
			start := edit{cell, values.First()}
			if !w.allowed(start) || !w.onEdge(start) {
				continue
			}
			stroke := w.strokeFrom(start, length)
			whole := w.mirrored(stroke...)
			visibility := 1 + w.visibility(whole...)
			gain, err := w.gain(ctx, whole)
			if err != nil {
				return nil, err
			}
			if gain*bestVisibility > bestGain*visibility {
				best, bestGain, bestVisibility = append(best[:0], stroke...), gain, visibility
			}
			if tries--; gain > 0 {
				wanted--
			}
		}
		if tries <= 0 || wanted <= 0 {
			break
		}
	}
	return best, nil
}

// allowed reports whether an edit agrees with what is known of its cell, and keeps repair
// from going in circles. In haste it only adds ink, which settles a picture soonest.
func (w *workshop) allowed(e edit) bool {
	now := w.puzzle.Solution.Cells[e.cell]
	if !w.grid.Candidates(e.cell).Has(e.value) || !w.permits(e) || e.value == puzzle.Paper && w.careful() && cuts(w.puzzle.Solution, e.cell) {
		return false
	}
	return e.value > now || e.value < now && !w.redrawn[e.cell] && w.haste() == 0
}

// careful reports whether to keep the lines of the picture whole, and its paper clean.
func (w *workshop) careful() bool { return !w.Abstract && w.haste() == 0 }

// strokeFrom paints a value on the next cells that may take it, in a random
// direction. The stroke is good until the next call.
func (w *workshop) strokeFrom(start edit, length int) []edit {
	picture := w.puzzle.Solution
	row, col := start.cell/picture.Width, start.cell%picture.Width
	step, room := 1, 1
	if length > 1 {
		direction := w.random.IntN(4)
		step = [4]int{1, -1, picture.Width, -picture.Width}[direction]
		room = [4]int{picture.Width - col, col + 1, picture.Height - row, row + 1}[direction]
	}
	w.stroke = w.stroke[:0]
	for e := start; room > 0 && len(w.stroke) < length; room, e.cell = room-1, e.cell+step {
		if w.allowed(e) {
			w.stroke = append(w.stroke, e)
		} else if e.value != puzzle.Paper && picture.Cells[e.cell] == puzzle.Paper && w.careful() {
			break // ink beyond a gap would be a speck
		}
	}
	return w.stroke
}

// gain returns how many more cells line logic would decide after a stroke.
func (w *workshop) gain(ctx context.Context, stroke []edit) (int, error) {
	mark, before := w.grid.Mark(), w.grid.Undecided()
	w.swap(stroke)
	err := grade.Propagate(ctx, &w.grid)
	gain := before - w.grid.Undecided()
	w.swap(stroke)
	w.grid.Undo(mark)
	return gain, err
}

// raiseLine returns the stroke that gives each cell of an unfinished row its
// highest candidate: in black and white, ink. A clue fixes the sum of its line,
// so no other placement then fits. For the same reason the stroke is not empty:
// the row would have been finished already. It is nil only if the limits forbid it in every row.
func (w *workshop) raiseLine() (stroke []edit) {
	picture := w.puzzle.Solution
	for open := range w.sample {
		first := open - open%picture.Width
		for cell := first; cell < first+picture.Width; cell++ {
			highest := puzzle.Cell(bits.Len32(uint32(w.grid.Candidates(cell))) - 1)
			if e := (edit{cell, highest}); highest > picture.Cells[cell] && w.permits(e) {
				stroke = append(stroke, e)
			}
		}
		if stroke != nil {
			break
		}
	}
	return stroke
}

// undoNeedless takes back each change that the puzzle is fair without, the most
// visible first, unless it holds others to the picture.
func (w *workshop) undoNeedless(ctx context.Context) error {
	limit := w.work() + 1_000_000
	for again := true; again; {
		again = false
		edits := w.changes()
		slices.SortStableFunc(edits, func(a, b edit) int { return w.visibility(b) - w.visibility(a) })
		for _, e := range edits {
			if w.work() > limit {
				return nil
			}
			undo := w.mirrored(edit{e.cell, w.original.Solution.Cells[e.cell]})
			if open, err := w.openAfter(ctx, undo); err != nil {
				return err
			} else if open > 0 {
				continue
			}
			extra := w.extraPieces()
			if w.swap(undo); Uniform(w.puzzle.Solution) || w.extraPieces() > extra {
				w.swap(undo)
			} else {
				again = true
			}
		}
	}
	return nil
}
