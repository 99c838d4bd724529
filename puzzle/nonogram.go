package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Block is a run of cells in one ink.
type Block struct {
	Length int
	Ink    Cell // [Black] in a black-and-white puzzle
}

// Clue lists the blocks of a line, from the left or the top. Blocks of one ink
// have paper between them; blocks of different inks may touch. An empty line has none.
type Clue []Block

// MinLength returns the length of the shortest line that can hold the clue.
func (c Clue) MinLength() int {
	length := 0
	for i, block := range c {
		length += block.Length
		if i > 0 && c[i-1].Ink == block.Ink {
			length++
		}
	}
	return length
}

// Text writes the clue for a person: "3 1", "2r 1b" in colour, or "0".
func (c Clue) Text(palette Palette) string {
	if len(c) == 0 {
		return "0"
	}
	words := make([]string, len(c))
	for i, block := range c {
		words[i] = strconv.Itoa(block.Length)
		if palette.Colored() {
			words[i] += string(palette.Symbol(block.Ink))
		}
	}
	return strings.Join(words, " ")
}

// Nonogram is a picture hidden in the clues of its rows and columns.
type Nonogram struct {
	Meta
	Rows     []Clue
	Columns  []Clue
	Palette  Palette
	Givens   *Grid // cells printed in advance, [Unknown] elsewhere; may be nil
	Solution *Grid // may be nil
}

// NewNonogram derives the clues of a finished picture, and stores the picture
// itself as the solution. The clues may have other solutions too.
func NewNonogram(picture *Grid, palette Palette) *Nonogram {
	width, height := picture.Size()
	n := &Nonogram{Rows: make([]Clue, height), Columns: make([]Clue, width), Palette: palette, Solution: picture}
	// One backing array serves most clues, since generators call this in a loop.
	blocks := make([]Block, 0, min(width*height/2, 4096))
	derive := func(first, stride, length int) Clue {
		start := len(blocks)
		blocks = appendBlocks(blocks, picture.Cells, first, stride, length)
		if len(blocks) == start {
			return nil
		}
		return blocks[start:len(blocks):len(blocks)]
	}
	for row := range n.Rows {
		n.Rows[row] = derive(row*width, 1, width)
	}
	for col := range n.Columns {
		n.Columns[col] = derive(col, width, height)
	}
	return n
}

// appendBlocks appends the blocks of the line cells[first], cells[first+stride], ...
func appendBlocks(blocks []Block, cells []Cell, first, stride, length int) []Block {
	previous := Paper
	for i := range length {
		cell := cells[first+i*stride]
		switch cell {
		case Paper:
		case previous:
			blocks[len(blocks)-1].Length++
		default:
			blocks = append(blocks, Block{Length: 1, Ink: cell})
		}
		previous = cell
	}
	return blocks
}

// Kind returns [KindNonogram].
func (n *Nonogram) Kind() Kind { return KindNonogram }

// WithMetadata returns a shallow copy with other metadata.
func (n *Nonogram) WithMetadata(m Meta) Puzzle {
	copied := *n
	copied.Meta = m
	return &copied
}

// Size returns the number of columns and rows.
func (n *Nonogram) Size() (width, height int) { return len(n.Columns), len(n.Rows) }

// Answer returns the stored solution, or nil.
func (n *Nonogram) Answer() Solution {
	if n.Solution == nil {
		return nil
	}
	return n.Solution
}

// WithAnswer returns a shallow copy that stores s, or nothing if s is not a [*Grid].
func (n *Nonogram) WithAnswer(s Solution) Puzzle {
	copied := *n
	copied.Solution, _ = s.(*Grid)
	return &copied
}

// Lines writes a [*Grid] with a [Palette.Symbol] for each cell.
func (n *Nonogram) Lines(s Solution) []string {
	grid, _ := s.(*Grid)
	if grid == nil {
		return nil
	}
	lines := make([]string, grid.Height)
	symbols := make([]byte, grid.Width)
	for row := range lines {
		for col := range symbols {
			symbols[col] = n.Palette.Symbol(grid.At(row, col))
		}
		lines[row] = string(symbols)
	}
	return lines
}

// Validate says what makes the puzzle malformed, or returns nil. Clues that
// cannot be met are well formed.
func (n *Nonogram) Validate() error {
	if err := n.validateSize(); err != nil {
		return err
	}
	for _, err := range []error{
		n.Palette.validate(),
		n.validateClues("row", n.Rows),
		n.validateClues("column", n.Columns),
		n.validateGrid("grid of givens", n.Givens, true),
		n.validateGrid("solution", n.Solution, false),
	} {
		if err != nil {
			return err
		}
	}
	return nil
}

func (n *Nonogram) validateSize() error {
	if n == nil {
		return errNoPuzzle
	}
	return checkSize(len(n.Columns), len(n.Rows), MaxNonogramSide)
}

// maxBlockLength keeps every sum of blocks far from overflow. It is above the
// longest line, so that a block that is merely too long is "no solution".
const maxBlockLength = 9999

func (n *Nonogram) validateClues(name string, clues []Clue) error {
	for i, clue := range clues {
		if len(clue) > MaxNonogramSide {
			return fmt.Errorf("%s %d has %d blocks, but the limit is %d", name, i+1, len(clue), MaxNonogramSide)
		}
		for _, block := range clue {
			if block.Length < 1 || block.Length > maxBlockLength {
				return fmt.Errorf("%s %d has a block of %d, but a block must be from 1 to %d", name, i+1, block.Length, maxBlockLength)
			}
			if !n.Palette.isInk(block.Ink) {
				return fmt.Errorf("%s %d has a block in ink %d, but the inks are 1 to %d", name, i+1, block.Ink, n.Palette.InkCount())
			}
		}
	}
	return nil
}

func (n *Nonogram) validateGrid(name string, grid *Grid, mayBeUnknown bool) error {
	if grid == nil {
		return nil
	}
	if err := checkShape(name, grid, len(grid.Cells), len(n.Columns), len(n.Rows)); err != nil {
		return err
	}
	inks := n.Palette.InkCount()
	for i, cell := range grid.Cells {
		if int(cell) > inks && !(mayBeUnknown && cell == Unknown) {
			return fmt.Errorf("the %s has neither paper nor one of the inks at %v", name, squareAt(i, grid.Width))
		}
	}
	return nil
}

// Check names the first clue or given that s breaks, or returns nil if s solves the puzzle.
func (n *Nonogram) Check(s Solution) error {
	grid, _ := s.(*Grid)
	if grid == nil {
		return errors.New("the solution of a nonogram must be a grid")
	}
	if err := n.validateSize(); err != nil {
		return err
	}
	if err := n.validateGrid("solution", grid, false); err != nil {
		return err
	}
	if err := n.checkLines("row", n.Rows, grid, grid.Width, 1, grid.Width); err != nil {
		return err
	}
	if err := n.checkLines("column", n.Columns, grid, 1, grid.Width, grid.Height); err != nil {
		return err
	}
	return n.checkGivens(grid)
}

// checkLines compares each clue with its line. Lines start spacing cells apart.
func (n *Nonogram) checkLines(name string, clues []Clue, grid *Grid, spacing, stride, length int) error {
	found := make(Clue, 0, 32)
	for i, clue := range clues {
		found = appendBlocks(found[:0], grid.Cells, i*spacing, stride, length)
		if !slices.Equal(found, clue) {
			return fmt.Errorf("%s %d reads %s, but its clue is %s", name, i+1, found.Text(n.Palette), clue.Text(n.Palette))
		}
	}
	return nil
}

func (n *Nonogram) checkGivens(grid *Grid) error {
	if n.Givens == nil {
		return nil
	}
	if err := n.validateGrid("grid of givens", n.Givens, true); err != nil {
		return err
	}
	for i, given := range n.Givens.Cells {
		if given != Unknown && given != grid.Cells[i] {
			return fmt.Errorf("%v differs from the cell given there", squareAt(i, grid.Width))
		}
	}
	return nil
}

func (n *Nonogram) isPuzzle() {}
