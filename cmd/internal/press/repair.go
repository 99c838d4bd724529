package press

import (
	"context"
	"errors"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Repair makes a drawing fair, and warns if that costs it much likeness.
func (p Press) Repair(ctx context.Context, subject puzzle.Puzzle, options generate.RepairOptions) (generate.Made, error) {
	drawing, isNonogram := subject.(*puzzle.Nonogram)
	if !isNonogram {
		return generate.Made{}, errors.New("only a nonogram can be repaired; for a knight's board, use generate knight --board")
	}
	ctx, cancel := p.Limit(ctx)
	defer cancel()
	made, err := generate.Repair(ctx, drawing, options)
	if made.Warning != "" {
		p.Warn(made.Warning)
	}
	return made, err
}
