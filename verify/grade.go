package verify

import (
	"context"
	"fmt"

	knightgrade "github.com/puzzlepress/puzzlepress/internal/knight/grade"
	nonogramgrade "github.com/puzzlepress/puzzlepress/internal/nonogram/grade"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// gradeOf grades a puzzle that is known to be unique.
func gradeOf(ctx context.Context, p puzzle.Puzzle) (puzzle.Grade, error) {
	switch p := p.(type) {
	case *puzzle.Nonogram:
		return nonogramgrade.Grade(ctx, p)
	case *puzzle.Knight:
		return knightgrade.Grade(ctx, p)
	}
	return puzzle.Grade{}, fmt.Errorf("a %s puzzle cannot be graded", p.Kind())
}
