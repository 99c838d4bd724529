package format

import (
	"fmt"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// sink takes what the reader of a format finds.
type sink struct {
	ReadOptions
	yield   func(puzzle.Puzzle, error) bool
	guessed bool // the format was chosen by content
	emitted bool

	pending []Warning // about the next puzzle
	said    []string  // what need not be said again for each puzzle of a pack
}

// emit hands over a puzzle and its warnings, or the reason why it cannot be read, and reports whether more are wanted.
func (s *sink) emit(p puzzle.Puzzle, err error) bool {
	warnings := s.pending
	s.emitted, s.pending = true, nil
	if err == nil {
		err = p.Validate()
	}
	if err != nil {
		return s.yield(nil, inFile(s.Name, err))
	}
	const mostRemembered = 100
	for _, w := range warnings {
		if s.Warnings != nil && !slices.Contains(s.said, w.Message) {
			*s.Warnings = append(*s.Warnings, w)
			s.said = append(s.said[max(len(s.said)-mostRemembered, 0):], w.Message)
		}
	}
	if s.Transpose {
		p = transposed(p)
	}
	return s.yield(p, nil)
}

func transposed(p puzzle.Puzzle) puzzle.Puzzle {
	if k, ok := p.(*puzzle.Knight); ok {
		return k.Turned(puzzle.Transpose)
	}
	return p.(*puzzle.Nonogram).Turned(puzzle.Transpose)
}

func (s *sink) warn(line int, format string, args ...any) {
	s.pending = append(s.pending, Warning{Name: s.Name, Line: line, Message: fmt.Sprintf(format, args...)})
}

// warnOfOrder says which way round a file was read that does not show it, unless the caller has chosen.
func (s *sink) warnOfOrder(line int, format string, args ...any) {
	if !s.Transpose {
		s.warn(line, format+": if rows and columns are the other way round, use --transpose", args...)
	}
}

// warnOfMisfit is for clues of no stated size that add up but do not fit, as when a column's numbers stand one above another.
func (s *sink) warnOfMisfit(line int, n *puzzle.Nonogram) {
	if totalsAgree(n.Rows, n.Columns) && !isSound(n.Rows, n.Columns) {
		s.warn(line, "this was read as %s: if that is wrong, write one clue on each line", countLines(n, "and"))
	}
}

// countLines returns a phrase such as "3 rows and 4 columns".
func countLines(n *puzzle.Nonogram, and string) string {
	return words.Count(len(n.Rows), "row") + " " + and + " " + words.Count(len(n.Columns), "column")
}

// warnOfSaved is for the formats in which givens and a player's progress look alike. We write
// down how many givens there are, which stops being true once a player's program adds to them.
func (s *sink) warnOfSaved(line int, n *puzzle.Nonogram, statedGivens int) {
	if saved := countGivens(n); saved > 0 && saved != statedGivens {
		s.warn(line, "a verdict on this puzzle rests on %s, taken as given: if that is a player's progress, remove the saved grid to judge the clues alone",
			words.Count(saved, "saved cell"))
	}
}

func countGivens(n *puzzle.Nonogram) int {
	if n.Givens == nil {
		return 0
	}
	return len(filter(n.Givens.Cells, isKnown))
}
