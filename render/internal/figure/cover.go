package figure

import (
	"image/color"
	"math"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// Appeal favours what can be named at a glance: a titled picture of a middling size
// that fills a square and is nearly symmetrical, with some detail and few specks.
func (a nonogramArtist) Appeal() float64 {
	short, long := float64(min(len(a.Rows), len(a.Columns))), float64(max(len(a.Rows), len(a.Columns)))
	blocks, specks, filled := 0.0, 0.0, 0.0
	for _, clue := range slices.Concat(a.Rows, a.Columns) {
		for _, block := range clue {
			if blocks, filled = blocks+1, filled+float64(block.Length)/2; block.Length == 1 {
				specks++
			}
		}
	}
	lopsided := float64(len(puzzle.Differences(a.Solution, a.Solution.Turned(puzzle.Mirror)))) / (short * long)
	appeal := 1.5*short/long - 0.8*math.Abs(blocks/(short+long)-1.9) - 2*specks/max(blocks, 1) - 1.5*lopsided -
		math.Abs(long-18)/25 - 2*math.Abs(filled/(short*long)-0.56)
	if a.Solution.At(0, 0) != puzzle.Paper && a.Solution.At(0, len(a.Columns)-1) != puzzle.Paper {
		appeal-- // a subject cut out of a dark ground is lost when half of that is missing
	}
	if a.Title != "" {
		appeal += 3
	}
	return appeal
}

// Appeal favours a board of about the size of a chessboard.
func (a knightArtist) Appeal() float64 {
	return 0.5 - (math.Abs(float64(a.Board.Width-8))+math.Abs(float64(a.Board.Height-8)))/10
}

// Begun leaves the bottom right of the picture to be found.
func (a nonogramArtist) Begun(paint color.RGBA) Figure {
	a.key = &inkKey{inks: a.flatInks(paint)}
	a.key.inks[puzzle.Paper].color = canvas.White
	shown := a.Solution.Clone()
	for i := range shown.Cells {
		if down, across := float64(i/shown.Width)/float64(shown.Height), float64(i%shown.Width)/float64(shown.Width); down+0.6*across > 1.1 {
			shown.Cells[i] = puzzle.Unknown
		}
	}
	f := a.figure(shown)
	f.finished = true
	return f
}

// flatInks returns the inks without their symbols, and a paint in place of black.
func (a nonogramArtist) flatInks(paint color.RGBA) []ink {
	inks := make([]ink, len(a.key.inks))
	for i, own := range a.key.inks {
		inks[i].color = own.color
	}
	if !a.Palette.Colored() {
		inks[puzzle.Black].color = paint
	}
	return inks
}

func (a nonogramArtist) Motif(paint, ground color.RGBA) (Figure, color.RGBA) {
	if a.Palette.Colored() { // whose inks are chosen to show on their own paper
		ground = a.key.inks[puzzle.Paper].color
	}
	return flat{picture{a.Solution, a.flatInks(paint)}}, ground
}

// flat is a picture with no lines and no paper.
type flat struct{ picture }

func (f flat) Draw(c canvas.Canvas, at canvas.Point, cell float64) {
	grid := framed(at, f.Width, f.Height, cell)
	// Each cell laps over its neighbours, or a viewer would show seams between them.
	for i, held := range f.Grid.Cells {
		if held != puzzle.Paper {
			c.Fill(grid.box(i/f.Width, i%f.Width).Inset(-cell*0.03), f.inks[held].color)
		}
	}
}

// Begun shows the knight two thirds of the way round.
func (a knightArtist) Begun(color.RGBA) Figure {
	t := newTour(a, Style{Numbers: true, Path: true})
	t.drawn = max(t.drawn*2/3, 1)
	return t
}

func (a knightArtist) Motif(paint, ground color.RGBA) (Figure, color.RGBA) {
	return newTour(a, Style{Path: true, Line: true, Bare: true, NoEnds: true, Colors: []color.RGBA{paint}, Background: ground}), ground
}

// Contrast returns black or white, whichever reads better on a colour.
func Contrast(ground color.RGBA) color.RGBA { return ink{color: ground}.contrast() }
