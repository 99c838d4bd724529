package library

import (
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/appeal"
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
		if e.Tags[0] == anyTheme || !slices.Contains(Themes(), e.Tags[0]) || e.smallest < 5 || e.smallest > 45 || math.Abs(e.weight) > 1 {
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
	for side, least := range map[int]int{5: 30, 6: 30, 7: 45, 8: 45, 9: 45, 10: 50, 15: 200, 25: 450, 40: 700} {
		if suited := mustSuit(t, anyTheme, picture.Options{Width: side}); len(suited) < least {
			t.Errorf("only %d pictures suit size %d", len(suited), side)
		}
	}
}

func TestEachSeasonFillsASheet(t *testing.T) {
	for _, theme := range []string{"christmas", "halloween", "easter", "space", "sea", "farm"} {
		for _, side := range []int{10, 15} {
			if suited := mustSuit(t, theme, picture.Options{Width: side}); len(suited) < 8 {
				t.Errorf("only %d pictures of %s suit size %d", len(suited), theme, side)
			}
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
			// A wink is only a few cells from a smile.
			if n := min(differences(grid, other), differences(mirror, other)); n < len(grid.Cells)/20 {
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

func titles(t *testing.T, theme string) string {
	t.Helper()
	sources, err := Pictures(theme)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, source := range sources {
		names = append(names, source.Name())
	}
	return strings.Join(names, ", ")
}

func TestThemeMayBeATagATitleOrAnID(t *testing.T) {
	if got := titles(t, " CAT, noto:2693,"); got != "Cat, Anchor, Little cat" {
		t.Errorf("got %s", got)
	}
	if got := titles(t, "christmas,children"); strings.Contains(strings.ToLower(got), "skull") || strings.Contains(got, "Beer") {
		t.Errorf("got %s", got)
	}
}

func TestSmallPicturesAreDrawnAsWrittenAndNeedNoRepair(t *testing.T) {
	for _, e := range readSmall() {
		options := picture.Options{Width: e.smallest}
		d, err := e.source().Draw(t.Context(), options)
		if err != nil {
			t.Fatalf("%s: %v", e.ID, err)
		}
		want := regexp.MustCompile("[a-z]").ReplaceAllString(strings.Join(e.rows, " "), "X")
		if got := strings.Join(puzzle.NewNonogram(d.Grid, d.Palette).Lines(d.Grid), " "); got != want || e.misfit(options) > 0 || e.smallest > 15 {
			t.Errorf("%s is %s", e.ID, got)
		}
		if appeal.Guesses(d.Grid, 1) > 0 {
			t.Errorf("line logic does not solve %s", e.ID)
		}
	}
}

func mustDraw(t *testing.T, theme string, options picture.Options) *puzzle.Grid {
	t.Helper()
	sources, err := Pictures(theme)
	if err != nil {
		t.Fatal(err)
	}
	d, err := sources[0].Draw(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	if err := puzzle.NewNonogram(d.Grid, d.Palette).Validate(); err != nil || len(d.Palette.Inks) > options.Colors {
		t.Fatalf("%s has %d inks, and error %v", theme, len(d.Palette.Inks), err)
	}
	return d.Grid
}

func TestASlabGetsAScene(t *testing.T) {
	for _, theme := range []string{"dinosaur", "heart", "banana", "star"} {
		alone, scene := mustDraw(t, theme, picture.Options{Width: 40, Look: picture.LookSolid}), mustDraw(t, theme, picture.Options{Width: 40})
		if appeal.Numbers(scene) < appeal.Numbers(alone)+0.4 || appeal.HasBand(scene) || scene.Width%5+scene.Height%5 > 0 {
			t.Errorf("%s has %.1f numbers a line alone, and %.1f at %dx%d", theme, appeal.Numbers(alone), appeal.Numbers(scene), scene.Width, scene.Height)
		}
		if g := mustDraw(t, theme, picture.Options{Width: 45, Height: 30, Exact: true, Colors: 3}); g.Width != 45 || g.Height != 30 {
			t.Errorf("%s is %dx%d", theme, g.Width, g.Height)
		}
	}
}

func TestTheNearestOfTheOthersComeFirst(t *testing.T) {
	_, others, err := Suited("dragon,cat,poodle", picture.Options{Width: 15})
	if err != nil || len(others) != 4 || others[1].Name() != "Little cat" || others[3].Name() != "Dragon" {
		t.Errorf("got %v and %v", others, err)
	}
}

func TestBeerComesOnlyWhenAskedFor(t *testing.T) {
	for theme, want := range map[string]bool{"any": false, "food": false, "beer": true, "food,grown-up": true} {
		isBeer := func(source picture.Source) bool { return source.Name() == "Beer" }
		if got := slices.ContainsFunc(mustSuit(t, theme, picture.Options{}), isBeer); got != want {
			t.Errorf("%s: got %v", theme, got)
		}
	}
}
