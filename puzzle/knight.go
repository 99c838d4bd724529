package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Knight is a knight's tour with some of its steps given. The solver numbers
// the rest, so that each step is a knight's move from the one before.
// A finished tour is a Knight whose Board has every step.
type Knight struct {
	Meta
	Closed   bool     // the last square is a move from the first
	Board    *Board   // the holes and the given steps
	Solution *Board   // may be nil
	Letters  []string // a letter or syllable for each square in reading order, "" on a hole; may be nil
}

// Kind returns [KindKnight].
func (k *Knight) Kind() Kind { return KindKnight }

// WithMetadata returns a shallow copy with other metadata.
func (k *Knight) WithMetadata(m Meta) Puzzle {
	copied := *k
	copied.Meta = m
	return &copied
}

// Size returns the number of columns and rows.
func (k *Knight) Size() (width, height int) { return k.Board.Size() }

// Answer returns the stored solution, or nil.
func (k *Knight) Answer() Solution {
	if k.Solution == nil {
		return nil
	}
	return k.Solution
}

// WithAnswer returns a shallow copy that stores s, or nothing if s is not a [*Board].
func (k *Knight) WithAnswer(s Solution) Puzzle {
	copied := *k
	copied.Solution, _ = s.(*Board)
	return &copied
}

// Lines writes a [*Board] in aligned columns, with '.' for an empty square and 'x' for a hole.
func (k *Knight) Lines(s Solution) []string {
	board, _ := s.(*Board)
	if board == nil {
		return nil
	}
	return board.lines()
}

// Validate says what makes the puzzle malformed, or returns nil. Steps that
// cannot be met, such as one given twice, are well formed.
func (k *Knight) Validate() error {
	if k == nil || k.Board == nil {
		return errors.New("there is no board")
	}
	if err := checkSize(k.Board.Width, k.Board.Height, MaxBoardSide); err != nil {
		return err
	}
	if err := k.validateBoard("board", k.Board); err != nil {
		return err
	}
	if !slices.ContainsFunc(k.Board.Steps, func(step int32) bool { return step != Hole }) {
		return errors.New("the board has only holes")
	}
	if k.Solution != nil {
		if err := k.validateBoard("solution", k.Solution); err != nil {
			return err
		}
	}
	return k.validateLetters()
}

func (k *Knight) validateBoard(name string, board *Board) error {
	if err := checkShape(name, board, len(board.Steps), k.Board.Width, k.Board.Height); err != nil {
		return err
	}
	for i, step := range board.Steps {
		if step < Hole {
			return fmt.Errorf("the %s has step %d at %v, but steps count from 1", name, step, squareAt(i, board.Width))
		}
	}
	return nil
}

func (k *Knight) validateLetters() error {
	if k.Letters == nil {
		return nil
	}
	if len(k.Letters) != len(k.Board.Steps) {
		return fmt.Errorf("there are %d letters for %d squares", len(k.Letters), len(k.Board.Steps))
	}
	for i, letter := range k.Letters {
		square := squareAt(i, k.Board.Width)
		switch isHole := k.Board.Steps[i] == Hole; {
		case isHole && letter != "":
			return fmt.Errorf("the hole at %v has a letter", square)
		case !isHole && (letter == "" || strings.ContainsFunc(letter, unicode.IsSpace)):
			return fmt.Errorf("%v needs a letter or syllable, without spaces", square)
		}
	}
	return nil
}

// Check names the first rule that s breaks, or returns nil if s is a tour of
// the board that keeps every given step.
func (k *Knight) Check(s Solution) error {
	tour, _ := s.(*Board)
	if tour == nil {
		return errors.New("the solution of a knight puzzle must be a board")
	}
	if k == nil {
		return errNoPuzzle
	}
	if err := k.WithAnswer(nil).Validate(); err != nil {
		return err
	}
	if err := checkShape("solution", tour, len(tour.Steps), k.Board.Width, k.Board.Height); err != nil {
		return err
	}
	path, err := k.pathOf(tour)
	if err != nil {
		return err
	}
	for i := 1; i < len(path); i++ {
		if !isKnightMove(path[i-1].square(), path[i].square()) {
			return fmt.Errorf("step %d (%v) is not a knight's move from step %d (%v)", i+1, path[i].square(), i, path[i-1].square())
		}
	}
	if first, last := path[0].square(), path[len(path)-1].square(); k.Closed && !isKnightMove(last, first) {
		return fmt.Errorf("the tour is not closed: step %d (%v) is not a knight's move from step 1 (%v)", len(path), last, first)
	}
	return nil
}

// A place is a [Square] in four bytes, counted from 1 so that the zero value is nowhere.
type place struct{ row, col int16 }

func (p place) square() Square { return Square{Row: int(p.row) - 1, Col: int(p.col) - 1} }

// pathOf returns the place of each step, having checked that the tour uses
// every step once and agrees with the board.
func (k *Knight) pathOf(tour *Board) ([]place, error) {
	path := make([]place, k.Board.Squares())
	for row := range tour.Height {
		steps := tour.Steps[row*tour.Width:][:tour.Width]
		givens := k.Board.Steps[row*tour.Width:][:len(steps)]
		for col, step := range steps {
			here, given := place{int16(row + 1), int16(col + 1)}, givens[col]
			switch {
			case step > 0 && int(step) <= len(path) && (given == Empty || given == step):
				path[step-1] = here
			case step != Hole || given != Hole:
				return nil, misfit(here.square(), step, given, len(path))
			}
		}
	}
	// There are as many steps as squares, so one that is missing means one given twice.
	if slices.Contains(path, place{}) {
		steps := slices.DeleteFunc(slices.Sorted(slices.Values(tour.Steps)), func(step int32) bool { return step == Hole })
		for i := 1; ; i++ {
			if steps[i] == steps[i-1] {
				return nil, fmt.Errorf("step %d is given twice", steps[i])
			}
		}
	}
	return path, nil
}

// misfit says why a square of a tour cannot hold a step.
func misfit(at Square, step, given int32, last int) error {
	switch {
	case (given == Hole) != (step == Hole):
		return fmt.Errorf("%v is a hole in only one of the board and the solution", at)
	case step == Empty:
		return fmt.Errorf("%v is never visited", at)
	case step < Hole:
		return fmt.Errorf("the solution has step %d at %v, but steps count from 1", step, at)
	case given != Empty && given != step:
		return fmt.Errorf("%v holds step %d, but %d is given there", at, step, given)
	}
	return fmt.Errorf("step %d is past the last step, %d", step, last)
}

// isKnightMove relies on 2 having no factors but 1 and 2.
func isKnightMove(a, b Square) bool {
	area := (a.Row - b.Row) * (a.Col - b.Col)
	return area == 2 || area == -2
}

func (k *Knight) isPuzzle() {}
