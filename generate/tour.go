package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/plain"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/internal/knight/tour"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

const defaultTourSide = 8

// TourOptions describes one knight's tour. The zero value is the default open tour of a chessboard.
type TourOptions struct {
	Width, Height int           // each 8 if 0, and at most [puzzle.MaxBoardSide]; not used with a Board
	Board         *puzzle.Board // a shape with holes, whose step numbers the tour keeps

	// Start and End fix the first and the last square. Without either a Start or a 1 on
	// the Board, the tour starts on the top left square, unless none starts there.
	Start, End *puzzle.Square

	Closed bool    // the last square is a move from the first
	Seed   *uint64 // chooses a random tour; nil for the fixed default one
	Plain  bool    // use the textbook backtracking search, which can take minutes on 6x6
}

// NoTourError says that the tour asked for is proved not to exist.
type NoTourError struct {
	Reason string // in plain words; the wording may change between releases
}

func (e *NoTourError) Error() string { return "there is no tour: " + e.Reason }

// ErrTourUndecided says that the work allowed for a board with holes ran out
// before either a tour or a proof that there is none was found.
var ErrTourUndecided = tour.ErrUndecided

// Tour returns a finished tour: a puzzle whose Board has every step. It has
// passed [puzzle.Knight.Check].
//
// A rectangle is always answered, with a tour or a [*NoTourError], in time
// about linear in its squares. A board with holes may give [ErrTourUndecided].
// Any other error is the context's, or names what is wrong with the options.
func Tour(ctx context.Context, options TourOptions) (*puzzle.Knight, error) {
	board, err := options.board()
	if err != nil {
		return nil, err
	}
	found, err := options.findFromTopLeft(ctx, board)
	if err != nil {
		return nil, err
	}
	if err := (&puzzle.Knight{Closed: options.Closed, Board: board}).Check(found); err != nil {
		return nil, fmt.Errorf("internal error: the tour found is wrong: %w", err)
	}
	result := &puzzle.Knight{Closed: options.Closed, Board: found}
	if options.Seed != nil {
		result.Seed = new(*options.Seed)
	}
	return result, nil
}

// board returns a new board with the start and the end written in.
func (o TourOptions) board() (*puzzle.Board, error) {
	board := o.Board.Clone()
	if board == nil {
		width, height := cmp.Or(o.Width, defaultTourSide), cmp.Or(o.Height, defaultTourSide)
		if min(width, height) < 1 || max(width, height) > puzzle.MaxBoardSide {
			return nil, fmt.Errorf("the size is %dx%d, but each side must be from 1 to %d", width, height, puzzle.MaxBoardSide)
		}
		board = puzzle.NewBoard(width, height)
	} else if err := (&puzzle.Knight{Board: board}).Validate(); err != nil {
		return nil, err
	}
	if o.Start != nil {
		if err := placeTourEnd(board, "start", *o.Start, 1); err != nil {
			return nil, err
		}
	}
	if o.End != nil {
		if err := placeTourEnd(board, "end", *o.End, board.Squares()); err != nil {
			return nil, err
		}
	}
	return board, nil
}

func placeTourEnd(board *puzzle.Board, name string, at puzzle.Square, step int) error {
	if at.Row < 0 || at.Row >= board.Height || at.Col < 0 || at.Col >= board.Width {
		return fmt.Errorf("the %s (%v) is off the board, which has %d rows and %d columns", name, at, board.Height, board.Width)
	}
	switch held := board.At(at.Row, at.Col); {
	case held == step:
		return nil
	case held == puzzle.Hole:
		return fmt.Errorf("the %s (%v) is a hole: choose a square that the knight can land on", name, at)
	case held == 1:
		return fmt.Errorf("the %s (%v) is also the start: a tour visits each square once, and a closed one ends a move away from its start", name, at)
	case held != puzzle.Empty:
		return fmt.Errorf("the %s (%v) is step %d, but the board gives step %d there", name, at, step, held)
	}
	if other := slices.Index(board.Steps, int32(step)); other >= 0 {
		return fmt.Errorf("the %s (%v) is step %d, but the board gives that step at %v", name, at, step, puzzle.Square{Row: other / board.Width, Col: other % board.Width})
	}
	board.Set(at.Row, at.Col, step)
	return nil
}

// findFromTopLeft tries the first square as the start, if the board names none, and then any.
func (o TourOptions) findFromTopLeft(ctx context.Context, board *puzzle.Board) (*puzzle.Board, error) {
	corner := slices.IndexFunc(board.Steps, func(step int32) bool { return step != puzzle.Hole })
	if board.Steps[corner] == puzzle.Empty && (o.Board == nil && o.Start == nil || !slices.Contains(board.Steps, 1)) {
		board.Steps[corner] = 1
		found, err := o.find(ctx, board)
		if err == nil || ctx.Err() != nil {
			return found, err
		}
		board.Steps[corner] = puzzle.Empty
	}
	return o.find(ctx, board)
}

func (o TourOptions) find(ctx context.Context, board *puzzle.Board) (*puzzle.Board, error) {
	var random *rand.Rand
	if o.Seed != nil {
		random = rng.New(*o.Seed)
	}
	if o.Plain {
		return plainTour(ctx, &puzzle.Knight{Closed: o.Closed, Board: board}, random)
	}
	found, err := tour.Find(ctx, board, tour.Options{Closed: o.Closed, Random: random})
	if none, ok := errors.AsType[*tour.NoneError](err); ok {
		return nil, &NoTourError{none.Reason}
	}
	if !errors.Is(err, tour.ErrGivens) {
		return found, err
	}
	outcome, err := search.Find(ctx, &puzzle.Knight{Closed: o.Closed, Board: board}, search.Options{Random: random})
	if err != nil {
		return nil, err
	}
	return firstTour(ctx, outcome)
}

func plainTour(ctx context.Context, k *puzzle.Knight, random *rand.Rand) (*puzzle.Board, error) {
	if reason := search.Obstacle(k); reason != "" {
		return nil, &NoTourError{reason}
	}
	solutions, complete, _ := plain.Find(ctx, k, 1, random)
	return firstTour(ctx, search.Outcome{Solutions: solutions, Complete: complete, Reason: tour.Exhausted})
}

// firstTour turns the outcome of a search into a tour or an error.
func firstTour(ctx context.Context, outcome search.Outcome) (*puzzle.Board, error) {
	switch {
	case len(outcome.Solutions) > 0:
		return outcome.Solutions[0], nil
	case outcome.Complete:
		return nil, &NoTourError{outcome.Reason}
	}
	return nil, cmp.Or(ctx.Err(), ErrTourUndecided)
}
