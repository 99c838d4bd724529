package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/knight/grade"
	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/internal/knight/thin"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// MaxKnightSquares is the most squares, holes apart, of a new knight puzzle: those of 12x12.
const MaxKnightSquares = 144

// knightTries is the number of tours thinned in search of a difficulty before the nearest will do.
const knightTries = 40

// KnightOptions describes a batch of knight puzzles. The zero value is one
// puzzle on a chessboard, which shows its first and last step and needs no guessing.
type KnightOptions struct {
	Batch

	// Width and Height are not used with a Board. If one is 0, it is the other. If both
	// are, a Message picks the squarest board that it fills, or else they are [DefaultBoardSide].
	Width, Height int
	// Board is a shape with holes. The tour keeps any numbers on it, and they stay
	// printed, unless Minimal is set or they are a whole tour.
	Board *puzzle.Board
	// Pictures, in place of a Board, shape the puzzles in turn, as for [TourOptions.Picture]. Each
	// is drawn as large as Width, Height and [MaxKnightSquares] allow. Shuffle takes them in
	// an order that the seed picks, and passes over those that would change much.
	Pictures []picture.Source
	Shuffle  bool

	// Closed puts the last square a move from the first.
	Closed bool
	// Minimal removes every given that uniqueness allows, the first and last step
	// included. The grade falls where it may, so Difficulty must be left unset.
	Minimal bool
	// Symmetric makes the pattern of givens look the same after a half turn or, if
	// the holes do not, in a mirror. Minimal then removes givens in pairs.
	Symmetric bool
	// Difficulty is from Easy to Expert. Where the board does not allow it, the
	// puzzle has the nearest and a [Made.Warning]. Unset, it is medium or easy.
	Difficulty puzzle.Difficulty

	// Message is spelt along the tour, one letter to a square, in the case typed.
	// Spaces and punctuation are left out, and accents stay with their letters.
	// If it holds a '|', each square takes a syllable: "a roll|ing stone" has four.
	// The puzzle's Description holds the whole saying.
	Message string
}

// Validate says what is wrong with the options, or returns nil. A board that
// plainly has no tour gives a [*NoTourError].
func (o KnightOptions) Validate() error {
	_, err := o.plan()
	return err
}

// Knights yields new knight puzzles, each proved unique and graded, and ends at
// the first error. A board with no tour gives a [*NoTourError].
func Knights(ctx context.Context, options KnightOptions) iter.Seq2[Made, error] {
	plan, err := options.plan()
	if err != nil {
		return failed(err)
	}
	return options.run(ctx, func(ctx context.Context, index, attempt int) (Made, error) {
		random := rng.New(options.Seed, index, attempt)
		if plan.pictures != nil {
			return options.fromPicture(ctx, *plan, index, attempt, random)
		}
		return plan.nearest(ctx, random)
	})
}

// knightPlan is checked options, in the form that each attempt needs.
type knightPlan struct {
	blank    *puzzle.Knight // what the tour must fit
	wanted   puzzle.Difficulty
	minimal  bool
	symmetry puzzle.Symmetry
	message  knightMessage
	pictures []picture.Source // if any, each attempt has its own blank
}

func (o KnightOptions) plan() (*knightPlan, error) {
	if o.Minimal && o.Difficulty != puzzle.Ungraded {
		return nil, errors.New("a minimal puzzle's grade falls where it may: ask for minimal or for a difficulty, not both")
	}
	if err := cmp.Or(o.Batch.validate(), validateDifficulty(o.Difficulty)); err != nil {
		return nil, err
	}
	if len(o.Pictures) > 0 {
		plan := &knightPlan{wanted: o.Difficulty, minimal: o.Minimal}
		return plan, o.planPictures(plan)
	}
	message, err := readKnightMessage(o.Message)
	if err != nil {
		return nil, err
	}
	board, err := o.board(message)
	if err != nil {
		return nil, err
	}
	plan := &knightPlan{blank: &puzzle.Knight{Closed: o.Closed, Board: board}, wanted: o.Difficulty, minimal: o.Minimal, message: message}
	if o.Symmetric {
		if plan.symmetry, err = symmetryOfHoles(board); err != nil {
			return nil, err
		}
	}
	if reason := search.Obstacle(plan.blank); !reason.IsZero() {
		return nil, &NoTourError{reason.String()}
	}
	return plan, nil
}

// board returns a new board of the size or shape asked for, which the message fills.
func (o KnightOptions) board(message knightMessage) (board *puzzle.Board, err error) {
	width, height := sides(o.Width, o.Height, DefaultBoardSide)
	switch {
	case o.Board != nil:
		if err := (&puzzle.Knight{Board: o.Board}).Validate(); err != nil {
			return nil, err
		}
		if squares := o.Board.Squares(); squares > MaxKnightSquares {
			return nil, fmt.Errorf("the board has %d squares, but a knight puzzle may have at most %d (12x12)", squares, MaxKnightSquares)
		}
		board = o.Board.Clone()
	case o.Width == 0 && o.Height == 0 && o.Message != "":
		return message.board(o.Closed)
	case width < 1 || height < 1 || width > MaxKnightSquares/height:
		return nil, fmt.Errorf("the size is %dx%d, but a knight puzzle must have from 1 to %d squares (12x12)", width, height, MaxKnightSquares)
	default:
		board = puzzle.NewBoard(width, height)
	}
	return board, message.checkFills(board)
}

// symmetryOfHoles returns the half turn, or else a mirror, that maps a board's holes onto themselves.
func symmetryOfHoles(board *puzzle.Board) (puzzle.Symmetry, error) {
	const halfTurn = puzzle.Mirror | puzzle.Flip
	sameKind := func(a, b int32) bool { return (a == puzzle.Hole) == (b == puzzle.Hole) }
	for _, symmetry := range []puzzle.Symmetry{halfTurn, puzzle.Mirror, puzzle.Flip, puzzle.Transpose, puzzle.Transpose | halfTurn} {
		if turned := board.Turned(symmetry); turned.Width == board.Width && slices.EqualFunc(board.Steps, turned.Steps, sameKind) {
			return symmetry, nil
		}
	}
	return 0, errors.New("the givens cannot be symmetric, because the board's holes are not: make the holes match after a half turn or in a mirror")
}

// nearest returns a puzzle of the difficulty wanted or, since thinning never overshoots, the hardest that it met.
func (p *knightPlan) nearest(ctx context.Context, random *rand.Rand) (Made, error) {
	var best Made
	for range knightTries {
		made, err := p.attempt(ctx, random)
		if errors.Is(err, search.ErrOverBudget) {
			return Made{}, errMissed
		}
		if err != nil || made.Grade.Difficulty >= p.wanted {
			return made, err
		}
		if best.Puzzle == nil || made.Grade.Score > best.Grade.Score {
			best = made
		}
	}
	best.warn(words.New("warn.board-grade").Text("wanted", p.wanted.String()).Text("grade", best.Grade.Difficulty.String()))
	return best, nil
}

func (p *knightPlan) attempt(ctx context.Context, random *rand.Rand) (Made, error) {
	outcome, err := search.Find(ctx, p.blank, search.Options{Random: random})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Made{}, err
	}
	if len(outcome.Solutions) == 0 {
		return Made{}, &NoTourError{outcome.Reason.String()}
	}
	k := &puzzle.Knight{Closed: p.blank.Closed, Solution: outcome.Solutions[0]}
	k.Letters, k.Description = p.message.along(k.Solution), p.message.saying
	if k.Board, err = thin.Tour(ctx, k.Solution, random, p.thinning(k.Solution)); err != nil {
		return Made{}, err
	}
	made := Made{Puzzle: k}
	made.Grade, err = grade.Grade(ctx, k)
	return made, err
}

func (p *knightPlan) thinning(tour *puzzle.Board) thin.Options {
	options := thin.Options{Closed: p.blank.Closed, Difficulty: puzzle.Extreme, Symmetry: p.symmetry}
	if p.minimal {
		return options
	}
	options.Difficulty, options.Keep = cmp.Or(p.wanted, puzzle.Medium), p.blank.Board.Clone()
	if logic.IsFinished(options.Keep) {
		clear(options.Keep.Steps)
	}
	for _, end := range []int32{1, int32(tour.Squares())} {
		options.Keep.Steps[slices.Index(tour.Steps, end)] = end
	}
	return options
}
