package press

import (
	"cmp"
	"context"
	"image"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/solve"
	"github.com/puzzlepress/puzzlepress/verify"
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
	// One of these shapes the board, within its size: the path of a picture, a message, or a theme of the library.
	Image, Text, Theme string
	OneNumber          bool            // the size is a picture's longer side
	Colors             int             // the most that a picture keeps, or 0 for the usual
	Crop               image.Rectangle // the part of an image to take
	Drawing            picture.Look    // which parts of a picture are squares

	Ends
	Symmetry puzzle.TourSymmetry
	Seed     *uint64 // nil for the same tour every time
	Engine   solve.Engine
	Style    render.Style
	Look     render.TourLook
}

// Tour is a finished tour, and how to draw it.
type Tour struct {
	*puzzle.Knight // with every step on its Board
	// Puzzle is what to draw with Options, once they have a Format: the given steps, with the tour as their solution.
	Puzzle  *puzzle.Knight
	Options render.Options

	// Note says how many of a picture's squares were changed. It is empty without a picture.
	Note string
}

const (
	// poorLikeness is the share of a picture's squares whose change earns a warning.
	poorLikeness = 0.15
	// numberedSquares is the most that a symmetric tour has numbers on, unless they are asked for.
	numberedSquares = 400
)

// Tour finds a tour, or the reason that there is none.
func (p Press) Tour(ctx context.Context, r TourRequest) (*Tour, error) {
	ctx, cancel := p.Limit(ctx)
	defer cancel()
	o, err := p.tourOptions(ctx, r)
	if err != nil {
		return nil, err
	}
	found, err := generate.Tour(ctx, o)
	if err != nil {
		return nil, err
	}
	t := &Tour{Knight: found, Puzzle: found, Options: r.renderOptions(o, found)}
	if o.Board != nil && o.Board.Given() > 0 {
		t.Puzzle = &puzzle.Knight{Meta: found.Meta, Closed: found.Closed, Board: o.Board, Solution: found.Board}
	}
	if o.Picture != nil {
		squares := o.Picture.Board.Squares()
		added, removed := o.Picture.Changes(found.Board)
		t.Note = words.New("picture.changed").Int("count", added+removed).Int("squares", squares).Int("added", added).Int("removed", removed).String()
		if float64(added+removed) > poorLikeness*float64(squares) {
			p.Warn(words.New("warn.thin-picture").String())
		}
	}
	return t, nil
}

// Summary says what the tour is of, what kind it is, and the Note.
func (t *Tour) Summary() string {
	kind := verify.Report{Tour: new(t.Board.Tour())}
	return strings.Trim(t.Title+": "+kind.String()+": "+t.Note, ": ")
}

func (p Press) tourOptions(ctx context.Context, r TourRequest) (o generate.TourOptions, err error) {
	o = generate.TourOptions{
		Width: cmp.Or(r.Width, generate.DefaultBoardSide), Height: cmp.Or(r.Height, generate.DefaultBoardSide),
		Closed: r.Closed, Symmetry: r.Symmetry, Seed: r.Seed, Engine: r.Engine,
	}
	if err := (format.Section{Width: r.Width, Board: r.Board, Image: r.Image, Text: r.Text, Theme: r.Theme}).Validate(); err != nil {
		return o, err
	}
	if r.Board != "" {
		shape, err := p.Board(r.BoardRequest)
		if err != nil {
			return o, err
		}
		o.Board, o.Closed = shape.Board, shape.Closed
		o.Width, o.Height = shape.Size()
	}
	if o.Picture, err = p.pictureBoard(ctx, r); err != nil {
		return o, err
	} else if o.Picture != nil {
		o.Width, o.Height = o.Picture.Board.Size()
	}
	o.Start, o.End, err = r.squares(o.Width, o.Height)
	return o, err
}

// renderOptions fills in what was left unsaid. A picture or a large symmetric tour is to be looked at, not read.
func (r TourRequest) renderOptions(o generate.TourOptions, tour *puzzle.Knight) render.Options {
	symmetric := o.Symmetry == puzzle.HalfTurn || o.Symmetry == puzzle.QuarterTurn
	if r.Style == render.StyleAuto && (o.Picture != nil || symmetric && tour.Board.Squares() > numberedSquares) {
		r.Style, r.Look.NoChequer, r.Look.NoEnds = render.StylePath, true, true
	}
	if o.Picture != nil && r.Look.Colors == nil && r.Style != render.StyleLine && !symmetric {
		r.Look.Squares = o.Picture.Colors
	}
	return render.Options{Solution: true, Style: r.Style, TourLook: &r.Look}
}
