package press

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// Count returns the exact number of a puzzle's solutions, or of those with the given ends.
func (p Press) Count(ctx context.Context, subject puzzle.Puzzle, ends Ends) (*big.Int, error) {
	if possible, err := ends.fix(subject); err != nil || !possible {
		return new(big.Int), err
	}
	ctx, cancel := p.Limit(ctx)
	defer cancel()
	return solve.Count(ctx, subject)
}

// fix writes the ends on the board, and reports false if another step is in the way.
func (e Ends) fix(subject puzzle.Puzzle) (possible bool, err error) {
	if e == (Ends{}) {
		return true, nil
	}
	k, isKnight := subject.(*puzzle.Knight)
	if !isKnight {
		return false, errors.New("--start and --end are only for a knight's board")
	}
	start, end, err := e.squares(k.Size())
	if err != nil {
		return false, err
	}
	startFits, err := place(k.Board, "--start", start, 1)
	if err != nil {
		return false, err
	}
	endFits, err := place(k.Board, "--end", end, k.Board.Squares())
	return startFits && endFits, err
}

func place(board *puzzle.Board, flag string, square *puzzle.Square, step int) (fits bool, err error) {
	if square == nil {
		return true, nil
	}
	held := board.At(square.Row, square.Col)
	if held == puzzle.Hole {
		return false, fmt.Errorf("%s: %v is a hole", flag, *square)
	}
	board.Set(square.Row, square.Col, step)
	return held == puzzle.Empty || held == step, nil
}
