package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Numbered draws a whole or partial solution with the numbers of its rows and
// columns, which steps refer to, and brackets round some squares:
//
//	     1  2  3
//	1 |  X [?] .
func Numbered(p puzzle.Puzzle, state puzzle.Solution, marked []puzzle.Square) []string {
	width, height := p.Size()
	rows, cell := make([][]string, height), len(strconv.Itoa(width))
	for row, text := range p.Lines(state) {
		if rows[row] = strings.Fields(text); p.Kind() == puzzle.KindNonogram {
			rows[row] = strings.Split(text, "")
		}
		for _, word := range rows[row] {
			cell = max(cell, len(word))
		}
	}
	margin := len(strconv.Itoa(height))
	heading := strings.Repeat(" ", margin+2)
	for col := range width {
		heading += fmt.Sprintf(" %*d", cell, col+1)
	}
	lines := []string{heading}
	for row, words := range rows {
		isMarked := func(col int) bool { return slices.Contains(marked, puzzle.Square{Row: row, Col: col}) }
		line := fmt.Appendf(nil, "%*d |", margin, row+1)
		for col := range width + 1 {
			switch before, here := isMarked(col-1), isMarked(col); {
			case here && !before:
				line = append(line, '[')
			case before && !here:
				line = append(line, ']')
			case col < width:
				line = append(line, ' ')
			}
			if col < width {
				line = fmt.Appendf(line, "%*s", cell, words[col])
			}
		}
		lines = append(lines, string(line))
	}
	return lines
}
