package format

import (
	"fmt"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// ParseSize reads "20x15" as width x height, with x, X or × between them, or
// "20" as a square, for which oneNumber is true. A side is from 1 to [puzzle.MaxBoardSide].
func ParseSize(text string) (width, height int, oneNumber bool, err error) {
	sides := strings.SplitN(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x", 2)
	width, widthOK := wholeNumber(strings.TrimSpace(sides[0]))
	height, heightOK := wholeNumber(strings.TrimSpace(sides[len(sides)-1]))
	switch {
	case !widthOK || !heightOK:
		return 0, 0, false, fmt.Errorf("%s is not a size: write one whole number such as 20, or width x height such as 20x15", quote(text))
	case min(width, height) < 1 || max(width, height) > puzzle.MaxBoardSide:
		return 0, 0, false, fmt.Errorf("the size is %s, but each side must be from 1 to %d for a nonogram, or to %d for a knight's board",
			quote(text), puzzle.MaxNonogramSide, puzzle.MaxBoardSide)
	}
	return width, height, len(sides) == 1, nil
}

// SetSize reads a size as [ParseSize] does, or a range of single numbers such as "15-20".
func (s *Section) SetSize(text string) (err error) {
	smallest, largest, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	s.Largest = 0
	if !isRange || strings.TrimSpace(smallest) == "" {
		s.Width, s.Height, s.OneNumber, err = ParseSize(text)
		return err
	}
	from, fromOK := wholeNumber(strings.TrimSpace(smallest))
	to, toOK := wholeNumber(strings.TrimSpace(largest))
	if !fromOK || !toOK || from < 1 || to < from || to > puzzle.MaxBoardSide {
		return fmt.Errorf("%s is not a range of sizes: write two whole numbers, the smaller first, such as 15-20", quote(text))
	}
	s.Width, s.Height, s.OneNumber, s.Largest = from, from, true, to
	return nil
}
