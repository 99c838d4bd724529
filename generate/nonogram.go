package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"iter"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// DefaultNonogramSide is the side of random shapes when no size is given.
const DefaultNonogramSide = 15

// NonogramOptions describes a batch of nonograms. The zero value gives one black-and-white puzzle of random shapes.
type NonogramOptions struct {
	Batch
	// Width and Height are the size of random shapes, and the room that a picture
	// may take. If one is 0, it is the other. If both are, random shapes have
	// [DefaultNonogramSide], and a picture has the size that suits it.
	Width, Height int
	// Difficulty is the grade to steer towards. Random shapes get exactly that; a picture
	// gets the nearest that it can, with a [Made.Warning]. Without it, any puzzle that
	// line logic solves will do. [puzzle.Extreme] cannot be asked for.
	Difficulty puzzle.Difficulty
	// Density is the share of cells to fill, up to 1. At least one cell is filled and one is not.
	// A picture comes as near as it can. 0 leaves it to the picture, or lets it vary around a half.
	Density float64
	// Colors is the most inks beside the paper, up to [puzzle.MaxInks]. 0 is black and white.
	Colors int
	// Repair says how to make a picture fair. Random shapes have no likeness to
	// lose, so for them [RepairNone] is the same as [RepairPixels].
	Repair RepairMode

	// Pictures are drawn in order, each at most once. With none here or in Reserve,
	// the puzzles are random shapes, unless Shuffle is set: then that is an error.
	Pictures []picture.Source
	// Reserve holds pictures that are drawn only when Pictures run out. Even when shuffled, the earlier ones tend to come first.
	Reserve []picture.Source
	// Shuffle draws Pictures, and then Reserve, in an order that the seed picks. It passes over
	// repeats and what cannot be drawn, and puts off the pictures that are dull at this size or miss Difficulty.
	Shuffle bool
	// Exact pads each picture with paper to exactly Width x Height.
	Exact bool
	// Look, Crop and Background steer the drawing of each picture, as in [picture.Options].
	Look       picture.Look
	Crop       image.Rectangle
	Background color.RGBA
}

// drawing returns the options for drawing each picture.
func (o NonogramOptions) drawing() picture.Options {
	return picture.Options{
		Width: o.Width, Height: o.Height, Exact: o.Exact, Colors: o.Colors,
		Density: o.Density, Look: o.Look, Crop: o.Crop, Background: o.Background,
	}
}

// TooFewPicturesError says that a batch needs more different pictures than there are.
type TooFewPicturesError struct {
	Pictures, Wanted int
}

func (e *TooFewPicturesError) Error() string {
	if e.Pictures == 0 {
		return "there is no picture left to draw, and none is drawn twice: use more pictures"
	}
	pictures := fmt.Sprintf("are only %d different pictures", e.Pictures)
	if e.Pictures == 1 {
		pictures = "is only one picture"
	}
	return fmt.Sprintf("%d puzzles were asked for, but there %s and a batch repeats none: ask for fewer, or use more pictures", e.Wanted, pictures)
}

// Validate says what is wrong with the options, or returns nil. It draws nothing.
func (o NonogramOptions) Validate() error {
	width, height := sides(o.Width, o.Height, DefaultNonogramSide)
	if err := cmp.Or(o.Batch.validate(), o.Repair.validate(), validateSize(width, height, puzzle.MaxNonogramSide), validateDifficulty(o.Difficulty)); err != nil {
		return err
	}
	pictures := slices.Concat(o.Pictures, o.Reserve)
	switch {
	case !(o.Density >= 0 && o.Density <= 1):
		return fmt.Errorf("the density is %v, but it must be from 0 to 1", o.Density)
	case o.Colors < 0 || o.Colors > puzzle.MaxInks:
		return fmt.Errorf("the number of colours is %d, but it must be from 0 to %d", o.Colors, puzzle.MaxInks)
	case len(pictures) == 0 && o.Shuffle:
		return &TooFewPicturesError{Wanted: max(o.Count, 1)}
	case len(pictures) == 0 && width*height == 1:
		return errors.New("a 1x1 grid is either blank or full: use a larger size")
	case len(pictures) == 0:
		return nil
	case slices.Contains(pictures, nil):
		return errors.New("one of the pictures is nil")
	case o.Count > len(pictures):
		return &TooFewPicturesError{Pictures: len(pictures), Wanted: o.Count}
	}
	return o.drawing().Validate()
}

// Nonograms yields a batch of fair nonograms: line logic solves each, or
// lookahead if [puzzle.Expert] was asked for. None is all blank or all full.
//
// After a [*PictureError] the batch goes on with the next picture. Any other error
// ends it: one from [NonogramOptions.Validate], an [*ExhaustedError], a
// [*TooFewPicturesError] if shuffled pictures run out, or that of ctx.
func Nonograms(ctx context.Context, options NonogramOptions) iter.Seq2[Made, error] {
	if err := options.Validate(); err != nil {
		return failed(err)
	}
	if len(options.Pictures)+len(options.Reserve) == 0 {
		return options.run(ctx, options.fromShapes)
	}
	return options.fromPictures(ctx)
}
