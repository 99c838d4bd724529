package picture

import (
	"image"
	"slices"
)

// pixel is red, green, blue and alpha. The images here start at the origin and have no padding.
type pixel [4]uint8

func pixelAt(img *image.NRGBA, i int) pixel { return pixel(img.Pix[4*i:]) }

func (p pixel) opaque() bool    { return p[3] >= 128 }
func (p pixel) brightness() int { return (3*int(p[0]) + 6*int(p[1]) + int(p[2])) / 10 }

// difference is the largest in any channel. It is cheap enough for every pixel of a large picture.
func (p pixel) difference(q pixel) int {
	if !p.opaque() || !q.opaque() {
		return gap(p[3], q[3])
	}
	return max(gap(p[0], q[0]), gap(p[1], q[1]), gap(p[2], q[2]))
}

func gap(a, b uint8) int { return int(max(a, b) - min(a, b)) }

// noise is the largest difference between pixels meant to be the same, as in a JPEG or a scan.
const noise = 24

// clearBackground makes a plain background transparent, and tells what is left.
func clearBackground(img *image.NRGBA) genre {
	rim := rimOf(img.Rect.Dx(), img.Rect.Dy())
	var all, edge census
	for i := range len(img.Pix) / 4 {
		all.add(pixelAt(img, i))
	}
	for _, i := range rim {
		edge.add(pixelAt(img, i))
	}
	first, firstShare := all.takeCommonest()
	if isCutOut := all.opaque < len(img.Pix)/4*49/50 || edge.opaque < len(rim)/2; isCutOut {
		strengthenAlpha(img)
		if firstShare > 0.99 {
			return stencil
		}
		return cutout
	}

	ground, groundShare := edge.takeCommonest()
	if second, ok := secondTone(img, &all, first); ok {
		paper, ink := first, second
		// The darker tone is the ink, unless it is plainly the background.
		if paper.brightness() < ink.brightness() && (groundShare < 0.98 || ground.difference(paper) > noise || isDesign(img)) {
			paper, ink = ink, paper
		}
		makeStencil(img, paper, ink)
		return stencil
	}
	// A subject may run off the edge of a white or black page, but a patch of sky is no background.
	if groundShare > 0.85 || groundShare > 0.4 && (ground.brightness() > 245 || ground.brightness() < 4) {
		flood(img, rim, ground)
		return cutout
	}
	return scene
}

// isDesign reports whether a picture is so small that each pixel was surely placed as a cell.
func isDesign(img *image.NRGBA) bool { return max(img.Rect.Dx(), img.Rect.Dy()) <= 100 }

// rimOf lists the outermost places of a rectangle.
func rimOf(width, height int) []int {
	var rim []int
	for x := range width {
		rim = append(rim, x, (height-1)*width+x)
	}
	for y := 1; y < height-1; y++ {
		rim = append(rim, y*width, y*width+width-1)
	}
	return rim
}

// census counts opaque pixels in bins of similar colour.
type census struct {
	bins   [4096]bin
	opaque int
}

type bin struct {
	count int
	sum   [3]int
}

func (b *bin) mean() pixel {
	n := max(b.count, 1)
	return pixel{uint8(b.sum[0] / n), uint8(b.sum[1] / n), uint8(b.sum[2] / n), 255}
}

func (c *census) add(p pixel) {
	if p.opaque() {
		b := &c.bins[int(p[0]>>4)<<8|int(p[1]>>4)<<4|int(p[2]>>4)]
		b.count++
		for channel := range b.sum {
			b.sum[channel] += int(p[channel])
		}
		c.opaque++
	}
}

// takeCommonest removes the commonest colour and those like it, and returns it with their share.
func (c *census) takeCommonest() (pixel, float64) {
	top := slices.MaxFunc(c.bins[:], func(a, b bin) int { return a.count - b.count })
	commonest, taken := top.mean(), 0
	for i := range c.bins {
		if b := &c.bins[i]; b.count > 0 && b.mean().difference(commonest) <= noise {
			taken += b.count
			*b = bin{}
		}
	}
	return commonest, float64(taken) / float64(max(c.opaque, 1))
}

// secondTone finds the other colour of a picture that has just two, apart from
// their blends along its edges. The census no longer holds the first.
func secondTone(img *image.NRGBA, rest *census, first pixel) (pixel, bool) {
	second, others := first, 0
	for i := range rest.bins {
		if b := &rest.bins[i]; b.count > 0 {
			others += b.count
		}
	}
	for i := range rest.bins {
		if b := &rest.bins[i]; b.count*50 > others && b.mean().difference(first) > second.difference(first) {
			second = b.mean()
		}
	}
	if second == first {
		return second, false
	}
	// A third colour is no blend of the two, or fills an area, as a blend would not.
	width, strays := img.Rect.Dx(), 0
	for i := range len(img.Pix) / 4 {
		p := pixelAt(img, i)
		if p.difference(first) <= noise || p.difference(second) <= noise {
			continue
		}
		isFlat := i > width && p.difference(pixelAt(img, i-1)) < noise/2 && p.difference(pixelAt(img, i-width)) < noise/2
		if isFlat || p.difference(blend(first, second, blendShare(p, first, second))) > 2*noise {
			strays++
		}
	}
	return second, strays*20 <= others
}

// blendShare says how far p lies along the way from one colour to another, from 0 to 1.
func blendShare(p, from, to pixel) float64 {
	along, length := 0, 0
	for channel := range 3 {
		step := int(to[channel]) - int(from[channel])
		along += step * (int(p[channel]) - int(from[channel]))
		length += step * step
	}
	return clamp(float64(along)/float64(length), 0, 1)
}

func blend(from, to pixel, share float64) pixel {
	for channel := range 3 {
		from[channel] = uint8(float64(from[channel])*(1-share) + float64(to[channel])*share)
	}
	return from
}

// makeStencil leaves only the ink, with an alpha that says how much of it each pixel held.
func makeStencil(img *image.NRGBA, paper, ink pixel) {
	for i := range len(img.Pix) / 4 {
		p := pixelAt(img, i)
		ink[3] = 0
		if p.opaque() && p.difference(paper) > noise {
			ink[3] = uint8(255 * blendShare(p, paper, ink))
		}
		copy(img.Pix[4*i:], ink[:])
	}
}

// strengthenAlpha makes a picture that is translucent all over as solid as any other.
func strengthenAlpha(img *image.NRGBA) {
	strongest := 0
	for i := 3; i < len(img.Pix); i += 4 {
		strongest = max(strongest, int(img.Pix[i]))
	}
	for i := 3; strongest > noise && i < len(img.Pix); i += 4 {
		img.Pix[i] = uint8(int(img.Pix[i]) * 255 / strongest)
	}
}

// flood clears the ground from the rim inwards, so that the same colour inside the subject stays.
func flood(img *image.NRGBA, rim []int, ground pixel) {
	area := frame{img.Rect.Dx(), img.Rect.Dy()}
	var queue []int
	visit := func(i int) {
		if p := pixelAt(img, i); p.opaque() && p.difference(ground) <= noise {
			img.Pix[4*i+3] = 0
			queue = append(queue, i)
		}
	}
	for _, i := range rim {
		visit(i)
	}
	for len(queue) > 0 {
		i := queue[0]
		queue = queue[1:]
		for _, next := range area.neighbours(i) {
			if next != outside {
				visit(next)
			}
		}
	}
}
