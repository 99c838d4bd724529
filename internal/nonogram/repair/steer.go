package repair

import (
	"context"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Distance says how far a fair puzzle's grade is from a difficulty. It is 0 only
// when they match, and otherwise falls as the score moves the right way.
func Distance(g puzzle.Grade, target puzzle.Difficulty) float64 {
	const perLevel = 1e6 // more than any score
	if target == puzzle.Ungraded || g.Difficulty == target {
		return 0
	}
	if g.Difficulty > target {
		return float64(g.Difficulty-target)*perLevel + g.Score
	}
	return float64(target-g.Difficulty)*perLevel - g.Score
}

// steer climbs towards the target by small changes that keep the puzzle fair.
// Changes to a real picture stand only if they reach another difficulty.
func (w *workshop) steer(ctx context.Context) error {
	if Distance(w.grade, w.Target) == 0 {
		return nil
	}
	keepsPicture := w.Givens && !w.Abstract
	if keepsPicture && w.grade.Difficulty < w.Target {
		return nil // givens can only make it easier
	}
	// A picture gets a few changes, each the best of many. Shapes take any that is no worse.
	cells := len(w.puzzle.Solution.Cells)
	changes, choices, limit := max(cells/50, 2), 32, w.work()+200_000+50*int64(cells)
	if w.Abstract {
		changes, choices = 8*cells, 1
	}
	kept, keptGrade := w.snapshot(), w.grade
	for ; changes > 0 && w.grade.Difficulty != w.Target && w.work() < limit; changes-- {
		if err := w.nudge(ctx, keepsPicture, choices, limit); err != nil {
			return err
		}
		if w.grade.Difficulty != keptGrade.Difficulty {
			kept, keptGrade = w.snapshot(), w.grade
		}
	}
	w.puzzle, w.grade = kept, keptGrade
	return nil
}

// snapshot returns the puzzle as it stands, and goes on with a copy.
func (w *workshop) snapshot() *puzzle.Nonogram {
	working := w.puzzle
	w.begin(working.Solution)
	w.puzzle.Givens = working.Givens.Clone()
	return working
}

// nudge tries some changes, and makes the one that brings the grade nearest the target, if any does.
func (w *workshop) nudge(ctx context.Context, byGiven bool, choices int, limit int64) error {
	var best []edit
	bestGrade := w.grade
	for ; choices > 0 && bestGrade.Difficulty != w.Target && w.work() < limit; choices-- {
		e, ok := w.faintEdit(byGiven)
		if !ok {
			break
		}
		change := w.mirrored(e)
		w.toggle(change, byGiven)
		fair, err := w.solve(ctx)
		if err != nil {
			return err
		}
		w.toggle(change, byGiven)
		gain := Distance(bestGrade, w.Target) - Distance(w.grade, w.Target)
		if fair && (gain > 0 || gain == 0 && w.Abstract) {
			best, bestGrade = change, w.grade
		}
	}
	if w.grade = bestGrade; best != nil {
		w.toggle(best, byGiven)
	}
	return nil
}

// toggle makes a change of one cell, or takes it back.
func (w *workshop) toggle(change []edit, byGiven bool) {
	switch cell := change[0].cell; {
	case !byGiven:
		w.swap(change)
	case w.given(cell):
		w.puzzle.Givens.Cells[cell] = puzzle.Unknown
	default:
		w.give(cell)
	}
}

// precious reports whether steering must forgo an edit: no grade is worth an eye, or a broken line.
func (w *workshop) precious(e edit) bool {
	const preciousCost = 200
	return !w.permits(e) || w.Cost != nil && w.Cost[e.cell] >= preciousCost ||
		!w.Abstract && (w.markCost(e) > 0 || cuts(w.puzzle.Solution, e.cell))
}

// faintEdit picks a cell on the edge of a shape, and the value across that edge:
// for a real picture, the least visible of a few.
func (w *workshop) faintEdit(byGiven bool) (best edit, found bool) {
	picture, wanted := w.puzzle.Solution, 4
	if w.Abstract || byGiven {
		wanted = 1
	}
	for tries := len(picture.Cells); tries > 0 && wanted > 0; tries-- {
		cell, d := w.random.IntN(len(picture.Cells)), sides[w.random.IntN(len(sides))]
		row, col := cell/picture.Width+d.Row, cell%picture.Width+d.Col
		e := edit{cell, neighbour(picture, row, col)}
		if e.value == picture.Cells[cell] || w.given(cell) || !byGiven && w.precious(e) {
			continue
		}
		if wanted--; !found || w.visibility(e) < w.visibility(best) {
			best, found = e, true
		}
	}
	return best, found
}
