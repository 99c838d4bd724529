package puzzle

import (
	"fmt"
	"image/color"
)

// Cell is what one square of a nonogram holds: [Paper], an ink counted from 1, or [Unknown].
type Cell uint8

// The cells that every nonogram has.
const (
	Paper   Cell = 0
	Black   Cell = 1   // the only ink in black and white, and the first in colour
	Unknown Cell = 255 // not given, or not yet deduced
)

// Grid is a nonogram's picture, whole or in part.
type Grid struct {
	Width, Height int
	Cells         []Cell // in reading order
}

// NewGrid returns a grid with fill in every cell. A negative side counts as 0.
func NewGrid(width, height int, fill Cell) *Grid {
	width, height = max(width, 0), max(height, 0)
	g := &Grid{Width: width, Height: height, Cells: make([]Cell, width*height)}
	for i := range g.Cells {
		g.Cells[i] = fill
	}
	return g
}

// Size returns the number of columns and rows.
func (g *Grid) Size() (width, height int) { return g.Width, g.Height }

// At returns the cell at a row and column, counted from 0.
func (g *Grid) At(row, col int) Cell { return g.Cells[row*g.Width+col] }

// Set changes the cell at a row and column, counted from 0.
func (g *Grid) Set(row, col int, c Cell) { g.Cells[row*g.Width+col] = c }

// Clone returns a copy that shares nothing with g. The clone of nil is nil.
func (g *Grid) Clone() *Grid {
	if g == nil {
		return nil
	}
	return &Grid{Width: g.Width, Height: g.Height, Cells: append([]Cell(nil), g.Cells...)}
}

func (g *Grid) value(index int) int { return int(g.Cells[index]) }

// Ink is one colour of a colour nonogram.
type Ink struct {
	Letter byte // stands for the ink in clues and grids: a to z, but not x
	Color  color.RGBA
}

// Palette holds a nonogram's colours. The zero Palette is black on white.
type Palette struct {
	Inks       []Ink      // Inks[0] is Cell 1; empty for black and white
	Background color.RGBA // the zero value is white
}

// Colored reports whether the palette names its inks.
func (p Palette) Colored() bool { return len(p.Inks) > 0 }

// InkCount returns the number of inks, which is 1 in black and white.
func (p Palette) InkCount() int { return max(len(p.Inks), 1) }

// Color returns the colour of a cell. Anything but an ink has the paper's.
func (p Palette) Color(c Cell) color.RGBA {
	switch {
	case p.isInk(c) && p.Colored():
		return p.Inks[c-1].Color
	case p.isInk(c):
		return color.RGBA{A: 255}
	case p.Background == color.RGBA{}:
		return color.RGBA{R: 255, G: 255, B: 255, A: 255}
	}
	return p.Background
}

// Symbol returns the character for a cell in a puzzle file: '.' for paper,
// 'X' for black, an ink's letter, or '?'.
func (p Palette) Symbol(c Cell) byte {
	switch {
	case c == Paper:
		return '.'
	case !p.isInk(c):
		return '?'
	case p.Colored():
		return p.Inks[c-1].Letter
	}
	return 'X'
}

func (p Palette) isInk(c Cell) bool { return c != Paper && int(c) <= p.InkCount() }

func (p Palette) validate() error {
	if len(p.Inks) > MaxInks {
		return fmt.Errorf("there are %d colours, but the limit is %d", len(p.Inks), MaxInks)
	}
	var used [256]bool
	for _, ink := range p.Inks {
		if ink.Letter < 'a' || ink.Letter > 'z' || ink.Letter == 'x' {
			return fmt.Errorf("%q cannot stand for a colour: use a letter from a to z, but not x", ink.Letter)
		}
		if used[ink.Letter] {
			return fmt.Errorf("the letter %q stands for two colours", ink.Letter)
		}
		used[ink.Letter] = true
	}
	return nil
}
