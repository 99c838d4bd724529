package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/device"
)

// Format is a kind of picture file. The zero Format is [PNG].
type Format string

// The formats.
const (
	PNG Format = "png"
	PDF Format = "pdf"
	SVG Format = "svg"
	GIF Format = "gif" // only for a tour, which it animates
)

// FormatForPath returns the format that a path's ending names, in any letter case.
func FormatForPath(path string) (Format, error) {
	format := Format(strings.TrimPrefix(strings.ToLower(filepath.Ext(path)), "."))
	if !slices.Contains([]Format{PNG, PDF, SVG, GIF}, format) {
		return "", fmt.Errorf("%q is not the name of a picture: end it with .png, .pdf or .svg, or .gif for a tour", path)
	}
	return format, nil
}

// MaxPixels is the most that a PNG may have.
const MaxPixels = 150_000_000

// maxPDFSide is the longest page that PDF readers accept, in points.
const maxPDFSide = 14400

var (
	// ErrPictureSize is wrapped by the error for a picture or page too large for its format.
	ErrPictureSize = errors.New("the picture is too large")
	// ErrNotTour is the error for a [GIF] of anything but a finished tour.
	ErrNotTour = errors.New("only a finished knight's tour can be animated as a GIF: write PNG, PDF or SVG")
)

// checkPixels refuses a drawing of more than limit pixels.
func checkPixels(d canvas.Drawing, dpi float64, limit int) error {
	if width, height := device.Pixels(d, dpi); width*height > float64(limit) {
		return fmt.Errorf("%w: it would be %.0fx%.0f pixels, but the limit is %d million in all", ErrPictureSize, width, height, limit/1e6)
	}
	return nil
}

// write sends a still drawing to its device, having made sure that the device can take it.
func write(ctx context.Context, w io.Writer, d canvas.Drawing, format Format, dpi float64) error {
	var err error
	switch format {
	case "", PNG:
		err = checkPixels(d, dpi, MaxPixels)
	case PDF, SVG:
		if format == PDF && max(d.Width, d.Height) > maxPDFSide {
			err = fmt.Errorf("%w: a PDF page is at most %.0f inches long", ErrPictureSize, maxPDFSide/canvas.Inch)
		}
	case GIF:
		err = ErrNotTour
	default:
		err = fmt.Errorf("%q is not a format: use png, pdf, svg or gif", format)
	}
	if err != nil {
		return err
	}
	var text proofreader
	text.read(d)
	if err := text.check(format); err != nil {
		return err
	}
	switch format {
	case PDF:
		return device.PDF(ctx, w, slices.Values([]canvas.Drawing{d}), device.Info{})
	case SVG:
		return device.SVG(ctx, w, d)
	}
	return device.PNG(ctx, w, d, dpi)
}
