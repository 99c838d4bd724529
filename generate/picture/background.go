package picture

import (
	"fmt"
	"image"
	"image/color"

	"github.com/disintegration/imaging"
)

// separate makes the background transparent, whether it is named or must be guessed, and tells what is left.
// A named background that is shaded, as in a photograph, has no sharp end: it stays, and its colour is returned.
func separate(img *image.NRGBA, background color.RGBA) (_ genre, shaded *lab, _ error) {
	if background.A > 0 {
		switch ground, near, exact := findColor(img, pixel{background.R, background.G, background.B, 255}); {
		case near == 0 && pixelAt(img, 0).opaque():
			return 0, nil, fmt.Errorf("nothing in the picture is like the background #%02x%02x%02x: name a colour that it has", background.R, background.G, background.B)
		case exact < near*2/3 && !isTiny(img) && clearBackground(imaging.Clone(img)) == photo:
			return photo, new(toLab(ground[0], ground[1], ground[2])), nil
		case near > 0:
			for i := range len(img.Pix) / 4 {
				if pixelAt(img, i).difference(ground) <= 3*noise/2 {
					img.Pix[4*i+3] = 0
				}
			}
		}
	}
	genre := clearBackground(img)
	if genre == photo && !isTiny(img) && whitenPage(img) {
		genre = clearBackground(img)
	}
	return genre, nil, nil
}

// findColor returns the colour that was meant by one named from memory: the commonest
// near it. It also counts the pixels that are near that colour, and those that are just it.
func findColor(img *image.NRGBA, named pixel) (meant pixel, near, exact int) {
	var likely census
	for i := range len(img.Pix) / 4 {
		if p := pixelAt(img, i); p.difference(named) <= 4*noise {
			likely.add(p)
		}
	}
	meant = likely.commonestNear(named)
	for i := 0; likely.opaque > 0 && i < len(img.Pix)/4; i++ {
		if apart := pixelAt(img, i).difference(meant); apart <= 3*noise/2 {
			near++
			if apart <= noise/3 {
				exact++
			}
		}
	}
	return meant, near, exact
}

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
		if firstShare > 0.998 {
			return stencil
		}
		return cutout
	}

	ground, groundShare := edge.takeCommonest()
	if second, ok := secondTone(img, &all, first); ok {
		paper, ink := first, second
		// The darker tone is the ink, unless it is plainly the background.
		if paper.brightness() < ink.brightness() && (groundShare < 0.98 || ground.difference(paper) > noise || isTiny(img)) {
			paper, ink = ink, paper
		}
		makeStencil(img, paper, ink)
		return stencil
	}
	// A subject may run off the edge of a white or black page, but a patch of sky is no background.
	if groundShare > 0.85 || groundShare > 0.4 && (ground.brightness() > 245 || ground.brightness() < 4) {
		clearGround(img, rim, ground)
		return cutout
	}
	return photo
}

// isTiny reports whether a picture is so small that each pixel was surely placed as a cell.
func isTiny(img *image.NRGBA) bool { return max(img.Rect.Dx(), img.Rect.Dy()) <= 100 }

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
	width, strays, tolerance := img.Rect.Dx(), 0, noise/2
	if isTiny(img) {
		tolerance = noise
	}
	for i := range len(img.Pix) / 4 {
		p := pixelAt(img, i)
		if p.difference(first) <= tolerance || p.difference(second) <= noise {
			continue
		}
		isFlat := i > width && p.difference(pixelAt(img, i-1)) < noise/6 && p.difference(pixelAt(img, i-width)) < noise/6
		if isFlat || p.difference(blend(first, second, blendShare(p, first, second))) > 2*noise {
			strays++
		}
	}
	return second, strays*400 <= others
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

// clearGround clears the ground from the rim inwards, so that the same colour
// inside the subject stays. In a pen drawing it is paper wherever it is.
func clearGround(img *image.NRGBA, rim []int, ground pixel) {
	area, tolerance := frame{img.Rect.Dx(), img.Rect.Dy()}, groundTolerance(img, rim, ground)
	starts := rim
	if isPenWork(img, ground) {
		starts, tolerance = identity(area.size()), noise
	}
	var queue []int
	visit := func(places []int) {
		for _, i := range places {
			if i != outside && img.Pix[4*i+3] > 0 && pixelAt(img, i).difference(ground) <= tolerance {
				img.Pix[4*i+3] = 0
				queue = append(queue, i)
			}
		}
	}
	for visit(starts); len(queue) > 0; queue = queue[1:] {
		around := area.neighbours(queue[0])
		visit(around[:])
	}
}

// groundTolerance is strict if the ground is clean, so that an off-white subject survives on white.
func groundTolerance(img *image.NRGBA, rim []int, ground pixel) int {
	grainy := 0
	for _, i := range rim {
		if d := pixelAt(img, i).difference(ground); d > noise/4 && d <= noise {
			grainy++
		}
	}
	if isTiny(img) || grainy > len(rim)/4 {
		return noise
	}
	return noise / 2
}

// isPenWork reports whether most of what is not ground lies in thin strokes.
func isPenWork(img *image.NRGBA, ground pixel) bool {
	area := frame{img.Rect.Dx(), img.Rect.Dy()}
	reach := max(area.width, area.height) / 80
	isGround := func(i int) bool { return i == outside || pixelAt(img, i).difference(ground) <= noise }
	marks, thin := 0, 0
	for i := range area.size() {
		if isGround(i) {
			continue
		}
		marks++
		if isGround(area.step(i, -reach, 0)) && isGround(area.step(i, reach, 0)) || isGround(area.step(i, 0, -reach)) && isGround(area.step(i, 0, reach)) {
			thin++
		}
	}
	return thin > marks*2/3
}
