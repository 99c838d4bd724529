package render

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// marks is a canvas that remembers what a drawing holds.
type marks struct {
	ink      []canvas.Box // of every mark
	rules    []canvas.Box
	images   []canvas.Box
	texts    []canvas.Text
	paints   map[color.RGBA]bool
	thinnest float64
}

func marksOf(d canvas.Drawing) *marks {
	m := &marks{paints: map[color.RGBA]bool{}, thinnest: 99}
	d.Draw(m)
	return m
}

func (m *marks) Fill(box canvas.Box, paint color.RGBA) {
	m.ink, m.paints[paint] = append(m.ink, box), true
}

func (m *marks) Rule(from, to canvas.Point, width float64, paint color.RGBA) {
	m.rules = append(m.rules, from.At(to.X-from.X, to.Y-from.Y))
	if box := &m.rules[len(m.rules)-1]; box.W < 0 || box.H < 0 {
		*box = to.At(-box.W, -box.H)
	}
	m.Stroke([]canvas.Point{from, to}, width, paint)
}

func (m *marks) Polygon(points []canvas.Point, paint color.RGBA) {
	for _, p := range points {
		m.Disc(p, 0, paint)
	}
}

func (m *marks) Stroke(points []canvas.Point, width float64, paint color.RGBA) {
	m.thinnest = min(m.thinnest, width)
	for _, p := range points {
		m.Disc(p, width/2, paint)
	}
}

func (m *marks) Disc(center canvas.Point, radius float64, paint color.RGBA) {
	m.Fill(center.At(0, 0).Inset(-radius), paint)
}

func (m *marks) Text(text canvas.Text) {
	m.texts = append(m.texts, text)
	m.Fill(text.Box(), text.Paint)
}

func (m *marks) Image(box canvas.Box, _ image.Image) {
	m.ink, m.images = append(m.ink, box), append(m.images, box)
}

// text returns every line, joined by spaces.
func (m *marks) text() string {
	var lines []string
	for _, text := range m.texts {
		lines = append(lines, text.String)
	}
	return strings.Join(lines, " ")
}

func overlap(a, b canvas.Box) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

// fault names the first thing that a reader or a printer would object to, or returns "".
func (m *marks) fault(within canvas.Box) string {
	within = within.Inset(-0.01)
	for _, box := range m.ink {
		if !(box.X >= within.X && box.Y >= within.Y && box.Right() <= within.Right() && box.Bottom() <= within.Bottom()) {
			return fmt.Sprintf("ink at %.1f is outside %.1f", box, within)
		}
	}
	if m.thinnest < 0.75 {
		return fmt.Sprintf("a line is %.2f pt", m.thinnest)
	}
	for paint := range m.paints {
		if paint.A != 0xff || canvas.IsGray(paint) && paint.R > 229 && paint.R < 255 {
			return fmt.Sprintf("%v is see-through or too faint", paint)
		}
	}
	boxes := make([]canvas.Box, len(m.texts))
	for i, text := range m.texts {
		boxes[i] = text.Box()
		hit := func(other canvas.Box) bool { return overlap(boxes[i], other) }
		if j := slices.IndexFunc(boxes[:i], hit); j >= 0 {
			return fmt.Sprintf("%q overlaps %q", text.String, m.texts[j].String)
		}
		if slices.ContainsFunc(m.rules, hit) {
			return fmt.Sprintf("a line crosses %q at %.1f", text.String, boxes[i])
		}
	}
	return ""
}

func TestFaultsAreNoticed(t *testing.T) {
	pen := canvas.Pen{Type: (*Font)(nil).family().Type(0, 10), Paint: canvas.Black}
	for name, draw := range map[string]func(canvas.Canvas){
		"outside":  func(c canvas.Canvas) { c.Disc(canvas.Pt(99, 50), 2, canvas.Black) },
		"thin":     func(c canvas.Canvas) { c.Rule(canvas.Pt(9, 9), canvas.Pt(50, 9), 0.5, canvas.Black) },
		"faint":    func(c canvas.Canvas) { c.Fill(canvas.Box{W: 9, H: 9}, canvas.Gray(240)) },
		"overlaps": func(c canvas.Canvas) { pen.Middle(c, "11", canvas.Pt(50, 50)); pen.Middle(c, "1", canvas.Pt(55, 50)) },
		"crossed": func(c canvas.Canvas) {
			pen.Middle(c, "11", canvas.Pt(50, 50))
			c.Rule(canvas.Pt(50, 90), canvas.Pt(50, 10), 1, canvas.Black)
		},
	} {
		if marksOf(canvas.Drawing{Draw: draw}).fault(canvas.Box{W: 100, H: 100}) == "" {
			t.Errorf("%s: no fault was found", name)
		}
	}
}
