package library

import (
	"math"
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
	titles, characters := map[string]bool{}, map[rune]bool{}
	for _, e := range catalogue() {
		title := strings.ToLower(e.title)
		if title == "" || titles[title] || characters[e.character] {
			t.Errorf("%+v is untitled or a repeat", e)
		}
		titles[title], characters[e.character] = true, true
		if e.theme == anyTheme || !slices.Contains(Themes(), e.theme) || e.smallest < 10 || e.smallest > 25 || math.Abs(e.weight) > 1 {
			t.Errorf("%+v is out of range", e)
		}
	}
}

func TestThemesAreLargeEnough(t *testing.T) {
	least := map[string]int{"animals": 60, "food": 60, "objects": 60, "any": 400}
	for _, theme := range Themes() {
		all, err := Pictures(theme)
		if err != nil || len(all) < max(least[theme], 20) {
			t.Errorf("%s has %d pictures, and error %v", theme, len(all), err)
		}
		tiny, small := mustSuit(t, theme, picture.Options{Width: 5}), mustSuit(t, theme, picture.Options{Width: 30, Height: 15})
		coloured := mustSuit(t, theme, picture.Options{Width: 15, Colors: 4})
		const oneSheet = 4 // even the smallest size must fill a page with pictures that can be named
		if counts := []int{oneSheet, len(tiny), len(small), len(coloured), len(all)}; !slices.IsSorted(counts) || len(tiny) == len(all) {
			t.Errorf("%s: the counts %v do not grow with size and colour", theme, counts[1:])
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
	if testing.Short() {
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
