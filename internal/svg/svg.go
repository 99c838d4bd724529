// Package svg draws an SVG picture faithfully, or refuses it.
//
// It draws shapes and paths with their fills, strokes, gradients, clips and
// transforms, the use of one element by another, and style sheets that select by
// class, id or element. Whatever else would show, such as text or a filter, is an
// error that matches [errors.ErrUnsupported]. No other file or address is ever opened.
//
// rasterx turns strokes into outlines, and gg fills them. oksvg is not used: it has no
// even-odd fill and no clips, does not scale strokes, and passes over what it does not know.
package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"math"
	"regexp"
	"strings"

	"github.com/fogleman/gg"
	"github.com/srwiley/rasterx"

	"github.com/puzzlepress/puzzlepress/internal/charset"
)

// MaxFileSize is the most bytes in a picture.
const MaxFileSize = 20 << 20

// unsupported names something that a picture has and that cannot be drawn.
type unsupported string

func (u unsupported) Error() string {
	return "the SVG has " + string(u) + ", which cannot be drawn faithfully: export the picture as a PNG"
}

func (unsupported) Is(target error) bool { return target == errors.ErrUnsupported }

// Matches reports whether a file looks like an SVG picture.
func Matches(data []byte) bool {
	head := bytes.TrimLeft(data[:min(len(data), 16<<10)], "\ufeff \t\r\n")
	return bytes.HasPrefix(head, []byte("<")) && bytes.Contains(head, []byte("<svg"))
}

// Draw returns a picture on a transparent ground, with side pixels along its longer side. A crop
// that is not empty is the part to draw, in the pixels at which a browser would show the whole.
func Draw(data []byte, side int, crop image.Rectangle) (img image.Image, err error) {
	defer func() {
		// The painter gives up by panicking, from deep within rasterx.
		if fault := recover(); fault != nil {
			limit, isLimit := fault.(unsupported)
			if img, err = nil, limit; !isLimit {
				err = unsupported("a malformed value")
			}
		}
	}()
	root, err := parse(data)
	if err != nil {
		return nil, err
	}
	page, toPage, err := viewport(root, crop)
	if err != nil {
		return nil, err
	}
	scale := float64(side) / max(page.width, page.height)
	p := &painter{byID: map[string]*element{}, page: page}
	p.canvas = gg.NewContext(max(1, int(math.Round(page.width*scale))), max(1, int(math.Round(page.height*scale))))
	if err := p.prepare(root); err != nil {
		return nil, err
	}
	start := state{matrix: rasterx.Identity.Scale(scale, scale).Translate(-page.x, -page.y).Mult(toPage), opacity: 1, properties: initial}
	root.XMLName.Local = "g"
	return p.canvas.Image(), p.draw(root, start)
}

// element is a node of the document.
type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Text     string     `xml:",chardata"`
	Children []*element `xml:",any"`

	values map[string]string // its attributes, overridden by style sheets and by its style
}

const namespace = "http://www.w3.org/2000/svg"

func parse(data []byte) (*element, error) {
	if len(data) > MaxFileSize {
		return nil, fmt.Errorf("the SVG is larger than %d MB: export the picture as a PNG", MaxFileSize>>20)
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader, decoder.Entity = charset.NewReader, map[string]string{}
	// Illustrator declares short entities for its namespaces and styles.
	for _, entity := range regexp.MustCompile(`<!ENTITY\s+(\w+)\s+"([^"&]{0,300})"`).FindAllSubmatch(data[:min(len(data), 64<<10)], -1) {
		decoder.Entity[string(entity[1])] = string(entity[2])
	}
	root := new(element)
	if err := decoder.Decode(root); err != nil {
		return nil, fmt.Errorf("the SVG is damaged (%w): save it again, or export it as a PNG", err)
	}
	if root.XMLName.Local != "svg" {
		return nil, errors.New("the file is a page or a document, and not an SVG picture: export the picture as a PNG")
	}
	return root, nil
}

func (e *element) attr(name string) string {
	for _, a := range e.Attrs {
		if a.Name.Local == name && (a.Name.Space == "" || name == "href") {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}

type rectangle struct{ x, y, width, height float64 }

// viewport returns the part of the page to draw, and the matrix from the picture's units to the page's pixels.
func viewport(root *element, crop image.Rectangle) (page rectangle, toPage rasterx.Matrix2D, err error) {
	page.width, _ = length(root.attr("width"), 0)
	page.height, _ = length(root.attr("height"), 0)
	toPage = rasterx.Identity
	if box := numbers(root.attr("viewBox")); len(box) == 4 && box[2] > 0 && box[3] > 0 {
		if !(page.width > 0 && page.height > 0) {
			page.width, page.height = box[2], box[3]
		}
		x, y := page.width/box[2], page.height/box[3]
		fit := root.attr("preserveAspectRatio")
		if strings.HasSuffix(fit, "slice") && !strings.HasPrefix(fit, "none") {
			x, y = max(x, y), max(x, y)
		} else if !strings.HasPrefix(fit, "none") {
			x, y = min(x, y), min(x, y)
		}
		before := func(axis string) float64 { // the share of the spare room
			return float64(1+strings.Count(fit, axis+"Max")-strings.Count(fit, axis+"Min")) / 2
		}
		toPage = toPage.Translate(before("x")*(page.width-x*box[2]), before("Y")*(page.height-y*box[3])).Scale(x, y).Translate(-box[0], -box[1])
	}
	switch {
	case !(page.width > 0 && page.height > 0 && page.width+page.height < 1e9):
		err = unsupported("no size")
	case crop.Empty():
	case float64(crop.Max.X) > math.Ceil(page.width) || float64(crop.Max.Y) > math.Ceil(page.height):
		err = fmt.Errorf("the crop reaches beyond the picture, which is %.0fx%.0f pixels: give X,Y,WIDTH,HEIGHT within that", page.width, page.height)
	default:
		page = rectangle{float64(crop.Min.X), float64(crop.Min.Y), float64(crop.Dx()), float64(crop.Dy())}
	}
	return page, toPage, err
}
