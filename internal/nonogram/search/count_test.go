package search

import (
	"math/big"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func TestCountMultipliesRegionsThatShareLines(t *testing.T) {
	// Sixty-four panes in a window frame, each of which has two solutions.
	bar := "XXXXX" + strings.Repeat("XXXXXXXXX", 8)
	plain := "XXXXX" + strings.Repeat("....XXXXX", 8)
	rows := []string{bar, bar}
	for range 8 {
		rows = append(rows, plain, "XXXXX"+strings.Repeat(".X..XXXXX", 8), "XXXXX"+strings.Repeat("..X.XXXXX", 8), plain, bar, bar)
	}
	got, err := Count(t.Context(), fixture.Nonogram(rows...))
	if want := new(big.Int).Lsh(big.NewInt(1), 64); err != nil || got.Cmp(want) != 0 {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestCountRemembersRegions(t *testing.T) {
	// A 1 in every line: each solution is a permutation.
	const side = 10
	picture := puzzle.NewGrid(side, side, puzzle.Paper)
	for i := range side {
		picture.Set(i, i, puzzle.Black)
	}
	got, err := Count(t.Context(), puzzle.NewNonogram(picture, puzzle.Palette{}))
	if want := new(big.Int).MulRange(1, side); err != nil || got.Cmp(want) != 0 {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
