package svg

import (
	"cmp"
	"encoding/hex"
	"image/color"
	"math"
	"regexp"
	"strings"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/colornames"
)

// fill paints the canvas's path, and clears it. box bounds the shape in its own units.
func (p *painter) fill(paint string, opacity float64, rule string, box rectangle, s state) error {
	defer p.canvas.ClearPath()
	if strings.HasPrefix(paint, "url(") {
		g, err := p.gradientOf(p.target(paint), opacity, box, s)
		if g == nil {
			return err
		}
		p.canvas.SetFillStyle(g)
	} else {
		c, err := colorOf(paint, opacity, s)
		if c.A == 0 {
			return err
		}
		p.canvas.SetColor(c)
	}
	if p.canvas.SetFillRuleWinding(); rule == "evenodd" {
		p.canvas.SetFillRuleEvenOdd()
	}
	// Pixels cost little unless each is asked for its colour or its clip.
	pixels := min(box.width*box.height*math.Abs(s.matrix.A*s.matrix.D-s.matrix.B*s.matrix.C), float64(p.canvas.Width()*p.canvas.Height()))
	if s.clip == nil && !strings.HasPrefix(paint, "url(") {
		pixels /= 10
	}
	p.spend(int(pixels / 2))
	p.leaveByMargin()
	p.canvas.Fill()
	return nil
}

func colorOf(text string, opacity float64, s state) (color.NRGBA, error) {
	if strings.EqualFold(text, "currentColor") {
		text = s.properties["color"]
	}
	if text == "none" || text == "transparent" {
		return color.NRGBA{}, nil
	}
	c, isColor := parseColor(strings.ToLower(text))
	if !isColor {
		return color.NRGBA{}, unsupported("the colour " + excerpt(text))
	}
	c.A = uint8(float64(c.A)*opacity + 0.5)
	return c, nil
}

// parseColor reads a name, #rgb, #rrggbb or rgb(r, g, b), each perhaps with an opacity.
func parseColor(text string) (color.NRGBA, bool) {
	if named, ok := colornames.Map[text]; ok {
		return color.NRGBA(named), true
	}
	var channels []byte
	if digits, ok := strings.CutPrefix(text, "#"); ok {
		if len(digits) <= 4 {
			digits = regexp.MustCompile(".").ReplaceAllString(digits, "$0$0")
		}
		channels, _ = hex.DecodeString(digits)
		if 2*len(channels) != len(digits) {
			return color.NRGBA{}, false
		}
	} else if name, list, _ := strings.Cut(text, "("); name == "rgb" || name == "rgba" {
		for i, field := range strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(", /)", r) }) {
			value, err := length(field, 255)
			if err != nil {
				return color.NRGBA{}, false
			} else if i == 3 {
				value = 255 * share(field)
			}
			channels = append(channels, byte(min(max(value, 0), 255)+0.5))
		}
	}
	if len(channels) == 3 {
		channels = append(channels, 255)
	}
	if len(channels) != 4 {
		return color.NRGBA{}, false
	}
	return color.NRGBA{R: channels[0], G: channels[1], B: channels[2], A: channels[3]}, true
}

// share reads an opacity or an offset. It is 1 if absent.
func share(text string) float64 {
	value, err := length(cmp.Or(text, "1"), 1)
	if err != nil {
		return 1
	}
	return min(max(value, 0), 1)
}

// gradient is a linear or radial gradient.
type gradient struct {
	fromCanvas     rasterx.Matrix2D // to a space in which it runs from 0 to 1: along x, or away from the origin
	isRadial       bool
	focusX, focusY float64 // in that space
	spread         string
	colors         [256]color.Color
}

func (g *gradient) ColorAt(x, y int) color.Color {
	t, across := g.fromCanvas.Transform(float64(x)+0.5, float64(y)+0.5)
	if g.isRadial {
		// The share of the way from the focus to the unit circle.
		dx, dy := t-g.focusX, across-g.focusY
		square, cross := dx*dx+dy*dy+1e-18, dx*g.focusY-dy*g.focusX
		t = square / (math.Sqrt(square-cross*cross) - dx*g.focusX - dy*g.focusY)
	}
	switch g.spread {
	case "repeat":
		t -= math.Floor(t)
	case "reflect":
		t = math.Abs(t - 2*math.Round(t/2))
	}
	if !(t < 1) {
		t = 1
	}
	return g.colors[int(255*max(t, 0))]
}

// gradientOf returns nil, and no error, for a gradient that paints nothing.
func (p *painter) gradientOf(e *element, opacity float64, box rectangle, s state) (*gradient, error) {
	if e == nil {
		return nil, unsupported("a link to something outside it")
	}
	if !strings.HasSuffix(e.XMLName.Local, "Gradient") {
		return nil, unsupported("a pattern")
	}
	p.spend(500)
	values, stops := p.inheritGradient(e)
	g := &gradient{isRadial: e.XMLName.Local == "radialGradient", spread: values["spreadMethod"]}
	if err := g.shade(stops, opacity, s); err != nil || g.colors[0] == nil {
		return nil, err
	}
	m, whole := s.matrix, p.page
	if values["gradientUnits"] != "userSpaceOnUse" {
		m, whole = m.Translate(box.x, box.y).Scale(box.width, box.height), rectangle{0, 0, 1, 1}
	}
	m, err := transformed(m, values["gradientTransform"])
	read := func(name, usual string, whole float64) float64 {
		value, fault := length(cmp.Or(values[name], usual), whole)
		err = cmp.Or(err, fault)
		return value
	}
	x, y := read("x1", "0", whole.width), read("y1", "0", whole.height)
	dx, dy := read("x2", "100%", whole.width)-x, read("y2", "0", whole.height)-y
	if g.isRadial {
		x, y, dx, dy = read("cx", "50%", whole.width), read("cy", "50%", whole.height), read("r", "50%", whole.width), 0
		g.focusX = (read("fx", cmp.Or(values["cx"], "50%"), whole.width) - x) / dx
		g.focusY = (read("fy", cmp.Or(values["cy"], "50%"), whole.height) - y) / dx
		beyond := max(1, math.Hypot(g.focusX, g.focusY)/0.999)
		g.focusX, g.focusY = g.focusX/beyond, g.focusY/beyond
	}
	g.fromCanvas = m.Mult(rasterx.Matrix2D{A: dx, B: dy, C: -dy, D: dx, E: x, F: y}).Invert()
	return g, err
}

// inheritGradient gathers a gradient's attributes and stops from those that it links to.
func (p *painter) inheritGradient(e *element) (values map[string]string, stops []*element) {
	values = map[string]string{}
	for links := 0; e != nil && links < 10; e, links = p.target(e.values["href"]), links+1 {
		p.spend(len(e.values) + 100*len(e.Children))
		for name, value := range e.values {
			values[name] = cmp.Or(values[name], value)
		}
		if len(stops) == 0 {
			stops = e.Children
		}
	}
	return values, stops
}

// shade fills in the table of colours.
func (g *gradient) shade(stops []*element, opacity float64, s state) error {
	var from color.NRGBA
	filled := -1
	for _, stop := range stops {
		if stop.XMLName.Local != "stop" {
			continue
		}
		to, err := colorOf(cmp.Or(stop.values["stop-color"], "black"), opacity*share(stop.values["stop-opacity"]), s)
		if err != nil {
			return err
		}
		if filled < 0 {
			from, filled = to, 0
		}
		end := max(filled, int(255*share(cmp.Or(stop.values["offset"], "0"))))
		for i := filled; i < len(g.colors); i++ {
			mix := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*(min(i, end)-filled+1)/(end-filled+1)) }
			g.colors[i] = color.NRGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), mix(from.A, to.A)}
		}
		from, filled = to, end
	}
	return nil
}
