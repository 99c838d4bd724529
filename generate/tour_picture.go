package generate

import (
	"context"
	"errors"
	"image/color"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/knight/shape"
	"github.com/puzzlepress/puzzlepress/internal/knight/theorem"
	"github.com/puzzlepress/puzzlepress/internal/knight/tour"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

const (
	// DefaultPictureBoardSide is the longer side of a [PictureBoard] when no size is given.
	DefaultPictureBoardSide = 40

	// mostAsymmetry is the share of its squares that a picture may gain to become symmetric.
	mostAsymmetry = 0.15
)

// PictureBoard is a picture as a knight's board, which need not have a tour as it stands.
type PictureBoard struct {
	puzzle.Meta
	Board *puzzle.Board // with holes for the paper
	// Colors has the picture's colour on each square in reading order, and on
	// each hole that of a square nearby. It is nil if the picture has only one.
	Colors []color.RGBA

	inks  []puzzle.Cell
	shows []uint8
}

// NewPictureBoard draws a picture as a board. Without a size in the options, its
// longer side is at most [DefaultPictureBoardSide].
func NewPictureBoard(ctx context.Context, source picture.Source, options picture.Options) (*PictureBoard, error) {
	options.Width, options.Height = sides(options.Width, options.Height, DefaultPictureBoardSide)
	inks := options.Colors
	options.Colors, options.Weight, options.Look = 0, 1, picture.LookSolid
	solid, err := source.Draw(ctx, options)
	if err != nil {
		return nil, err
	}
	p := &PictureBoard{Meta: source.Metadata(), Board: puzzle.NewBoard(solid.Grid.Size()), inks: solid.Grid.Cells, shows: solid.Cost}
	for square, cell := range solid.Grid.Cells {
		if cell == puzzle.Paper {
			p.Board.Steps[square] = puzzle.Hole
		}
	}
	if p.Board.Squares() == 0 {
		return nil, errors.New("the picture is blank")
	}
	if options.Colors = inks; inks == 0 {
		return p, nil
	}
	colored, err := source.Draw(ctx, options)
	if err == nil {
		p.paint(colored)
	}
	return p, err
}

// paint takes the colours of another drawing of the picture.
func (p *PictureBoard) paint(d *picture.Drawing) {
	width, height := p.Board.Size()
	inks := make([]puzzle.Cell, width*height)
	var painted []int
	for square := range inks {
		inks[square] = d.Grid.At(square/width*d.Grid.Height/height, square%width*d.Grid.Width/width)
		if inks[square] != puzzle.Paper {
			p.Board.Steps[square] = puzzle.Empty
		}
		if p.Board.Steps[square] != puzzle.Hole {
			painted = append(painted, square)
		}
	}
	p.inks = inks
	p.Colors = make([]color.RGBA, len(inks))
	for _, square := range painted {
		p.Colors[square] = d.Palette.Color(inks[square])
	}
	for next := 0; next < len(painted); next++ {
		square := painted[next]
		for _, to := range [...]int{square - width, square + width, square - min(square%width, 1), square + min(width-1-square%width, 1)} {
			if to >= 0 && to < len(inks) && p.Colors[to].A == 0 {
				p.Colors[to], inks[to], painted = p.Colors[square], inks[square], append(painted, to)
			}
		}
	}
	if slices.Min(inks) == slices.Max(inks) {
		p.Colors = nil
	}
}

// Changes counts the squares that a tour of the picture has added to it and removed from it.
func (p *PictureBoard) Changes(tour *puzzle.Board) (added, removed int) {
	for square, step := range p.Board.Steps {
		switch wasHole, isHole := step == puzzle.Hole, tour.Steps[square] == puzzle.Hole; {
		case wasHole && !isHole:
			added++
		case isHole && !wasHole:
			removed++
		}
	}
	return added, removed
}

// fit returns a tour of nearly the picture's squares. board is the picture's, with any ends written in.
func (p *PictureBoard) fit(ctx context.Context, board *puzzle.Board, r shape.Rotation, closed bool, random *rand.Rand) (*puzzle.Board, error) {
	s := shape.Of(board)
	switch {
	case !s.OnlyEndsGiven() || len(s.Ends()) == 2 && r != 0:
		return nil, errors.New("a tour of a picture can be given its start and its end, and a symmetric one only one of them")
	case closed && len(s.Ends()) == 2 && s.Between(s.First, s.Last) == 0:
		return nil, &NoTourError{words.New("picture.ends").String()}
	case r != 0 && !isNearlySymmetric(s, r):
		return nil, &NoTourError{words.New("picture.asymmetric").With("turn", theorem.Turn(r)).String()}
	}
	drawn := &tour.Picture{Board: board, Inks: p.inks, Shows: p.shows}
	if len(p.inks) != len(board.Steps) { // the caller has set the Board
		drawn.Inks, drawn.Shows = make([]puzzle.Cell, len(board.Steps)), nil
	}
	return tour.Fit(ctx, drawn, r, tour.Options{Closed: closed, Random: random})
}

func isNearlySymmetric(s *shape.Shape, r shape.Rotation) bool {
	if r == shape.Quarter && s.Width != s.Height {
		return false
	}
	orbits := map[int]bool{}
	for square := range s.Moves {
		if !s.IsHole(square) {
			orbits[s.Orbit(r, square)] = true
		}
	}
	return float64(len(orbits)*int(r)) <= (1+mostAsymmetry)*float64(s.Squares)
}
