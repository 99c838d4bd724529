package api

import (
	"context"
	"errors"
	"image/color"
	"io"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// mostTourSquares keeps a picture quick enough to follow the form.
const mostTourSquares = 300 * 300

// tourOptions are named after the flags of the tour command.
type tourOptions struct {
	Size, Image, Text, Theme string
	Symmetry                 puzzle.TourSymmetry
	Closed                   bool
	Seed                     *uint64
	Style                    render.Style
	PathColors               []string `json:"path_colors"`
	Background               string
	NoChequer                bool `json:"no_chequer"`
	NoEnds                   bool `json:"no_ends"`
	Format                   render.Format
}

type drawnTour struct {
	Picture document `json:"picture"`
	Summary string   `json:"summary"`
}

func tour(ctx context.Context, p press.Press, o tourOptions) (drawn drawnTour, err error) {
	request, err := o.request()
	if err != nil {
		return drawn, err
	}
	found, err := p.Tour(ctx, request)
	if err != nil {
		return drawn, err
	}
	drawn.Summary = found.Summary()
	found.Options.Format = o.Format
	drawn.Picture, err = newDocument(fileName(found.Title+" tour", "")+"."+string(o.Format), func(w io.Writer) error {
		return render.Picture(ctx, w, found.Puzzle, found.Options)
	})
	return drawn, err
}

func (o tourOptions) request() (r press.TourRequest, err error) {
	r = press.TourRequest{Image: o.Image, Text: o.Text, Theme: o.Theme, Symmetry: o.Symmetry, Seed: o.Seed}
	r.Closed, r.Style, r.Look.NoChequer, r.Look.NoEnds = o.Closed, o.Style, o.NoChequer, o.NoEnds
	if o.Size != "" {
		r.Width, r.Height, r.OneNumber, err = format.ParseSize(o.Size)
	}
	if r.Width*r.Height > mostTourSquares {
		err = errors.New("the studio draws tours of up to 300x300 squares: the tour command goes further")
	}
	if err != nil {
		return r, format.Section{}.ErrorAt("size", err)
	}
	for _, name := range o.PathColors {
		r.Look.Colors = append(r.Look.Colors, colorOf(name))
	}
	if o.Background != "#ffffff" { // a colour control cannot be left empty
		r.Look.Background = colorOf(o.Background)
	}
	return r, nil
}

// colorOf reads the value of a colour control. Anything else is no colour.
func colorOf(name string) color.RGBA {
	parsed, _ := format.ParseColor(name)
	return parsed
}
