package search

import (
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/nonogram/line"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Obstacle says why a valid puzzle has no solution, if that shows without
// solving: a clue is too long, totals differ, or givens break a clue.
// Otherwise it says nothing.
func Obstacle(p *puzzle.Nonogram) words.Message {
	if reason := clueTooLong(p); !reason.IsZero() {
		return reason
	}
	if reason := totalsDiffer(p); !reason.IsZero() {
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
func nameClue(p *puzzle.Nonogram, index int) words.Message {
	const longest = 60
	text := clueOf(p, index).Text(p.Palette)
	if len(text) > longest {
		text = text[:strings.LastIndexByte(text[:longest], ' ')] + " ..."
	}
	name := puzzle.Line{Index: index}
	if index >= len(p.Rows) {
		name = puzzle.Line{Column: true, Index: index - len(p.Rows)}
	}
	return words.New("no-picture.clue").With("line", words.Line(name)).Text("clue", text)
}

func clueTooLong(p *puzzle.Nonogram) words.Message {
	width, height := p.Size()
	for index := range height + width {
		room := width
		if index >= height {
			room = height
		}
		if need := clueOf(p, index).MinLength(); need > room {
			return words.New("no-picture.too-long").With("clue", nameClue(p, index)).Int("need", need).Int("room", room)
		}
	}
	return words.Message{}
}

func inkTotals(clues []puzzle.Clue) (totals [puzzle.MaxInks + 1]int) {
	for _, clue := range clues {
		for _, block := range clue {
			totals[block.Ink] += block.Length
		}
	}
	return totals
}

func totalsDiffer(p *puzzle.Nonogram) words.Message {
	rows, columns := inkTotals(p.Rows), inkTotals(p.Columns)
	var reasons []words.Message
	for ink := range rows {
		if rows[ink] == columns[ink] {
			continue
		}
		reason := words.New("no-picture.totals").Int("rows", rows[ink]).Int("columns", columns[ink])
		if p.Palette.Colored() {
			reason = words.New("no-picture.in-colour").With("reason", reason).Text("letter", string(p.Palette.Symbol(puzzle.Cell(ink))))
		}
		reasons = append(reasons, reason)
	}
	return words.Join("no-picture.both", reasons...)
}

func givensBreakClue(p *puzzle.Nonogram) words.Message {
	if p.Givens == nil {
		return words.Message{}
	}
	grid := line.New(p)
	for index := range grid.Lines() {
		if !grid.Peek(index) {
			return words.New("no-picture.givens").With("clue", nameClue(p, index))
		}
	}
	return words.Message{}
}
