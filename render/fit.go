package render

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
	"github.com/puzzlepress/puzzlepress/render/internal/layout"
)

// FitError reports a puzzle whose cells would be under 3 mm.
type FitError struct {
	Index         int     // of the entry, from 0 and across a book's sections; -1 from CheckFit and CheckSize
	Width, Height int     // of the puzzle
	Cell          float64 // the side that its cells would have at best, in points
	Paper         Paper
	Crowded       bool // it would fit with fewer puzzles to a page
}

func (e *FitError) Error() string {
	name := fmt.Sprintf("a puzzle of %dx%d", e.Width, e.Height)
	if e.Index >= 0 {
		name = fmt.Sprintf("puzzle %d (%dx%d)", e.Index+1, e.Width, e.Height)
	}
	if e.Crowded {
		return fmt.Sprintf("%s would have cells under 3 mm with so many to a page of %v: put fewer on a page", name, e.Paper)
	}
	return fmt.Sprintf("%s is too large for %v paper: its cells would be %s, and the least is 3 mm; use larger paper or a smaller puzzle",
		name, e.Paper, millimetres(e.Cell))
}

// asFitError fills in the details of a layout's refusal, and passes other errors on.
func asFitError(err error, items []layout.Item, paper Paper) error {
	small, ok := errors.AsType[*layout.TooSmall](err)
	if !ok {
		return err
	}
	width, height := items[small.Index].Puzzle.Size()
	return &FitError{Index: small.Index, Width: width, Height: height, Cell: small.Cell, Paper: paper, Crowded: small.Crowded}
}

// CheckFit returns a [*FitError] if a puzzle can fit no sheet or book on a paper.
// It is quick. One that only just passes may yet be crowded out by rules or a wide gutter.
func CheckFit(p puzzle.Puzzle, paper Paper) error {
	paper = cmp.Or(paper, a4)
	if err := cmp.Or(validatePuzzle(p), paper.validate()); err != nil {
		return err
	}
	if cell := layout.Roomiest(Entry{Puzzle: p}.item(0, nil, nil), paper.Width, paper.Height); cell < layout.SmallestCell {
		width, height := p.Size()
		return &FitError{Index: -1, Width: width, Height: height, Cell: cell, Paper: paper}
	}
	return nil
}

// CheckSize is [CheckFit] for puzzles not yet made. It refuses only a size at which
// none could fit: a nonogram's clues usually add about a third to each side.
func CheckSize(kind puzzle.Kind, width, height int, paper Paper) error {
	if min(width, height) < 1 || max(width, height) > puzzle.MaxBoardSide {
		return fmt.Errorf("no puzzle is %dx%d", width, height)
	}
	p := figure.Least(kind, width, height)
	if p == nil {
		return fmt.Errorf("%q is not a kind of puzzle", kind)
	}
	return CheckFit(p, paper)
}
