package generate

import (
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Made is a finished puzzle, and how it came about.
type Made struct {
	// Puzzle holds its solution and its difficulty and, in a batch, its seed and index.
	Puzzle puzzle.Puzzle
	Grade  puzzle.Grade
	// Picture is what a nonogram was drawn from, or nil.
	Picture picture.Source
	// Original is a nonogram's picture before repair. It is nil for random shapes.
	Original *puzzle.Grid
	// Changes lists, in reading order, what repair did to Original.
	Changes []Change
	// Warning says how the puzzle falls short of what was asked, or is empty.
	Warning string
}

// Change is one cell that repair has redrawn, or has printed in advance.
type Change struct {
	Square   puzzle.Square
	From, To puzzle.Cell // equal if Given
	Given    bool        // the cell is as it was, and is now a given
}

// warn adds to the warning.
func (m *Made) warn(warning words.Message) {
	if m.Warning != "" {
		warning = words.Join("warn.also", words.Verbatim(m.Warning), warning)
	}
	m.Warning = warning.String()
}
