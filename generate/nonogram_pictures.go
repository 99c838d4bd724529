package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/batch"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/appeal"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/repair"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// PictureError says why one picture gave no puzzle. Err is the error of
// [picture.Source.Draw], an [*UnfairError], [ErrRepeat], or says that the grid came out plain.
type PictureError struct {
	Picture picture.Source
	Err     error
}

func (e *PictureError) Error() string { return e.Picture.Name() + ": " + e.Err.Error() }
func (e *PictureError) Unwrap() error { return e.Err }

// ErrRepeat is why a picture is left out if it would repeat a puzzle.
var ErrRepeat = errors.New("it repeats an earlier picture, or a turned or mirrored one")

// fromPictures yields a puzzle or an error for each picture, until there are enough puzzles.
func (o NonogramOptions) fromPictures(ctx context.Context) iter.Seq2[Made, error] {
	wanted := cmp.Or(o.Count, len(o.Pictures)+len(o.Reserve))
	if o.Shuffle {
		wanted = max(o.Count, 1)
	}
	return func(yield func(Made, error) bool) {
		seen, count := o.newLedger(), 0
		for group, pictures := range [][]picture.Source{o.Pictures, o.Reserve} {
			for c := range o.candidates(ctx, group, pictures) {
				if c.err == nil && !seen.admit(c) {
					c.err = ErrRepeat
				}
				switch {
				case ctx.Err() != nil:
					yield(Made{}, ctx.Err())
					return
				case c.err == nil:
					if count++; !yield(o.stamp(c.Made, count), nil) || count == wanted {
						return
					}
				case o.Shuffle && errors.Is(c.err, context.DeadlineExceeded):
					yield(Made{}, c.err) // going on would let the clock choose the pictures
					return
				case o.Shuffle && (c.err == ErrRepeat || errors.Is(c.err, errors.ErrUnsupported)):
					// Nobody chose this picture, so the next will do as well.
				case !yield(Made{}, &PictureError{Picture: c.Picture, Err: c.err}):
					return
				}
			}
		}
		if o.Shuffle {
			yield(Made{}, &TooFewPicturesError{Pictures: count, Wanted: wanted})
		}
	}
}

// reserve is the number of the second group of pictures.
const reserve = 1

// candidates draws one group of pictures, in the order of the batch.
func (o NonogramOptions) candidates(ctx context.Context, group int, pictures []picture.Source) iter.Seq[candidate] {
	if o.Shuffle {
		pictures = slices.Clone(pictures)
		random, run := rng.New(o.Seed, group), max(len(pictures), 1)
		if group == reserve {
			run = 4 + len(pictures)/10
		}
		for part := range slices.Chunk(pictures, run) {
			random.Shuffle(len(part), func(i, j int) { part[i], part[j] = part[j], part[i] })
		}
	}
	drawn := batch.Map(ctx, o.Jobs, batch.Count(len(pictures)), func(ctx context.Context, i int) candidate {
		ctx, cancel := o.limit(ctx)
		defer cancel()
		made, err := o.fromPicture(ctx, pictures[i], rng.Derive(o.Seed, group, i))
		c := newCandidate(ctx, made, err)
		c.Picture = pictures[i]
		return c
	})
	if o.Shuffle {
		return nearestFirst(drawn, func(c candidate) float64 { return o.shortfall(c, group) })
	}
	return drawn
}

// shortfall is 0 for a puzzle that has the difficulty and is not dull. A dull one is the lesser fault, since the grade
// is printed. In the reserve it is none: a plain picture is better than one that cannot be named.
func (o NonogramOptions) shortfall(c candidate, group int) float64 {
	if c.err != nil {
		return 0
	}
	miss, grid := repair.Distance(c.Grade, o.Difficulty), c.Puzzle.(*puzzle.Nonogram).Solution
	isMarred := len(c.Changes) > 2+len(grid.Cells)/40 && o.Repair != RepairGivens
	if group != reserve && (isMarred || appeal.Dull(grid, max(o.Width, o.Height))) {
		miss += 1 / (1 + appeal.Numbers(grid))
	}
	return miss
}

// nearestFirst holds back the candidates that fall short. It lets the nearest
// go after every long run of misses, so that one puzzle never costs a whole library.
func nearestFirst(candidates iter.Seq[candidate], shortfall func(candidate) float64) iter.Seq[candidate] {
	const patience = 24
	return func(yield func(candidate) bool) {
		var held []candidate
		misses := 0
		for c := range candidates {
			if c.shortfall = shortfall(c); c.shortfall > 0 {
				held = append(held, c)
				slices.SortStableFunc(held, func(a, b candidate) int { return cmp.Compare(a.shortfall, b.shortfall) })
				if misses++; misses < patience {
					continue
				}
				c, held = held[0], held[1:]
			}
			if misses = 0; !yield(c) {
				return
			}
		}
		for _, c := range held {
			if !yield(c) {
				return
			}
		}
	}
}

// fromPicture makes the puzzle of one picture. If the best likeness misses the
// difficulty it tries other weights, since solid pictures are easier than outlines.
func (o NonogramOptions) fromPicture(ctx context.Context, source picture.Source, seed uint64) (Made, error) {
	best, err := o.draw(ctx, source, 0, seed, nil)
	if err != nil || repair.Distance(best.Grade, o.Difficulty) == 0 {
		return best, err
	}
	weights := []float64{0.4, 0.8}
	if best.Grade.Difficulty < o.Difficulty {
		weights = []float64{-0.4, -0.8}
	}
	if o.Shuffle {
		weights = weights[:1] // another picture is better than a poor likeness of this one
	}
	// A grade is not worth a picture that needs much more repair.
	mostChanges, previous := max(len(best.Changes), len(best.Original.Cells)/25), best.Original
	for _, weight := range weights {
		made, err := o.draw(ctx, source, weight, seed, previous)
		if err != nil {
			continue
		}
		previous = made.Original
		if len(made.Changes) <= mostChanges && levelsApart(made.Grade, o.Difficulty) < levelsApart(best.Grade, o.Difficulty) {
			best = made
		}
		if best.Grade.Difficulty == o.Difficulty {
			return best, nil
		}
	}
	best.warn(words.New("warn.picture-grade").Text("grade", best.Grade.Difficulty.String()).Text("wanted", o.Difficulty.String()))
	return best, ctx.Err()
}

func levelsApart(g puzzle.Grade, target puzzle.Difficulty) puzzle.Difficulty {
	return max(g.Difficulty-target, target-g.Difficulty)
}

// draw makes a puzzle of a picture at one weight, unless that gives a grid already tried.
func (o NonogramOptions) draw(ctx context.Context, source picture.Source, weight float64, seed uint64, tried *puzzle.Grid) (Made, error) {
	options := o.drawing()
	options.Weight = weight
	drawing, err := source.Draw(ctx, options)
	if err == nil {
		err = checkDrawing(drawing)
	}
	if err != nil {
		return Made{}, err
	}
	if tried != nil && slices.Equal(tried.Cells, drawing.Grid.Cells) {
		return Made{}, ErrRepeat
	}
	p := puzzle.NewNonogram(drawing.Grid, drawing.Palette)
	p.Meta = source.Metadata()
	how := repair.Options{Target: o.Difficulty, Lookahead: o.Difficulty == puzzle.Expert, Cost: drawing.Cost}
	made, err := mend(ctx, p, o.Repair, seed, how)
	if err == nil && drawing.Warning != "" {
		made.warn(words.Verbatim(drawing.Warning))
	}
	return made, err
}

// checkDrawing guards against a source that is not one of ours, and against a plain grid.
func checkDrawing(d *picture.Drawing) error {
	if d == nil || d.Grid == nil || d.Cost != nil && len(d.Cost) != len(d.Grid.Cells) {
		return errors.New("the drawing has no grid, or its costs do not match the grid")
	}
	width, height := d.Grid.Size()
	if err := validateSize(width, height, puzzle.MaxNonogramSide); err != nil {
		return err
	}
	unclued := puzzle.Nonogram{Rows: make([]puzzle.Clue, height), Columns: make([]puzzle.Clue, width), Palette: d.Palette, Solution: d.Grid}
	if err := unclued.Validate(); err != nil {
		return err
	}
	if repair.Uniform(d.Grid) {
		return fmt.Errorf("at %dx%d every cell comes out the same: use a larger size, or a picture with more contrast", width, height)
	}
	return nil
}
