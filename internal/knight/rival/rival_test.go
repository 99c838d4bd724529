package rival_test

import (
	"context"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/knighttest"
	"github.com/puzzlepress/puzzlepress/internal/knight/rival"
	"github.com/puzzlepress/puzzlepress/internal/knight/search"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// The map gives each question a slice of time, and asks again if that runs out.
func TestASearchThatIsCutShortProvesNothing(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	cutShort := 0
	for seed := range fixture.Rounds(30) {
		k := knighttest.Puzzle(rng.New(1, seed), 5, 5, 22, 20)
		all, _ := search.Find(t.Context(), k, search.Options{Limit: 1 << 30})
		if len(all.Solutions) == 0 {
			continue
		}
		finder, err := rival.New(k, all.Solutions[0])
		if err != nil {
			t.Fatal(err)
		}
		for cell, step := range all.Solutions[0].Steps {
			if step == puzzle.Hole {
				continue
			}
			other, err := finder.Find(ended, cell)
			if err != nil {
				cutShort++
				other, err = finder.Find(t.Context(), cell)
			}
			varies := slices.ContainsFunc(all.Solutions, func(s *puzzle.Board) bool { return s.Steps[cell] != step })
			if err != nil || varies != (other != nil) {
				t.Fatalf("square %d: got %v, %v in\n%s", cell, other, err, fixture.Show(k))
			}
		}
	}
	if cutShort == 0 {
		t.Error("no search was cut short")
	}
}
