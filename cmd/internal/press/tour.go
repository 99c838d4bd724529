package press

import (
	"cmp"
	"context"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

// BoardRequest names a knight's board: a rectangle, or the shape in a file.
type BoardRequest struct {
	Width, Height int
	Board         string // the path of a shape
	section.Reading
}

// Board returns the board that was asked for, or one of the default size.
func (p Press) Board(r BoardRequest) (*puzzle.Knight, error) {
	if r.Board == "" {
		width, height := cmp.Or(r.Width, generate.DefaultBoardSide), cmp.Or(r.Height, generate.DefaultBoardSide)
		return &puzzle.Knight{Board: puzzle.NewBoard(width, height), Closed: r.Closed}, nil
	}
	shape, err := p.ReadBoard(r.Board, r.Reading)
	if err == nil {
		shape.Closed = shape.Closed || r.Closed
	}
	return shape, err
}

// TourRequest asks for one knight's tour.
type TourRequest struct {
	BoardRequest
	Ends
	Seed   *uint64 // nil for the same tour every time
	Engine solve.Engine
}

// Tour finds a tour, or the reason that there is none.
func (p Press) Tour(ctx context.Context, r TourRequest) (tour *puzzle.Knight, err error) {
	o := generate.TourOptions{
		Width: cmp.Or(r.Width, generate.DefaultBoardSide), Height: cmp.Or(r.Height, generate.DefaultBoardSide),
		Closed: r.Closed, Seed: r.Seed, Engine: r.Engine,
	}
	if r.Board != "" {
		shape, err := p.Board(r.BoardRequest)
		if err != nil {
			return nil, err
		}
		o.Board, o.Closed = shape.Board, shape.Closed
		o.Width, o.Height = shape.Size()
	}
	if o.Start, o.End, err = r.squares(o.Width, o.Height); err != nil {
		return nil, err
	}
	ctx, cancel := p.Limit(ctx)
	defer cancel()
	return generate.Tour(ctx, o)
}
