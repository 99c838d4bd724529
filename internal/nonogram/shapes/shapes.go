// Package shapes draws random abstract pictures: rounded blobs and channels, not static.
//
// It raises a smooth random landscape and inks the highest cells, so the amount
// of ink is exact. It uses only integers, to draw the same on every machine.
package shapes

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Options describe a picture.
type Options struct {
	Width, Height int
	// Filled is the number of cells with ink, at least 1.
	Filled int
	// Inks is the number of inks, from 1 to Filled. All are used.
	Inks int
	// Grain is the distance between hills, in sixteenths of a cell. At [Cell] the picture is nearly static.
	Grain int
}

// Cell is the Grain of one cell.
const Cell = 16

// Draw returns a new picture.
func Draw(random *rand.Rand, o Options) *puzzle.Grid {
	heights := make([]int32, o.Width*o.Height)
	addHills(heights, o.Width, o.Grain, random)
	picture := puzzle.NewGrid(o.Width, o.Height, puzzle.Paper)
	inkHighest(picture, heights, o.Filled)
	if o.Inks > 1 {
		colour(picture, o, random)
	}
	return picture
}

// maxHeight bounds the landscape: a post of 8 bits, weighted twice by 8 bits.
const maxHeight = 1 << 24

// addHills sets posts of random height a grain apart, and lays a quadratic
// spline over them, first along each row of posts and then down the columns.
func addHills(heights []int32, width, grain int, random *rand.Rand) {
	across, down := spline(width, grain, random), spline(len(heights)/width, grain, random)
	posts := make([]uint8, (across[width-1].post+3+7)/8*8)
	ridges := make([]int32, (down[len(down)-1].post+3)*width)
	for ridge := range slices.Chunk(ridges, width) {
		for i := 0; i < len(posts); i += 8 {
			binary.LittleEndian.PutUint64(posts[i:], random.Uint64())
		}
		for col := range ridge {
			b := &across[col]
			ridge[col] = b.of(int32(posts[b.post]), int32(posts[b.post+1]), int32(posts[b.post+2]))
		}
	}
	for row := range down {
		b := &down[row]
		near := ridges[b.post*width:]
		for col := range width {
			heights[row*width+col] = b.of(near[col], near[width+col], near[2*width+col])
		}
	}
}

// blend says how much three neighbouring posts count at one cell. The weights add up to 256.
type blend struct {
	post    int
	weights [3]int32
}

func (b *blend) of(first, second, third int32) int32 {
	return b.weights[0]*first + b.weights[1]*second + b.weights[2]*third
}

// spline returns the blend for each cell of a side, with the posts shifted at random.
func spline(length, grain int, random *rand.Rand) []blend {
	blends, shift := make([]blend, length), random.IntN(256)
	for i := range blends {
		position := i*Cell*256/grain + shift
		t := int32(position % 256)
		before, after := (256-t)*(256-t)/512, t*t/512
		blends[i] = blend{post: position / 256, weights: [3]int32{before, 256 - before - after, after}}
	}
	return blends
}

// inkHighest inks exactly count cells. A histogram finds the water line, so
// that only the few cells close to it need sorting.
func inkHighest(picture *puzzle.Grid, heights []int32, count int) {
	const bands = 256
	var inBand [bands]int
	for _, height := range heights {
		inBand[height/(maxHeight/bands)]++
	}
	shore := int32(bands - 1)
	for ; inBand[shore] < count; shore-- {
		count -= inBand[shore]
	}
	var onShore []int
	for cell, height := range heights {
		if band := height / (maxHeight / bands); band > shore {
			picture.Cells[cell] = puzzle.Black
		} else if band == shore {
			onShore = append(onShore, cell)
		}
	}
	slices.SortStableFunc(onShore, func(a, b int) int { return int(heights[b] - heights[a]) })
	for _, cell := range onShore[:count] {
		picture.Cells[cell] = puzzle.Black
	}
}

// colour divides the ink into patches, which spread from random inked cells until they meet.
func colour(picture *puzzle.Grid, o Options, random *rand.Rand) {
	patch := make([]puzzle.Cell, len(picture.Cells))
	var queue []int
	for cell, value := range picture.Cells {
		if value != puzzle.Paper {
			queue = append(queue, cell)
		}
	}
	random.Shuffle(len(queue), func(i, j int) { queue[i], queue[j] = queue[j], queue[i] })
	queue = queue[:min(max(o.Filled*Cell*Cell/(2*o.Grain*o.Grain), o.Inks), o.Filled)]
	for i, cell := range queue {
		patch[cell] = puzzle.Cell(1 + i%o.Inks)
	}
	spread := func(from, to int, inside bool) {
		if inside && patch[to] == puzzle.Paper {
			patch[to], queue = patch[from], append(queue, to)
		}
	}
	for i := 0; i < len(queue); i++ {
		cell := queue[i]
		spread(cell, cell-1, cell%o.Width > 0)
		spread(cell, cell+1, cell%o.Width < o.Width-1)
		spread(cell, cell-o.Width, cell >= o.Width)
		spread(cell, cell+o.Width, cell+o.Width < len(patch))
		if picture.Cells[cell] != puzzle.Paper {
			picture.Cells[cell] = patch[cell]
		}
	}
}
