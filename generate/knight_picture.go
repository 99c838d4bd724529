package generate

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

const (
	// knightPictureSide is the most room that a shaped puzzle takes when no size is given.
	knightPictureSide = 16
	// knightPictureChanges is the share of its squares that a picture may have changed, if another could take its place.
	knightPictureChanges = 0.1
)

// planPictures checks the options of shaped puzzles, and puts the pictures in order.
func (o KnightOptions) planPictures(plan *knightPlan) error {
	switch {
	case slices.Contains(o.Pictures, nil):
		return errors.New("one of the pictures is nil")
	case o.Board != nil || o.Message != "" || o.Symmetric:
		return errors.New("a picture decides the squares of its board, so it does not go with a board, a message or symmetric givens")
	}
	plan.blank, plan.pictures = &puzzle.Knight{Closed: o.Closed}, slices.Clone(o.Pictures)
	if o.Shuffle {
		rng.New(o.Seed).Shuffle(len(plan.pictures), func(i, j int) { plan.pictures[i], plan.pictures[j] = plan.pictures[j], plan.pictures[i] })
	}
	width, height := sides(o.Width, o.Height, knightPictureSide)
	return validateSize(width, height, puzzle.MaxNonogramSide)
}

// fromPicture makes one attempt at a shaped puzzle. Shuffled pictures that fit badly
// give way to others, which no other puzzle of the batch takes while there are enough.
func (o KnightOptions) fromPicture(ctx context.Context, plan knightPlan, index, attempt int, random *rand.Rand) (Made, error) {
	mayPass := o.Shuffle && index+(attempt+1)*max(o.Count, 1) < len(plan.pictures)
	if o.Shuffle && index+attempt*max(o.Count, 1) < len(plan.pictures) {
		index += attempt * max(o.Count, 1)
	}
	source := plan.pictures[index%len(plan.pictures)]
	drawn, fitted, err := o.fitPicture(ctx, source, random)
	if err != nil && mayPass && ctx.Err() == nil {
		return Made{}, errMissed
	} else if err != nil {
		return Made{}, &PictureError{Picture: source, Err: err}
	}
	if added, removed := drawn.Changes(fitted); mayPass && float64(added+removed) > knightPictureChanges*float64(drawn.Board.Squares()) {
		return Made{}, errMissed
	}
	plan.blank = &puzzle.Knight{Closed: o.Closed, Board: withoutSteps(fitted.Cropped())}
	made, err := plan.nearest(ctx, random)
	if err != nil {
		return Made{}, err
	}
	made.Puzzle, made.Picture = made.Puzzle.WithMetadata(drawn.Meta), source
	for square, step := range drawn.Board.Steps {
		if from, to := cellOf(step), cellOf(fitted.Steps[square]); from != to {
			made.Changes = append(made.Changes, Change{Square: puzzle.Square{Row: square / fitted.Width, Col: square % fitted.Width}, From: from, To: to})
		}
	}
	return made, nil
}

// cellOf returns paper for a hole, and the first ink for a square.
func cellOf(step int32) puzzle.Cell {
	if step == puzzle.Hole {
		return puzzle.Paper
	}
	return puzzle.Paper + 1
}

// fitPicture draws a picture as large as the size and [MaxKnightSquares] allow, and finds it a tour.
func (o KnightOptions) fitPicture(ctx context.Context, source picture.Source, random *rand.Rand) (*PictureBoard, *puzzle.Board, error) {
	width, height := sides(o.Width, o.Height, knightPictureSide)
	for {
		drawn, err := NewPictureBoard(ctx, source, picture.Options{Width: width, Height: height})
		if err != nil {
			return nil, nil, err
		}
		if drawn.Board.Squares() <= MaxKnightSquares {
			fitted, err := drawn.fit(ctx, drawn.Board, 0, o.Closed, random)
			if err != nil || fitted.Squares() <= MaxKnightSquares {
				return drawn, fitted, err
			}
		}
		side := min(max(width, height), max(drawn.Board.Size()))
		side -= 1 + side/20
		width, height = min(width, side), min(height, side)
	}
}

// withoutSteps returns an empty board with the same holes.
func withoutSteps(board *puzzle.Board) *puzzle.Board {
	empty := board.Clone()
	for square, step := range empty.Steps {
		empty.Steps[square] = min(step, puzzle.Empty)
	}
	return empty
}
