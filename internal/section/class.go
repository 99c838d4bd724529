package section

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/batch"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/internal/roster"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// Room is how many comfortable cells a page holds across and down, clues included. The zero value is that of A4.
type Room struct{ Across, Down int }

func (r Room) text(message string) picture.Source {
	if r == (Room{}) {
		return picture.Text(message)
	}
	return picture.TextOnPage(message, r.Across, r.Down)
}

// shortened returns only the first word of a name that would run off the page.
func (r Room) shortened(ctx context.Context, name string) string {
	const a4Down, withClues = 40, 1.4
	d, err := r.text(name).Draw(ctx, picture.Options{})
	if err == nil && withClues*float64(d.Grid.Height) > float64(cmp.Or(r.Down, a4Down)) {
		name, _, _ = strings.Cut(name, " ")
	}
	return name
}

// ForClass reports whether a section has a puzzle for each name or tile, and so a count and an order of its own.
func ForClass(s format.Section) bool { return s.Names != "" || s.Mural != format.Mural{} }

// ReadNames reads a section's class list, which is empty if it names none. It passes on no warnings.
func (env Env) ReadNames(s format.Section) (*roster.List, error) {
	if s.Names == "" {
		return &roster.List{}, nil
	}
	list, err := folder.Read(env.Files, s.Names, roster.Read)
	if err != nil {
		return nil, s.ErrorAt("names", err)
	}
	return list, nil
}

func (env Env) planClass(s format.Section) (*Plan, error) {
	switch {
	case s.Kind != puzzle.KindNonogram:
		return nil, s.ErrorAt("kind", errors.New("names and murals are nonograms: leave out the kind"))
	case s.Largest > 0:
		return nil, s.ErrorAt("size", errors.New("names and murals take one size, and not a range"))
	}
	p := &Plan{Section: s}
	if err := p.planNonograms(env); err != nil {
		return nil, err
	}
	if p.Names == "" {
		p.Count = p.Mural.Columns * p.Mural.Rows
		if err := p.muralOptions(*p.nonograms).Validate(); err != nil {
			return nil, p.ErrorAt("mural", err)
		}
		return p, nil
	}
	list, err := env.ReadNames(s)
	if err != nil {
		return nil, err
	}
	env.WarnOfReading(list.Warnings)
	p.Pupils, p.Count = list.Pupils, len(list.Pupils)
	return p, nil
}

func (p *Plan) muralOptions(o generate.NonogramOptions) generate.MuralOptions {
	return generate.MuralOptions{NonogramOptions: o, Columns: p.Mural.Columns, Rows: p.Mural.Rows, Tall: p.Text != ""}
}

// generateNames yields a puzzle for each pupil. Each is a batch of its own, since two pupils may share a name.
func (env Env) generateNames(ctx context.Context, p *Plan, o generate.NonogramOptions) iter.Seq2[generate.Made, error] {
	type result struct {
		generate.Made
		err error
	}
	o.Count, o.Jobs, o.Avoid = 1, 1, nil
	// A changed cell would misspell a name.
	o.Repair = cmp.Or(o.Repair, generate.RepairGivens)
	return func(yield func(generate.Made, error) bool) {
		for r := range batch.Map(ctx, env.Jobs, batch.Count(p.Count), func(ctx context.Context, i int) result {
			own := o
			own.Seed = rng.Derive(o.Seed, i)
			made, err := env.namePuzzle(ctx, env.Room.shortened(ctx, p.Pupils[i].Called), own)
			return result{made, err}
		}) {
			if !yield(r.Made, r.err) || r.err != nil {
				return
			}
		}
	}
}

// namePuzzle makes one pupil's puzzle. No name stops the class: one that does not fit the
// size gets its own size, and one that cannot be lettered gets a picture instead.
func (env Env) namePuzzle(ctx context.Context, name string, o generate.NonogramOptions) (generate.Made, error) {
	source, warning := env.Room.text(name), words.Message{}
	draws := func(width, height int) error {
		_, err := source.Draw(ctx, picture.Options{Width: width, Height: height})
		return err
	}
	o.Pictures = []picture.Source{source}
	if err := draws(0, 0); err != nil {
		warning = words.New("names.picture").Text("name", source.Name()).Text("cause", err.Error())
		o.Width, o.Height = cmp.Or(o.Width, usualNonogramSide), cmp.Or(o.Height, usualNonogramSide)
		o.Shuffle = true
		if o.Pictures, o.Reserve, err = library.Suited(UsualTheme, picture.Options{Width: o.Width, Height: o.Height, Colors: o.Colors}); err != nil {
			return generate.Made{}, err
		}
	} else if o.Width > 0 && draws(o.Width, o.Height) != nil {
		warning = words.New("names.too-large")
		o.Width, o.Height, o.Exact = 0, 0, false
	}
	for made, err := range generate.Nonograms(ctx, o) {
		made.Warning = cmp.Or(warning.String(), made.Warning)
		return made, err
	}
	return generate.Made{}, errors.New("the batch is empty")
}
