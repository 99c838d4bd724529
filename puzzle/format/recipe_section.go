package format

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/puzzlepress/puzzlepress/internal/setting"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// Mixed is the Kind of a [Section] in which every kind of puzzle comes in turn.
const Mixed puzzle.Kind = "mixed"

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

// maxMuralSide is the most tiles across a mural, where each column has a letter, or down it.
const maxMuralSide = 26

// Mural is the number of tiles that one picture is cut into. The zero value is no mural.
type Mural struct{ Columns, Rows int }

// ParseMural reads "7x4" as columns x rows.
func ParseMural(text string) (Mural, error) {
	columns, rows, oneNumber, err := ParseSize(text)
	if err != nil || oneNumber || max(columns, rows) > maxMuralSide {
		return Mural{}, fmt.Errorf("%s is not a mural: write columns x rows, such as 7x4, with at most %d of each", quote(text), maxMuralSide)
	}
	return Mural{columns, rows}, nil
}

var (
	generatingKeys      = []string{"count", "size", "difficulty", "seed", "timeout"}
	sectionNonogramKeys = []string{"theme", "colors", "image", "text", "density", "look", "crop", "background", "repair", "names", "mural"}
	sectionKnightKeys   = []string{"board", "minimal", "symmetric", "message", "closed"}
)

func readSection(node *yaml.Node, name string) (Section, error) {
	m := readMapping(node, "a section", slices.Concat([]string{"title", "files", "kind", "avoid", "per_page", "transpose"}, generatingKeys, sectionNonogramKeys, sectionKnightKeys))
	s := Section{
		Title: m.prose("title"), Files: m.paths("files"), Count: m.number("count", MaxSectionPuzzles), Seed: m.seed(),
		Theme: m.word("theme"), Colors: m.number("colors", puzzle.MaxInks), Image: m.text("image"), Text: m.prose("text"),
		Density: m.share("density"), Repair: m.choice("repair", "pixels", "givens", "none"), Names: m.text("names"),
		Board: m.text("board"), Closed: m.flag("closed"), Minimal: m.flag("minimal"), Symmetric: m.flag("symmetric"), Message: m.prose("message"),
		Transpose: m.flag("transpose"), Avoid: m.paths("avoid"), PerPage: m.number("per_page", MaxPerPage), keyLines: keyLines{name, m.line, m.lines},
	}
	s.Look, s.Crop, s.Background = m.choice("look", "auto", "solid", "outline", "detail", "inverse"), m.crop("crop"), m.color("background")
	if m.has("size") {
		m.failAt("size", s.SetSize(m.text("size")))
	}
	var err error
	if m.has("mural") {
		s.Mural, err = ParseMural(m.text("mural"))
		m.failAt("mural", err)
	}
	if m.has("timeout") {
		s.Timeout, err = setting.Timeout(m.word("timeout"))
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
