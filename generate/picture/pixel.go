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

// commonestNear returns the colour that best combines being common with being like p.
func (c *census) commonestNear(p pixel) pixel {
	claim := func(b bin) int {
		apart := b.mean().difference(p)
		return b.count * 1000 / (100 + apart*apart)
	}
	top := slices.MaxFunc(c.bins[:], func(a, b bin) int { return claim(a) - claim(b) })
	return top.mean()
}
