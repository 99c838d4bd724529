package solve

import (
	"context"

	"github.com/puzzlepress/puzzlepress/internal/deadline"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Deduction is as much of a solution as can be had without guessing.
type Deduction struct {
	Steps []puzzle.Step
	// Reached holds what the steps placed, with [puzzle.Unknown] or [puzzle.Empty] elsewhere.
	Reached puzzle.Solution
	// Solved reports that Reached is a whole solution, and so the only one.
	Solved bool
}

// Deduce lists deductions in an order that a person could follow. It uses
// lookahead only where direct logic stalls, and stops where both do, or at a
// contradiction. If ctx ends first it returns ctx's error.
func Deduce(ctx context.Context, p puzzle.Puzzle) (Deduction, error) {
	ctx = deadline.Heed(ctx)
	family, err := familyOf(p)
	if err != nil {
		return Deduction{}, err
	}
	steps, reached, err := family.deduce(ctx)
	if err != nil {
		return Deduction{}, err
	}
	return Deduction{Steps: steps, Reached: reached, Solved: p.Check(reached) == nil}, nil
}

// Directly returns what direct logic alone places, with [puzzle.Unknown] or
// [puzzle.Empty] where it stalls. If ctx ends first it returns ctx's error.
func Directly(ctx context.Context, p puzzle.Puzzle) (puzzle.Solution, error) {
	ctx = deadline.Heed(ctx)
	family, err := familyOf(p)
	if err != nil {
		return nil, err
	}
	reached, err := family.stall(ctx)
	if err != nil {
		return nil, err
	}
	return reached, nil
}
