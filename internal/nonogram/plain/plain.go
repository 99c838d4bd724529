// Package plain is the textbook nonogram search. It is slow, and is kept as the
// obvious reference that the fast engines are tested against, so it shares no
// code with them.
//
// It visits the cells in reading order. Each row and column knows how far along
// its clue it is, and a cell takes a value only if its row and its column both
// allow it. A line has just enough paper to spend, so one that reaches its last
// cell has met its clue, and the last row and column need no rule of their own.
package plain

import (
	"context"

	"github.com/puzzlepress/puzzlepress/internal/effort"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// progress is how far a line has come along its clue.
type progress struct {
	block   int16 // the block being filled, or the next to start
	filled  int16 // cells of that block so far
	spare   int16 // paper left, beyond the gaps that the clue demands
	owesGap bool  // a block just ended, and the next has the same ink
}

// advance returns the progress after one more cell, if the clue allows that value.
func (p progress) advance(clue puzzle.Clue, value puzzle.Cell) (progress, bool) {
	switch {
	case p.owesGap:
		p.owesGap = false
		return p, value == puzzle.Paper
	case value == puzzle.Paper:
		p.spare--
		return p, p.filled == 0 && p.spare >= 0
	case int(p.block) == len(clue) || clue[p.block].Ink != value:
		return p, false
	}
	p.filled++
	if int(p.filled) == clue[p.block].Length {
		p.block, p.filled = p.block+1, 0
		p.owesGap = int(p.block) < len(clue) && clue[p.block].Ink == value
	}
	return p, true
}

// begin returns the progress of lines before their first cell, or false if a clue is too long.
func begin(clues []puzzle.Clue, length int) ([]progress, bool) {
	lines := make([]progress, len(clues))
	for i, clue := range clues {
		spare := length - clue.MinLength()
		if spare < 0 {
			return nil, false
		}
		lines[i].spare = int16(spare)
	}
	return lines, true
}

type search struct {
	ctx           context.Context
	puzzle        *puzzle.Nonogram
	limit         int
	picture       *puzzle.Grid
	rows, columns []progress
	solutions     []*puzzle.Grid
	counts        effort.Counts
}

// pollEvery is the number of guesses between looks at the context.
const pollEvery = 1 << 14

// Find returns up to limit solutions of a valid puzzle, and whether it showed
// that there are no others. When ctx ends it returns those found so far.
func Find(ctx context.Context, p *puzzle.Nonogram, limit int) (solutions []*puzzle.Grid, complete bool, counts effort.Counts) {
	width, height := p.Size()
	rows, rowsFit := begin(p.Rows, width)
	columns, columnsFit := begin(p.Columns, height)
	if !rowsFit || !columnsFit {
		return nil, true, counts
	}
	s := search{ctx: ctx, puzzle: p, limit: limit, picture: puzzle.NewGrid(width, height, puzzle.Paper), rows: rows, columns: columns}
	complete = s.fill(0, 0)
	return s.solutions, complete, s.counts
}

// fill tries every way to finish the picture from a cell on. It returns false if it was cut short.
func (s *search) fill(row, col int) bool {
	if col == s.picture.Width {
		row, col = row+1, 0
	}
	if row == s.picture.Height {
		s.solutions = append(s.solutions, s.picture.Clone())
		return len(s.solutions) < s.limit
	}
	inRow, inColumn := s.rows[row], s.columns[col]
	deadEnd := true
	for value := range puzzle.Cell(s.puzzle.Palette.InkCount() + 1) {
		nextInRow, rowAllows := inRow.advance(s.puzzle.Rows[row], value)
		nextInColumn, columnAllows := inColumn.advance(s.puzzle.Columns[col], value)
		if !rowAllows || !columnAllows || !s.givenAllows(row, col, value) {
			continue
		}
		if s.counts.Guesses%pollEvery == 0 && s.ctx.Err() != nil {
			return false
		}
		s.counts.Guesses++
		deadEnd = false
		s.picture.Set(row, col, value)
		s.rows[row], s.columns[col] = nextInRow, nextInColumn
		if !s.fill(row, col+1) {
			return false
		}
	}
	s.rows[row], s.columns[col] = inRow, inColumn
	if deadEnd {
		s.counts.Conflicts++
	}
	return true
}

func (s *search) givenAllows(row, col int, value puzzle.Cell) bool {
	if s.puzzle.Givens == nil {
		return true
	}
	given := s.puzzle.Givens.At(row, col)
	return given == puzzle.Unknown || given == value
}
