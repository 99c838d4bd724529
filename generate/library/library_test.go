package library

import (
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func mustSuit(t *testing.T, theme string, options picture.Options) []picture.Source {
	t.Helper()
	sources, others, err := Suited(theme, options)
	if all, _ := Pictures(theme); err != nil || len(sources)+len(others) != len(all) {
		t.Fatalf("%s has %d+%d of its %d pictures, and error %v", theme, len(sources), len(others), len(all), err)
	}
	return sources
}

func TestCatalogueIsWellFormed(t *testing.T) {
	titles, ids := map[string]bool{}, map[string]bool{}
	for _, e := range catalogue() {
		title := strings.ToLower(e.Title)
		if title == "" || titles[title] || ids[e.ID] {
			t.Errorf("%+v is untitled or a repeat", e)
		}
		titles[title], ids[e.ID] = true, true
		if e.Tags[0] == anyTheme || !slices.Contains(Themes(), e.Tags[0]) || e.smallest < 5 || e.smallest > 25 || math.Abs(e.weight) > 1 {
			t.Errorf("%+v is out of range", e)
		}
	}
}

func TestThemesAreLargeEnough(t *testing.T) {
	least := map[string]int{"animals": 85, "food": 62, "objects": 152, "children": 600, "any": 900}
	for _, theme := range Tags() {
		if all, err := Pictures(theme); err != nil || len(all) < max(least[theme], 12) {
			t.Errorf("%s has %d pictures, and error %v", theme, len(all), err)
		}
	}
	for side, least := range map[int]int{5: 30, 6: 30, 7: 45, 8: 45, 9: 45, 10: 50, 15: 200, 25: 700} {
		if suited := mustSuit(t, anyTheme, picture.Options{Width: side}); len(suited) < least {
			t.Errorf("only %d pictures suit size %d", len(suited), side)
		}
	}
}

func TestUnknownThemeListsTheOthers(t *testing.T) {
	if _, err := Pictures("cars"); err == nil || !strings.Contains(err.Error(), "vehicles") {
		t.Errorf("got %v", err)
	}
}

func TestPicturesDrawAndNoTwoAreAlike(t *testing.T) {
	options := picture.Options{Width: 25, Height: 25, Exact: true}
	sources := mustSuit(t, anyTheme, options)
	if os.Getenv("PUZZLEPRESS_LONG") == "" {
		sources = sources[:20]
	}
	grids := make([]*puzzle.Grid, len(sources))
	var group sync.WaitGroup
	for half := range 2 { // two goroutines share the font
		group.Go(func() {
			for i := half; i < len(sources); i += 2 {
				d, err := sources[i].Draw(t.Context(), options)
				if err != nil {
					t.Errorf("%s: %v", sources[i].Name(), err)
					return
				}
				grids[i] = d.Grid
			}
		})
	}
	if group.Wait(); t.Failed() {
		return
	}
	for i, grid := range grids {
		mirror := grid.Turned(puzzle.Mirror)
		for j, other := range grids[:i] {
			if n := min(differences(grid, other), differences(mirror, other)); n < len(grid.Cells)/12 {
				t.Errorf("%s and %s differ in only %d cells", sources[i].Name(), sources[j].Name(), n)
			}
		}
	}
}

func differences(a, b *puzzle.Grid) int {
	n := 0
	for i, cell := range a.Cells {
		if cell != b.Cells[i] {
			n++
		}
	}
	return n
}
