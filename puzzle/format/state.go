package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ReadState reads the marks that someone has made on a valid puzzle. For a
// nonogram they are a grid like its givens, with ? where there is no mark, and for
// a knight puzzle a grid like its board. Either may be a JSON array with a string for
// each row. The name is for errors, which are each an [*Error].
func ReadState(r io.Reader, name string, p puzzle.Puzzle) (state puzzle.Solution, err error) {
	switch p := p.(type) {
	case *puzzle.Nonogram:
		state, err = readMarks(rowsAsLines(decode(r)), p)
	case *puzzle.Knight:
		state, err = readSteps(rowsAsLines(decode(r)), p)
	default:
		err = errors.New("there is no puzzle")
	}
	if err != nil {
		return nil, inFile(name, err)
	}
	width, height := p.Size()
	if w, h := state.Size(); w != width || h != height {
		return nil, inFile(name, fmt.Errorf("the grid is %dx%d, but the puzzle is %dx%d: write every cell of every row", w, h, width, height))
	}
	return state, nil
}

// rowsAsLines turns a JSON array of strings into lines, and leaves any other text as it is.
func rowsAsLines(text io.Reader) io.Reader {
	head, err := io.ReadAll(io.LimitReader(text, MaxPuzzleBytes))
	var rows []string
	if err != nil || json.Unmarshal(head, &rows) != nil {
		return io.MultiReader(bytes.NewReader(head), text)
	}
	return strings.NewReader(strings.Join(rows, "\n"))
}

func readSteps(text io.Reader, k *puzzle.Knight) (*puzzle.Board, error) {
	grid, err := scanGrid(text, &sink{})
	if err != nil {
		return nil, err
	}
	if slices.Index(grid.cells, 0) != slices.Index(k.Board.Steps, 1) {
		grid.zeros = 0 // a lone 0 is the last empty square, and not the first step
	}
	return grid.board()
}

func readMarks(text io.Reader, n *puzzle.Nonogram) (*puzzle.Grid, error) {
	var inks ownInks
	for _, ink := range n.Palette.Inks {
		if _, err := inks.add(string(ink.Letter), ink.Letter, ink.Color); err != nil {
			return nil, err
		}
	}
	var rows []line
	for passage, err := range passages(text, nil) {
		if err != nil {
			return nil, err
		}
		for i, text := range strings.Split(passage.text, "\n") {
			text = strings.Trim(text, " ")
			if text != "" { // a tab may stand for a blank cell
				rows = append(rows, line{passage.firstLine + i, text})
			}
		}
	}
	if len(rows) == len(n.Rows)+1 && isCaption(rows[0].text) {
		if _, err := appendCells(nil, withoutSeparators(rows[0].text), inks.ofSymbol); err != nil {
			rows = rows[1:] // a title
		}
	}
	for i := range rows {
		rows[i].text = withoutSeparators(rows[i].text)
	}
	return inks.readRows(rows, true, func(width, firstWidth int) error {
		return fmt.Errorf("this row has %d cells, but the first has %d: write ? for each that has no mark", width, firstWidth)
	})
}

// withoutSeparators packs a spreadsheet's row, in which a blank cell has no mark.
func withoutSeparators(row string) string {
	fields := strings.Split(strings.NewReplacer(";", ",", "\t", ",").Replace(row), ",")
	for i, field := range fields {
		if fields[i] = strings.Trim(field, `" `); fields[i] == "" {
			fields[i] = "?"
		}
	}
	return strings.Join(fields, "")
}
