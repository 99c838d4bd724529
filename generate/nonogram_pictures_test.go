package generate_test

import (
	"context"
	"errors"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// typedPicture is a source whose rows are separated by spaces. It is its own title.
type typedPicture string

func (p typedPicture) Name() string          { return string(p) }
func (p typedPicture) Metadata() puzzle.Meta { return puzzle.Meta{Title: string(p)} }
func (p typedPicture) Draw(context.Context, picture.Options) (*picture.Drawing, error) {
	return &picture.Drawing{Grid: fixture.Grid(strings.Fields(string(p))...)}, nil
}

func typedPictures(texts ...string) (sources []picture.Source) {
	for _, text := range texts {
		sources = append(sources, typedPicture(text))
	}
	return sources
}

func titlesOf(all []generate.Made) (titles []string) {
	for _, made := range all {
		titles = append(titles, made.Puzzle.Metadata().Title)
	}
	return titles
}

func TestABadPictureDoesNotEndTheBatch(t *testing.T) {
	pictures := append([]picture.Source{picture.File("missing.png")}, typedPictures("XX X.", "XX .X", "X. .X", "XX XX", "a? ..", "XXX .X.")...)
	all, errs := nonogramBatch(t, generate.NonogramOptions{Pictures: pictures, Repair: generate.RepairNone})
	if !slices.Equal(titlesOf(all), []string{"XX X.", "XXX .X."}) || len(errs) != 5 {
		t.Fatalf("got %q and %v", titlesOf(all), errs)
	}
	var unfair *generate.UnfairError
	if !errors.Is(errs[0], fs.ErrNotExist) || !errors.Is(errs[1], generate.ErrRepeat) || !errors.As(errs[2], &unfair) || unfair.Undecided != 4 {
		t.Errorf("got %v", errs)
	}
	for _, err := range errs {
		if about, ok := errors.AsType[*generate.PictureError](err); !ok || !strings.HasPrefix(err.Error(), about.Picture.Name()) {
			t.Errorf("%v does not name its picture", err)
		}
	}
}

func TestMirrorImagesRepeatWhateverTheirRepair(t *testing.T) {
	for _, mode := range []generate.RepairMode{generate.RepairPixels, generate.RepairGivens} {
		all, errs := nonogramBatch(t, generate.NonogramOptions{Pictures: typedPictures("X... .X.. ..X. ...X", "...X ..X. .X.. X..."), Repair: mode})
		if len(all) != 1 || len(all[0].Changes) == 0 || len(errs) != 1 || !errors.Is(errs[0], generate.ErrRepeat) {
			t.Errorf("%s: got %v and %v", mode, all, errs)
		}
	}
}

func TestShuffleTakesTheReserveLastAndSaysWhenPicturesRunOut(t *testing.T) {
	options := generate.NonogramOptions{
		Batch:    generate.Batch{Count: 4},
		Pictures: typedPictures("XX X.", "XX .X", "XXX .X."), Reserve: typedPictures("X."), Shuffle: true,
	}
	firsts := map[string]bool{}
	for options.Seed = range 20 {
		all, errs := nonogramBatch(t, options)
		var few *generate.TooFewPicturesError
		if len(all) != 3 || all[2].Picture.Name() != "X." || len(errs) != 1 || !errors.As(errs[0], &few) || few.Pictures != 3 {
			t.Fatalf("got %q and %v", titlesOf(all), errs)
		}
		firsts[all[0].Picture.Name()] = true
	}
	if len(firsts) != 3 {
		t.Errorf("only %v ever came first", firsts)
	}
}

func TestShufflePrefersTheDifficultyAndWarnsOfTheNearest(t *testing.T) {
	const expert = "XX.. ..X. ..XX XX.."
	options := generate.NonogramOptions{
		Batch:    generate.Batch{Count: 3},
		Pictures: typedPictures("XX X.", "XXX .X.", expert), Shuffle: true, Difficulty: puzzle.Expert,
	}
	for options.Seed = range 5 {
		all := mustMakeNonograms(t, options)
		if all[0].Picture.Name() != expert || all[0].Warning != "" {
			t.Errorf("the first is %+v", all[0])
		}
		if !strings.Contains(all[1].Warning, "is easy") || all[1].Changes != nil {
			t.Errorf("the second is %+v", all[1])
		}
	}
}

func TestLibraryBatchDependsOnlyOnSeedAndIndex(t *testing.T) {
	pictures, err := library.Pictures("food")
	if err != nil {
		t.Fatal(err)
	}
	options := generate.NonogramOptions{Batch: generate.Batch{Count: 4, Jobs: 1}, Width: 12, Difficulty: puzzle.Medium, Pictures: pictures, Shuffle: true}
	long := mustMakeNonograms(t, options)
	options.Count, options.Jobs = 3, 3
	for i, made := range mustMakeNonograms(t, options) {
		if !reflect.DeepEqual(made.Puzzle, long[i].Puzzle) || made.Grade.Difficulty != puzzle.Medium {
			t.Errorf("puzzle %d differs, or is not medium", i+1)
		}
	}
}

func TestRepairBarelyChangesTheLibrary(t *testing.T) {
	fixture.Long(t)
	pictures, err := library.Pictures("any")
	if err != nil {
		t.Fatal(err)
	}
	for _, colors := range []int{0, 4} {
		var shares []float64
		for _, made := range mustMakeNonograms(t, generate.NonogramOptions{Width: 25, Colors: colors, Pictures: pictures}) {
			shares = append(shares, float64(len(made.Changes))/float64(len(made.Original.Cells)))
		}
		slices.Sort(shares)
		median, high := shares[len(shares)/2], shares[len(shares)*95/100]
		t.Logf("%d colours, %d pictures: median %.4f, 95th percentile %.4f", colors, len(shares), median, high)
		if median > 0.01 || high > 0.05 {
			t.Fail()
		}
	}
}
