package book

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// Plan is a recipe whose files have been read and whose options have been checked.
type Plan struct {
	options  Options
	seed     uint64
	hints    bool
	sections []plannedSection
	inputs   []string
	total    int
}

// plannedSection has either puzzles that were read, or options for one generator.
type plannedSection struct {
	format.Section
	counted   bool // the recipe states the count
	read      []namedPuzzle
	nonograms *generate.NonogramOptions
	knights   *generate.KnightOptions
}

type namedPuzzle struct {
	name   string
	puzzle puzzle.Puzzle
}

// Prepare reads the files that a recipe names, and checks its sections.
func Prepare(recipe *format.Recipe, options Options) (*Plan, error) {
	if recipe == nil || len(recipe.Sections) == 0 {
		return nil, errors.New("the recipe has no sections")
	}
	p := &Plan{options: options, seed: options.Seed, hints: recipe.Hints}
	if recipe.Seed != nil {
		p.seed = *recipe.Seed
	}
	for _, section := range recipe.Sections {
		planned := plannedSection{Section: section, counted: section.Count > 0}
		if err := p.prepare(&planned); err != nil {
			return nil, err
		}
		if p.total += planned.Count; p.total > MaxPuzzles {
			return nil, section.ErrorAt("count", fmt.Errorf("a book holds at most %d puzzles: make several", MaxPuzzles))
		}
		p.sections = append(p.sections, planned)
	}
	return p, nil
}

// Inputs lists the puzzle, picture and board files that the book is made from.
func (p *Plan) Inputs() []string { return slices.Clone(p.inputs) }

// prepare also settles the section's Count.
func (p *Plan) prepare(s *plannedSection) error {
	switch {
	case len(s.Files) > 0:
		return blame(s.Section, "files", p.readFiles(s))
	case s.Kind == puzzle.KindNonogram:
		return p.prepareNonograms(s)
	case s.Kind == puzzle.KindKnight:
		return p.prepareKnights(s)
	}
	return s.ErrorAt("kind", errors.New("a section needs files, or a kind: nonogram or knight"))
}

// blame gives an error the line of a section's key. It returns nil for nil.
func blame(s format.Section, key string, err error) error {
	if err == nil {
		return nil
	}
	return s.ErrorAt(key, err)
}

// find returns the files that a path in the recipe stands for.
func (p *Plan) find(path, what string, wanted func(string) bool) ([]string, error) {
	if !filepath.IsAbs(path) {
		path = filepath.Join(p.options.Dir, path)
	}
	paths, err := folder.Files(path, what, wanted)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; paths are relative to the recipe", path, err)
	}
	p.inputs = append(p.inputs, paths...)
	return paths, nil
}

func (p *Plan) readFiles(s *plannedSection) error {
	for _, typed := range s.Files {
		paths, err := p.find(typed, "puzzle files", format.IsPuzzlePath)
		if err != nil {
			return err
		}
		for _, path := range paths {
			if err := p.readFile(s, path); err != nil {
				return err
			}
		}
	}
	s.Count = len(s.read)
	return nil
}

func (p *Plan) readFile(s *plannedSection, path string) error {
	puzzles, err := format.ReadFile(path)
	for i, read := range puzzles {
		name := path
		if len(puzzles) > 1 {
			name = fmt.Sprintf("%s #%d", path, i+1)
		}
		if k, isKnight := read.(*puzzle.Knight); isKnight && s.Closed {
			k.Closed = true
		}
		if err := p.check(read); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		s.read = append(s.read, namedPuzzle{name, read})
	}
	return err
}

func (p *Plan) check(candidate puzzle.Puzzle) error {
	if p.options.Check == nil {
		return nil
	}
	return p.options.Check(candidate)
}

func (p *Plan) prepareNonograms(s *plannedSection) (err error) {
	o := &generate.NonogramOptions{
		Width: s.Width, Height: s.Height, Exact: s.Width > 0 && !s.OneNumber,
		Difficulty: s.Difficulty, Density: s.Density, Colors: s.Colors, Repair: generate.RepairMode(s.Repair),
	}
	switch {
	case s.Image != "":
		paths, err := p.find(s.Image, "pictures", picture.IsPicturePath)
		if err != nil {
			return s.ErrorAt("image", err)
		}
		for _, path := range paths {
			o.Pictures = append(o.Pictures, picture.File(path))
		}
		s.Count = cmp.Or(s.Count, len(paths))
	case s.Text != "":
		o.Pictures = []picture.Source{picture.Text(s.Text)}
	case s.Theme != "" && s.Theme != "random":
		o.Shuffle = true
		if o.Pictures, o.Reserve, err = library.Suited(s.Theme, picture.Options{Width: s.Width, Height: s.Height, Colors: s.Colors}); err != nil {
			return s.ErrorAt("theme", err)
		}
	}
	s.Count = max(s.Count, 1)
	o.Count, s.nonograms = s.Count, o
	return blameOptions(s.Section, o.Validate())
}

func (p *Plan) prepareKnights(s *plannedSection) error {
	s.Count = max(s.Count, 1)
	s.knights = &generate.KnightOptions{
		Batch: generate.Batch{Count: s.Count}, Width: s.Width, Height: s.Height, Difficulty: s.Difficulty,
		Closed: s.Closed, Minimal: s.Minimal, Symmetric: s.Symmetric, Message: s.Message,
	}
	if s.Board != "" {
		shape, err := p.readBoard(s.Board)
		if err != nil {
			return s.ErrorAt("board", err)
		}
		s.knights.Board, s.knights.Closed = shape.Board, s.Closed || shape.Closed
	}
	return blameOptions(s.Section, s.knights.Validate())
}

// blameOptions points at the count if that is at fault, and otherwise at the section's start.
func blameOptions(s format.Section, err error) error {
	if _, tooMany := errors.AsType[*generate.TooFewPicturesError](err); tooMany {
		return s.ErrorAt("count", err)
	}
	return blame(s, "", err)
}

func (p *Plan) readBoard(typed string) (*puzzle.Knight, error) {
	paths, err := p.find(typed, "boards", format.IsPuzzlePath)
	if err != nil {
		return nil, err
	}
	if len(paths) > 1 {
		return nil, fmt.Errorf("%s is a folder: name one board", typed)
	}
	file, err := os.Open(paths[0])
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return format.ReadBoard(file, paths[0])
}
