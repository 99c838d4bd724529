package puzzle

import (
	"fmt"
	"strings"
)

// Logic is the weakest reasoning that solves a puzzle.
type Logic string

// The kinds of reasoning, weakest first.
const (
	// Direct is one row or column at a time, or a knight's forced steps, squares and links.
	Direct Logic = "direct"
	// Lookahead assumes one cell or placement, and rules it out if direct logic meets a contradiction.
	Lookahead Logic = "lookahead"
	// Search is anything deeper.
	Search Logic = "search"
)

// Difficulty is a grade as it is printed. Harder ones compare greater.
type Difficulty int

// The difficulties. Easy, Medium and Hard need [Direct] logic, Expert needs
// [Lookahead], and Extreme needs [Search].
const (
	Ungraded Difficulty = iota // not known or, in options, not asked for
	Easy
	Medium
	Hard
	Expert
	Extreme
)

var difficultyNames = [...]string{"", "easy", "medium", "hard", "expert", "extreme"}

// String returns the name in lower case, or "" for [Ungraded].
func (d Difficulty) String() string {
	if d < Ungraded || d > Extreme {
		return fmt.Sprintf("difficulty(%d)", int(d))
	}
	return difficultyNames[d]
}

// MarshalText returns the name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a name in any letter case.
func (d *Difficulty) UnmarshalText(text []byte) error {
	for i, name := range difficultyNames {
		if strings.EqualFold(name, string(text)) {
			*d = Difficulty(i)
			return nil
		}
	}
	return fmt.Errorf("%q is not a difficulty: use easy, medium, hard, expert or extreme", text)
}

// Grade says how hard a puzzle with one solution is. The zero Grade is no grade.
type Grade struct {
	Logic      Logic
	Difficulty Difficulty
	// Score orders puzzles of one kind and logic. Its scale, and the thresholds
	// between difficulties, may be refined between releases.
	Score float64
	// Minutes is how long a nonogram typically takes a person on a screen. It is 0 for a knight puzzle.
	Minutes float64
}

// Step is one deduction on the way to a solution.
type Step struct {
	Logic  Logic
	Text   string      // a sentence for a person; its wording may change between releases
	Focus  []Square    // where to look: a line, or the squares that the reason names
	Placed []Placement // what to write down; empty if the step only rules something out

	Rule  string // the kind of deduction, such as "overlap"; a name is kept in later releases
	Line  *Line  // the row or column that is reasoned about, if there is one
	Block *Reach // the one block of that line that is reasoned about, if there is one
	// Chain holds the parts of a longer argument, in order: what follows from a lookahead's
	// assumption, or why each rival of a knight's number fails. What they place is not to be written down.
	Chain []Step
	// Message is Text as data, which render words in any language. It may be nil.
	Message fmt.Stringer `json:"-"`
}

// Line is a row or a column of a nonogram.
type Line struct {
	Column bool
	Index  int // from 0
}

// Reach is a block of a line's clue, and the cells within which it lies. All count from 0.
type Reach struct {
	Index       int // of the block in its clue
	First, Last int // cells along the line
}

// Placement is something written on a square.
type Placement struct {
	Square Square
	Cell   Cell // in a nonogram
	Number int  // in a knight puzzle
}
