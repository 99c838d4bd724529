package press

import (
	"cmp"
	"context"
	"errors"

	"github.com/puzzlepress/puzzlepress/generate/book"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

const usualBookPaper = "8.5x11in"

// BookRequest asks for the book of a recipe.
type BookRequest struct {
	Recipe string        // its path
	Seed   *uint64       // in place of the recipe's
	Font   string        // the path of a font, in place of the recipe's
	Format render.Format // that the pages will be written in
}

// Book is a finished book.
type Book struct {
	*render.Document
	Puzzles int
	Seed    uint64
}

// Book finds every fault that can be found quickly, and then makes the puzzles and lays them out.
func (p Press) Book(ctx context.Context, r BookRequest) (*Book, error) {
	recipe, err := folder.Read(p.Files, r.Recipe, format.ReadRecipe)
	if err != nil {
		return nil, err
	}
	p.WarnOfReading(recipe.Warnings)
	recipe.Seed = cmp.Or(r.Seed, recipe.Seed)
	layout := render.Book{Title: recipe.Title, Subtitle: recipe.Subtitle, Author: recipe.Author, Copyright: recipe.Copyright, PerPage: recipe.PerPage}
	if layout.Font, err = p.ReadFont(r.Font); err != nil {
		return nil, err
	}
	p.Files = p.Files.Beside(r.Recipe)
	if layout.Language, err = p.ReadLanguage(recipe); err != nil {
		return nil, err
	}
	if err := cmp.Or(checkPaper(recipe, &layout), p.loadFont(recipe, &layout), checkGlyphs(recipe, layout.Font, r.Format)); err != nil {
		return nil, err
	}
	made, err := p.makePuzzles(ctx, recipe, layout.Paper)
	if err != nil {
		return nil, err
	}
	finished := &Book{Puzzles: fillLayout(&layout, made), Seed: made.Seed}
	finished.Document, err = p.passWarnings(render.NewBook(ctx, layout))
	return finished, blameSection(recipe, layout, err)
}

func (p Press) makePuzzles(ctx context.Context, recipe *format.Recipe, paper render.Paper) (*book.Book, error) {
	plan, err := book.Prepare(recipe, book.Options{
		FS: p.Files.FS, Dir: p.Files.Dir, Seed: SeedOrNew(nil), Jobs: p.Jobs, Timeout: p.Timeout,
		Check:    func(candidate puzzle.Puzzle) error { return render.CheckFit(candidate, paper) },
		Progress: func(done, total int) { p.progress("making puzzles", done, total) },
	})
	if err != nil {
		return nil, err
	}
	p.Files.Note(plan.Inputs()...)
	made, err := plan.Make(ctx)
	if err != nil {
		return nil, err
	}
	for _, warning := range made.Warnings {
		p.Warn(warning)
	}
	return made, nil
}

func checkPaper(recipe *format.Recipe, layout *render.Book) (err error) {
	if layout.Paper, err = render.ParsePaper(cmp.Or(recipe.Paper, usualBookPaper)); err != nil {
		return recipe.ErrorAt("paper", err)
	}
	for _, s := range recipe.Sections {
		if err := checkSize(s, layout.Paper); err != nil {
			return err
		}
	}
	return nil
}

func (p Press) loadFont(recipe *format.Recipe, layout *render.Book) (err error) {
	if layout.Font != nil {
		return nil
	}
	if layout.Font, err = p.ReadFont(recipe.Font); err != nil {
		return recipe.ErrorAt("font", err)
	}
	return nil
}

func checkGlyphs(r *format.Recipe, font *render.Font, f render.Format) error {
	var faults []error
	check := func(errorAt func(string, error) error, key, text string) {
		if err := font.Check(f, text); err != nil {
			faults = append(faults, errorAt(key, err))
		}
	}
	check(r.ErrorAt, "title", r.Title)
	check(r.ErrorAt, "subtitle", r.Subtitle)
	check(r.ErrorAt, "author", r.Author)
	check(r.ErrorAt, "copyright", r.Copyright)
	for _, s := range r.Sections {
		check(s.ErrorAt, "title", s.Title)
		check(s.ErrorAt, "message", s.Message)
	}
	return cmp.Or(faults...)
}

// fillLayout returns the number of puzzles.
func fillLayout(layout *render.Book, made *book.Book) (puzzles int) {
	layout.Seed = &made.Seed
	for _, s := range made.Sections {
		entries := make([]render.Entry, len(s.Entries))
		for i, e := range s.Entries {
			entries[i] = render.Entry{Puzzle: e.Puzzle, Difficulty: e.Grade.Difficulty, Hints: e.Steps}
		}
		layout.Sections = append(layout.Sections, render.Section{Title: s.Title, Entries: entries})
		puzzles += len(entries)
	}
	for _, lesson := range made.Lessons {
		layout.Lessons = append(layout.Lessons, render.Lesson{Puzzle: lesson.Puzzle, Steps: lesson.Steps})
	}
	return puzzles
}

// blameSection gives the recipe's line for a puzzle that only the finished layout showed to be too large.
func blameSection(recipe *format.Recipe, layout render.Book, err error) error {
	if misfit, ok := errors.AsType[*render.FitError](err); ok {
		index := misfit.Index
		for i, s := range layout.Sections {
			if index -= len(s.Entries); index < 0 {
				return recipe.Sections[i].ErrorAt("size", err)
			}
		}
	}
	return err
}
