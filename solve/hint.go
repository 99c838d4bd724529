package solve

import (
	"context"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/deadline"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Advice is what a player should hear next: Mistakes, a Step, or that the puzzle is Solved.
type Advice struct {
	// Mistakes lists, in reading order, the marks that no solution has.
	Mistakes []puzzle.Square
	// Step decides at least one square that has no mark. Where no logic finds
	// one, in a puzzle with one solution, its rule is "reveal".
	Step *puzzle.Step
	// Groundwork holds the steps that Step rests on, and that leave no mark of their
	// own: colours or numbers ruled out, and a knight's links.
	Groundwork []puzzle.Step
	Solved     bool
	// Ambiguous reports that the puzzle has several solutions. Marks that logic can
	// neither confirm nor refute are then left out of account, so the advice holds in all of them.
	Ambiguous bool
}

// NoHintError says that any hint could be wrong.
type NoHintError struct {
	Reason string // in plain words; the wording may change between releases
}

func (e *NoHintError) Error() string { return "there is no hint: " + e.Reason }

// Hint returns a player's mistakes if there are any, and otherwise the simplest next step.
//
// The state is a [*puzzle.Grid] with [puzzle.Unknown], or a [*puzzle.Board] with
// [puzzle.Empty], where the player has made no mark. It need not repeat the givens, and may
// be nil. A stored solution is not trusted. If the puzzle has no solution, or has several
// and logic can go no further, the error is a [*NoHintError]. If ctx ends first, it is ctx's.
func Hint(ctx context.Context, p puzzle.Puzzle, state puzzle.Solution) (Advice, error) {
	ctx = deadline.Heed(ctx)
	if _, err := familyOf(p); err != nil {
		return Advice{}, err
	}
	marks, err := marksOf(p, state)
	if err != nil {
		return Advice{}, err
	}
	if p.Check(marks.state()) == nil {
		return Advice{Solved: true}, nil
	}
	truth, ambiguous, err := truthOf(ctx, p, marks)
	if err != nil {
		return Advice{}, err
	}
	advice := Advice{Mistakes: marks.check(truth), Ambiguous: ambiguous}
	if advice.Mistakes != nil {
		return advice, nil
	}
	steps, err := marks.next(ctx)
	switch {
	case err != nil:
		return Advice{}, err
	case steps != nil:
		advice.Step, advice.Groundwork = &steps[len(steps)-1], slices.Clip(steps[:len(steps)-1])
	case ambiguous:
		return Advice{}, &NoHintError{Reason: "the puzzle has several solutions, and logic decides no more of it"}
	default:
		advice.Step = new(marks.reveal(truth))
	}
	return advice, nil
}

// truthOf returns the one solution or, if there are several, as much as logic finds that they share.
func truthOf(ctx context.Context, p puzzle.Puzzle, marks marks) (truth puzzle.Solution, ambiguous bool, err error) {
	found, err := Find(ctx, p, Options{Limit: 2})
	switch {
	case err != nil:
		return nil, false, err
	case len(found.Solutions) == 0:
		return nil, false, &NoHintError{Reason: "the puzzle has no solution: " + found.Reason}
	case len(found.Solutions) == 1:
		return found.Solutions[0], false, nil
	}
	truth, err = marks.certain(ctx)
	return truth, true, err
}
