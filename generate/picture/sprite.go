package picture

import (
	"image"
	"math"
	"math/cmplx"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// In enlarged pixel art every change of colour lies on a lattice, whatever the
// factor. Summing the changes down each column gives a comb:
//
//	pixels   aaaabbbbbbbbccccaaaa
//	changes  ....|.......|...|...     teeth at multiples of 4
//
// The pitch is the widest spacing at which the teeth of both axes are in phase.

// comb holds how much the colour changes just before each column, or each row.
type comb []float64

// minTeeth keeps a plain shape, such as a cross, from passing for a tiny sprite.
const minTeeth = 10

// recoverSprite returns enlarged pixel art at one pixel to a block.
func recoverSprite(img *image.NRGBA) (*image.NRGBA, bool) {
	columns, rows := combsOf(img)
	if columns.teeth()+rows.teeth() < minTeeth {
		return nil, false
	}
	side := float64(max(len(columns), len(rows)))
	agreement := func(blocks float64) float64 {
		return min(cmplx.Abs(columns.phase(side/blocks)), cmplx.Abs(rows.phase(side/blocks)))
	}
	const step = 1.0 / 16
	before, here := 1.0, 1.0
	for blocks := 4.0; blocks <= min(side/2, puzzle.MaxNonogramSide); blocks += step {
		after := agreement(blocks + step)
		if here > 0.7 && here >= before && here >= after {
			pitch := side / blocks
			if sprite, ok := sampleBlocks(img, columns.blocks(pitch), rows.blocks(pitch)); ok {
				return sprite, true
			}
		}
		before, here = here, after
	}
	return nil, false
}

func combsOf(img *image.NRGBA) (columns, rows comb) {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	columns, rows = make(comb, width), make(comb, height)
	for y := range height {
		for x := range width {
			i := y*width + x
			p := pixelAt(img, i)
			if x > 0 {
				columns[x] += float64(max(0, p.difference(pixelAt(img, i-1))-noise))
			}
			if y > 0 {
				rows[y] += float64(max(0, p.difference(pixelAt(img, i-width))-noise))
			}
		}
	}
	return columns, rows
}

// teeth counts the separate places at which the colour changes.
func (c comb) teeth() int {
	count := 0
	for i := 1; i < len(c); i++ {
		if c[i] > 0 && c[i-1] == 0 {
			count++
		}
	}
	return count
}

// phase has length 1 if all teeth are a multiple of pitch apart, and its angle says where they fall.
func (c comb) phase(pitch float64) complex128 {
	var sum complex128
	total, turn, step := 0.0, complex(1, 0), cmplx.Rect(1, 2*math.Pi/pitch)
	for _, change := range c {
		sum += complex(change*real(turn), change*imag(turn))
		total += change
		turn *= step
	}
	return sum / complex(max(total, 1), 0)
}

// span is a run of columns or rows, without its end.
type span struct{ start, end int }

// blocks returns the inner part of each block, away from blurred edges.
func (c comb) blocks(pitch float64) []span {
	var spans []span
	blur := math.Floor(pitch/6 + 0.3)
	for at := cmplx.Phase(c.phase(pitch))/(2*math.Pi)*pitch - pitch; at < float64(len(c)); at += pitch {
		inner := span{max(0, int(math.Round(at+blur))), min(len(c), int(math.Round(at+pitch-blur)))}
		if inner.start < inner.end {
			spans = append(spans, inner)
		}
	}
	return spans
}

// sampleBlocks returns the colour of each block, unless too many of them are not of one colour.
func sampleBlocks(img *image.NRGBA, columns, rows []span) (*image.NRGBA, bool) {
	sprite := image.NewNRGBA(image.Rect(0, 0, len(columns), len(rows)))
	mixed, changes := 0, 0
	for y, row := range rows {
		for x, column := range columns {
			i := y*len(columns) + x
			p, isPlain := blockColor(img, column, row)
			copy(sprite.Pix[4*i:], p[:])
			if !isPlain {
				mixed++
			}
			if x > 0 && p.difference(pixelAt(sprite, i-1)) > noise {
				changes++
			}
		}
	}
	return sprite, changes >= minTeeth && mixed*20 <= changes
}

func blockColor(img *image.NRGBA, column, row span) (mean pixel, isPlain bool) {
	width := img.Rect.Dx()
	centre := pixelAt(img, (row.start+row.end)/2*width+(column.start+column.end)/2)
	var sum [4]int
	count, strays := 0, 0
	for y := row.start; y < row.end; y++ {
		for x := column.start; x < column.end; x++ {
			p := pixelAt(img, y*width+x)
			for channel := range sum {
				sum[channel] += int(p[channel])
			}
			count++
			if p.difference(centre) > 2*noise {
				strays++
			}
		}
	}
	for channel := range sum {
		mean[channel] = uint8(sum[channel] / count)
	}
	return mean, strays*20 <= count
}
