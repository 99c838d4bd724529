package book

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

// Plan is a recipe whose files have been read and whose options have been checked.
type Plan struct {
	options  Options
	seed     uint64
	sections []plannedSection
	avoided  *section.Used
	recipe   *format.Recipe
	inputs   []string
	warnings []string
	total    int
}

// plannedSection has either puzzles that were read, or a plan for new ones.
type plannedSection struct {
	format.Section
	read    []section.Entry
	plan    *section.Plan
	asked   format.Section // before its Count was settled
	avoided *section.Used
	label   label
	kept    []section.Entry
}

// Prepare reads the files that a recipe names, and checks its sections.
func Prepare(recipe *format.Recipe, options Options) (*Plan, error) {
	if recipe == nil || len(recipe.Sections) == 0 {
		return nil, errors.New("the recipe has no sections")
	}
	p := &Plan{options: options, seed: options.Seed, recipe: new(*recipe)}
	if recipe.Seed != nil {
		p.seed = *recipe.Seed
	}
	env := p.env(&p.warnings)
	env.Files.Found = func(paths ...string) { p.inputs = append(p.inputs, paths...) }
	var err error
	if p.avoided, err = env.ReadAvoided(recipe.Avoid); err != nil {
		return nil, recipe.ErrorAt("avoid", err)
	}
	for _, s := range recipe.Sections {
		if err := p.addSection(env, s); err != nil {
			return nil, err
		}
	}
	if recipe.Keep != "" {
		if err := p.readKept(env, recipe.Keep); err != nil {
			return nil, recipe.ErrorAt("keep", err)
		}
	} else if len(options.Replace) > 0 && recipe.Seed == nil {
		return nil, recipe.ErrorAt("", errors.New("every puzzle is new at each run, so none can be replaced: add a line such as `keep: puzzles.yaml`, and make the book first"))
	}
	return p, nil
}

func (p *Plan) addSection(env section.Env, s format.Section) error {
	avoided, err := env.ReadAvoided(s.Avoid)
	if err != nil {
		return s.ErrorAt("avoid", err)
	}
	s.Avoid = nil
	planned, firstInput := plannedSection{Section: s, asked: s, avoided: avoided}, len(p.inputs)
	if err := p.prepare(env, &planned); err != nil {
		return err
	}
	if p.total += planned.Count; p.total > MaxPuzzles {
		return s.ErrorAt("count", fmt.Errorf("a book holds at most %d puzzles: make several", MaxPuzzles))
	}
	if p.recipe.Keep != "" {
		if planned.label, err = newLabel(len(p.sections)+1, s, env.Files, p.inputs[firstInput:]); err != nil {
			return s.ErrorAt("", err)
		}
	}
	p.sections = append(p.sections, planned)
	return nil
}

// Inputs lists the puzzle, picture and board files that the book is made from. The kept file is not among them.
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
func (p *Plan) prepare(env section.Env, s *plannedSection) error {
	if len(s.Files) == 0 {
		return s.planNew(env)
	}
	for e := range env.Gather(s.Files, section.Reading{Closed: s.Closed, Transpose: s.Transpose}).Entries() {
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

func (s *plannedSection) planNew(env section.Env) (err error) {
	if s.plan, err = env.Plan(s.Section, section.Reading{}); err != nil {
		return err
	}
	if s.Count = s.plan.Count; s.plan.IsAbstract() && s.Theme == "" {
		env.WarnAt(s.Section, "", words.New("book.warn.abstract").String())
	}
	return nil
}

func (p *Plan) check(candidate puzzle.Puzzle) error {
	if p.options.Check == nil {
		return nil
	}
	return p.options.Check(candidate)
}
