package press

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/roster"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// usualCount fills a page of A4 or Letter with the usual puzzles.
const usualCount = 4

// SheetRequest asks for loose pages: of the section's files, or else of new puzzles.
type SheetRequest struct {
	format.Recipe                 // the pages' title, paper, font and seed; its Sections are not read
	Section       format.Section  // the puzzles
	Reading       section.Reading // of the files
	NoAnswers     bool
	Format        render.Format // that the pages will be written in
}

// Sheet makes or proves the puzzles, and lays them out. If some files' puzzles
// are not fit to print, the error joins one for each.
func (p Press) Sheet(ctx context.Context, r SheetRequest) (*render.Document, error) {
	sheet, err := p.blankSheet(r)
	if err != nil {
		return nil, err
	}
	seedIsNew := r.Seed == nil
	r.Seed = new(SeedOrNew(r.Seed))
	proved, pupils, err := p.sheetPuzzles(ctx, r, sheet.Paper)
	if err != nil {
		return nil, err
	}
	if len(r.Section.Files) == 0 {
		p.recordCommand(r, &sheet, proved, seedIsNew)
	}
	return p.lay(ctx, sheet, r.Section, pupils, proved)
}

// SheetPuzzles is the first half of [Press.Sheet]. Each puzzle stores its solution
// and its difficulty, and loses nothing in a puzzle file.
func (p Press) SheetPuzzles(ctx context.Context, r SheetRequest) ([]puzzle.Puzzle, error) {
	sheet, err := p.blankSheet(r)
	if err != nil {
		return nil, err
	}
	r.Seed = new(SeedOrNew(r.Seed))
	proved, _, err := p.sheetPuzzles(ctx, r, sheet.Paper)
	if err != nil {
		return nil, err
	}
	puzzles := make([]puzzle.Puzzle, len(proved))
	for i, each := range proved {
		puzzles[i] = section.WithGrade(each.Puzzle, each.Grade)
	}
	return puzzles, nil
}

// LaySheet is the second half of [Press.Sheet], for puzzles that may have been
// swapped or added to. It therefore proves them, and prints no command in the footer.
// They go in order to the request's pupils or tiles, and any more follow unlabelled.
func (p Press) LaySheet(ctx context.Context, r SheetRequest, puzzles []puzzle.Puzzle) (*render.Document, error) {
	sheet, err := p.blankSheet(r)
	if err != nil {
		return nil, err
	}
	entries := make([]section.Entry, len(puzzles))
	for i, each := range puzzles {
		entries[i] = section.Entry{File: "puzzle", Index: i + 1, Puzzle: each}
	}
	proved, err := p.proveAll(ctx, slices.Values(entries))
	if err != nil {
		return nil, err
	}
	class, err := p.ReadNames(r.Section)
	if err != nil {
		return nil, err
	}
	return p.lay(ctx, sheet, r.Section, class.Pupils, proved)
}

func (p Press) lay(ctx context.Context, sheet render.Sheet, s format.Section, pupils []roster.Pupil, proved []section.Proved) (*render.Document, error) {
	for _, each := range proved {
		sheet.Entries = append(sheet.Entries, render.Entry{Puzzle: each.Puzzle, Difficulty: each.Grade.Difficulty})
	}
	labelForClass(sheet.Entries, s.Mural, pupils)
	document, err := render.NewSheet(ctx, sheet)
	if misfit, ok := errors.AsType[*render.FitError](err); ok && proved[misfit.Index].Name != "" {
		err = fmt.Errorf("%s: %w", proved[misfit.Index].Name, err)
	}
	return p.passWarnings(document, err)
}

// labelForClass gives entries, in order, to pupils or to the tiles of a mural.
func labelForClass(entries []render.Entry, mural format.Mural, pupils []roster.Pupil) {
	for i := range entries {
		if i < len(pupils) {
			entries[i].Pupil = pupils[i].Name
		} else if i < mural.Columns*mural.Rows {
			entries[i].Tile = render.Tile{Column: i % mural.Columns, Row: i / mural.Columns, Columns: mural.Columns, Rows: mural.Rows}
		}
	}
}

func (p Press) passWarnings(document *render.Document, err error) (*render.Document, error) {
	if err != nil {
		return nil, err
	}
	for _, warning := range document.Warnings() {
		p.Warn(warning)
	}
	return document, nil
}

func (p Press) blankSheet(r SheetRequest) (sheet render.Sheet, err error) {
	sheet = render.Sheet{Title: r.Title, LargePrint: r.LargePrint, PerPage: r.PerPage, NoAnswers: r.NoAnswers}
	if r.Paper != "" {
		if sheet.Paper, err = render.ParsePaper(r.Paper); err != nil {
			return sheet, r.ErrorAt("paper", err)
		}
	}
	if sheet.Language, err = p.ReadLanguage(&r.Recipe); err != nil {
		return sheet, err
	}
	if sheet.Font, err = p.ReadFont(r.Font); err != nil {
		return sheet, r.ErrorAt("font", err)
	}
	if err := sheet.Font.Check(r.Format, r.Title); err != nil {
		return sheet, r.ErrorAt("title", err)
	}
	if r.Footer != nil {
		sheet.Footer = *r.Footer
	}
	if err := sheet.Font.Check(r.Format, sheet.Footer); err != nil {
		return sheet, r.ErrorAt("footer", err)
	}
	return sheet, r.Section.Validate()
}

// sheetPuzzles needs the request's seed.
func (p Press) sheetPuzzles(ctx context.Context, r SheetRequest, paper render.Paper) ([]section.Proved, []roster.Pupil, error) {
	if len(r.Section.Files) == 0 {
		return p.generatePuzzles(ctx, r, paper)
	}
	r.Reading.Closed = r.Section.Closed
	proved, err := p.proveAll(ctx, p.Gather(r.Section.Files, r.Reading).Entries())
	return proved, nil, err
}

func (p Press) proveAll(ctx context.Context, entries iter.Seq[section.Entry]) (all []section.Proved, err error) {
	var faults []error
	for proved, err := range p.Prove(ctx, entries) {
		if err != nil {
			faults = append(faults, err)
			continue
		}
		all = append(all, proved)
		p.progress("verifying", len(all), 0)
	}
	return all, errors.Join(faults...)
}

// settled returns the request's section with its kind and count filled in. Pictures,
// names and tiles are nonograms, and have a count of their own.
func (r SheetRequest) settled() format.Section {
	s := r.Section
	if s.Image+s.Text != "" || section.ForClass(s) {
		s.Kind = cmp.Or(s.Kind, puzzle.KindNonogram)
	} else {
		s.Kind, s.Count = cmp.Or(s.Kind, format.Mixed), cmp.Or(s.Count, r.PerPage, usualCount)
	}
	return s
}

// MixesKinds reports whether the request is for new puzzles of more than one kind.
func (r SheetRequest) MixesKinds() bool {
	return len(r.Section.Files) == 0 && len(section.Parts(r.settled())) > 1
}

func (p Press) generatePuzzles(ctx context.Context, r SheetRequest, paper render.Paper) (all []section.Proved, pupils []roster.Pupil, err error) {
	s := r.settled()
	if s.Kind == puzzle.KindKnight && s.Colors > 0 || s.Kind == puzzle.KindNonogram && s.Closed {
		p.Warn(words.New("warn.other-kind").String())
	}
	if s.Kind != format.Mixed {
		s = section.Parts(s)[0]
	}
	if err := checkSize(s, paper); err != nil {
		return nil, nil, err
	}
	p.Room = roomOn(paper, r.LargePrint)
	plan, err := p.Plan(s, r.Reading)
	if err != nil {
		return nil, nil, err
	}
	for made, err := range p.Generate(ctx, plan, *r.Seed, nil) {
		if err != nil {
			return nil, nil, err
		}
		all = append(all, section.Proved{Puzzle: made.Puzzle, Grade: made.Grade})
		p.progress("generating", len(all), plan.Count)
	}
	return all, plan.Pupils, nil
}
