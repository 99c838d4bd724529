package svg

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/srwiley/rasterx"
)

var numberPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`) })

func numbers(text string) (list []float64) {
	for _, number := range numberPattern().FindAllString(text, -1) {
		value, _ := strconv.ParseFloat(number, 64)
		list = append(list, value)
	}
	return list
}

// length reads a length in pixels. A percentage is of whole. Empty text is 0.
func length(text string, whole float64) (float64, error) {
	digits := strings.TrimRight(text, "%cimnptxe")
	unit, known := map[string]float64{
		"": 1, "px": 1, "%": whole / 100, "pt": 96.0 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16,
	}[text[len(digits):]]
	value, err := strconv.ParseFloat(digits, 64)
	if text != "" && (err != nil || !known || math.IsNaN(value) || math.IsInf(value, 0)) {
		return 0, unsupported("the length " + excerpt(text))
	}
	return value * unit, nil
}

// excerpt quotes the start of a value for a message.
func excerpt(text string) string { return strconv.Quote(text[:min(len(text), 30)]) }

// transformed returns m followed inwards by a list of transforms.
func transformed(m rasterx.Matrix2D, list string) (rasterx.Matrix2D, error) {
	const degree = math.Pi / 180
	for item := range strings.SplitSeq(list, ")") {
		name, arguments, _ := strings.Cut(item, "(")
		v := numbers(arguments)
		if strings.ContainsAny(arguments, "%rm") { // units of CSS, other than px and deg
			v = nil
		}
		switch name, n := strings.Trim(name, ", \t\r\n"), len(v); {
		case name == "" || name == "none":
		case name == "matrix" && n == 6:
			m = m.Mult(rasterx.Matrix2D{A: v[0], B: v[1], C: v[2], D: v[3], E: v[4], F: v[5]})
		case name == "translate" && (n == 1 || n == 2):
			m = m.Translate(v[0], append(v, 0)[1])
		case name == "scale" && (n == 1 || n == 2):
			m = m.Scale(v[0], v[n-1])
		case name == "rotate" && (n == 1 || n == 3):
			v = append(v, 0, 0)
			m = m.Translate(v[1], v[2]).Rotate(v[0]*degree).Translate(-v[1], -v[2])
		case name == "skewX" && n == 1:
			m = m.SkewX(v[0] * degree)
		case name == "skewY" && n == 1:
			m = m.SkewY(v[0] * degree)
		default:
			return m, unsupported("the transform " + excerpt(item))
		}
	}
	return m, nil
}

// target returns the element that url(#id) or #id names, or nil.
func (p *painter) target(reference string) *element {
	reference, _, _ = strings.Cut(strings.TrimPrefix(reference, "url("), ")")
	if id, isLocal := strings.CutPrefix(strings.Trim(reference, `"' `), "#"); isLocal {
		return p.byID[id]
	}
	return nil
}
