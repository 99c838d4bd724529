package press

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Ends names a tour's first and last squares, as a1 or ROW,COL. Their meaning waits for the board's height.
type Ends struct{ Start, End string }

// squares returns nil for a flag that was not given.
func (e Ends) squares(width, height int) (start, end *puzzle.Square, err error) {
	if start, err = parseSquare("--start", e.Start, width, height); err != nil {
		return nil, nil, err
	}
	end, err = parseSquare("--end", e.End, width, height)
	return start, end, err
}

func parseSquare(flag, text string, width, height int) (*puzzle.Square, error) {
	if text == "" {
		return nil, nil
	}
	parts := regexp.MustCompile(`^\s*(?:([a-z]{1,3})|(-?\d{1,9})\s*,\s*)(-?\d{1,9})\s*$`).FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return nil, fmt.Errorf("%s: %q is not a square: write a1 (as in chess) or ROW,COL (from 1, top left)", flag, text)
	}
	row, _ := strconv.Atoi(parts[2])
	col, _ := strconv.Atoi(parts[3])
	if file, rank := parts[1], col; file != "" {
		row, col = height+1-rank, fileNumber(file)
	}
	if row < 1 || row > height || col < 1 || col > width {
		return nil, fmt.Errorf("%s: %s is off the board, which has %s and %s", flag, text, words.Count(height, "row"), words.Count(width, "column"))
	}
	return &puzzle.Square{Row: row - 1, Col: col - 1}, nil
}

// fileNumber counts a, b, ... z, aa, ab, ... from 1.
func fileNumber(letters string) int {
	number := 0
	for _, letter := range letters {
		number = 26*number + int(letter-'a') + 1
	}
	return number
}
