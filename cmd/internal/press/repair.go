package press

import (
	"context"
	"errors"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/solve"
)

var errNotADrawing = errors.New("only a nonogram can be repaired; for a knight's board, use generate knight --board")

// Repair makes a drawing fair, and warns if that costs it much likeness.
func (p Press) Repair(ctx context.Context, subject puzzle.Puzzle, options generate.RepairOptions) (generate.Made, error) {
	drawing, isNonogram := subject.(*puzzle.Nonogram)
	if !isNonogram {
		return generate.Made{}, errNotADrawing
	}
	ctx, cancel := p.Limit(ctx)
	defer cancel()
	made, err := generate.Repair(ctx, drawing, options)
	if made.Warning != "" {
		p.Warn(made.Warning)
	}
	return made, err
}

// ReadLock returns the locked cells of a drawing from a file, or nil if path is empty.
func (p Press) ReadLock(path string, subject puzzle.Puzzle) (*puzzle.Grid, error) {
	drawing, isNonogram := subject.(*puzzle.Nonogram)
	if !isNonogram {
		return nil, errNotADrawing
	}
	// A lock is in black and white, whatever the drawing's colours.
	state, err := p.ReadState(path, &puzzle.Nonogram{Rows: drawing.Rows, Columns: drawing.Columns})
	lock, _ := state.(*puzzle.Grid)
	return lock, err
}

// Suggestion is one line of repair --suggest --json. Scripts depend on its keys.
type Suggestion struct {
	Place
	To   string `json:"to"`
	Open int    `json:"open"`

	Text string `json:"-"` // all of it, for a person
}

// Suggestions are the best single edits to a drawing. There are none if it is fair.
type Suggestions struct {
	Edits []Suggestion
	// Advice is set if the first edit alone leaves no fewer squares open.
	Advice string
	// Drawing and Picture are for [render.Explain].
	Drawing *puzzle.Nonogram
	Picture render.Explanation
}

// mostPins is as many suggestions as a picture shows.
const mostPins = 30

// Suggest returns up to count single edits that lead a drawing towards a fair puzzle, best first.
func (p Press) Suggest(ctx context.Context, subject puzzle.Puzzle, count int, options generate.RepairOptions) (Suggestions, error) {
	drawing, isNonogram := subject.(*puzzle.Nonogram)
	if !isNonogram {
		return Suggestions{}, errNotADrawing
	}
	ctx, cancel := p.Limit(ctx)
	defer cancel()
	found, err := generate.Suggest(ctx, drawing, count, options)
	if err != nil {
		return Suggestions{}, err
	}
	if found.Warning != "" {
		p.Warn(found.Warning)
	}
	result := Suggestions{Drawing: found.Puzzle, Picture: render.Explanation{Solutions: []puzzle.Solution{found.Puzzle.Solution}}}
	for _, e := range found.Edits {
		text := words.New("suggest.edit").With("square", words.Square(e.Square)).With("value", valueName(e.To, drawing.Palette)).Int("open", e.Open).String()
		result.Edits = append(result.Edits, Suggestion{placeOf(e.Square), string(rune(drawing.Palette.Symbol(e.To))), e.Open, text})
		if len(result.Picture.Pins) < mostPins {
			result.Picture.Pins = append(result.Picture.Pins, render.Pin{Square: e.Square, Text: text})
		}
	}
	result.Picture.Caption = words.English.Word("suggest.caption")
	if result.Edits == nil {
		result.Picture.Caption = words.English.Word("suggest.none")
	} else if reached, err := solve.Directly(ctx, found.Puzzle); err == nil && found.Edits[0].Open >= openIn(reached.(*puzzle.Grid)) {
		result.Advice = result.Picture.Caption
	}
	return result, nil
}

func openIn(grid *puzzle.Grid) (open int) {
	for _, cell := range grid.Cells {
		if cell == puzzle.Unknown {
			open++
		}
	}
	return open
}

// DescribeChange says what repair did to one cell.
func DescribeChange(change generate.Change, palette puzzle.Palette) string {
	key := "change.redrawn"
	if change.Given {
		key = "change.given"
	}
	return words.New(key).With("square", words.Square(change.Square)).
		With("from", valueName(change.From, palette)).With("to", valueName(change.To, palette)).String()
}

func valueName(c puzzle.Cell, palette puzzle.Palette) words.Message {
	switch {
	case c == puzzle.Paper:
		return words.New("step.value.empty")
	case palette.Colored():
		return words.New("step.colour").Text("letter", string(rune(palette.Symbol(c))))
	}
	return words.New("step.value.filled")
}
