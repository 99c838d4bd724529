package generate

import (
	"cmp"
	"fmt"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// sides settles a size: a side of 0 is the other side or, if both are 0, the usual one.
func sides(width, height, usual int) (int, int) {
	return cmp.Or(width, height, usual), cmp.Or(height, width, usual)
}

func validateSize(width, height, maxSide int) error {
	if min(width, height) < 1 || max(width, height) > maxSide {
		return fmt.Errorf("the size is %dx%d, but each side must be from 1 to %d", width, height, maxSide)
	}
	return nil
}

func validateDifficulty(wanted puzzle.Difficulty) error {
	if wanted < puzzle.Ungraded || wanted > puzzle.Expert {
		return fmt.Errorf("%v puzzles cannot be asked for: use easy, medium, hard or expert", wanted)
	}
	return nil
}
