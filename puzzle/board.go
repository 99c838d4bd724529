package puzzle

import "strconv"

// What a square of a [Board] holds when it has no step number.
const (
	Empty = 0
	Hole  = -1 // the knight may jump over it, but not land on it
)

// Board is a knight's board with some, all or none of the steps written in.
type Board struct {
	Width, Height int
	Steps         []int32 // in reading order: a step counted from 1, [Empty] or [Hole]
}

// NewBoard returns an empty rectangle. A negative side counts as 0.
func NewBoard(width, height int) *Board {
	width, height = max(width, 0), max(height, 0)
	return &Board{Width: width, Height: height, Steps: make([]int32, width*height)}
}

// Size returns the number of columns and rows.
func (b *Board) Size() (width, height int) { return b.Width, b.Height }

// At returns the step at a row and column counted from 0, or [Empty] or [Hole].
func (b *Board) At(row, col int) int { return int(b.Steps[row*b.Width+col]) }

// Set puts a step, [Empty] or [Hole] at a row and column counted from 0.
func (b *Board) Set(row, col, step int) { b.Steps[row*b.Width+col] = int32(step) }

// Squares returns the number of squares that are not holes: the length of a tour.
func (b *Board) Squares() int { return len(b.Steps) - b.count(Hole) }

// Given returns the number of squares that hold a step.
func (b *Board) Given() int { return b.Squares() - b.count(Empty) }

func (b *Board) count(value int32) int {
	count := 0
	for _, step := range b.Steps {
		if step == value {
			count++
		}
	}
	return count
}

// Clone returns a copy that shares nothing with b. The clone of nil is nil.
func (b *Board) Clone() *Board {
	if b == nil {
		return nil
	}
	return &Board{Width: b.Width, Height: b.Height, Steps: append([]int32(nil), b.Steps...)}
}

func (b *Board) value(index int) int { return int(b.Steps[index]) }

// lines writes the board in aligned columns, with '.' for an empty square and 'x' for a hole.
func (b *Board) lines() []string {
	digits := len(strconv.Itoa(b.Squares()))
	lines := make([]string, b.Height)
	var line, word []byte
	for row := range lines {
		line = line[:0]
		for col := range b.Width {
			word = appendStep(word[:0], b.At(row, col))
			if col > 0 {
				line = append(line, ' ')
			}
			for range digits - len(word) {
				line = append(line, ' ')
			}
			line = append(line, word...)
		}
		lines[row] = string(line)
	}
	return lines
}

func appendStep(text []byte, step int) []byte {
	switch step {
	case Empty:
		return append(text, '.')
	case Hole:
		return append(text, 'x')
	}
	return strconv.AppendInt(text, int64(step), 10)
}
