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

// BookRequest asks for the book of a recipe.
type BookRequest struct {
	Recipe  string        // its path
	Seed    *uint64       // in place of the recipe's
	Font    string        // the path of a font, in place of the recipe's
	Format  render.Format // that the pages will be written in
	Replace []int         // the numbers of the puzzles to swap for new ones
}

// Book is a finished book.
type Book struct {
	*render.Document
	Cover   *render.Document // of one page; nil unless the recipe asks for it
	Puzzles []NumberedPuzzle
	Seed    uint64
	Kept    *KeptFile // nil unless the recipe names one

	layout render.Book
}

// NumberedPuzzle is a puzzle of a book, with its solution.
type NumberedPuzzle struct {
	render.Entry
	Number  int // from 1
	Section int // its index among the recipe's
}

// Book finds every fault that can be found quickly, and then makes the puzzles and lays them out.
func (p Press) Book(ctx context.Context, r BookRequest) (*Book, error) {
	recipe, err := folder.Read(p.Files, r.Recipe, format.ReadRecipe)
	if err != nil {
		return nil, err
	}
	p.WarnOfReading(recipe.Warnings)
	recipe.Seed = cmp.Or(r.Seed, recipe.Seed)
	font, err := p.ReadFont(r.Font)
	if err != nil {
		return nil, err
	}
	p.Files = p.Files.Beside(r.Recipe)
	layout, err := p.blankBook(recipe, font, r.Format)
	if err != nil {
		return nil, err
	}
	cover, err := p.blankCover(recipe.Cover)
	if err != nil {
		return nil, err
	}
	made, err := p.makePuzzles(ctx, recipe, layout, r.Replace)
	if err != nil {
		return nil, err
	}
	finished, err := p.newBook(recipe, layout, made)
	if err != nil {
		return nil, err
	}
	if finished.Document, err = p.passWarnings(render.NewBook(ctx, finished.layout)); err != nil {
		return nil, blameSection(recipe, finished.Puzzles, err)
	}
	if cover.Pages = finished.Pages(); recipe.Cover != nil {
		if cover.Puzzles == nil {
			cover.Puzzles = coverCandidates(finished.Puzzles)
		}
		if finished.Cover, err = p.passWarnings(render.NewCover(ctx, finished.layout, cover)); err != nil {
			return nil, recipe.ErrorAt("cover", err)
		}
	}
	finished.Kept, err = p.keptFile(recipe.Keep, made)
	return finished, err
}

// Title returns the recipe's title.
func (b *Book) Title() string { return b.layout.Title }

// ContactSheet lays out the answers alone, with their numbers, so that the puzzles can be judged at a glance.
func (b *Book) ContactSheet(ctx context.Context) (*render.Document, error) {
	sheet := render.Sheet{Title: b.layout.Title, Font: b.layout.Font, Language: b.layout.Language, OnlyAnswers: true}
	for _, numbered := range b.Puzzles {
		sheet.Entries = append(sheet.Entries, numbered.Entry)
	}
	return render.NewSheet(ctx, sheet)
}

func (p Press) makePuzzles(ctx context.Context, recipe *format.Recipe, layout render.Book, replace []int) (*book.Book, error) {
	count := 0
	for _, s := range recipe.Sections {
		count += s.Count
	}
	plan, err := book.Prepare(recipe, book.Options{
		FS: p.Files.FS, Dir: p.Files.Dir, Seed: SeedOrNew(nil), Jobs: p.Jobs, Timeout: p.Timeout, Replace: replace,
		Check:    func(candidate puzzle.Puzzle) error { return layout.CheckFit(candidate, count) },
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

// newBook puts the puzzles in the layout.
func (p Press) newBook(recipe *format.Recipe, layout render.Book, made *book.Book) (*Book, error) {
	b := &Book{Seed: made.Seed}
	if recipe.Keep == "" { // or else it is the file, and no seed, that makes the book again
		layout.Seed = &made.Seed
	}
	for i, s := range made.Sections {
		entries := make([]render.Entry, len(s.Entries))
		for j, e := range s.Entries {
			entries[j] = render.Entry{Puzzle: e.Puzzle, Difficulty: e.Grade.Difficulty, Hints: e.Steps}
		}
		class, err := p.ReadNames(recipe.Sections[i])
		if err != nil {
			return nil, err
		}
		labelForClass(entries, recipe.Sections[i].Mural, class.Pupils)
		for _, entry := range entries {
			b.Puzzles = append(b.Puzzles, NumberedPuzzle{entry, len(b.Puzzles) + 1, i})
		}
		layout.Sections = append(layout.Sections, render.Section{Title: s.Title, Entries: entries, PerPage: recipe.Sections[i].PerPage})
	}
	for _, lesson := range made.Lessons {
		layout.Lessons = append(layout.Lessons, render.Lesson{Puzzle: lesson.Puzzle, Steps: lesson.Steps})
	}
	b.layout = layout
	return b, nil
}

// blameSection gives the recipe's line for a puzzle that only the finished layout showed to be too large.
func blameSection(recipe *format.Recipe, puzzles []NumberedPuzzle, err error) error {
	if misfit, ok := errors.AsType[*render.FitError](err); ok {
		return recipe.Sections[puzzles[misfit.Index].Section].ErrorAt("size", err)
	}
	return err
}
