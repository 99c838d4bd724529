package search

import (
	"fmt"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Obstacle says why a valid puzzle has no solution, if that shows without
// solving: a clue is too long, totals differ, or givens break a clue.
// Otherwise it returns "".
func Obstacle(p *puzzle.Nonogram) string {
	if reason := clueTooLong(p); reason != "" {
		return reason
	}
	if reason := totalsDiffer(p); reason != "" {
		return reason
	}
	return givensBreakClue(p)
}

// clueOf returns the clue of a line, numbered as in package line.
func clueOf(p *puzzle.Nonogram, index int) puzzle.Clue {
	if index < len(p.Rows) {
		return p.Rows[index]
	}
	return p.Columns[index-len(p.Rows)]
}

// nameClue gives "the clue of row 3 (2 1)".
func nameClue(p *puzzle.Nonogram, index int) string {
	const longest = 60
	text := clueOf(p, index).Text(p.Palette)
	if len(text) > longest {
		text = text[:strings.LastIndexByte(text[:longest], ' ')] + " ..."
	}
	if index < len(p.Rows) {
		return fmt.Sprintf("the clue of row %d (%s)", index+1, text)
	}
	return fmt.Sprintf("the clue of column %d (%s)", index-len(p.Rows)+1, text)
}

func clueTooLong(p *puzzle.Nonogram) string {
	width, height := p.Size()
	for index := range height + width {
		room := width
		if index >= height {
			room = height
		}
		if need := clueOf(p, index).MinLength(); need > room {
			return fmt.Sprintf("%s is too long: it needs %d cells, but the line has %d", nameClue(p, index), need, room)
		}
	}
	return ""
}

func inkTotals(clues []puzzle.Clue) (totals [puzzle.MaxInks + 1]int) {
	for _, clue := range clues {
		for _, block := range clue {
			totals[block.Ink] += block.Length
		}
	}
	return totals
}

func totalsDiffer(p *puzzle.Nonogram) string {
	rows, columns := inkTotals(p.Rows), inkTotals(p.Columns)
	var reasons []string
	for ink := range rows {
		if rows[ink] == columns[ink] {
			continue
		}
		reason := fmt.Sprintf("the row clues total %d, but the column clues total %d", rows[ink], columns[ink])
		if p.Palette.Colored() {
			reason = fmt.Sprintf("in colour %c %s", p.Palette.Symbol(puzzle.Cell(ink)), reason)
		}
		reasons = append(reasons, reason)
	}
	return strings.Join(reasons, "; ")
}

func givensBreakClue(p *puzzle.Nonogram) string {
	if p.Givens == nil {
		return ""
	}
	grid := line.New(p)
	for index := range grid.Lines() {
		if !grid.Peek(index) {
			return nameClue(p, index) + " cannot be met with the cells given in that line"
		}
	}
	return ""
}
