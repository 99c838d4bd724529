package picture

import (
	"image"
	"math"
)

// widenRange corrects a lossy WebP in place. Its luma runs from 16 to 235 and its chroma from
// 16 to 240, as in video, but the decoder hands them over as a JPEG's 0 to 255, so white would be grey.
func widenRange(img image.Image) {
	planes, _ := img.(*image.YCbCr)
	if withAlpha, ok := img.(*image.NYCbCrA); ok {
		planes = &withAlpha.YCbCr
	}
	if planes != nil {
		stretch(planes.Y, 16, 0, 255.0/219)
		stretch(planes.Cb, 128, 128, 255.0/224)
		stretch(planes.Cr, 128, 128, 255.0/224)
	}
}

// stretch moves the level from to the level to, and multiplies the distance of the others from it.
func stretch(plane []uint8, from, to, factor float64) {
	var table [256]uint8
	for level := range table {
		table[level] = uint8(min(max(to+math.Round((float64(level)-from)*factor), 0), 255))
	}
	for i, level := range plane {
		plane[i] = table[level]
	}
}
