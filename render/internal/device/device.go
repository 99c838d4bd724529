// Package device writes drawings as PNG, GIF, PDF and SVG. It is the home of gg.
// The same drawing always gives the same bytes.
//
// The PDF is written here and not by a library such as fpdf, which maps each character
// to one glyph, as shaped text does not, and holds every page in memory until the end.
package device

import (
	"context"
	"math"
	"strconv"
)

// watch lets a canvas skip its marks once the context has ended, since a
// drawing cannot be interrupted, but is quick when nothing is drawn.
type watch struct {
	ctx   context.Context
	marks int
	ended bool
}

func (w *watch) stopped() bool {
	if w.marks++; w.marks%256 == 0 && !w.ended {
		w.ended = w.ctx.Err() != nil
	}
	return w.ended
}

// appendNumbers appends each number, to a thousandth, and a space.
func appendNumbers(text []byte, numbers ...float64) []byte {
	for _, number := range numbers {
		// Integers are formatted several times faster than floats.
		thousandths := int64(math.Round(math.Abs(number) * 1000))
		if number < 0 && thousandths > 0 {
			text = append(text, '-')
		}
		text = strconv.AppendInt(text, thousandths/1000, 10)
		if rest := thousandths % 1000; rest > 0 {
			text = append(text, '.')
			for unit := int64(100); rest > 0; rest, unit = rest%unit, unit/10 {
				text = append(text, byte('0'+rest/unit))
			}
		}
		text = append(text, ' ')
	}
	return text
}
