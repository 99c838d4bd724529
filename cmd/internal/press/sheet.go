package press

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/section"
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
	var names []string
	if len(r.Section.Files) > 0 {
		names, err = p.provePuzzles(ctx, r, &sheet)
	} else {
		err = p.generatePuzzles(ctx, r, &sheet)
	}
	if err != nil {
		return nil, err
	}
	document, err := render.NewSheet(ctx, sheet)
	if misfit, ok := errors.AsType[*render.FitError](err); ok && names != nil {
		err = fmt.Errorf("%s: %w", names[misfit.Index], err)
	}
	return p.passWarnings(document, err)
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
	sheet = render.Sheet{Title: r.Title, PerPage: r.PerPage, NoAnswers: r.NoAnswers}
	if r.Paper != "" {
		if sheet.Paper, err = render.ParsePaper(r.Paper); err != nil {
			return sheet, r.ErrorAt("paper", err)
		}
	}
	if sheet.Font, err = p.ReadFont(r.Font); err != nil {
		return sheet, r.ErrorAt("font", err)
	}
	if err := sheet.Font.Check(r.Format, r.Title); err != nil {
		return sheet, r.ErrorAt("title", err)
	}
	return sheet, r.Section.Validate()
}

// provePuzzles returns the name of each entry that it adds.
func (p Press) provePuzzles(ctx context.Context, r SheetRequest, sheet *render.Sheet) (names []string, err error) {
	var faults []error
	r.Reading.Closed = r.Section.Closed
	for proved, err := range p.Prove(ctx, p.Gather(r.Section.Files, r.Reading).Entries()) {
		if err != nil {
			faults = append(faults, err)
			continue
		}
		names = append(names, proved.Name)
		sheet.Entries = append(sheet.Entries, render.Entry{Puzzle: proved.Puzzle, Difficulty: proved.Grade.Difficulty})
		p.progress("verifying", len(names), 0)
	}
	return names, errors.Join(faults...)
}

func (p Press) generatePuzzles(ctx context.Context, r SheetRequest, sheet *render.Sheet) error {
	s, seed := r.Section, SeedOrNew(r.Seed)
	s.Kind, s.Count = cmp.Or(s.Kind, format.Mixed), cmp.Or(s.Count, r.PerPage, usualCount)
	sheet.Footer = footer(s, seed, *sheet)
	if s.Kind == puzzle.KindKnight && (hasOwnTheme(s) || s.Colors > 0) || s.Kind == puzzle.KindNonogram && s.Closed {
		p.Warn("--theme and --colors concern only nonograms, and --closed only knight puzzles")
	}
	if s.Kind != format.Mixed {
		s = section.Parts(s)[0]
	}
	if err := checkSize(s, sheet.Paper); err != nil {
		return err
	}
	plan, err := p.Plan(s, r.Reading)
	if err != nil {
		return err
	}
	for made, err := range p.Generate(ctx, plan, seed, nil) {
		if err != nil {
			return err
		}
		sheet.Entries = append(sheet.Entries, render.Entry{Puzzle: made.Puzzle, Difficulty: made.Grade.Difficulty})
		p.progress("generating", len(sheet.Entries), plan.Count)
	}
	return nil
}

func hasOwnTheme(s format.Section) bool { return s.Theme != "" && s.Theme != section.UsualTheme }

// checkSize refuses a section whose size cannot fit the paper, before any puzzle is made.
func checkSize(s format.Section, paper render.Paper) error {
	parts := []format.Section{s}
	if s.Kind == format.Mixed {
		parts = section.Parts(s)
	}
	for _, part := range parts {
		width := part.Width
		if part.OneNumber && part.Image+part.Text != "" {
			width = 1 // the shorter side is not known yet
		}
		if err := render.CheckSize(part.Kind, width, part.Height, paper); width > 0 && err != nil {
			return s.ErrorAt("size", err)
		}
	}
	return nil
}

// footer is the command that makes the same sheet again, but for its title.
func footer(s format.Section, seed uint64, sheet render.Sheet) string {
	words := []string{"puzzlepress sheet", fmt.Sprint("--seed ", seed)}
	add := func(given bool, flag string) {
		if given {
			words = append(words, flag)
		}
	}
	add(s.Kind != format.Mixed, "--kind "+string(s.Kind))
	add(s.Count != usualCount, fmt.Sprint("--count ", s.Count))
	add(s.OneNumber, fmt.Sprint("--size ", s.Width))
	add(s.Width > 0 && !s.OneNumber, fmt.Sprintf("--size %dx%d", s.Width, s.Height))
	add(s.Difficulty != puzzle.Ungraded, "--difficulty "+s.Difficulty.String())
	add(hasOwnTheme(s), "--theme "+s.Theme)
	add(s.Colors > 0, fmt.Sprint("--colors ", s.Colors))
	add(s.Closed, "--closed")
	add(sheet.Paper != render.Paper{}, "--paper "+sheet.Paper.String())
	add(sheet.PerPage > 0, fmt.Sprint("--per-page ", sheet.PerPage))
	return strings.Join(words, " ")
}
