package library

import (
	"cmp"
	"context"
	"image"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/nonogram/appeal"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// One plain object on a large grid is a slab of ink with a clue or two on each line. People draw
// such a subject close up, running off the edge, or smaller and in a setting. So does this file.

// isSlab reports whether a drawing is large, has few clue numbers for its size, and may be composed otherwise.
func isSlab(d *picture.Drawing, options picture.Options) bool {
	const leastSide = 30
	width, height := room(options)
	isFree := cmp.Or(options.Look, picture.LookAuto) == picture.LookAuto && options.Density == 0 && options.Crop.Empty()
	return isFree && min(width, height) >= leastSide && appeal.Thin(d.Grid, max(d.Grid.Size()))
}

// compose returns a close-up of a face or a scene of a thing, if that is a better puzzle than the plain drawing.
func (e *emoji) compose(ctx context.Context, plain *picture.Drawing, options picture.Options) (*picture.Drawing, error) {
	var d *picture.Drawing
	var err error
	if e.has("faces") {
		d, err = e.closeUp(ctx, sizeOf(plain), options)
	} else if !e.has("people") { // a hand or an ear has no setting
		d, err = e.scene(ctx, options)
	}
	if err == nil && (d == nil || hasStrayInk(d) || appeal.Numbers(d.Grid) <= appeal.Numbers(plain.Grid)) {
		d = plain
	}
	return d, err
}

// hasStrayInk reports whether cutting or pasting has left an ink too few cells to be worth a pencil.
func hasStrayInk(d *picture.Drawing) bool {
	uses := make([]int, 1+d.Palette.InkCount())
	for _, cell := range d.Grid.Cells {
		uses[cell]++
	}
	return slices.Min(uses[1:]) < 3
}

// within draws the emoji alone, in a share of a size.
func (e *emoji) within(ctx context.Context, size image.Point, percent int, options picture.Options) (*picture.Drawing, error) {
	size = size.Mul(percent).Div(100)
	options.Width, options.Height = min(size.X, puzzle.MaxNonogramSide), min(size.Y, puzzle.MaxNonogramSide)
	options.Exact, options.Fives, options.Look = false, false, picture.LookDetail
	return e.bitmap.Draw(ctx, options)
}

// closeUp returns the middle of a larger drawing, or nil if the emoji has no more detail to give.
func (e *emoji) closeUp(ctx context.Context, size image.Point, options picture.Options) (*picture.Drawing, error) {
	large, err := e.within(ctx, size, 122, options)
	if err != nil || large.Grid.Width < size.X || large.Grid.Height < size.Y {
		return nil, err
	}
	b := newBoard(size.X, size.Y, large, options.Colors)
	b.paste(large, size.Sub(sizeOf(large)).Div(2), 1)
	return b.Drawing, nil
}

// scene returns the emoji in its setting.
func (e *emoji) scene(ctx context.Context, options picture.Options) (*picture.Drawing, error) {
	const widest = 120 // the emoji has no more pixels
	size, set := image.Pt(room(options)), e.setting()
	if max(size.X, size.Y) > widest {
		return nil, nil
	}
	subject, err := e.within(ctx, size, 76, options)
	if err != nil {
		return nil, err
	}
	s := stage{zoom: 1 + min(size.X, size.Y)/60, random: rng.New(uint64(e.character))}
	floor := strings.Fields(set.floor)
	s.floor = s.zoom * len(floor)
	s.sinking = s.zoom * max(0, slices.IndexFunc(floor, func(row string) bool { return !strings.Contains(row, ".") }))
	if !options.Exact { // a low subject needs less sky
		size.Y -= max(0, size.Y-subject.Grid.Height-s.floor-8*s.zoom) / 5 * 5
	}
	s.board, s.floor = newBoard(size.X, size.Y, subject, options.Colors), size.Y-s.floor
	// Emoji face left, so the subject goes to the right and looks into the scene.
	corner := image.Pt(size.X-subject.Grid.Width-1, s.floor-subject.Grid.Height+s.sinking)
	if set.afloat {
		corner.Y = (s.floor - subject.Grid.Height + s.zoom*len(strings.Fields(set.ceiling))) / 2
	}
	s.paste(subject, corner, 1)
	if set.paired {
		twin, err := e.within(ctx, size, 48, options)
		if err != nil {
			return nil, err
		}
		s.pasteInFront(twin, image.Pt(0, s.floor-twin.Grid.Height))
	}
	s.dress(set)
	if appeal.HasBand(s.Grid) {
		return nil, nil
	}
	return s.Drawing, nil
}

// stage is a board on which a scene is being set.
type stage struct {
	board
	floor   int // the first row of the floor
	sinking int // how far a thing must reach into the floor to stand on its first full row
	zoom    int // of the setting
	random  *rand.Rand
}

func (s stage) dress(set setting) {
	s.repeat(set.ceiling, 0)
	for _, i := range s.random.Perm(len(set.standing)) {
		d := prop(set.standing[i])
		top := s.floor - s.zoom*d.Grid.Height
		s.put(d, top, top, s.sinking)
	}
	for _, rows := range set.hanging {
		s.put(prop(rows), 0, 0, 0)
	}
	for _, rows := range set.flying {
		top := 0
		if slices.Max(s.Grid.Cells[:s.Grid.Width]) != puzzle.Paper {
			top = 1 + s.random.IntN(1+s.floor/6) // once the top row has ink, things need not all touch it
		}
		if set.afloat {
			s.put(prop(rows), top, s.floor, 0)
		} else {
			s.put(prop(rows), top, s.floor/3, 0)
		}
	}
	s.repeat(set.floor, s.floor)
}

func (s stage) repeat(rows string, top int) {
	if rows != "" {
		for d, x := prop(rows), 0; x < s.Grid.Width; x += s.zoom * d.Grid.Width {
			s.paste(d, image.Pt(x, top), s.zoom)
		}
	}
}

// put pastes a prop in the first row from top to bottom that has room for it, if any has, and lets it sink.
func (s stage) put(d *picture.Drawing, top, bottom, sinking int) {
	for y := top; y <= bottom; y++ {
		var places []image.Point
		for x := range s.Grid.Width {
			if s.isFree(d, image.Pt(x, y), s.zoom, s.floor) {
				places = append(places, image.Pt(x, y+sinking))
			}
		}
		if places != nil {
			s.paste(d, places[s.random.IntN(len(places))], s.zoom)
			return
		}
	}
}

// prop returns rows of colour letters as a drawing. Repair should rather change it than the subject.
func prop(text string) *picture.Drawing {
	const cost = 60
	rows := strings.Fields(text)
	d := &picture.Drawing{Grid: &puzzle.Grid{Width: len(rows[0]), Height: len(rows)}, Palette: picture.Inks(puzzle.MaxInks)}
	for _, letter := range []byte(strings.Join(rows, "")) {
		ink := 1 + slices.IndexFunc(d.Palette.Inks, func(ink puzzle.Ink) bool { return ink.Letter == letter })
		d.Grid.Cells, d.Cost = append(d.Grid.Cells, puzzle.Cell(ink)), append(d.Cost, cost)
	}
	return d
}
