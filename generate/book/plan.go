package book

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/section"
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
	warnings []string
	total    int
}

// plannedSection has either puzzles that were read, or a plan for new ones.
type plannedSection struct {
	format.Section
	read []section.Entry
	plan *section.Plan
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
	env := p.env(&p.warnings)
	env.Files.Found = func(paths ...string) { p.inputs = append(p.inputs, paths...) }
	for _, s := range recipe.Sections {
		planned := plannedSection{Section: s}
		if err := p.prepare(env, &planned); err != nil {
			return nil, err
		}
		if p.total += planned.Count; p.total > MaxPuzzles {
			return nil, s.ErrorAt("count", fmt.Errorf("a book holds at most %d puzzles: make several", MaxPuzzles))
		}
		p.sections = append(p.sections, planned)
	}
	return p, nil
}

// Inputs lists the puzzle, picture and board files that the book is made from.
func (p *Plan) Inputs() []string { return slices.Clone(p.inputs) }

func (p *Plan) env(warnings *[]string) section.Env {
	files := folder.Root{FS: p.options.FS, Dir: p.options.Dir}
	if files.FS == nil {
		files.FS = folder.Disk{}
	}
	warn := func(text string) { *warnings = append(*warnings, text) }
	return section.Env{Files: files, Jobs: p.options.Jobs, Timeout: p.options.Timeout, Warn: warn}
}

// prepare also settles the section's Count.
func (p *Plan) prepare(env section.Env, s *plannedSection) (err error) {
	if len(s.Files) == 0 {
		if s.plan, err = env.Plan(s.Section, section.Reading{}); err == nil {
			s.Count = s.plan.Count
		}
		return err
	}
	for e := range env.Gather(s.Files, section.Reading{Closed: s.Closed}).Entries() {
		if e.Err != nil {
			return s.ErrorAt("files", e.Err)
		}
		if err := p.check(e.Puzzle); err != nil {
			return s.ErrorAt("files", e.Blame(err))
		}
		s.read = append(s.read, e)
	}
	s.Count = len(s.read)
	return nil
}

func (p *Plan) check(candidate puzzle.Puzzle) error {
	if p.options.Check == nil {
		return nil
	}
	return p.options.Check(candidate)
}
