package format

import (
	"errors"
	"image/color"
	"strings"

	"gopkg.in/yaml.v3"
)

// Cover describes a book's cover. Every field is optional.
type Cover struct {
	Blurb       string
	Color       color.RGBA // the zero value if none is given
	Image       string     // the path of a picture for the front
	NoLettering bool       // the picture has the title in it
	Puzzles     []int      // the numbers of the puzzles to show

	keyLines
}

var publishingKeys = []string{"keep", "avoid", "front", "back", "cover", "isbn", "stock", "heading_font", "large_print", "colophon"}

func (r *Recipe) readPublishing(m *mapping) {
	r.Keep, r.Avoid, r.Front, r.Back = m.text("keep"), m.paths("avoid"), m.paths("front"), m.paths("back")
	r.ISBN, r.Stock, r.HeadingFont = m.text("isbn"), m.text("stock"), m.text("heading_font")
	r.LargePrint, r.NoColophon = m.flag("large_print"), m.turnedOff("colophon")

	switch node := m.values["cover"]; {
	case node != nil && node.Kind == yaml.MappingNode:
		r.Cover = readCover(m, node, r.name)
	case node != nil && strings.Contains(node.Value, "."):
		m.failAt("cover", errors.New("the cover must be true, or have keys: write `cover: {image: "+node.Value+"}`"))
	case m.lines["cover"] > 0 && !m.turnedOff("cover"): // the key alone is enough
		r.Cover = &Cover{keyLines: keyLines{name: r.name, start: m.lines["cover"]}}
	}
}

func (m *mapping) turnedOff(key string) bool { return m.has(key) && !m.flag(key) }

func readCover(recipe *mapping, node *yaml.Node, name string) *Cover {
	m := readMapping(node, "a cover", []string{"blurb", "color", "image", "lettering", "puzzles"})
	cover := &Cover{Blurb: m.prose("blurb"), Image: m.text("image"), NoLettering: m.turnedOff("lettering"), keyLines: keyLines{name, m.line, m.lines}}
	cover.Color = m.color("color")
	for _, text := range m.paths("puzzles") {
		number, ok := wholeNumber(text)
		if cover.Puzzles = append(cover.Puzzles, number); !ok || number < 1 {
			m.failAt("puzzles", errors.New("puzzles must list their numbers in the book, such as [12, 40]"))
		}
	}
	if cover.NoLettering && cover.Image == "" {
		m.failAt("lettering", errors.New("without lettering or an image the front would have no title: add an image"))
	}
	recipe.fail(m.err)
	return cover
}
