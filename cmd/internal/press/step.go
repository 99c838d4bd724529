package press

import (
	"encoding/json"
	"strconv"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render"
)

// Place is a square as JSON has it, counted from 1.
type Place struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

func placeOf(s puzzle.Square) Place { return Place{s.Row + 1, s.Col + 1} }

func placesOf(squares []puzzle.Square) (places []Place) {
	for _, s := range squares {
		places = append(places, placeOf(s))
	}
	return places
}

// Cell is what a step writes on a square.
type Cell struct {
	Place
	Value json.RawMessage `json:"value"` // a nonogram's symbol as a string, or a knight's number
}

// Step is one line of solve --steps --json. Scripts depend on its keys.
type Step struct {
	File  string `json:"file,omitempty"` // these two only where the input has several puzzles
	Index int    `json:"index,omitempty"`

	Rule  string       `json:"rule"`
	Logic puzzle.Logic `json:"logic"`
	Text  string       `json:"text"`
	Cells []Cell       `json:"cells"`

	Line  *Line   `json:"line,omitempty"`
	Block *Block  `json:"block,omitempty"`
	Focus []Place `json:"focus,omitempty"` // left out where it is the whole line
	// Chain is [puzzle.Step.Chain], and Groundwork is [solve.Advice.Groundwork].
	Chain      []Step `json:"chain,omitempty"`
	Groundwork []Step `json:"groundwork,omitempty"`
}

// Line is the row or the column to highlight, with its clue.
type Line struct {
	Row    int    `json:"row,omitempty"`
	Column int    `json:"column,omitempty"`
	Clue   string `json:"clue"`
}

// Block is the number of that clue to highlight, and the cells of the line within which its block lies. All count from 1.
type Block struct {
	Index int `json:"index"`
	First int `json:"first"`
	Last  int `json:"last"`
}

// NewSteps words the steps of a puzzle in a language.
func NewSteps(subject puzzle.Puzzle, steps []puzzle.Step, language *render.Language) (worded []Step) {
	n, isNonogram := subject.(*puzzle.Nonogram)
	for _, step := range steps {
		s := Step{Rule: step.Rule, Logic: step.Logic, Text: language.Sentence(step), Cells: []Cell{}, Chain: NewSteps(subject, step.Chain, language)}
		for _, placed := range step.Placed {
			value := strconv.Itoa(placed.Number)
			if isNonogram {
				value = strconv.Quote(string(rune(n.Palette.Symbol(placed.Cell))))
			}
			s.Cells = append(s.Cells, Cell{placeOf(placed.Square), json.RawMessage(value)})
		}
		if step.Line == nil || step.Logic != puzzle.Direct {
			s.Focus = placesOf(step.Focus)
		}
		if l := step.Line; l != nil && l.Column {
			s.Line = &Line{Column: l.Index + 1, Clue: n.Columns[l.Index].Text(n.Palette)}
		} else if l != nil {
			s.Line = &Line{Row: l.Index + 1, Clue: n.Rows[l.Index].Text(n.Palette)}
		}
		if b := step.Block; b != nil {
			s.Block = &Block{b.Index + 1, b.First + 1, b.Last + 1}
		}
		worded = append(worded, s)
	}
	return worded
}
