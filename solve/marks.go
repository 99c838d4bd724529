package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"

	knightgrade "github.com/puzzlepress/puzzlepress/internal/knight/grade"
	nonogramgrade "github.com/puzzlepress/puzzlepress/internal/nonogram/grade"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// marks is a copy of a player's state, with the puzzle's givens where it has no mark.
type marks interface {
	state() puzzle.Solution
	// certain returns what direct logic and lookahead decide from the puzzle alone.
	certain(ctx context.Context) (puzzle.Solution, error)
	// check returns the marks that a whole or partial solution refutes, and rubs out those that it does not confirm.
	check(truth puzzle.Solution) []puzzle.Square
	// next returns the steps to the next mark, or nil.
	next(ctx context.Context) ([]puzzle.Step, error)
	// reveal gives away an unmarked square of the solution.
	reveal(solution puzzle.Solution) puzzle.Step
}

func marksOf(p puzzle.Puzzle, state puzzle.Solution) (marks, error) {
	grid, _ := state.(*puzzle.Grid)
	board, _ := state.(*puzzle.Board)
	switch p := p.(type) {
	case *puzzle.Nonogram:
		if board == nil {
			return newCellMarks(p, grid)
		}
	case *puzzle.Knight:
		if grid == nil {
			return newStepMarks(p, board)
		}
	}
	return nil, errors.New("the state is not that of this kind of puzzle")
}

func checkFit(p puzzle.Puzzle, state puzzle.Solution, squares int) error {
	width, height := p.Size()
	if w, h := state.Size(); w != width || h != height || squares != w*h {
		return fmt.Errorf("the state is %dx%d with %d squares, but the puzzle is %dx%d", w, h, squares, width, height)
	}
	return nil
}

func squareAt(index, width int) puzzle.Square {
	return puzzle.Square{Row: index / width, Col: index % width}
}

type cellMarks struct {
	puzzle *puzzle.Nonogram
	grid   *puzzle.Grid
}

func newCellMarks(n *puzzle.Nonogram, state *puzzle.Grid) (marks, error) {
	grid := puzzle.Start(n).(*puzzle.Grid)
	if state == nil {
		return cellMarks{n, grid}, nil
	}
	if err := checkFit(n, state, len(state.Cells)); err != nil {
		return nil, err
	}
	for i, cell := range state.Cells {
		if cell != puzzle.Unknown {
			grid.Cells[i] = cell
		}
	}
	return cellMarks{n, grid}, nil
}

func (m cellMarks) state() puzzle.Solution { return m.grid }

func (m cellMarks) certain(ctx context.Context) (puzzle.Solution, error) {
	return nonogramgrade.Certain(ctx, m.puzzle)
}

func (m cellMarks) check(truth puzzle.Solution) (mistakes []puzzle.Square) {
	for i, right := range truth.(*puzzle.Grid).Cells {
		if mark := m.grid.Cells[i]; right == puzzle.Unknown {
			m.grid.Cells[i] = puzzle.Unknown
		} else if mark != puzzle.Unknown && mark != right {
			mistakes = append(mistakes, squareAt(i, m.grid.Width))
		}
	}
	return mistakes
}

func (m cellMarks) next(ctx context.Context) ([]puzzle.Step, error) {
	begun := *m.puzzle
	begun.Givens = m.grid
	return nonogramgrade.Next(ctx, &begun)
}

// reveal prefers ink, which tells a player more than paper does.
func (m cellMarks) reveal(solution puzzle.Solution) puzzle.Step {
	cells, best := solution.(*puzzle.Grid).Cells, slices.Index(m.grid.Cells, puzzle.Unknown)
	for i, mark := range m.grid.Cells {
		if mark == puzzle.Unknown && cells[best] == puzzle.Paper {
			best = i
		}
	}
	return nonogramgrade.Reveal(m.puzzle, squareAt(best, m.grid.Width), cells[best])
}

type stepMarks struct {
	puzzle *puzzle.Knight
	board  *puzzle.Board
}

func newStepMarks(k *puzzle.Knight, state *puzzle.Board) (marks, error) {
	board := k.Board.Clone()
	if state == nil {
		return stepMarks{k, board}, nil
	}
	if err := checkFit(k, state, len(state.Steps)); err != nil {
		return nil, err
	}
	for i, step := range state.Steps {
		if step != puzzle.Empty {
			board.Steps[i] = step
		}
	}
	return stepMarks{k, board}, nil
}

func (m stepMarks) state() puzzle.Solution { return m.board }

func (m stepMarks) certain(ctx context.Context) (puzzle.Solution, error) {
	return knightgrade.Certain(ctx, m.puzzle)
}

func (m stepMarks) check(truth puzzle.Solution) (mistakes []puzzle.Square) {
	steps, last := truth.(*puzzle.Board).Steps, int32(m.puzzle.Board.Squares())
	for i, mark := range m.board.Steps {
		switch {
		case mark == puzzle.Empty || mark == steps[i]:
		case steps[i] != puzzle.Empty || mark < 1 || mark > last || slices.Contains(steps, mark):
			mistakes = append(mistakes, squareAt(i, m.board.Width))
		default:
			m.board.Steps[i] = puzzle.Empty
		}
	}
	return mistakes
}

func (m stepMarks) next(ctx context.Context) ([]puzzle.Step, error) {
	return knightgrade.Next(ctx, &puzzle.Knight{Closed: m.puzzle.Closed, Board: m.board})
}

func (m stepMarks) reveal(solution puzzle.Solution) puzzle.Step {
	at := slices.Index(m.board.Steps, puzzle.Empty)
	return knightgrade.Reveal(squareAt(at, m.board.Width), int(solution.(*puzzle.Board).Steps[at]))
}
