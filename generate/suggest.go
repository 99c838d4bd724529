package generate

import (
	"context"
	"errors"

	"github.com/puzzlepress/puzzlepress/internal/deadline"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/repair"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Suggestion is a change to one cell of a picture.
type Suggestion struct {
	Square puzzle.Square
	To     puzzle.Cell
	// Open is the number of cells that direct logic would leave undecided after this change alone.
	Open int
}

// Suggestions are edits to choose from, best first.
type Suggestions struct {
	// Puzzle stores the picture that the edits are to.
	Puzzle *puzzle.Nonogram
	// Edits is empty if the puzzle is fair already.
	Edits []Suggestion
	// Warning is as in [Made].
	Warning string
}

// Suggest returns up to count single edits that lead towards a fair puzzle, and
// makes none of them. Those that leave nothing open come first. Without locks, taking the
// first suggestion again and again always ends in a fair puzzle, though
// [Suggestion.Open] need not fall every time.
//
// The picture, the options and the errors are as for [Repair]. The mode must be [RepairPixels].
func Suggest(ctx context.Context, p *puzzle.Nonogram, count int, options RepairOptions) (Suggestions, error) {
	ctx = deadline.Heed(ctx)
	if options.Mode != "" && options.Mode != RepairPixels {
		return Suggestions{}, errors.New("suggestions are changes to the picture, so they go only with repair by pixels")
	}
	drawn, how, err := options.prepare(ctx, p)
	if err != nil {
		return Suggestions{}, err
	}
	edits, err := repair.Suggest(ctx, drawn, rng.New(options.Seed), max(count, 1), how)
	if err != nil {
		return Suggestions{}, explainLocks(ctx, drawn, how, err)
	}
	found := Suggestions{Puzzle: drawn, Warning: doubtAbout(p, len(edits) > 0).String()}
	for _, e := range edits {
		square := puzzle.Square{Row: e.Cell / drawn.Solution.Width, Col: e.Cell % drawn.Solution.Width}
		found.Edits = append(found.Edits, Suggestion{Square: square, To: e.Value, Open: e.Open})
	}
	return found, nil
}
