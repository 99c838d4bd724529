package format

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

var errUnclosed = errors.New("a bracket is never closed: is the file cut off?")

// finish settles which rows and columns belong to the grid, and refuses one that leaves that in doubt.
func (p *gridParser) finish() (*bareGrid, error) {
	if !p.hasText {
		return nil, errEmpty
	}
	if p.depth > 0 {
		return nil, errUnclosed
	}
	captions, err := p.dropCaptions()
	if err != nil {
		return nil, err
	}
	p.dropSize()
	p.dropMarkdownRule()
	p.dropLabels()
	if len(p.rows) == 0 {
		return nil, errors.New("there is no grid: write rows of step numbers and dots, or of X and dots")
	}
	p.census = censusOf(p.cells)
	if p.blanks > 0 && p.marksEmptyCells() {
		p.dropPadding()
	}
	switch {
	case p.dashes != 0 && (slices.Contains(p.symbols, -'-') || p.crosses == len(p.cells)):
		return nil, errorAt(p.dashes, "these dashes could be a rule or a row of empty cells: write . for an empty cell")
	case p.crosses == len(p.cells) && p.hasSpace && len(p.symbols) == 1:
		return nil, errorAt(p.rows[0].line, "the grid has no empty cell, unless its spaces stand for them: write . for each empty cell")
	case len(captions) > 0 && len(marksOf(p.row(0))) == 0:
		return nil, errorAt(p.rows[0].line, "this empty row could be part of the grid, or a gap below the title: remove it, or write . in its cells")
	case p.rows[0].line == p.blankHeader:
		p.out.warn(p.blankHeader, "the table's empty heading was read as the top row: remove it if it is not one")
	}
	if err := p.measure(); err != nil {
		return nil, err
	}
	return &p.bareGrid, p.checkCaptions(captions)
}

// marksEmptyCells reports whether blanks are not needed to say that a cell is
// empty: there are dots or zeros for that, or the grid is a finished tour.
func (c census) marksEmptyCells() bool {
	return c.dots > 0 || c.zeros > 1 || c.zeros == 1 && c.larger == 0 && c.ones > 1 || c.isNumberedThroughout()
}

// marksOf returns a row without the blanks at its ends.
func marksOf(row []int32) []int32 {
	for len(row) > 0 && row[0] == blank {
		row = row[1:]
	}
	return trimEnd(row)
}

func trimEnd(row []int32) []int32 {
	for len(row) > 0 && row[len(row)-1] == blank {
		row = row[:len(row)-1]
	}
	return row
}

// dropPadding removes the empty rows and columns that a spreadsheet saves around and between
// the real ones. It does nothing if there are blanks elsewhere too.
func (g *bareGrid) dropPadding() {
	var model []int32
	for i := range g.rows {
		row := trimEnd(g.row(i))
		if len(model) == 0 {
			model = row
		} else if len(row) > 0 && !slices.EqualFunc(row, model, func(a, b int32) bool { return (a == blank) == (b == blank) }) {
			return
		}
	}
	// A few marks may also line up by chance, as when they only show the corners.
	if marks := len(g.cells) - g.blanks; marks < g.blanks/2 || marks <= 4 && marks < g.blanks {
		return
	}
	g.keep(func(row []int32, col int) bool { return row[col] != blank })
	g.blanks = 0
}

// keep removes the other cells in place, with those of the rows that have been dropped, and any row that is left with none.
func (g *bareGrid) keep(wanted func(row []int32, col int) bool) {
	cells, rows := g.cells[:0], g.rows[:0]
	var copied []int32
	for i, row := range g.rows {
		start := len(cells)
		copied = append(copied[:0], g.row(i)...)
		for col, cell := range copied {
			if wanted(copied, col) {
				cells = append(cells, cell)
			}
		}
		row.start, row.end = start, len(cells)
		if row.end > start {
			rows = append(rows, row)
		}
	}
	g.cells, g.rows = cells, rows
}

// dropRows removes g.rows[from:to].
func (g *bareGrid) dropRows(from, to int) {
	if from < to {
		g.rows = slices.Delete(g.rows, from, to)
		g.keep(func([]int32, int) bool { return true })
	}
}

func (g *bareGrid) measure() error {
	g.width, g.height = len(g.row(0)), len(g.rows)
	for _, row := range g.rows {
		if width := row.end - row.start; width != g.width {
			return locate(row.line, raggedRow(width, g.width))
		}
	}
	if g.height > puzzle.MaxBoardSide {
		return gridTooLarge()
	}
	if g.larger > 0 && g.ones > 1 && int(g.largest) >= g.ones {
		return g.checkOneBoard()
	}
	return nil
}

// checkOneBoard looks for a gap between two steps numbered 1, which is how a run of boards is printed.
func (g *bareGrid) checkOneBoard() error {
	started, gap := false, 0
	for i, row := range g.rows {
		if started && row.afterGap && gap == 0 {
			gap = row.line
		}
		hasStart := slices.Contains(g.row(i), 1)
		if hasStart && gap != 0 {
			return errorAt(gap, "a second board seems to start here: keep one board to a file, or use YAML for several")
		}
		started = started || hasStart
	}
	return nil
}

func raggedRow(width, firstWidth int) error {
	return fmt.Errorf("the grid is ragged: this row has %s, but the first has %d; write . for each empty one", words.Count(width, "cell"), firstWidth)
}
