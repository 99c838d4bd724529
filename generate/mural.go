package generate

import (
	"context"
	"errors"
	"fmt"
	"image"
	"iter"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/batch"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/repair"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// smallestTile has room for an ornament with a margin.
const smallestTile = 5

// MuralOptions describes one picture cut into Columns x Rows nonograms.
type MuralOptions struct {
	// NonogramOptions has the size of one tile, by default [DefaultNonogramSide], and one
	// picture or, with Shuffle, several to choose from. Count, Avoid and Exact are not read.
	NonogramOptions
	Columns, Rows int
	// Tall lets the picture be stretched to up to three times its height, as suits a line of text.
	Tall bool
}

// Validate says what is wrong with the options, or returns nil. It draws nothing.
func (o MuralOptions) Validate() error {
	o.Count = 0
	width, height := sides(o.Width, o.Height, DefaultNonogramSide)
	pictures := len(o.Pictures) + len(o.Reserve)
	switch err := o.NonogramOptions.Validate(); {
	case err != nil:
		return err
	case pictures == 0:
		return errors.New("a mural needs a picture: name an image, a text or a theme")
	case pictures > 1 && !o.Shuffle:
		return fmt.Errorf("a mural is one picture, but there are %d: name one", pictures)
	case o.Difficulty == puzzle.Expert:
		return errors.New("a mural's tiles need no lookahead, and so cannot be expert: use easy, medium or hard")
	case min(width, height) < smallestTile:
		return fmt.Errorf("the size is %dx%d, but a tile needs at least %d cells a side", width, height, smallestTile)
	case min(o.Columns, o.Rows) < 1 || o.Columns > puzzle.MaxNonogramSide/width || o.Rows > puzzle.MaxNonogramSide/height:
		return fmt.Errorf("a mural of %dx%d tiles of %dx%d cannot be drawn: the whole may have up to %d cells a side",
			o.Columns, o.Rows, width, height, puzzle.MaxNonogramSide)
	}
	return nil
}

// Mural yields the tiles of a picture in reading order. Line logic solves each on its
// own. The picture keeps its proportions, and a tile that it leaves nearly all blank
// or all full gets an ornament, such as a star. Repair changes no cell on a seam
// between tiles: where it would have to, that tile gets givens instead.
//
// Any error ends the sequence.
func Mural(ctx context.Context, o MuralOptions) iter.Seq2[Made, error] {
	if err := o.Validate(); err != nil {
		return failed(err)
	}
	o.Width, o.Height = sides(o.Width, o.Height, DefaultNonogramSide)
	return func(yield func(Made, error) bool) {
		whole, err := o.choose(ctx)
		if err != nil {
			yield(Made{}, err)
			return
		}
		index := 0
		for c := range batch.Map(ctx, o.Jobs, batch.Count(len(whole.tiles)), func(ctx context.Context, i int) candidate {
			ctx, cancel := o.limit(ctx)
			defer cancel()
			made, err := o.mendTile(ctx, whole, i)
			return newCandidate(ctx, made, err)
		}) {
			if index++; c.err != nil {
				yield(Made{}, &PictureError{Picture: whole.source, Err: fmt.Errorf("tile %d: %w", index, c.err)})
				return
			}
			if index == 1 && 2*whole.plain > len(whole.tiles) {
				c.warn(words.New("mural.sparse").Int("count", whole.plain).Int("tiles", len(whole.tiles)))
			}
			if c.Picture = whole.source; !yield(o.stamp(c.Made, index), nil) {
				return
			}
		}
	}
}

// mural is a picture that has been drawn and cut up.
type mural struct {
	source picture.Source
	tiles  []*picture.Drawing
	plain  int // tiles that needed an ornament
}

// choose draws the picture. Given a choice, it tries a few and takes the one that leaves fewest tiles plain.
func (o MuralOptions) choose(ctx context.Context) (best mural, err error) {
	const tried = 12
	pictures := slices.Concat(o.Pictures, o.Reserve)
	rng.New(o.Seed).Shuffle(len(pictures), func(i, j int) { pictures[i], pictures[j] = pictures[j], pictures[i] })
	type attempt struct {
		mural
		err error
	}
	for a := range batch.Map(ctx, o.Jobs, slices.Values(pictures[:min(len(pictures), tried)]), func(ctx context.Context, source picture.Source) attempt {
		ctx, cancel := o.limit(ctx)
		defer cancel()
		m, err := o.cut(ctx, source)
		return attempt{m, err}
	}) {
		switch {
		case a.err != nil:
			if err = (&PictureError{Picture: a.source, Err: a.err}); !errors.Is(err, errors.ErrUnsupported) {
				return mural{}, err
			}
		case best.source == nil || a.plain < best.plain:
			best = a.mural
		}
	}
	if best.source == nil {
		return mural{}, err
	}
	return best, nil
}

func (o MuralOptions) cut(ctx context.Context, source picture.Source) (mural, error) {
	m, width, height := mural{source: source}, o.Columns*o.Width, o.Rows*o.Height
	options := o.drawing()
	options.Width, options.Height, options.Exact = width, height, false
	d, err := source.Draw(ctx, options)
	if err == nil {
		err = checkDrawing(d)
	}
	if err != nil {
		return m, err
	}
	// Pixel art comes on its own grid, which may be far smaller than the wall.
	across := max(min(width/d.Grid.Width, height/d.Grid.Height), 1)
	zoom := image.Pt(across, across)
	if o.Tall {
		zoom.Y = max(min(height/d.Grid.Height, 3*across), 1)
	}
	left, top := (width-zoom.X*d.Grid.Width)/2, (height-zoom.Y*d.Grid.Height)/2
	random := rng.New(o.Seed, 1)
	for i := range o.Columns * o.Rows {
		x, y := i%o.Columns*o.Width-left, i/o.Columns*o.Height-top
		tile := o.window(d, zoom, x, y)
		if adorn(tile, encloses(d.Grid, (y+o.Height/2)/zoom.Y, (x+o.Width/2)/zoom.X), m.plain, random) {
			m.plain++
		}
		m.tiles = append(m.tiles, tile)
	}
	return m, nil
}

// window returns the tile whose corner is at a cell of the enlarged drawing. Paper surrounds that.
func (o MuralOptions) window(d *picture.Drawing, zoom image.Point, left, top int) *picture.Drawing {
	const marginCost = 128 // a stray cell on bare paper is plain to see
	tile := &picture.Drawing{Grid: puzzle.NewGrid(o.Width, o.Height, puzzle.Paper), Palette: d.Palette, Cost: slices.Repeat([]uint8{marginCost}, o.Width*o.Height)}
	for i := range tile.Cost {
		x, y := left+i%o.Width, top+i/o.Width
		if x < 0 || y < 0 || x/zoom.X >= d.Grid.Width || y/zoom.Y >= d.Grid.Height {
			continue
		}
		from := y/zoom.Y*d.Grid.Width + x/zoom.X
		if tile.Grid.Cells[i] = d.Grid.Cells[from]; d.Cost != nil {
			tile.Cost[i] = d.Cost[from]
		}
	}
	return tile
}

// seams marks the cells of a tile that touch another tile.
func (o MuralOptions) seams(tile int) []bool {
	column, row := tile%o.Columns, tile/o.Columns
	onSeam := make([]bool, o.Width*o.Height)
	for i := range onSeam {
		x, y := i%o.Width, i/o.Width
		onSeam[i] = x == 0 && column > 0 || x == o.Width-1 && column < o.Columns-1 || y == 0 && row > 0 || y == o.Height-1 && row < o.Rows-1
	}
	return onSeam
}

func (o MuralOptions) mendTile(ctx context.Context, m mural, i int) (Made, error) {
	tile, seed := m.tiles[i], rng.Derive(o.Seed, 2, i)
	p := puzzle.NewNonogram(tile.Grid, tile.Palette)
	p.Meta = m.source.Metadata()
	p.Picture = "" // or each tile would pass for a repeat of the one before
	how := repair.Options{Target: o.Difficulty, Cost: tile.Cost, Locked: o.seams(i)}
	made, err := mend(ctx, p, o.Repair, seed, how)
	// A warning says that so much was redrawn that it would show.
	if errors.Is(err, repair.ErrImpossible) || errors.Is(err, repair.ErrNotFound) || made.Warning != "" {
		return mend(ctx, p, RepairGivens, seed, how)
	}
	return made, err
}
