package render

import (
	"image"

	"github.com/puzzlepress/puzzlepress/render/internal/prose"
)

// Markdown is the text of a book's own pages, such as an introduction.
type Markdown struct{ parts []prose.Part }

// ParseMarkdown reads headings, paragraphs, emphasis, lists, quotations and pictures,
// for each of which it calls open. It refuses tables and HTML. A heading of the
// first level, or any that starts the text, starts a page and is listed in the contents.
func ParseMarkdown(text []byte, open func(path string) (image.Image, error)) (*Markdown, error) {
	parts, err := prose.Parse(text, open)
	if err != nil {
		return nil, err
	}
	return &Markdown{parts}, nil
}

// Check is [Font.Check] for all the text, in the fonts of the body and of the headings.
func (m *Markdown) Check(format Format, body, headings *Font) error {
	for _, part := range m.parts {
		font := body
		if part.Heading > 0 {
			font = headings
		}
		if err := font.Check(format, part.Text()); err != nil {
			return err
		}
	}
	return nil
}

func partsOf(texts []*Markdown) (parts [][]prose.Part) {
	for _, text := range texts {
		if text != nil {
			parts = append(parts, text.parts)
		}
	}
	return parts
}
