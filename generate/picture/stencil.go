package picture

// drawStencil traces the shape. The thinnest line it keeps follows the pen that drew the picture.
func drawStencil(c *canvas, weight float64) *sketch {
	cover, pen := c.cover(), c.pen()
	if c.scale == 1 {
		filled, sure := rounded(cover)
		return newSketch(c.cells, filled, sure)
	}
	if isHalftone(cover) {
		for i := range cover {
			cover[i] *= 100
		}
		return drawScene(c, cover, weight)
	}
	for i := range cover {
		cover[i] = min(1, cover[i]*(1+0.3*weight))
	}
	filled, sure := trace(c.cells, cover, min(0.25, pen/2), 0.45+0.2*weight)
	if isLineArt := pen < 0.5; isLineArt {
		joinStrokes(c.cells, cover, filled, pen/2)
	}
	return newSketch(c.cells, filled, sure)
}

// isHalftone reports whether nearly every cell is partly covered, as when dots stand for shades of grey.
func isHalftone(cover []float64) bool {
	plain := 0
	for _, share := range cover {
		if share < 0.01 || share > 0.99 {
			plain++
		}
	}
	return len(cover) >= 100 && plain < len(cover)/10
}
