// Package pagetest reads a printed page back, as a solver would: from the marks
// of its SVG and their places, it recovers each puzzle, answer, label and page
// number. It shares no code with package render, and only tests import it.
package pagetest

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Page is what can be read from a picture or a page. Lengths are in points, from the top left.
type Page struct {
	Width, Height float64
	Figures       []*Figure // every ruled grid, in the order of their labels' places
	Texts         []Text    // in the order drawn

	fills    []mark // in the order drawn, like the rest
	rules    []mark
	strokes  []mark
	discs    []mark
	polygons []mark
}

// Text is one line, anchored on its baseline.
type Text struct {
	String string
	X, Y   float64
	Size   float64
	Width  float64 // 0 for a line of under five characters, whose width is not stated
	Anchor string  // "", "middle" or "end"
	Bold   bool
	Turned bool // it is to be read with the page turned clockwise
	Paint  color.RGBA
}

// middle returns a point halfway up the line's digits.
func (t Text) middle() (x, y float64) { return t.X, t.Y - 0.355*t.Size }

// Box is a rectangle given by its edges.
type Box struct{ Left, Top, Right, Bottom float64 }

func (b Box) holds(x, y float64) bool {
	return b.Left <= x && x <= b.Right && b.Top <= y && y <= b.Bottom
}

func (b Box) middle() (x, y float64) { return (b.Left + b.Right) / 2, (b.Top + b.Bottom) / 2 }

func (b Box) union(o Box) Box {
	return Box{min(b.Left, o.Left), min(b.Top, o.Top), max(b.Right, o.Right), max(b.Bottom, o.Bottom)}
}

// tolerance is more than the rounding of SVG's numbers, and far less than any gap that is meant.
const tolerance = 0.01

func near(a, b float64) bool { return math.Abs(a-b) < tolerance }

func (b Box) touches(o Box) bool {
	return b.Left < o.Right+tolerance && o.Left < b.Right+tolerance && b.Top < o.Bottom+tolerance && o.Top < b.Bottom+tolerance
}

// mark is any shape, known by its bounds.
type mark struct {
	Box
	paint  color.RGBA
	width  float64   // of a line
	points []float64 // x and y in turn
}

var (
	white = color.RGBA{255, 255, 255, 255}
	black = color.RGBA{0, 0, 0, 255}
)

// Read reads a page or a picture, and ends the test if it is not well-formed SVG.
func Read(t testing.TB, svg []byte) *Page {
	t.Helper()
	var root element
	if err := xml.Unmarshal(svg, &root); err != nil {
		t.Fatalf("the page is not SVG: %v", err)
	}
	size := numbersIn(root.attribute("viewBox"))
	if len(size) != 4 {
		t.Fatal("the page has no size")
	}
	page := &Page{Width: size[2], Height: size[3]}
	for _, e := range root.Children {
		page.add(e)
	}
	page.findFigures()
	page.readTurnedFigures()
	return page
}

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []element  `xml:",any"`
	Text       string     `xml:",chardata"`
}

func (e element) attribute(name string) string {
	for _, a := range e.Attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (e element) number(name string) float64 {
	value, _ := strconv.ParseFloat(e.attribute(name), 64) // an absent number is 0 in SVG too
	return value
}

func (e element) paint(name string) color.RGBA {
	paint := black
	fmt.Sscanf(e.attribute(name), "#%02x%02x%02x", &paint.R, &paint.G, &paint.B)
	return paint
}

func numbersIn(text string) []float64 {
	var numbers []float64
	for _, word := range strings.FieldsFunc(text, func(char rune) bool { return !strings.ContainsRune("0123456789.-", char) }) {
		number, _ := strconv.ParseFloat(word, 64)
		numbers = append(numbers, number)
	}
	return numbers
}

func markThrough(points []float64, paint color.RGBA, width float64) mark {
	m := mark{Box{points[0], points[1], points[0], points[1]}, paint, width, points}
	for i := 2; i+1 < len(points); i += 2 {
		m.Box = m.union(Box{points[i], points[i+1], points[i], points[i+1]})
	}
	return m
}

func (p *Page) add(e element) {
	switch x, y := e.number("x"), e.number("y"); e.XMLName.Local {
	case "rect":
		p.fills = append(p.fills, mark{Box: Box{x, y, x + e.number("width"), y + e.number("height")}, paint: e.paint("fill")})
	case "path":
		p.rules = append(p.rules, markThrough(numbersIn(e.attribute("d")), e.paint("stroke"), e.number("stroke-width")))
	case "polyline":
		p.strokes = append(p.strokes, markThrough(numbersIn(e.attribute("points")), e.paint("stroke"), e.number("stroke-width")))
	case "polygon":
		p.polygons = append(p.polygons, markThrough(numbersIn(e.attribute("points")), e.paint("fill"), 0))
	case "circle":
		x, y, r := e.number("cx"), e.number("cy"), e.number("r")
		p.discs = append(p.discs, mark{Box: Box{x - r, y - r, x + r, y + r}, paint: e.paint("fill")})
	case "text":
		p.Texts = append(p.Texts, Text{
			String: e.Text, X: x, Y: y, Size: e.number("font-size"), Width: e.number("textLength"),
			Anchor: e.attribute("text-anchor"), Bold: e.attribute("font-weight") == "700", Paint: e.paint("fill"),
			Turned: strings.HasPrefix(e.attribute("transform"), "rotate(-90 "),
		})
	}
}

// colorAt returns the colour of the last box painted over a point.
func (p *Page) colorAt(x, y float64) color.RGBA {
	for _, fill := range slices.Backward(p.fills) {
		if fill.holds(x, y) {
			return fill.paint
		}
	}
	return white
}

// textsIn returns the lines anchored in a box, from the top and then from the left.
func (p *Page) textsIn(b Box) []Text {
	var texts []Text
	for _, text := range p.Texts {
		if b.holds(text.middle()) {
			texts = append(texts, text)
		}
	}
	slices.SortStableFunc(texts, func(a, b Text) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	return texts
}

// marksIn returns the marks whose middles lie in a box.
func marksIn(marks []mark, b Box) (found []mark) {
	for _, m := range marks {
		if b.holds(m.middle()) {
			found = append(found, m)
		}
	}
	return found
}

func joined(texts []Text) string {
	lines := make([]string, len(texts))
	for i, text := range texts {
		lines[i] = text.String
	}
	return strings.Join(lines, " ")
}

// Text returns every line of the page, joined by spaces.
func (p *Page) Text() string { return joined(p.Texts) }

// Foot reads the bottom line of a book's page: the page's number, whether that
// stands on the right, and the words beside it. A page with no number gives 0.
func (p *Page) Foot() (number int, onRight bool, words string) {
	var rest []Text
	for _, text := range p.textsIn(Box{0, p.Height - footDepth, p.Width, p.Height}) {
		if folio, err := strconv.Atoi(text.String); err == nil && text.Bold {
			number, onRight = folio, text.X > p.Width/2
		} else {
			rest = append(rest, text)
		}
	}
	return number, onRight, joined(rest)
}

// footDepth takes in a book's margin and its bottom line, and nothing above.
const footDepth = 56
