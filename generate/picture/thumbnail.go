package picture

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/disintegration/imaging"
)

// genre says what a picture is, which decides how it is converted.
type genre int

const (
	cutout  genre = iota // a subject of several colours on a transparent or plain background
	stencil              // a single colour, so that the shape is all: line art or a silhouette
	scene                // filled to its edges, like a photograph
)

// thumbnail is a picture with its background made transparent, cropped, and
// scaled to a whole number of samples for each cell of the grid.
type thumbnail struct {
	pixels   *image.NRGBA
	scale    int // samples along the side of a cell; 1 for pixel art on its own grid
	genre    genre
	mirrored []bool // the cells that should match their mirror image; nil if there are none
}

const (
	workingSide = 1600 // larger pictures are first shrunk to this, which bounds the time of all that follows
	minSubject  = 3    // pixels along the longer side of the smallest subject worth a puzzle
)

var (
	errBlank = errors.New("the picture is blank: it has nothing but its background")
	errFaint = errors.New("nothing of the picture shows at this size: crop it to its subject, or choose a larger size")
)

func newThumbnail(original image.Image, bounds image.Point) (*thumbnail, error) {
	img := imaging.Fit(original, workingSide, workingSide, imaging.Box) // always a copy
	sprite, wasUpscaled := recoverSprite(img)
	if wasUpscaled {
		img = sprite
	}
	genre := clearBackground(img)
	if genre == scene && !isDesign(img) && whitenPage(img) {
		genre = clearBackground(img)
	}
	box := subjectBounds(img)
	size := box.Size()
	switch {
	case box.Empty():
		return nil, errBlank
	case max(size.X, size.Y) < minSubject:
		return nil, fmt.Errorf("the picture is nearly blank: only %dx%d pixels are filled, too few for a puzzle", size.X, size.Y)
	}
	img = imaging.Crop(img, box)
	if size.X <= bounds.X && size.Y <= bounds.Y {
		return &thumbnail{pixels: img, scale: 1, genre: genre}, nil
	}

	pixelsPerCell := max(float64(size.X)/float64(bounds.X), float64(size.Y)/float64(bounds.Y))
	width := max(1, int(math.Round(float64(size.X)/pixelsPerCell)))
	height := max(1, int(math.Round(float64(size.Y)/pixelsPerCell)))
	// Five samples to a cell resolve a thin line. A small grid needs more; a large one, or a coarse picture, fewer.
	side := max(width, height)
	scale := max(2, min(max(5, 125/side), 500/side, int(math.Ceil(pixelsPerCell))))
	thumb := &thumbnail{pixels: imaging.Resize(img, width*scale, height*scale, imaging.Hermite), scale: scale, genre: genre}
	if genre != scene {
		thumb.mirrored = newCanvas(thumb).mirrored()
		thumb.pixels = hinted(thumb.pixels, scale)
	}
	return thumb, nil
}

// subjectBounds returns the smallest rectangle around all that is not nearly transparent, or dust.
func subjectBounds(img *image.NRGBA) image.Rectangle {
	columns, rows := make([]int, img.Rect.Dx()), make([]int, img.Rect.Dy())
	total := 0
	for y := range rows {
		for x := range columns {
			if img.Pix[y*img.Stride+4*x+3] >= 96 {
				columns[x]++
				rows[y]++
				total++
			}
		}
	}
	if total == 0 {
		return image.Rectangle{}
	}
	dust := total / 500
	if isDesign(img) {
		dust = 0
	}
	left, top := margin(columns, dust), margin(rows, dust)
	slices.Reverse(columns)
	slices.Reverse(rows)
	return image.Rect(left, top, len(columns)-margin(columns, dust), len(rows)-margin(rows, dust))
}

// margin returns how many lines come before the subject: up to the last empty
// one that has no more than dust pixels before it.
func margin(filled []int, dust int) int {
	lines := 0
	for i, n := range filled {
		if dust -= n; dust < 0 {
			break
		}
		if n == 0 {
			lines = i + 1
		}
	}
	return lines
}
