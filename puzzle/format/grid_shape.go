package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
)

// finish settles which rows and columns belong to the grid, and refuses one that leaves that in doubt.
func (p *gridParser) finish() (*bareGrid, error) {
	if !p.hasText {
		return nil, errEmpty
	}
	if p.depth > 0 {
		return nil, errors.New("a bracket is never closed: is the file cut off?")
	}
	if p.dashes != 0 && p.hasDash {
		return nil, errorAt(p.dashes, "these dashes could be a rule or a row of empty cells: write . for an empty cell")
	}
	p.dropLabels()
	if len(p.rows) == 0 {
		return nil, errorAt(p.caption.number, "there is no grid: write rows of step numbers and dots, or of X and dots")
	}
	p.tally()
	if p.crosses == len(p.cells) && p.hasSpace {
		return nil, errorAt(p.rows[0].line, "the grid has no empty cell, unless its spaces stand for them: write . for each empty cell")
	}
	if p.blanks > 0 && p.marksEmptyCells() {
		p.dropPadding()
	}
	if p.caption.number != 0 && !slices.ContainsFunc(p.row(0), func(cell int32) bool { return cell != blank }) {
		return nil, errorAt(p.rows[0].line, "this empty row could be part of the grid, or a gap below the title: remove it, or write . in its cells")
	}
	return &p.bareGrid, p.measure()
}

// dropLabels removes the labels of rows and columns, as a chess diagram or a data frame has them.
func (p *gridParser) dropLabels() {
	if len(p.rows) == 0 {
		return
	}
	if p.hasNumberedEdges() {
		p.rows = p.rows[1:]
	} else if labels := columnLabels(p.caption.text); labels < 2 || labels != len(p.row(0))-1 {
		return
	}
	p.keep(func(col int, _ int32) bool { return col > 0 })
}

// hasNumberedEdges reports whether the top row and the left column count up from an empty corner, as no knight could.
func (p *gridParser) hasNumberedEdges() bool {
	top := p.row(0)
	if len(top) < 3 || len(p.rows) < 3 || top[0] != blank || top[1] != 0 && top[1] != 1 {
		return false
	}
	for i := 1; i < max(len(top), len(p.rows)); i++ {
		label := top[1] + int32(i-1)
		if i < len(top) && top[i] != label || i < len(p.rows) && p.row(i)[0] != label {
			return false
		}
	}
	return true
}

// columnLabels counts the letters of a caption that is a, b, c, ..., and returns 0 for any other.
// A grid that is one wider than that has a label at the start of each row too.
func columnLabels(caption string) int {
	labels := 0
	for word, rest := cutWord(caption); word != ""; word, rest = cutWord(rest) {
		if !strings.EqualFold(unquote(word), string(rune('a'+labels))) {
			return 0
		}
		labels++
	}
	return labels
}

func (g *bareGrid) tally() {
	for _, cell := range g.cells {
		switch cell {
		case dot:
			g.dots++
		case cross:
			g.crosses++
		case blank:
			g.blanks++
		case 0:
			g.zeros++
		case 1:
			g.ones++
		default:
			g.larger++
		}
		g.largest = max(g.largest, cell)
	}
}

// marksEmptyCells reports whether blanks are not needed to say that a cell is
// empty: there are dots or zeros for that, or the grid is a finished tour.
func (g *bareGrid) marksEmptyCells() bool {
	const shortestTour = 8 // round the edge of 3x3
	steps := g.ones + g.larger
	return g.dots > 0 || g.zeros > 1 || g.zeros == 1 && g.larger == 0 && g.ones > 1 || steps >= shortestTour && steps == int(g.largest)
}

// dropPadding removes the empty rows and columns that a spreadsheet saves around and between
// the real ones. It does nothing if there are blanks elsewhere too.
func (g *bareGrid) dropPadding() {
	var model []int32
	for i := range g.rows {
		row := g.row(i)
		for len(row) > 0 && row[len(row)-1] == blank {
			row = row[:len(row)-1]
		}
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
	g.keep(func(_ int, cell int32) bool { return cell != blank })
	g.blanks = 0
}

// keep removes the other cells in place, and any row that is left with none.
func (g *bareGrid) keep(wanted func(col int, cell int32) bool) {
	cells, rows := g.cells[:0], g.rows[:0]
	for i, row := range g.rows {
		start := len(cells)
		for col, cell := range g.row(i) {
			if wanted(col, cell) {
				cells = append(cells, cell)
			}
		}
		if row.start, row.end = start, len(cells); row.end > start {
			rows = append(rows, row)
		}
	}
	g.cells, g.rows = cells, rows
}

func (g *bareGrid) measure() error {
	g.width, g.height = len(g.row(0)), len(g.rows)
	for _, row := range g.rows {
		if width := row.end - row.start; width != g.width {
			return locate(row.line, raggedRow(width, g.width))
		}
	}
	if g.larger > 0 && g.ones > 1 {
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
