package library

import (
	"context"
	"image"
	"image/color"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// small is a picture that was drawn cell by cell. It is enlarged only by a whole factor.
type small struct{ *entry }

func (s small) Name() string { return s.Title }

func (s small) Metadata() puzzle.Meta { return puzzle.Meta{Title: s.Title, Picture: s.ID} }

func (s small) Draw(ctx context.Context, options picture.Options) (*picture.Drawing, error) {
	zoom := 1
	if width, height := room(options); options.Width+options.Height > 0 && options.Validate() == nil {
		zoom = max(1, min(width/len(s.rows[0]), height/len(s.rows)))
	}
	wanted := options
	if zoom > 1 {
		options.Width, options.Height, options.Exact = 0, 0, false
	}
	d, err := picture.Image(s.Title, sprite(s.rows, options.Colors > 0)).Draw(ctx, options)
	if err != nil {
		return nil, err
	}
	if d.Warning = ""; zoom == 1 {
		return d, nil
	}
	width, height := zoom*d.Grid.Width, zoom*d.Grid.Height
	if wanted.Exact {
		width, height = room(wanted)
	}
	large := newBoard(width, height, d, options.Colors)
	large.paste(d, image.Pt((width-zoom*d.Grid.Width)/2, (height-zoom*d.Grid.Height)/2), zoom)
	return large.Drawing, nil
}

// sprite returns rows of colour letters as pixel art on a transparent ground.
func sprite(rows []string, inColor bool) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for _, ink := range picture.Inks(puzzle.MaxInks).Inks {
		if !inColor {
			ink.Color = color.RGBA{A: 255}
		}
		for y, row := range rows {
			for x := range len(row) {
				if row[x] == ink.Letter {
					img.Set(x, y, ink.Color)
				}
			}
		}
	}
	return img
}
