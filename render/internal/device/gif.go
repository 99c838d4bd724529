package device

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// How long frames show, in hundredths of a second.
const (
	playTime     = 1200 // all of them, where the two bounds allow
	slowestFrame = 30
	fastestFrame = 6
	lastFrame    = 300
)

// GIF writes drawings of one size as a looping animation that rests on the last.
func GIF(ctx context.Context, w io.Writer, frames []canvas.Drawing, dpi float64) error {
	last := frames[len(frames)-1]
	r := newRaster(ctx, last, dpi)
	counts := map[color.RGBA]int{}
	for _, sample := range []canvas.Drawing{frames[0], frames[len(frames)/2], last} {
		if err := r.draw(sample); err != nil {
			return err
		}
		countColors(r.image, counts)
	}
	colors := newColorTable(counts)
	var animation gif.GIF
	shown := image.NewRGBA(r.image.Rect)
	for _, frame := range frames {
		if err := r.draw(frame); err != nil {
			return err
		}
		animation.Image = append(animation.Image, colors.changes(shown, r.image))
		animation.Delay = append(animation.Delay, min(max(playTime/len(frames), fastestFrame), slowestFrame))
		copy(shown.Pix, r.image.Pix)
	}
	animation.Delay[len(frames)-1] = lastFrame
	return gif.EncodeAll(w, &animation)
}

func countColors(picture *image.RGBA, counts map[color.RGBA]int) {
	for pixel := range slices.Chunk(picture.Pix, 4) {
		counts[color.RGBA{pixel[0], pixel[1], pixel[2], 0xff}]++
	}
}

// colorTable is a GIF's palette. Entry 0 is clear, and leaves the frame before showing.
type colorTable struct {
	palette color.Palette
	nearest map[color.RGBA]uint8
}

// newColorTable takes the commonest colours, passing over those that are close
// to one already taken, so that a gradient leaves room for the edges of text.
func newColorTable(counts map[color.RGBA]int) colorTable {
	common := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	table := colorTable{color.Palette{color.RGBA{}}, map[color.RGBA]uint8{}}
	taken := map[color.RGBA]bool{}
	for _, c := range common {
		const coarse = 0xf0
		if near := (color.RGBA{R: c.R & coarse, G: c.G & coarse, B: c.B & coarse}); len(table.palette) < 256 && (!taken[near] || len(table.palette) < 8) {
			taken[near] = true
			table.palette = append(table.palette, c)
		}
	}
	return table
}

func (t colorTable) index(c color.RGBA) uint8 {
	index, known := t.nearest[c]
	if !known {
		index = uint8(1 + t.palette[1:].Index(c))
		t.nearest[c] = index
	}
	return index
}

// changes returns the least frame that turns before into after.
func (t colorTable) changes(before, after *image.RGBA) *image.Paletted {
	var changed []image.Point
	var area image.Rectangle
	for i := 0; i < len(after.Pix); i += 4 {
		if [4]byte(before.Pix[i:]) != [4]byte(after.Pix[i:]) {
			p := image.Pt(i%after.Stride/4, i/after.Stride)
			changed = append(changed, p)
			area = area.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	if area.Empty() {
		area = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(area, t.palette)
	for _, p := range changed {
		frame.SetColorIndex(p.X, p.Y, t.index(after.RGBAAt(p.X, p.Y)))
	}
	return frame
}
