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
	mostAsymmetry = 0.25
	// mostCramped is the share of its squares that may have two moves or fewer, before a picture is filled in.
	mostCramped = 0.17
)

// PictureBoard is a picture as a knight's board, which need not have a tour as it stands.
type PictureBoard struct {
	puzzle.Meta
	Board *puzzle.Board // with holes for the paper
	// Colors has the picture's colour on each square in reading order, and on
	// each hole that of a square nearby. It is nil if the picture has only one.
	Colors []color.RGBA
	// Warning says what was lost of the picture and what to try, or is empty.
	Warning string

	inks  []puzzle.Cell
	shows []uint8
}

// NewPictureBoard draws a picture as a board. Without a size in the options, its longer
// side is at most [DefaultPictureBoardSide]. With a Look, the squares are the ink of that
// drawing. Without, they are those of the solid one and of the one in Colors; and a
// subject that this leaves as thin outlines is filled in.
func NewPictureBoard(ctx context.Context, source picture.Source, options picture.Options) (*PictureBoard, error) {
	options.Width, options.Height = sides(options.Width, options.Height, DefaultPictureBoardSide)
	free := options.Look == "" || options.Look == picture.LookAuto
	if free {
		options.Look = picture.LookSolid // which adds no scenery
	}
	plain := options
	if plain.Colors = 0; free {
		plain.Weight = 1
	}
	d, err := source.Draw(ctx, plain)
	if err != nil {
		return nil, err
	}
	// Pixel art keeps its own grid, whose lines are too thin for a knight.
	scale := max(1, min(options.Width/d.Grid.Width, options.Height/d.Grid.Height))
	p := &PictureBoard{Meta: source.Metadata(), Board: puzzle.NewBoard(scale*d.Grid.Width, scale*d.Grid.Height), Warning: d.Warning}
	if p.inks = p.stretch(d.Grid); scale == 1 {
		p.shows = d.Cost
	}
	for square := range p.Board.Steps {
		p.Board.Steps[square] = puzzle.Hole
	}
	p.cover(p.inks)
	var palette puzzle.Palette
	if options.Colors > 1 {
		if d, err = source.Draw(ctx, options); err != nil {
			return nil, err
		}
		if p.inks, palette = p.stretch(d.Grid), d.Palette; free && len(palette.Inks) > 1 {
			p.cover(p.inks)
		}
	}
	if plain.Silhouette = true; free && p.isThin() {
		if d, err = source.Draw(ctx, plain); err != nil {
			return nil, err
		}
		if slices.Contains(d.Grid.Cells, puzzle.Paper) { // a whole rectangle is a page, not a subject
			p.cover(p.stretch(d.Grid))
		}
	}
	if p.Board.Squares() == 0 {
		return nil, errors.New("the picture is blank")
	}
	if len(palette.Inks) > 1 {
		p.paint(palette)
	}
	return p, nil
}

// stretch returns the cell of a drawing of the picture, whatever its size, for each square.
func (p *PictureBoard) stretch(grid *puzzle.Grid) []puzzle.Cell {
	width, height := p.Board.Size()
	cells := make([]puzzle.Cell, width*height)
	for square := range cells {
		cells[square] = grid.At((2*(square/width)+1)*grid.Height/(2*height), (2*(square%width)+1)*grid.Width/(2*width))
	}
	return cells
}

// cover makes a square of each cell that has ink.
func (p *PictureBoard) cover(cells []puzzle.Cell) {
	for square, cell := range cells {
		if cell != puzzle.Paper {
			p.Board.Steps[square] = puzzle.Empty
		}
	}
}

// isThin reports whether many squares leave a knight no choice of moves.
func (p *PictureBoard) isThin() bool {
	s, cramped := shape.Of(p.Board), 0
	for square, moves := range s.Moves {
		if !s.IsHole(square) && moves.Len() <= 2 {
			cramped++
		}
	}
	return float64(cramped) > mostCramped*float64(s.Squares)
}

// paint gives the squares their colours, and spreads those over the holes.
func (p *PictureBoard) paint(palette puzzle.Palette) {
	p.Colors = make([]color.RGBA, len(p.inks))
	var painted []int
	for square, ink := range p.inks {
		if p.Board.Steps[square] != puzzle.Hole {
			p.Colors[square], painted = palette.Color(ink), append(painted, square)
		}
	}
	for next, width := 0, p.Board.Width; next < len(painted); next++ {
		square := painted[next]
		for _, to := range [...]int{square - width, square + width, square - min(square%width, 1), square + min(width-1-square%width, 1)} {
			if to >= 0 && to < len(p.inks) && p.Colors[to].A == 0 {
				p.Colors[to], p.inks[to], painted = p.Colors[square], p.inks[square], append(painted, to)
			}
		}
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
	case !s.OnlyEndsGiven() || r != 0 && (len(s.Ends()) == 2 || s.Centre() != shape.Anywhere && s.IsEnd(s.Centre())):
		return nil, errors.New("a tour of a picture can be given its start and its end, and a symmetric one only one of them, off the centre")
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
