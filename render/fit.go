package render

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
	"github.com/puzzlepress/puzzlepress/render/internal/layout"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// FitError reports a puzzle whose cells would be under 3 mm, or too small for large print.
type FitError struct {
	Index         int     // of the entry, from 0 and across a book's sections; -1 from CheckFit and CheckSize
	Width, Height int     // of the puzzle
	Cell          float64 // the side that its cells would have at best, in points
	Paper         Paper
	Crowded       bool    // it would fit with fewer puzzles to a page
	needed        float64 // the least side of a cell, in points
}

func (e *FitError) Error() string {
	name := fmt.Sprintf("a puzzle of %dx%d", e.Width, e.Height)
	if e.Index >= 0 {
		name = fmt.Sprintf("puzzle %d (%dx%d)", e.Index+1, e.Width, e.Height)
	}
	switch large := e.needed > layout.SmallestCell; {
	case large && e.Crowded:
		return fmt.Sprintf("%s will not fit in large print with so many to a page of %v: put fewer on a page", name, e.Paper)
	case large:
		return fmt.Sprintf("%s will not fit in large print on %v paper: its cells would be %s, and numbers of %d pt need %s; use larger paper or a smaller size",
			name, e.Paper, millimetres(e.Cell), largePrintSize, millimetres(e.needed+0.1*canvas.MM))
	case e.Crowded:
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
	return &FitError{Index: small.Index, Width: width, Height: height, Cell: small.Cell, Paper: paper, Crowded: small.Crowded, needed: small.Needed}
}

// CheckFit returns a [*FitError] if a puzzle can fit no sheet or book on a paper.
// It is quick. One that only just passes may yet be crowded out by rules or a wide gutter.
func CheckFit(p puzzle.Puzzle, paper Paper) error {
	paper = cmp.Or(paper, a4)
	if err := cmp.Or(validatePuzzle(p), paper.validate()); err != nil {
		return err
	}
	if cell := layout.Roomiest(Entry{Puzzle: p}.item(0, typeface.Family{}, nil), paper.Width, paper.Height); cell < layout.SmallestCell {
		width, height := p.Size()
		return &FitError{Index: -1, Width: width, Height: height, Cell: cell, Paper: paper, needed: layout.SmallestCell}
	}
	return nil
}

// CheckFit is the function [CheckFit] for this book's paper and print, which is to
// hold so many puzzles. In large print, a puzzle that passes fits a page of its own.
func (b Book) CheckFit(p puzzle.Puzzle, puzzles int) error {
	if !b.LargePrint {
		return CheckFit(p, b.paper())
	}
	if err := cmp.Or(validatePuzzle(p), b.paper().validate()); err != nil {
		return err
	}
	book := b.blank()
	item, mostPages := Entry{Puzzle: p}.item(0, book.Family, b.Language), puzzles*3/2+30
	err := asFitError(book.Misfit(item, mostPages), []layout.Item{item}, b.paper())
	if misfit, ok := errors.AsType[*FitError](err); ok {
		misfit.Index = -1
	}
	return err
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
