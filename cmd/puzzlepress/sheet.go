package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/verify"
)

type sheetCommand struct {
	*program
	printer
	judge
	mix   mix
	in    input
	sheet render.Sheet
	names []string // of the sheet's entries, if they were read
}

func (p *program) sheetCommand() *cli.Command {
	s := &sheetCommand{program: p, printer: printer{path: "puzzles.pdf"}}
	return &cli.Command{
		Name:      "sheet",
		Usage:     "print pages of puzzles with answers: new ones, or those of your files",
		ArgsUsage: "[FILE...]",
		Description: describe(`Without files it makes new puzzles, and the footer says how to make them again.
With files it proves each puzzle first, and writes nothing unless all are unique.
Every page stands on its own: --count 60 --per-page 2 gives thirty different worksheets.`,
			"sheet -o puzzles.png", "sheet --kind nonogram --theme animals --size 15 --difficulty easy --count 6 --per-page 2 -o class.pdf",
			"sheet examples/puzzles --paper letter --title \"Puzzle club\" -o club.pdf"),
		Flags: slices.Concat([]cli.Flag{
			outputFlag("write to `FILE`: .pdf, or .png or .svg with the answers in FILE-answers", &s.path),
			parsedFlag("paper", "a4 (default), letter, a5 and other names, or a `SIZE` such as 8.5x11in or 148x210mm", &s.sheet.Paper, render.ParsePaper),
			numberFlag("per-page", "put `N` puzzles on a page (default: as many as are comfortable)", &s.sheet.PerPage, 1, format.MaxPerPage),
			&cli.StringFlag{Name: "title", Usage: "the `TEXT` at the top of each page", Destination: &s.sheet.Title},
			switchFlag("no-answers", "leave out the answers", &s.sheet.NoAnswers),
			s.dpiFlag(), p.fontFlag(&s.sheet.Font),
		}, s.mix.flags(), []cli.Flag{jobsFlag(&s.jobs), timeoutFlag(&s.timeout)}, s.in.flags()),
		Action: s.run,
	}
}

func (s *sheetCommand) run(c *cli.Context) error {
	fill := s.generatePuzzles
	if c.Args().Present() {
		all, err := s.gatherFiles(c)
		if err != nil {
			return err
		}
		fill = func(ctx context.Context) error { return s.provePuzzles(ctx, all) }
	}
	if err := s.open(s.program); err != nil {
		return err
	}
	if err := s.sheet.Font.Check(s.page.Format, s.sheet.Title); err != nil {
		return err
	}
	if err := fill(c.Context); err != nil {
		return err
	}
	document, err := render.NewSheet(c.Context, s.sheet)
	if misfit, ok := errors.AsType[*render.FitError](err); ok && s.names != nil {
		return fmt.Errorf("%s: %w", s.names[misfit.Index], err)
	}
	if err != nil {
		return err
	}
	return s.print(c.Context, s.program, document)
}

func (s *sheetCommand) gatherFiles(c *cli.Context) (*puzzles, error) {
	// A seed is harmless beside files, and lets a script pass the same flags to every sheet.
	for _, name := range []string{"kind", "count", "size", "difficulty", "theme", "colors"} {
		if c.IsSet(name) {
			return nil, fmt.Errorf("%s is for new puzzles, and cannot be used with files: leave one out", dashed(name))
		}
	}
	return s.gather(c, s.in)
}

// provePuzzles names every puzzle that is not fit to print.
func (s *sheetCommand) provePuzzles(ctx context.Context, all *puzzles) error {
	for j := range s.judgeAll(ctx, all) {
		switch {
		case j.err != nil:
			s.fail(j.err)
		case !j.report.Sound():
			s.fail(j.blame(&verify.UnsoundError{Report: j.report}))
		default:
			s.names = append(s.names, j.name())
			s.sheet.Entries = append(s.sheet.Entries, render.Entry{
				Puzzle: j.puzzle.WithAnswer(j.report.Solutions[0]), Difficulty: j.report.Grade.Difficulty,
			})
			s.showProgress("verifying", len(s.names), 0)
		}
	}
	if s.status != done {
		return errReported
	}
	return nil
}

func (s *sheetCommand) generatePuzzles(ctx context.Context) (err error) {
	s.mix.closed, s.mix.jobs = s.in.closed, s.jobs
	s.sheet.Entries, err = s.mix.generate(ctx, s.program, s.sheet)
	s.sheet.Footer = s.mix.footer(s.sheet)
	return err
}
