package shapes

import (
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func TestDrawUsesExactlyTheInkAskedFor(t *testing.T) {
	for seed := range 500 {
		random := rng.New(1, seed)
		o := Options{Width: 1 + random.IntN(30), Height: 1 + random.IntN(30), Grain: Cell + random.IntN(30*Cell)}
		o.Filled = 1 + random.IntN(o.Width*o.Height)
		o.Inks = 1 + random.IntN(min(o.Filled, puzzle.MaxInks))
		inked := slices.DeleteFunc(Draw(random, o).Cells, func(c puzzle.Cell) bool { return c == puzzle.Paper })
		slices.Sort(inked)
		if len(inked) != o.Filled || int(slices.Max(inked)) != o.Inks || len(slices.Compact(inked)) != o.Inks {
			t.Fatalf("%+v gave %v", o, inked)
		}
	}
}

func TestShapesAreNotStatic(t *testing.T) {
	const side = 40
	picture := Draw(rng.New(1), Options{Width: side, Height: side, Filled: side * side / 2, Inks: 1, Grain: 3 * Cell})
	p := puzzle.NewNonogram(picture, puzzle.Palette{})
	for _, clues := range [][]puzzle.Clue{p.Rows, p.Columns} {
		// Static has a block for every four cells.
		if blocks := len(slices.Concat(clues...)); blocks > side*side/8 {
			t.Errorf("there are %d blocks", blocks)
		}
	}
}
