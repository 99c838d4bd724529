package picture

import (
	"image"
	"slices"

	"github.com/disintegration/imaging"
)

// whitenPage evens out the light on a photograph of a drawing, so that its paper
// is a plain white background. It leaves any other picture alone, and reports which it did.
func whitenPage(img *image.NRGBA) bool {
	paper, ok := paperOf(img)
	if !ok {
		return false
	}
	page, total, bare := imaging.Clone(img), len(img.Pix)/4, 0
	for i := range total {
		for at := 4 * i; at < 4*i+3; at++ {
			page.Pix[at] = uint8(min(255, 265*int(img.Pix[at])/max(1, int(paper.Pix[at]))))
		}
		if pixelAt(page, i).difference(pixel{255, 255, 255, 255}) <= noise/2 {
			bare++
		}
	}
	if bare < total*7/10 || bare > total*999/1000 {
		return false
	}
	copy(img.Pix, page.Pix)
	return true
}

// paperOf estimates the colour of bare paper at each pixel, as the lightest colour
// nearby. It reports false if that is too dark or too colourful for paper.
func paperOf(img *image.NRGBA) (*image.NRGBA, bool) {
	coarse := frame{40, 40}
	small := imaging.Resize(img, coarse.width, coarse.height, imaging.Box)
	byBrightness := func(p, q pixel) int { return p.brightness() - q.brightness() }
	lightest := make([]pixel, coarse.size())
	for i := range lightest {
		for k := range 25 {
			if j := coarse.step(i, k%5-2, k/5-2); j != outside && byBrightness(pixelAt(small, j), lightest[i]) > 0 {
				lightest[i] = pixelAt(small, j)
			}
		}
	}
	usual := slices.SortedStableFunc(slices.Values(lightest), byBrightness)[len(lightest)/2]
	if usual.brightness() < 130 || slices.Max(usual[:3])-slices.Min(usual[:3]) > 45 {
		return nil, false
	}
	for i, p := range lightest {
		if p.brightness() < usual.brightness()*7/10 { // the middle of a large shape, and no shadow
			p = usual
		}
		copy(small.Pix[4*i:], p[:])
	}
	return imaging.Resize(small, img.Rect.Dx(), img.Rect.Dy(), imaging.Linear), true
}
