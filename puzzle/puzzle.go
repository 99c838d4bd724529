// Package puzzle holds what every stage shares: the two kinds of puzzle, their
// grids, their grades, and the rules that say whether a solution is right.
//
// Nothing here solves a puzzle. [Puzzle.Check] applies the rules directly and
// shares no code with the solvers, so it is an independent check on them.
//
// A puzzle is valid when it is well formed and within [MaxNonogramSide],
// [MaxInks] and [MaxBoardSide]. A valid puzzle may still have no solution.
// Methods other than Validate and Check expect a valid puzzle.
//
// Package format reads and writes puzzles, as JSON too: encoding/json alone
// does not give a puzzle file.
//
// The types are plain data. Any number of goroutines may read one value, and
// no function of this module changes a puzzle that it is given. Write struct
// literals with field names, because later releases may add fields.
package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Limits on the size of a puzzle.
const (
	MaxNonogramSide = 500  // rows or columns of a nonogram
	MaxInks         = 25   // colours beside the paper: one for each letter but x
	MaxBoardSide    = 5000 // rows or columns of a knight's board
)

// Kind names a family of puzzles.
type Kind string

// The kinds of puzzle.
const (
	KindNonogram Kind = "nonogram"
	KindKnight   Kind = "knight"
)

// Kinds lists every kind of puzzle.
func Kinds() []Kind { return []Kind{KindNonogram, KindKnight} }

// Puzzle is a [*Nonogram] or a [*Knight]. Later releases may add kinds.
type Puzzle interface {
	// Kind names the puzzle's family.
	Kind() Kind
	// Metadata returns the puzzle's title, credits and origin.
	Metadata() Meta
	// WithMetadata returns a shallow copy that has m in their place.
	WithMetadata(m Meta) Puzzle
	// Size returns the number of columns and rows.
	Size() (width, height int)
	// Validate says what makes the puzzle malformed, or returns nil.
	Validate() error
	// Answer returns the stored solution, which may be wrong, or nil.
	Answer() Solution
	// WithAnswer returns a shallow copy that stores s, or nothing if s is nil.
	WithAnswer(s Solution) Puzzle
	// Check names the first rule that s breaks, or returns nil if s solves the puzzle.
	Check(s Solution) error
	// Lines writes s, which may be unfinished, as in a puzzle file: a string for each row.
	Lines(s Solution) []string
	// Fingerprint identifies the puzzle up to turning and mirroring.
	Fingerprint() Fingerprint

	isPuzzle()
}

// Solution is a [*Grid] for a nonogram, or a [*Board] for a knight puzzle.
type Solution interface {
	// Size returns the number of columns and rows.
	Size() (width, height int)

	// value returns what the square at a reading-order index holds.
	value(index int) int
}

// Start returns a new grid or board that holds only what a valid puzzle gives, with [Unknown] or [Empty] elsewhere.
func Start(p Puzzle) Solution {
	switch p := p.(type) {
	case *Nonogram:
		return cmp.Or(p.Givens.Clone(), NewGrid(len(p.Columns), len(p.Rows), Unknown))
	case *Knight:
		return p.Board.Clone()
	}
	return nil
}

// Differences lists, in reading order, the squares on which two solutions of
// one puzzle disagree. It returns nil if either is nil, or if their sizes differ.
func Differences(a, b Solution) []Square {
	if a == nil || b == nil {
		return nil
	}
	width, height := a.Size()
	if w, h := b.Size(); w != width || h != height {
		return nil
	}
	count := 0 // first, since growing a list of millions would take twice the memory
	for i := range width * height {
		if a.value(i) != b.value(i) {
			count++
		}
	}
	squares := slices.Grow([]Square(nil), count)
	for i := range width * height {
		if a.value(i) != b.value(i) {
			squares = append(squares, squareAt(i, width))
		}
	}
	return squares
}

// Meta describes a puzzle without affecting its solution. Every field is optional.
type Meta struct {
	Title       string
	Description string // may give the picture away
	Author      string
	Copyright   string
	License     string
	Source      string
	ID          string
	Seed        *uint64    // of the batch that made the puzzle
	Index       int        // place in that batch, from 1
	Difficulty  Difficulty // as its maker stated it
	Picture     string     // the lasting id of the picture that it was made from
	Score       float64    // of its grade, as its maker stated it; 0 if not stated
	Minutes     float64    // a typical solving time, as its maker stated it; 0 if not stated
	Section     string     // in a book's kept file, names the section that it was made for
	Replaces    string     // there too, the ids of the pictures that were turned down in its place, between spaces
}

// Metadata returns m, so that the puzzles that embed it need no method of their own.
func (m Meta) Metadata() Meta { return m }

// Square is a place on a grid or a board, counted from 0 at the top left.
type Square struct{ Row, Col int }

// String counts from 1, as people do: "row 1, column 3".
func (s Square) String() string { return fmt.Sprintf("row %d, column %d", s.Row+1, s.Col+1) }

func squareAt(index, width int) Square { return Square{Row: index / width, Col: index % width} }

var errNoPuzzle = errors.New("there is no puzzle")

func checkSize(width, height, maxSide int) error {
	if width < 1 || height < 1 || width > maxSide || height > maxSide {
		return fmt.Errorf("the size is %dx%d, but each side must be from 1 to %d", width, height, maxSide)
	}
	return nil
}

// checkShape reports a grid or board of count squares that does not cover width x height.
func checkShape(name string, s Solution, count, width, height int) error {
	if w, h := s.Size(); w != width || h != height {
		return fmt.Errorf("the %s is %dx%d, but the puzzle is %dx%d", name, w, h, width, height)
	}
	if count != width*height {
		return fmt.Errorf("the %s holds %d squares, but %dx%d needs %d", name, count, width, height, width*height)
	}
	return nil
}
