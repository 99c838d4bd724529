package svg

import (
	"cmp"
	"image"
	"image/draw"
	"math"
	"slices"
	"strings"

	"github.com/fogleman/gg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// painter draws the elements of one document.
type painter struct {
	canvas *gg.Context
	page   rectangle
	byID   map[string]*element
	work   int
	layers int // that are open
}

// state is what an element takes from those around it.
type state struct {
	matrix     rasterx.Matrix2D
	properties map[string]string
	opacity    float64
	clip       *image.Alpha // nil for none
	depth      int
	isClip     bool // shapes are being drawn as a clip, which has no colours and no strokes
}

// A small file can use one group within another without end, so work is bounded: about two seconds of it.
const (
	mostWork, mostDepth = 20_000_000, 200
	mostLayers          = 16
	errTooComplex       = unsupported("too many parts")
	errTooFar           = unsupported("a shape far larger than its page")
)

func (p *painter) spend(work int) {
	if p.work += work; p.work > mostWork {
		panic(errTooComplex)
	}
}

// refused names the elements that would show and that cannot be drawn. Any other unknown element does not show.
var refused = map[string]unsupported{
	"text": "text", "flowRoot": "text", "image": "a bitmap", "svg": "another SVG within it", "foreignObject": "foreign content",
	"animate": "animation", "animateTransform": "animation", "animateMotion": "animation", "set": "animation",
}

// effects are the properties that cannot be drawn, unless they are none or normal.
var effects = []string{"filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode", "vector-effect", "transform-origin"}

func (p *painter) draw(e *element, s state) (err error) {
	name := e.XMLName.Local
	if e.XMLName.Space != "" && e.XMLName.Space != namespace || e.values["display"] == "none" {
		return nil
	}
	if what, isRefused := refused[name]; isRefused {
		return what
	}
	isShape := slices.Contains([]string{"path", "line", "polyline", "polygon", "circle", "ellipse", "rect"}, name)
	if !isShape && !slices.Contains([]string{"g", "a", "switch", "use"}, name) {
		return nil
	}
	if s, err = p.enter(e, s); err != nil {
		return err
	}
	if 0 < s.opacity && s.opacity < 1 && (!isShape || s.properties["stroke"] != "none") {
		defer p.layer(s.opacity)()
		s.opacity = 1
	}
	switch {
	case name == "use":
		return p.use(e, s)
	case isShape && s.properties["visibility"] == "visible":
		err = p.shape(e, s)
	}
	for _, child := range e.Children {
		if name == "switch" && child.values["requiredExtensions"] != "" {
			continue
		}
		if err = cmp.Or(err, p.draw(child, s)); err != nil || name == "switch" {
			break
		}
	}
	return err
}

// layer starts a clear canvas, and returns the function that fades it and lays it on the one
// before. So the parts of a translucent group do not show through each other.
func (p *painter) layer(opacity float64) (merge func()) {
	p.spend(15_000)
	if p.layers++; p.layers > mostLayers {
		panic(errTooComplex)
	}
	below := p.canvas
	p.canvas = gg.NewContext(below.Width(), below.Height())
	return func() {
		top, under := p.canvas.Image().(*image.RGBA), below.Image().(*image.RGBA)
		for i, value := range top.Pix {
			if value > 0 {
				top.Pix[i] = uint8(float64(value) * opacity)
			}
		}
		draw.Draw(under, under.Rect, top, image.Point{}, draw.Over)
		p.canvas, p.layers = below, p.layers-1
	}
}

// enter returns the state within an element.
func (p *painter) enter(e *element, s state) (_ state, err error) {
	if s.depth++; s.depth > mostDepth {
		panic(errTooComplex)
	}
	p.spend(200 + len(e.values["transform"]))
	for _, effect := range effects {
		if value := e.values[effect]; value != "" && value != "none" && value != "normal" {
			return s, unsupported("a " + effect)
		}
	}
	s.properties, s.opacity = inherit(s.properties, e), s.opacity*share(e.values["opacity"])
	if s.matrix, err = transformed(s.matrix, e.values["transform"]); err != nil {
		return s, err
	}
	if clip := e.values["clip-path"]; clip != "" && clip != "none" {
		s.clip, err = p.clip(p.target(clip), s)
	}
	return s, err
}

func (p *painter) use(e *element, s state) error {
	used := p.target(e.values["href"])
	if used == nil {
		return unsupported("a link to something outside it")
	}
	x, xErr := length(e.values["x"], p.page.width)
	y, yErr := length(e.values["y"], p.page.height)
	s.matrix = s.matrix.Translate(x, y)
	if used.XMLName.Local == "symbol" {
		if used.values["viewBox"] != "" {
			return unsupported("a scaled symbol")
		}
		used = used.asGroup()
	}
	return cmp.Or(xErr, yErr, p.draw(used, s))
}

func (e *element) asGroup() *element {
	group := *e
	group.XMLName.Local = "g"
	return &group
}

// clip returns the part of the present clip that is also within a clip path.
func (p *painter) clip(path *element, s state) (*image.Alpha, error) {
	if path == nil || path.values["clipPathUnits"] == "objectBoundingBox" {
		return nil, unsupported("an unusual clip")
	}
	p.spend(50_000)
	canvas := p.canvas
	defer func() { p.canvas = canvas }()
	p.canvas, s.isClip = gg.NewContext(canvas.Width(), canvas.Height()), true
	err := p.draw(path.asGroup(), s)
	return p.canvas.AsMask(), err
}

// Paths are traced on a finer grid than the canvas, or curves would be shortened and dashes drift.
// But rasterx's fixed-point numbers overflow in the corners of a stroke that is wide on that grid.
const oversampling, widestPen = 8, 1024

// shape fills and strokes one shape.
func (p *painter) shape(e *element, s state) error {
	data, err := p.pathData(e)
	m, get := s.matrix, s.properties
	factor := oversampling * max(math.Hypot(m.A, m.B), math.Hypot(m.C, m.D))
	if width, _ := length(get["stroke-width"], p.page.width); get["stroke"] != "none" && width*factor > widestPen {
		factor = widestPen / width
	}
	if err != nil || !(factor > 1e-12) {
		return err
	}
	p.spend(2 * len(data))
	path, err := compile(data, factor)
	if err != nil {
		return err
	}
	if p.canvas.ResetClip(); s.clip != nil {
		_ = p.canvas.SetMask(s.clip) // it has the size of the canvas
	}
	out := &outline{painter: p, matrix: m, factor: factor}
	path.AddTo(rasterx.NewFiller(0, 0, out))
	box := out.box()
	if s.isClip {
		return p.fill("black", 1, get["clip-rule"], box, s)
	}
	if err := p.fill(get["fill"], s.opacity*share(get["fill-opacity"]), get["fill-rule"], box, s); err != nil || get["stroke"] == "none" {
		return err
	}
	if dashes := get["stroke-dasharray"]; dashes != "none" && (e.values["pathLength"] != "" || strings.ContainsAny(dashes, "%cimt")) {
		return unsupported("dashes in a unit of their own")
	}
	if order := get["paint-order"]; get["fill"] != "none" && order != "normal" && strings.Index(order+"fill", "fill") > strings.Index(order+"fill stroke", "stroke") {
		return unsupported("a stroke behind its fill")
	}
	pen, err := p.penFor(get, out)
	if err != nil {
		return err
	}
	path.AddTo(pen)
	return p.fill(get["stroke"], s.opacity*share(get["stroke-opacity"]), "nonzero", box, s)
}

// penFor returns what turns a path into the outline of its stroke.
func (p *painter) penFor(get map[string]string, out *outline) (*rasterx.Dasher, error) {
	width, err := length(get["stroke-width"], math.Hypot(p.page.width, p.page.height)/math.Sqrt2)
	offset, _ := length(get["stroke-dashoffset"], 0)
	dashes, period := numbers(get["stroke-dasharray"]), 0.0
	for i := range dashes {
		dashes[i] = max(0, dashes[i]*out.factor)
		period += dashes[i]
	}
	if period < 4 { // too fine to show
		dashes, period = nil, 1
	}
	limit, _ := length(get["stroke-miterlimit"], 0)
	ends := map[string]rasterx.CapFunc{"round": rasterx.RoundCap, "square": rasterx.SquareCap}[get["stroke-linecap"]]
	gap := mitre(limit)
	switch get["stroke-linejoin"] {
	case "round":
		gap = rasterx.RoundGap
	case "bevel":
		gap = rasterx.FlatGap
	}
	pen := rasterx.NewDasher(0, 0, out)
	pen.SetStroke(fixed.Int26_6(64*max(width, 0)*out.factor), 0, ends, ends, gap, rasterx.Round, dashes, math.Mod(offset*out.factor, 2*period))
	return pen, err
}

// mitre returns what closes a corner with a point, or with a bevel if that would pass the limit.
// The mitre of rasterx overflows between long lines.
func mitre(limit float64) rasterx.GapFunc {
	return func(path rasterx.Adder, corner, from, to fixed.Point26_6) {
		cos := float64(rasterx.DotProd(from, to)) / float64(rasterx.DotProd(from, from))
		if sum := from.Add(to); limit*limit*(1+cos) >= 2 {
			path.Line(corner.Add(fixed.Point26_6{X: fixed.Int26_6(float64(sum.X) / (1 + cos)), Y: fixed.Int26_6(float64(sum.Y) / (1 + cos))}))
		}
		path.Line(corner.Add(to))
	}
}
