package format

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

func holdsSteps(lines []line) bool {
	grid, err := gridOf(lines, &sink{})
	return err == nil && grid.hasSteps()
}

func readKnight(m *mapping, meta puzzle.Meta, solution []line) *puzzle.Knight {
	k := &puzzle.Knight{Meta: meta, Closed: m.flag("closed")}
	k.Board = readBoardLines(m, gridLines(m, "board"))
	k.Solution = readBoardLines(m, solution)
	if k.Board == nil {
		k.Board, k.Solution = k.Solution, nil
	}
	if k.Board == nil {
		m.fail(incomplete("a knight puzzle needs a board"))
		return nil
	}
	if m.firstOf("kind", "closed", "letters", "solution") == "" && !m.out.Board && k.Board.Given() == 0 && k.Board.Squares() < len(k.Board.Steps) {
		m.out.warn(m.lines["board"], "this was read as a knight's board with holes: add `kind: knight`, or for a nonogram's picture call it solution")
	}
	for row, line := range gridLines(m, "letters") {
		if m.err == nil {
			k.Letters = appendLetters(m, k.Letters, k.Board, row, line)
		}
	}
	return k
}

func readBoardLines(m *mapping, lines []line) *puzzle.Board {
	if lines == nil || m.err != nil {
		return nil
	}
	grid, err := gridOf(lines, m.out)
	if err != nil {
		m.fail(err)
		return nil
	}
	board, err := grid.board()
	m.fail(err)
	return board
}

// appendLetters reads a row of letters. Whatever stands on a hole only keeps its place.
func appendLetters(m *mapping, letters []string, board *puzzle.Board, row int, text line) []string {
	words := strings.Fields(compose(text.text))
	if len(words) == 1 && board.Width > 1 {
		words = strings.SplitN(words[0], "", board.Width+1)
	}
	if row >= board.Height || len(words) != board.Width {
		m.fail(errorAt(text.number, "the letters must fill the %dx%d board: one on each square, and x on each hole", board.Width, board.Height))
		return nil
	}
	for col, word := range words {
		if board.At(row, col) == puzzle.Hole {
			word = ""
		}
		letters = append(letters, word)
	}
	return letters
}

// tooLargeForDocument keeps us from writing a file that we would refuse to read.
func tooLargeForDocument(p puzzle.Puzzle) error {
	k, ok := p.(*puzzle.Knight)
	if !ok {
		return nil
	}
	const perRow = 16 // for the indent and the quotes
	size := len(k.Board.Steps)*(stepDigits(k.Board)+1) + k.Board.Height*perRow
	if k.Solution != nil {
		size += len(k.Board.Steps)*(stepDigits(k.Solution)+1) + k.Board.Height*perRow
	}
	for _, letter := range k.Letters {
		size += len(letter) + 2
	}
	if len(k.Board.Steps) > MaxDocumentSquares || size > MaxPuzzleBytes-1<<20 {
		return fmt.Errorf("cannot hold a board as large as %dx%d", k.Board.Width, k.Board.Height)
	}
	return nil
}

// letterRows returns the letters as a grid, with x on each hole.
func letterRows(k *puzzle.Knight) []string {
	var rows []string
	for row := range slices.Chunk(k.Letters, k.Board.Width) {
		words := slices.Clone(row)
		for i, word := range words {
			if word == "" {
				words[i] = "x"
			}
		}
		rows = append(rows, strings.Join(words, " "))
	}
	return rows
}
