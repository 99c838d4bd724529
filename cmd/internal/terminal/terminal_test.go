package terminal

import (
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
)

func TestSafeSpellsOutControls(t *testing.T) {
	if got, want := Safe("Żółw\x1b[2J\n\u202e"), `Żółw\x1b[2J\n\u202e`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestStyles(t *testing.T) {
	mono, inked := fixture.Nonogram("X."), fixture.Nonogram("ab")
	for want, got := range map[string][]string{
		"X.":   Plain.Draw(mono, mono.Solution),
		"██· ": Blocks.Draw(mono, mono.Solution),
		"aa? ": Blocks.Draw(inked, fixture.Grid("a?")),
		"\x1b[48;2;0;0;0m  \x1b[0m\x1b[48;2;255;255;255m  \x1b[0m": Colour.Draw(mono, mono.Solution),
	} {
		if !slices.Equal(got, []string{want}) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCompareMarksTheDifferences(t *testing.T) {
	n := fixture.Nonogram("X..", ".X.")
	got := slices.Collect(Compare(n, n.Solution, fixture.Grid(".X.", "X..")))
	if want := []string{"X..   .X.   **.", ".X.   X..   **."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
