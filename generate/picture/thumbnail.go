package picture

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/disintegration/imaging"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// genre says what a picture is, which decides how it is converted.
type genre int

const (
	cutout  genre = iota // a subject of several colours on a transparent or plain background
	stencil              // a single colour, so that the shape is all: line art or a silhouette
	photo                // filled to its edges
)

// view holds the options that a thumbnail depends on.
type view struct {
	bounds     image.Point // zero if no size was asked for
	crop       image.Rectangle
	background color.RGBA
	fives      bool
}

// thumbnail is a picture with its background made transparent, cropped, and
// scaled to a whole number of samples for each cell of the grid.
type thumbnail struct {
	pixels *image.NRGBA
	scale  int // samples along the side of a cell; 1 for pixel art on its own grid
	genre  genre
	ground *lab        // the named background of a photograph, or nil
	design image.Point // the grid of pixel art that had to be shrunk, or zero
}

const (
	workingSide = 1600 // larger pictures are first shrunk to this, which bounds the time of all that follows
	minSubject  = 3    // pixels along the longer side of the smallest subject worth a puzzle
)

var (
	errBlank = errors.New("the picture is blank: it has nothing but its background")
	errFaint = errors.New("nothing of the picture shows at this size: crop it to its subject, or choose a larger size")
)

func newThumbnail(original image.Image, v view) (*thumbnail, error) {
	img := imaging.Fit(original, workingSide, workingSide, imaging.Box) // always a copy
	sprite, wasUpscaled := recoverSprite(img)
	if wasUpscaled {
		img = sprite
	}
	isPixelArt := isTiny(img) && (wasUpscaled || hasFewColors(img))
	genre, ground, err := separate(img, v.background)
	if err != nil {
		return nil, err
	}
	box := subjectBounds(img)
	size := box.Size()
	switch {
	case box.Empty():
		return nil, errBlank
	case max(size.X, size.Y) < minSubject:
		return nil, fmt.Errorf("the picture is nearly blank: only %dx%d pixels are filled, too few for a puzzle", size.X, size.Y)
	case isPixelArt && img.Rect.In(image.Rectangle{Max: v.bounds}) && max(img.Rect.Dx(), img.Rect.Dy()) == max(v.bounds.X, v.bounds.Y):
		return &thumbnail{pixels: img, scale: 1, genre: genre}, nil // its own size was asked for
	case v.bounds.X > 0:
	case !isPixelArt:
		v.bounds = image.Pt(DefaultSide, DefaultSide)
	case 2*size.X > img.Rect.Dx() && 2*size.Y > img.Rect.Dy(): // its margins are part of the design
		return &thumbnail{pixels: img, scale: 1, genre: genre}, nil
	default:
		v.bounds = size
	}
	img = imaging.Crop(img, box)
	if size.X <= v.bounds.X && size.Y <= v.bounds.Y {
		return &thumbnail{pixels: img, scale: 1, genre: genre}, nil
	}
	thumb := shrunk(img, genre, v)
	thumb.ground = ground
	if isPixelArt {
		thumb.design = size
	} else if box := thumb.visibleBounds(size); genre != photo && box != img.Rect {
		thumb = shrunk(imaging.Crop(img, box), genre, v)
	}
	return thumb, nil
}

func cropped(img image.Image, crop image.Rectangle) (image.Image, error) {
	if crop.Empty() {
		return img, nil
	}
	whole := img.Bounds()
	if crop = crop.Add(whole.Min); !crop.In(whole) {
		return nil, fmt.Errorf("the crop reaches beyond the picture, which is %dx%d pixels: give X,Y,WIDTH,HEIGHT within that", whole.Dx(), whole.Dy())
	}
	return imaging.Crop(img, crop), nil
}

// hasFewColors tells pixel art from a small picture with smooth edges.
func hasFewColors(img *image.NRGBA) bool {
	seen := map[pixel]bool{}
	for i := range len(img.Pix) / 4 {
		if p := pixelAt(img, i); p[3] > 0 {
			seen[p] = true
			if p[3] < 255 || len(seen) > puzzle.MaxInks+1 {
				return false
			}
		}
	}
	return true
}

// shrunk fits a subject within the bounds of a view.
func shrunk(img *image.NRGBA, genre genre, v view) *thumbnail {
	x, y := float64(img.Rect.Dx()), float64(img.Rect.Dy())
	pixelsPerCell := max(x/float64(v.bounds.X), y/float64(v.bounds.Y))
	width, height := cellsFor(x/pixelsPerCell, v.bounds.X, v.fives), cellsFor(y/pixelsPerCell, v.bounds.Y, v.fives)
	// Five samples to a cell resolve a thin line. A small grid needs more; a large one, or a coarse picture, fewer.
	side := max(width, height)
	scale := max(2, min(max(5, 100/side), 500/side, int(math.Round(pixelsPerCell))))
	return &thumbnail{pixels: imaging.Resize(img, width*scale, height*scale, imaging.Hermite), scale: scale, genre: genre}
}

// cellsFor rounds the length of a side, to a multiple of five if that is wanted and near.
func cellsFor(length float64, most int, fives bool) int {
	const mostStretch = 1.18
	best, leastStretch := max(1, int(math.Round(length))), mostStretch
	for cells := 5; fives && most%5 == 0 && cells <= most; cells += 5 {
		if stretch := max(float64(cells)/length, length/float64(cells)); stretch < leastStretch {
			best, leastStretch = cells, stretch
		}
	}
	return best
}

// visibleBounds returns the part of the subject, which has the given size in pixels, that is
// solid enough to fill cells. A faint shadow or a hair beyond it would only leave empty lines.
func (t *thumbnail) visibleBounds(size image.Point) image.Rectangle {
	c := newMask(t)
	shape, _ := traceShape(c, solidCover(c))
	if t.genre == stencil || c.isPenWork() {
		shape = drawStencil(&subject{canvas: c}, 0).inked()
	}
	box := boundsOf(c.cells, shape)
	if box.Empty() || isHalftone(c.cover()) {
		return image.Rectangle{Max: size}
	}
	w, h := c.cells.width, c.cells.height
	return image.Rect(box.Min.X*size.X/w, box.Min.Y*size.Y/h, box.Max.X*size.X/w, box.Max.Y*size.Y/h)
}

// resized returns the thumbnail for a slightly smaller grid.
func (t *thumbnail) resized(width, height int) *thumbnail {
	smaller := *t
	smaller.pixels = imaging.Resize(t.pixels, width*t.scale, height*t.scale, imaging.CatmullRom)
	return &smaller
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
	if isTiny(img) {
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
