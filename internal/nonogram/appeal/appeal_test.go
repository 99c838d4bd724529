package appeal_test

import (
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/appeal"
)

func TestSpecksAddNoNumbers(t *testing.T) {
	plain := fixture.Grid("XXX..", "XXX..", "XXX..", ".....", ".....")
	specked := fixture.Grid("XXX..", "X.X..", "XXX..", ".....", "....X")
	if appeal.Specks(plain) != 0 || appeal.Specks(specked) != 2 || appeal.Numbers(plain) != 0.6 || appeal.Numbers(specked) != 0.6 {
		t.Errorf("got %v and %v", appeal.Numbers(plain), appeal.Numbers(specked))
	}
	if !appeal.HasBand(plain) || appeal.HasBand(specked) {
		t.Error("only the plain picture has a band")
	}
}

func TestGuesses(t *testing.T) {
	if fair, diagonal := appeal.Guesses(fixture.Grid("XX", "X."), 9), appeal.Guesses(fixture.Grid("X..", ".X.", "..X"), 9); fair != 0 || diagonal != 2 {
		t.Errorf("got %d and %d", fair, diagonal)
	}
}
