package format

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/puzzlepress/puzzlepress/internal/setting"
)

// Limits on a recipe.
const (
	MaxSections       = 1000
	MaxSectionPuzzles = 10_000 // the count of one section
	MaxPerPage        = 100    // puzzles on a page
)

// Recipe describes a book. A key that is absent leaves its field at the zero
// value. Paths stand as they were typed, and are relative to the recipe's folder.
type Recipe struct {
	Title     string // never empty
	Subtitle  string
	Author    string
	Copyright string
	Paper     string // a name or a size, not yet checked
	Font      string // the path of a font file
	Language  string // a BCP 47 tag, not yet checked
	Words     string // the path of a words file
	Seed      *uint64
	Hints     bool
	PerPage   int       // puzzles on a page
	Footer    *string   // the small print at the foot of each page; nil for the usual, and empty for none
	Sections  []Section // at least one

	Keep        string   // the path of the file that holds the book's puzzles
	Avoid       []string // files and folders of puzzles that must not come again
	Front, Back []string // paths of Markdown
	Cover       *Cover   // nil if none is wanted
	ISBN, Stock string   // not yet checked
	HeadingFont string   // the path of a font file
	LargePrint  bool
	NoColophon  bool

	Warnings []Warning // about how the file was read

	keyLines
}

// keyLines remembers where a recipe or a section was written.
type keyLines struct {
	name  string
	start int
	lines map[string]int
}

// Line returns the line of a key, or the line on which the recipe or section
// starts if the key is absent. It is 0 for one that was not read from a file.
func (k keyLines) Line(key string) int { return cmp.Or(k.lines[key], k.start) }

// ErrorAt returns an [*Error] that wraps err and names the file and the Line of a key.
// It is for faults that show only later, such as a file that is missing.
func (k keyLines) ErrorAt(key string, err error) error {
	return &Error{Name: k.name, Line: k.Line(key), Key: key, Message: err.Error(), Err: err}
}

var recipeKeys = []string{"title", "subtitle", "author", "copyright", "paper", "per_page", "font", "language", "words", "seed", "hints", "footer", "version", "sections"}

// ReadRecipe reads a book's recipe in YAML. name is for messages. The error is an [*Error].
func ReadRecipe(r io.Reader, name string) (*Recipe, error) {
	node, err := recipeDocument(decode(r))
	if err == nil {
		err = checkVersion(node)
	}
	if err != nil {
		return nil, inFile(name, err)
	}
	m := readMapping(node, "a recipe", slices.Concat(recipeKeys, publishingKeys))
	recipe := &Recipe{
		Title: m.prose("title"), Subtitle: m.prose("subtitle"), Author: m.prose("author"), Copyright: m.prose("copyright"),
		Paper: strings.TrimSpace(m.text("paper")), Font: m.text("font"), Seed: m.seed(), Hints: m.flag("hints"),
		Language: m.text("language"), Words: m.text("words"), PerPage: m.number("per_page", MaxPerPage), keyLines: keyLines{name, m.line, m.lines},
	}
	if _, stated := m.lines["footer"]; stated {
		recipe.Footer = setting.Footer(m.prose("footer"))
	}
	recipe.Warnings = lostEndings(node, name)
	recipe.readPublishing(m)
	sections := m.values["sections"]
	if sections == nil || sections.Kind != yaml.SequenceNode || len(sections.Content) == 0 {
		m.failAt("sections", errors.New("the book needs sections: a list in which each starts with `- title:`"))
	}
	for i := 0; m.err == nil && i < len(sections.Content); i++ {
		section, err := readSection(sections.Content[i], name)
		m.fail(err)
		recipe.Sections = append(recipe.Sections, section)
		if i == MaxSections {
			m.failAt("sections", fmt.Errorf("there are more than %d sections: split the book", MaxSections))
		}
	}
	if m.err != nil {
		return nil, inFile(name, m.err)
	}
	if strings.TrimSpace(recipe.Title) == "" {
		return nil, recipe.ErrorAt("title", errors.New("the book needs a title: add a line such as `title: My puzzles`"))
	}
	return recipe, nil
}

func recipeDocument(text io.Reader) (document *yaml.Node, err error) {
	for passage, err := range passages(text, isDocumentMarker) {
		var node *yaml.Node
		if err == nil {
			node, err = parseYAML(passage, slices.Concat(recipeKeys, publishingKeys))
		}
		if err != nil {
			return nil, err
		}
		if node != nil && document != nil {
			return nil, errorAt(passage.firstLine, "a recipe is one document: remove this line")
		}
		document = cmp.Or(document, node)
	}
	if document == nil {
		return nil, errors.New("the recipe is empty: it needs a title and sections")
	}
	return document, nil
}
