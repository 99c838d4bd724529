package generate_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/knight/tour"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// boxes returns a picture of rectangles, each given as top, left, height and width.
func boxes(width, height int, all ...[4]int) *generate.PictureBoard {
	board := puzzle.NewBoard(width, height)
	for square := range board.Steps {
		row, col := square/width, square%width
		if !slices.ContainsFunc(all, func(b [4]int) bool { return row >= b[0] && row < b[0]+b[2] && col >= b[1] && col < b[1]+b[3] }) {
			board.Steps[square] = puzzle.Hole
		}
	}
	return &generate.PictureBoard{Board: board}
}

func TestPicturesChangeLittle(t *testing.T) {
	for name, c := range map[string]struct {
		generate.TourOptions
		least, most int
	}{
		"one that has a tour":       {generate.TourOptions{Picture: boxes(9, 9, [4]int{1, 1, 7, 7})}, 0, 0},
		"odd, but closed":           {generate.TourOptions{Picture: boxes(9, 9, [4]int{1, 1, 7, 7}), Closed: true}, 1, 1},
		"an end on the wrong shade": {generate.TourOptions{Picture: boxes(9, 9, [4]int{1, 1, 7, 7}), Start: squareAt(1, 2)}, 1, 1},
		"apart":                     {generate.TourOptions{Picture: boxes(30, 8, [4]int{0, 0, 8, 8}, [4]int{0, 22, 8, 8})}, 7, 10},
		"apart, and closed":         {generate.TourOptions{Picture: boxes(30, 8, [4]int{0, 0, 8, 8}, [4]int{0, 22, 8, 8}), Closed: true}, 14, 18},
		"a ring without a quarter":  {generate.TourOptions{Picture: boxes(12, 12, [4]int{0, 0, 12, 12}), Symmetry: puzzle.QuarterTurn}, 4, 4},
		"nearly symmetric":          {generate.TourOptions{Picture: boxes(12, 10, [4]int{1, 1, 8, 10}, [4]int{0, 4, 1, 2}), Symmetry: puzzle.HalfTurn}, 2, 4},
	} {
		found, err := generate.Tour(t.Context(), c.TourOptions)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if added, removed := c.Picture.Changes(found.Board); added+removed < c.least || added+removed > c.most || c.Start != nil && found.Board.At(1, 2) != 1 {
			t.Errorf("%s: %d added and %d removed, want %d to %d in all:\n%s", name, added, removed, c.least, c.most, fixture.Show(found))
		}
	}
}

// Tour checks the rules and the symmetry itself, so any error but an honest refusal is a fault.
func TestAnyScrawlGetsATour(t *testing.T) {
	refused, rounds := 0, fixture.Rounds(20)
	for i := range rounds {
		random := rng.New(18, i)
		width, height := 5+random.IntN(10), 5+random.IntN(10)
		o := generate.TourOptions{Closed: i%2 == 0, Picture: boxes(width, height, [4]int{0, 0, 3, 3}, [4]int{height - 3, width - 3, 3, 3})}
		for range random.IntN(width * height) {
			square := random.IntN(width * height)
			o.Picture.Board.Steps[square] = puzzle.Empty
			if i%5 == 0 {
				o.Symmetry, o.Picture.Board.Steps[width*height-1-square] = puzzle.HalfTurn, puzzle.Empty
			}
		}
		if i%3 == 0 {
			o.Start = squareAt(random.IntN(3), random.IntN(3))
		}
		found, err := generate.Tour(t.Context(), o)
		if errors.Is(err, tour.ErrNoFit) {
			refused++
		} else if err != nil || o.Start != nil && found.Board.At(o.Start.Row, o.Start.Col) != 1 {
			t.Fatalf("round %d: %v", i, err)
		}
	}
	if refused > 0 {
		t.Errorf("%d of %d were refused", refused, rounds)
	}
}

func changedShare(t *testing.T, source picture.Source, options picture.Options) float64 {
	t.Helper()
	drawn, err := generate.NewPictureBoard(t.Context(), source, options)
	if err != nil {
		t.Fatal(source.Name(), err)
	}
	found, err := generate.Tour(t.Context(), generate.TourOptions{Picture: drawn})
	if err != nil {
		t.Fatal(source.Name(), err)
	}
	added, removed := drawn.Changes(found.Board)
	return float64(added+removed) / float64(drawn.Board.Squares())
}

func TestNoLetterIsLost(t *testing.T) {
	if share := changedShare(t, picture.Text("I TRY IT"), picture.Options{Width: 160, Height: 24}); share > 0.05 {
		t.Errorf("%.0f%% of the squares changed", 100*share)
	}
}

func TestLibraryPicturesChangeLittle(t *testing.T) {
	fixture.Long(t)
	all, _ := library.Pictures("any")
	var shares []float64
	for _, source := range all {
		shares = append(shares, changedShare(t, source, picture.Options{Width: 40, Colors: 5}))
	}
	slices.Sort(shares)
	within := slices.IndexFunc(append(shares, 1), func(share float64) bool { return share > 0.05 })
	t.Logf("%d of %d within 5%%; median %.1f%%, worst %.1f%%", within, len(all), 100*shares[len(all)/2], 100*shares[len(all)-1])
	if within*100 < 95*len(all) {
		t.Fail()
	}
}

func TestShapedPuzzlesComeFromDifferentPictures(t *testing.T) {
	pictures, _ := library.Pictures("animals")
	titles := map[string]bool{}
	for made, err := range generate.Knights(t.Context(), generate.KnightOptions{Batch: generate.Batch{Count: 3}, Pictures: pictures, Shuffle: true, Closed: true}) {
		if err != nil {
			t.Fatal(err)
		}
		k := made.Puzzle.(*puzzle.Knight)
		if squares := k.Board.Squares(); squares > generate.MaxKnightSquares || squares < 40 || squares == len(k.Board.Steps) || !k.Closed || k.Title != made.Picture.Metadata().Title {
			t.Errorf("%q:\n%s", k.Title, fixture.Show(k))
		}
		titles[k.Title] = true
	}
	if len(titles) != 3 {
		t.Errorf("the pictures are %v", titles)
	}
}
