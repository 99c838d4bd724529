package format

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Limits on a recipe.
const (
	MaxSections       = 1000
	MaxSectionPuzzles = 10_000 // the count of one section
	MaxPerPage        = 100    // puzzles on a page
)

// Mixed is the Kind of a [Section] in which every kind of puzzle comes in turn.
const Mixed puzzle.Kind = "mixed"

// Recipe describes a book. A key that is absent leaves its field at the zero
// value. Paths stand as they were typed, and are relative to the recipe's folder.
type Recipe struct {
	Title     string // never empty in a book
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

// Section is a part of a book. It has either Files or a Kind to generate.
type Section struct {
	Title   string
	Files   []string // files and folders of puzzles
	Avoid   []string // likewise, of puzzles that must not come again
	PerPage int      // in place of the recipe's

	Transpose bool // swaps the rows and the columns of Files and Board

	Kind          puzzle.Kind
	Count         int
	Width, Height int
	OneNumber     bool // the size was one number, which for a picture is its longer side
	Largest       int  // of a range of sizes such as 15-20, whose smallest is Width; otherwise 0
	Difficulty    puzzle.Difficulty
	Seed          *uint64
	Timeout       time.Duration // for making each puzzle, or 0 for no limit

	// For nonograms:
	Theme      string // in lower case, not yet checked
	Colors     int
	Image      string // the path of a picture, or of a folder or an Iconify pack of them
	Text       string
	Density    float64
	Repair     string          // "pixels", "givens" or "none"
	Names      string          // the path of a class list, which gets a puzzle for each name
	Mural      Mural           // cuts one picture into tiles, each of the size
	Look       string          // "auto", "solid", "outline", "detail" or "inverse"
	Crop       image.Rectangle // the part of the image to draw; empty for all of it
	Background color.RGBA      // the colour of the image that becomes paper; the zero value if none is given

	// For knight puzzles:
	Board     string // the path of a board with holes
	Closed    bool   // may also stand beside Files, to mark their boards as closed
	Minimal   bool
	Symmetric bool
	Message   string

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

var (
	recipeKeys          = []string{"title", "subtitle", "author", "copyright", "paper", "per_page", "font", "language", "words", "seed", "hints", "footer", "version", "sections"}
	generatingKeys      = []string{"count", "size", "difficulty", "seed", "timeout"}
	sectionNonogramKeys = []string{"theme", "colors", "image", "text", "density", "look", "crop", "background", "repair", "names", "mural"}
	sectionKnightKeys   = []string{"board", "minimal", "symmetric", "message", "closed"}
)

// ReadRecipe reads a book's recipe in YAML. name is for messages. The error is an [*Error].
func ReadRecipe(r io.Reader, name string) (*Recipe, error) {
	recipe, err := ReadSheet(r, name)
	if err == nil && strings.TrimSpace(recipe.Title) == "" {
		return nil, recipe.ErrorAt("title", errors.New("the book needs a title: add a line such as `title: My puzzles`"))
	}
	return recipe, err
}

// ReadSheet is [ReadRecipe] for loose pages, which need no title.
func ReadSheet(r io.Reader, name string) (*Recipe, error) {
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
		recipe.Footer = ParseFooter(m.prose("footer"))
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

func readSection(node *yaml.Node, name string) (Section, error) {
	m := readMapping(node, "a section", slices.Concat([]string{"title", "files", "kind", "avoid", "per_page", "transpose"}, generatingKeys, sectionNonogramKeys, sectionKnightKeys))
	s := Section{
		Title: m.prose("title"), Files: m.paths("files"), Count: m.number("count", MaxSectionPuzzles), Seed: m.seed(),
		Theme: m.word("theme"), Colors: m.number("colors", puzzle.MaxInks), Image: m.text("image"), Text: m.prose("text"),
		Density: m.share("density"), Repair: m.choice("repair", "pixels", "givens", "none"), Names: m.text("names"),
		Board: m.text("board"), Closed: m.flag("closed"), Minimal: m.flag("minimal"), Symmetric: m.flag("symmetric"), Message: m.prose("message"),
		Transpose: m.flag("transpose"), Avoid: m.paths("avoid"), PerPage: m.number("per_page", MaxPerPage), keyLines: keyLines{name, m.line, m.lines},
	}
	s.readDrawing(m)
	var err error
	if m.has("size") {
		m.failAt("size", s.SetSize(m.text("size")))
	}
	if m.has("mural") {
		s.Mural, err = ParseMural(m.text("mural"))
		m.failAt("mural", err)
	}
	if m.has("timeout") {
		s.Timeout, err = ParseTimeout(m.word("timeout"))
		m.failAt("timeout", err)
	}
	s.Difficulty, err = readDifficulty(m.text("difficulty"))
	m.failAt("difficulty", err)
	switch {
	case m.word("kind") == string(Mixed):
		s.Kind = Mixed
	case !m.has("files") || m.has("kind"):
		s.Kind = readKind(m, nonogramOnlyKeys(m), sectionKnightKeys)
	}
	if s.Kind == "" && !m.has("files") {
		m.fail(errorAt(m.line, "the section has no puzzles: add `files`, or `kind: nonogram`, `kind: knight` or `kind: mixed`"))
	}
	m.fail(s.Validate())
	return s, m.err
}

// nonogramOnlyKeys leaves out the keys of a picture if the section says that it is of knight puzzles, which a picture can shape.
func nonogramOnlyKeys(m *mapping) []string {
	return slices.DeleteFunc(slices.Clone(sectionNonogramKeys), func(key string) bool {
		return m.word("kind") == string(puzzle.KindKnight) && (key == "image" || key == "theme")
	})
}

// Validate reports keys that contradict each other, and values that no puzzle can have.
// The error is an [*Error] that names the key.
func (s Section) Validate() error {
	switch {
	case s.Difficulty == puzzle.Extreme:
		return s.ErrorAt("difficulty", errors.New("extreme puzzles cannot be asked for: use easy, medium, hard or expert"))
	case s.Kind == puzzle.KindNonogram && max(s.Width, s.Height, s.Largest) > puzzle.MaxNonogramSide:
		return s.ErrorAt("size", fmt.Errorf("the size is %dx%d, but a nonogram's sides must be from 1 to %d", max(s.Width, s.Largest), max(s.Height, s.Largest), puzzle.MaxNonogramSide))
	}
	given := map[string]bool{
		"avoid": len(s.Avoid) > 0, "files": len(s.Files) > 0, "kind": s.Kind != "", "count": s.Count > 0, "size": s.Width > 0, "difficulty": s.Difficulty != puzzle.Ungraded,
		"seed": s.Seed != nil, "theme": s.Theme != "", "colors": s.Colors > 0, "image": s.Image != "", "text": s.Text != "", "density": s.Density > 0,
		"repair": s.Repair != "", "board": s.Board != "", "minimal": s.Minimal, "symmetric": s.Symmetric, "message": s.Message != "",
		"look": s.Look != "", "crop": !s.Crop.Empty(), "background": s.Background.A > 0,
		"names": s.Names != "", "mural": s.Mural != Mural{}, "timeout": s.Timeout > 0,
	}
	for _, rule := range exclusions {
		for _, other := range rule.others {
			if given[rule.key] && given[other] {
				return s.ErrorAt(other, fmt.Errorf("%s does not go with %s, since %s: remove one of them", other, rule.key, rule.reason))
			}
		}
	}
	return nil
}

// exclusions lists the keys that cannot stand beside a key.
var exclusions = []struct {
	key, reason string
	others      []string
}{
	{"files", "the puzzles come from files or are generated",
		slices.Concat([]string{"kind", "avoid"}, generatingKeys, sectionNonogramKeys, []string{"board", "minimal", "symmetric", "message"})},
	{"minimal", "the grade of a minimal puzzle falls where it may", []string{"difficulty"}},
	{"names", "each name is one puzzle's picture", []string{"image", "text", "theme", "mural", "count"}},
	{"mural", "there is a puzzle for each tile", []string{"count"}},
	{"image", "the picture comes from the image", []string{"text"}},
	{"text", "the picture comes from the text", []string{"theme"}},
	{"board", "the board has its own size and shape", []string{"size", "image", "text", "theme"}},
}

// prose returns text for printing. A path must keep its bytes instead.
func (m *mapping) prose(key string) string { return compose(m.text(key)) }

func (m *mapping) seed() *uint64 {
	if !m.has("seed") {
		return nil
	}
	seed, err := readSeed(m.text("seed"))
	m.failAt("seed", err)
	return seed
}

// share returns a number between 0 and 1, written with a point or a comma, or 0 if the key is absent.
func (m *mapping) share(key string) float64 {
	share, err := strconv.ParseFloat(strings.Replace(m.word(key), ",", ".", 1), 64)
	if m.has(key) && (err != nil || !(0 < share && share <= 1)) {
		m.failAt(key, fmt.Errorf("%s is %s, but it must be above 0 and at most 1, such as 0.5", key, quote(m.text(key))))
	}
	return share
}

// paths reads one path or a list of them.
func (m *mapping) paths(key string) []string {
	node := m.values[key]
	if node == nil {
		return nil
	}
	items := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		items = node.Content
	}
	if len(items) == 0 {
		m.failAt(key, fmt.Errorf("%s must list at least one file or folder", key))
	}
	paths := make([]string, len(items))
	for i, item := range items {
		if paths[i] = resolve(item).Value; paths[i] == "" || isNull(item) {
			m.fail(errorAt(item.Line, "%s must be a path, or a list of paths", key))
		}
	}
	return paths
}
