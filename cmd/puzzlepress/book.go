package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate/book"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

const usualBookPaper = "8.5x11in"

type bookCommand struct {
	*program
	printer
	options book.Options
	seed    *uint64
	timeout timeout
	recipe  *format.Recipe
	layout  render.Book
}

func (p *program) bookCommand() *cli.Command {
	b := &bookCommand{program: p}
	return &cli.Command{
		Name:      "book",
		Usage:     "make a print-ready book from a recipe",
		ArgsUsage: "RECIPE.yaml",
		Description: describe(`A recipe looks like this. A section takes files, or a kind and the flags of generate:

  title: My Puzzle Book
  author: A. Setter
  paper: 8.5x11in
  hints: true
  sections:
    - {title: Animals, kind: nonogram, count: 20, size: 15, theme: animals, difficulty: easy}
    - {title: My pictures, kind: nonogram, image: pictures, size: 25}
    - {title: Knights, kind: knight, count: 20, size: 8}
    - {title: From friends, files: [friends.non]}`,
			"book examples/books/children.yaml -o children.pdf"),
		Flags: []cli.Flag{
			outputFlag("write to `FILE`: .pdf, or .png or .svg for each page (default: the recipe's name, as .pdf)", &b.path),
			seedFlag("use seed `N` in place of the recipe's", &b.seed),
			p.fontFlag(&b.layout.Font), b.dpiFlag(), jobsFlag(&b.options.Jobs), timeoutFlag(&b.timeout),
		},
		Action: b.run,
	}
}

func (b *bookCommand) run(c *cli.Context) error {
	if c.NArg() != 1 {
		return errors.New(`name one recipe: see "puzzlepress book --help"`)
	}
	plan, err := b.prepare(c.Args().First())
	if err != nil {
		return err
	}
	made, err := plan.Make(c.Context)
	if err != nil {
		return err
	}
	for _, warning := range made.Warnings {
		b.warn(warning)
	}
	b.fillLayout(made)
	document, err := render.NewBook(c.Context, b.layout)
	if err != nil {
		return b.blameSection(err)
	}
	if err := b.print(c.Context, b.program, document); err != nil {
		return err
	}
	puzzles := 0
	for _, section := range made.Sections {
		puzzles += len(section.Entries)
	}
	b.note(fmt.Sprintf("%s on %s, from seed %d", plural(puzzles, "puzzle"), plural(document.Pages(), "page"), made.Seed))
	return nil
}

// prepare finds every fault that can be found before the long work starts.
func (b *bookCommand) prepare(path string) (plan *book.Plan, err error) {
	err = b.readFile(path, func(r io.Reader) (err error) {
		b.recipe, err = format.ReadRecipe(r, path)
		return err
	})
	if err != nil {
		return nil, err
	}
	b.recipe.Seed = cmp.Or(b.seed, b.recipe.Seed)
	b.options.Dir, b.options.Seed, b.options.Timeout = filepath.Dir(path), seedOrNew(nil), time.Duration(b.timeout)
	b.options.Check = func(p puzzle.Puzzle) error { return render.CheckFit(p, b.layout.Paper) }
	b.options.Progress = func(done, total int) { b.showProgress("making puzzles", done, total) }
	if err := cmp.Or(b.checkPaper(), b.loadFont()); err != nil {
		return nil, err
	}
	if plan, err = book.Prepare(b.recipe, b.options); err != nil {
		return nil, err
	}
	b.files.Protect(plan.Inputs()...)
	if b.path == "" && path == "-" {
		b.path = "book.pdf"
	} else if b.path == "" {
		b.path = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + ".pdf"
	}
	return plan, cmp.Or(b.open(b.program), b.checkGlyphs())
}

func (b *bookCommand) checkPaper() (err error) {
	if b.layout.Paper, err = render.ParsePaper(cmp.Or(b.recipe.Paper, usualBookPaper)); err != nil {
		return b.recipe.ErrorAt("paper", err)
	}
	for _, section := range b.recipe.Sections {
		width, height := section.Width, section.Height
		if section.OneNumber && (section.Image != "" || section.Text != "") {
			width = 1 // the shorter side is not known yet
		}
		if err := render.CheckSize(section.Kind, width, height, b.layout.Paper); width > 0 && err != nil {
			return section.ErrorAt("size", err)
		}
	}
	return nil
}

func (b *bookCommand) loadFont() (err error) {
	path := b.recipe.Font
	if b.layout.Font != nil || path == "" {
		return nil
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.options.Dir, path)
	}
	if b.layout.Font, err = b.readFont(path); err != nil {
		return b.recipe.ErrorAt("font", err)
	}
	return nil
}

func (b *bookCommand) checkGlyphs() error {
	var faults []error
	check := func(errorAt func(string, error) error, key, text string) {
		if err := b.layout.Font.Check(b.page.Format, text); err != nil {
			faults = append(faults, errorAt(key, err))
		}
	}
	r := b.recipe
	check(r.ErrorAt, "title", r.Title)
	check(r.ErrorAt, "subtitle", r.Subtitle)
	check(r.ErrorAt, "author", r.Author)
	check(r.ErrorAt, "copyright", r.Copyright)
	for _, section := range r.Sections {
		check(section.ErrorAt, "title", section.Title)
		check(section.ErrorAt, "message", section.Message)
	}
	return cmp.Or(faults...)
}

func (b *bookCommand) fillLayout(made *book.Book) {
	r, layout := b.recipe, &b.layout
	layout.Title, layout.Subtitle, layout.Author, layout.Copyright, layout.Seed = r.Title, r.Subtitle, r.Author, r.Copyright, &made.Seed
	layout.PerPage = r.PerPage
	for _, section := range made.Sections {
		entries := make([]render.Entry, len(section.Entries))
		for i, e := range section.Entries {
			entries[i] = render.Entry{Puzzle: e.Puzzle, Difficulty: e.Grade.Difficulty, Hints: e.Steps}
		}
		layout.Sections = append(layout.Sections, render.Section{Title: section.Title, Entries: entries})
	}
	for _, lesson := range made.Lessons {
		layout.Lessons = append(layout.Lessons, render.Lesson{Puzzle: lesson.Puzzle, Steps: lesson.Steps})
	}
}

// blameSection gives the recipe's line for a puzzle that only the finished layout showed to be too large.
func (b *bookCommand) blameSection(err error) error {
	if misfit, ok := errors.AsType[*render.FitError](err); ok {
		index := misfit.Index
		for i, section := range b.layout.Sections {
			if index -= len(section.Entries); index < 0 {
				return b.recipe.Sections[i].ErrorAt("size", err)
			}
		}
	}
	return err
}
