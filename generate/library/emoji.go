package library

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"math"
	"sync"

	"github.com/go-text/typesetting/font"

	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/fonts"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// emoji is a picture of the library.
type emoji struct {
	*entry
	once   sync.Once
	bitmap picture.Source
	err    error
}

func (e *emoji) Name() string { return e.Title }

func (e *emoji) Metadata() puzzle.Meta {
	return puzzle.Meta{Title: e.Title, Picture: e.ID, Source: "Noto Color Emoji", Copyright: "Copyright 2022 Google Inc.", License: "OFL-1.1"}
}

func (e *emoji) Draw(ctx context.Context, options picture.Options) (*picture.Drawing, error) {
	e.once.Do(func() { e.bitmap, e.err = e.load() })
	if e.err != nil {
		return nil, e.err
	}
	if options.Colors <= 1 && math.Abs(options.Weight) <= 1 {
		// The picture's own weight becomes the middle of the range, whose ends stay put.
		options.Weight += e.weight * (1 - math.Abs(options.Weight))
	}
	options.Fives = true
	d, err := e.bitmap.Draw(ctx, options)
	if err == nil && isSlab(d, options) {
		d, err = e.compose(ctx, d, options)
	}
	if err != nil {
		return nil, err
	}
	d.Warning = "" // the catalogue says which sizes suit it
	return d, nil
}

var notoFont = sync.OnceValues(func() (*font.Font, error) {
	face, err := font.ParseTTF(bytes.NewReader(fonts.Emoji()))
	if err != nil {
		return nil, fmt.Errorf("the built-in pictures cannot be read: %w", err)
	}
	return face.Font, nil
})

func (e *emoji) load() (picture.Source, error) {
	parsed, err := notoFont()
	if err != nil {
		return nil, err
	}
	face := font.NewFace(parsed) // a Font may be shared between goroutines, but not a Face
	id, found := face.NominalGlyph(e.character)
	bitmap, isBitmap := face.GlyphData(id).(font.GlyphBitmap)
	if !found || !isBitmap {
		return nil, fmt.Errorf("the font has no picture for %U", e.character)
	}
	img, err := png.Decode(bytes.NewReader(bitmap.Data))
	if err != nil {
		return nil, fmt.Errorf("the font's picture for %U is damaged: %w", e.character, err)
	}
	if e.has("symmetric") {
		img = mirrored(img)
	}
	return picture.Image(e.Title, img), nil
}

// mirrored returns the right half of a subject beside its mirror image. Emoji are lit
// from the left, and their gleams and shadows would make a symmetric one lopsided.
func mirrored(img image.Image) image.Image {
	box := img.Bounds()
	left, right := box.Max.X, box.Min.X
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if _, _, _, alpha := img.At(x, y).RGBA(); alpha > 0x8000 {
				left, right = min(left, x), max(right, x)
			}
		}
	}
	out := image.NewNRGBA(box)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := left; x <= right; x++ {
			out.Set(x, y, img.At(max(x, left+right-x), y))
		}
	}
	return out
}
