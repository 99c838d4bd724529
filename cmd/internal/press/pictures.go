package press

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// mostOnContactSheet keeps a contact sheet within the size of picture that viewers open.
const mostOnContactSheet = 2000

// Tags is [library.Tags] written out, because the help of every run names them, and reading the catalogue would slow each start.
func Tags() []string {
	return append(library.Themes(), "birds", "bugs", "children", "christmas", "clothes", "easter", "faces", "fantasy", "farm", "fruit", "grown-up",
		"halloween", "music", "pets", "school", "sea", "small", "space", "symmetric", "tools", "valentine", "weather")
}

// ListPictures lists the pictures that a section would choose from: those of its image, or else
// those of the library that suit its size, if it has one. It draws nothing, and needs no font.
func (p Press) ListPictures(s format.Section) ([]library.Entry, error) {
	sources, err := p.choices(s)
	tags := map[string][]string{}
	for _, e := range library.Entries() {
		tags[e.ID] = e.Tags
	}
	entries := make([]library.Entry, len(sources))
	for i, source := range sources {
		meta := source.Metadata()
		entries[i] = library.Entry{ID: meta.Picture, Title: meta.Title, Tags: append([]string{}, tags[meta.Picture]...)}
	}
	return entries, err
}

// DrawPictures makes a puzzle of each picture that [Press.ListPictures] lists,
// for [render.ContactSheet]. It warns of those that cannot be drawn.
func (p Press) DrawPictures(ctx context.Context, s format.Section) (all []*puzzle.Nonogram, err error) {
	o := section.NonogramOptions(s)
	if o.Pictures, err = p.choices(s); err != nil {
		return nil, err
	}
	if len(o.Pictures) > mostOnContactSheet {
		return nil, s.ErrorAt("theme", fmt.Errorf("there are %d pictures, but a contact sheet holds %d: choose some by theme", len(o.Pictures), mostOnContactSheet))
	}
	o.Jobs = p.Jobs
	for made, err := range generate.Nonograms(ctx, o) {
		switch _, ofOne := errors.AsType[*generate.PictureError](err); {
		case ofOne && len(o.Pictures) > 1:
			p.Warn(err.Error())
		case err != nil:
			return nil, err
		default:
			all = append(all, made.Puzzle.(*puzzle.Nonogram))
			p.progress("drawing", len(all), len(o.Pictures))
		}
	}
	return all, nil
}

func (p Press) choices(s format.Section) ([]picture.Source, error) {
	if s.Image != "" {
		return p.Pictures(s)
	}
	theme := cmp.Or(s.Theme, section.UsualTheme)
	suited, _, err := library.Suited(theme, picture.Options{Width: s.Width, Height: s.Height, Colors: s.Colors})
	switch {
	case err != nil:
		return nil, s.ErrorAt("theme", err)
	case s.Width == 0:
		return library.Pictures(theme)
	case len(suited) == 0:
		return nil, s.ErrorAt("size", errors.New("no picture of this theme suits the size: leave out the size to see them all"))
	}
	return suited, nil
}
