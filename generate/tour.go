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
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/knight/tour"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// DefaultBoardSide is the side of a knight's board when no size is given.
const DefaultBoardSide = 8

// TourOptions describes one knight's tour. The zero value is the default open tour of a chessboard.
type TourOptions struct {
	// Width and Height are at most [puzzle.MaxBoardSide], and are not used with a Board.
	// If one is 0, it is the other. If both are, they are [DefaultBoardSide].
	Width, Height int
	// Board is a shape with holes, whose step numbers the tour keeps.
	Board *puzzle.Board
	// Picture, in place of a Board, is a shape whose squares are added to and removed
	// from until it has a tour: as few as can be found, and where it shows least.
	Picture *PictureBoard

	// Start and End fix the first and the last square. Without either a Start or a 1 on
	// the Board, the tour starts on the top left square, unless none starts there.
	Start, End *puzzle.Square

	Closed bool    // the last square is a move from the first
	Seed   *uint64 // chooses a random tour; nil for the fixed default one

	// Symmetry is [puzzle.HalfTurn] or [puzzle.QuarterTurn] for a path that looks the same after
	// that turn. The tour is closed if no open one has the symmetry. It can be given only its ends.
	Symmetry puzzle.TourSymmetry

	// Engine is the fast one, unless it is [solve.Plain], which can take minutes on 6x6.
	Engine solve.Engine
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
// One that gives steps between the first and the last is searched as by
// [solve.Find], within its limit on squares and for as long as ctx lasts.
// Any other error is the context's, or names what is wrong with the options.
func Tour(ctx context.Context, options TourOptions) (*puzzle.Knight, error) {
	board, err := options.board()
	if err != nil {
		return nil, err
	}
	found, err := options.build(ctx, board)
	if err != nil {
		return nil, err
	}
	result := &puzzle.Knight{Closed: options.Closed, Board: found}
	if options.Picture != nil {
		result.Meta, board = options.Picture.Meta, withoutSteps(found)
	}
	if err := options.check(board, result); err != nil {
		return nil, fmt.Errorf("internal error: the tour found is wrong: %w", err)
	}
	if options.Seed != nil {
		result.Seed = new(*options.Seed)
	}
	return result, nil
}

// build finds a tour by the method that the options call for.
func (o TourOptions) build(ctx context.Context, board *puzzle.Board) (*puzzle.Board, error) {
	rotation, known := rotations[o.Symmetry]
	switch {
	case !known:
		return nil, fmt.Errorf("%q is not a symmetry that can be asked for: use half or quarter", o.Symmetry)
	case rotation == 0 && o.Picture == nil:
		return o.findFromTopLeft(ctx, board)
	case o.Engine != solve.Auto && o.Engine != "":
		return nil, fmt.Errorf("the %s engine knows nothing of symmetry or pictures: leave it out", o.Engine)
	case o.Picture != nil:
		return o.Picture.fit(ctx, board, rotation, o.Closed, o.random())
	}
	found, err := tour.Symmetric(ctx, board, rotation, tour.Options{Closed: o.Closed, Random: o.random()})
	if errors.Is(err, tour.ErrGivens) {
		return nil, errors.New("a symmetric tour can be given only its first and its last step: rub out the others")
	}
	return found, asNoTour(err)
}

var rotations = map[puzzle.TourSymmetry]shape.Rotation{"": 0, puzzle.NoSymmetry: 0, puzzle.HalfTurn: shape.Half, puzzle.QuarterTurn: shape.Quarter}

// check holds a tour to the rules and to its symmetry, and marks a symmetric one as closed if it is.
func (o TourOptions) check(board *puzzle.Board, found *puzzle.Knight) error {
	if err := (&puzzle.Knight{Closed: o.Closed, Board: board}).Check(found.Board); err != nil || rotations[o.Symmetry] == 0 {
		return err
	}
	described := found.Board.Tour()
	found.Closed = described.Closed
	if described.Symmetry != o.Symmetry && described.Symmetry != puzzle.QuarterTurn && board.Squares() > 1 {
		return fmt.Errorf("its symmetry is %s", described.Symmetry)
	}
	return nil
}

func (o TourOptions) random() *rand.Rand {
	if o.Seed == nil {
		return nil
	}
	return rng.New(*o.Seed)
}

// asNoTour words a proof that there is no tour, and passes on any other error.
func asNoTour(err error) error {
	if none, ok := errors.AsType[*tour.NoneError](err); ok {
		return &NoTourError{none.Reason.String()}
	}
	return err
}

// board returns a new board with the start and the end written in.
func (o TourOptions) board() (*puzzle.Board, error) {
	board := o.Board.Clone()
	if o.Picture != nil {
		board = o.Picture.Board.Clone()
	}
	if board == nil {
		width, height := sides(o.Width, o.Height, DefaultBoardSide)
		if err := validateSize(width, height, puzzle.MaxBoardSide); err != nil {
			return nil, err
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
	k := &puzzle.Knight{Closed: o.Closed, Board: board}
	switch o.Engine {
	case solve.Auto, "":
		return fastTour(ctx, k, o.random())
	case solve.Plain:
		return plainTour(ctx, k, o.random())
	}
	return nil, fmt.Errorf("%q is not an engine: use %s or %s", o.Engine, solve.Auto, solve.Plain)
}

// fastTour builds a tour where only its ends are given, and otherwise searches for one.
func fastTour(ctx context.Context, k *puzzle.Knight, random *rand.Rand) (*puzzle.Board, error) {
	found, err := tour.Find(ctx, k.Board, tour.Options{Closed: k.Closed, Random: random})
	if !errors.Is(err, tour.ErrGivens) {
		return found, asNoTour(err)
	}
	outcome, err := search.Find(ctx, k, search.Options{Random: random})
	if err != nil {
		return nil, err
	}
	return firstTour(ctx, outcome)
}

func plainTour(ctx context.Context, k *puzzle.Knight, random *rand.Rand) (*puzzle.Board, error) {
	if reason := search.Obstacle(k); !reason.IsZero() {
		return nil, &NoTourError{reason.String()}
	}
	solutions, complete, _ := plain.Find(ctx, k, 1, random)
	return firstTour(ctx, search.Outcome{Solutions: solutions, Complete: complete, Reason: words.New("no-tour.searched")})
}

// firstTour turns the outcome of a search into a tour or an error.
func firstTour(ctx context.Context, outcome search.Outcome) (*puzzle.Board, error) {
	switch {
	case len(outcome.Solutions) > 0:
		return outcome.Solutions[0], nil
	case outcome.Complete:
		return nil, &NoTourError{outcome.Reason.String()}
	}
	return nil, cmp.Or(ctx.Err(), ErrTourUndecided)
}
