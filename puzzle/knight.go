package puzzle

import (
	"errors"
	"fmt"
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
	if k.Board.Squares() == 0 {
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
	if err := k.WithAnswer(tour).Validate(); err != nil {
		return err
	}
	path, err := k.pathOf(tour)
	if err != nil {
		return err
	}
	at := func(i int) Square { return squareAt(int(path[i]), tour.Width) }
	for i := 1; i < len(path); i++ {
		if !isKnightMove(at(i-1), at(i)) {
			return fmt.Errorf("step %d (%v) is not a knight's move from step %d (%v)", i+1, at(i), i, at(i-1))
		}
	}
	if last := len(path) - 1; k.Closed && !isKnightMove(at(last), at(0)) {
		return fmt.Errorf("the tour is not closed: step %d (%v) is not a knight's move from step 1 (%v)", last+1, at(last), at(0))
	}
	return nil
}

// pathOf returns the index of each step's square, having checked that the tour
// uses every step once and agrees with the board.
func (k *Knight) pathOf(tour *Board) ([]int32, error) {
	const unvisited = -1
	path := make([]int32, k.Board.Squares())
	for i := range path {
		path[i] = unvisited
	}
	for i, step := range tour.Steps {
		given := k.Board.Steps[i]
		switch {
		case (given == Hole) != (step == Hole):
			return nil, fmt.Errorf("%v is a hole in only one of the board and the solution", squareAt(i, tour.Width))
		case step == Hole:
			continue
		case step == Empty:
			return nil, fmt.Errorf("%v is never visited", squareAt(i, tour.Width))
		case given != Empty && given != step:
			return nil, fmt.Errorf("%v holds step %d, but %d is given there", squareAt(i, tour.Width), step, given)
		case int(step) > len(path):
			return nil, fmt.Errorf("step %d is past the last step, %d", step, len(path))
		case path[step-1] != unvisited:
			return nil, fmt.Errorf("step %d is given twice", step)
		}
		path[step-1] = int32(i)
	}
	return path, nil
}

// isKnightMove relies on 2 having no factors but 1 and 2.
func isKnightMove(a, b Square) bool {
	area := (a.Row - b.Row) * (a.Col - b.Col)
	return area == 2 || area == -2
}

func (k *Knight) isPuzzle() {}
