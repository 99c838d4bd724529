package search

import (
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/knight/logic"
)

// applyFourLines rules out half the steps of each square on a rectangle of four lines.
//
// The outer two hold half the squares, and no move joins two of those, so the tour is on them
// at every second step, but for one pair of inner steps in a row. Half of the outer squares
// have each colour, so that pair is the middle of the tour (Pósa's argument):
//
//	step   1 2 3 4 ... n/2 | n/2+1 ... n-1 n
//	line   O i O i ...  i  |   i   ...  i  O
func applyFourLines(state *logic.State) {
	width, height := state.Size()
	if width != 4 && height != 4 || width*height != state.Squares {
		return
	}
	for square := range state.Squares {
		line := state.Place(square).Row
		if height != 4 {
			line = state.Place(square).Col
		}
		for _, step := range slices.Collect(state.Steps(square)) {
			if outer := (step%2 == 1) == (step <= state.Squares/2); outer != (line == 0 || line == 3) {
				state.Forbid(square, step)
			}
		}
	}
}
