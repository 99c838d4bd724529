package main

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/generate/book"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/setting"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

type sheetCommand struct {
	*program
	printer
	request press.SheetRequest
}

func (p *program) sheetCommand() *cli.Command {
	s := &sheetCommand{program: p, printer: printer{path: "puzzles.pdf"}}
	r, o := &s.request, &s.request.Section
	return &cli.Command{
		Name:      "sheet",
		Usage:     "print pages of puzzles with answers: new ones, or those of your files",
		ArgsUsage: "[FILE...]",
		Description: describe(`Without files it makes new puzzles, and the footer says how to make them again.
With files it proves each puzzle first, and writes nothing unless all are unique.
Every page stands on its own: --count 60 --per-page 2 gives thirty different worksheets.`,
			"sheet -o puzzles.png", "sheet --kind nonogram --theme animals --size 15 --difficulty easy --count 6 --per-page 2 -o class.pdf",
			"sheet examples/puzzles --paper letter --title \"Puzzle club\" -o club.pdf",
			"sheet --names examples/class.csv -o names.pdf", "sheet --mural 3x2 --size 10 --text \"Our class\" -o mural.pdf"),
		Flags: slices.Concat([]cli.Flag{
			outputFlag("write to `FILE`: .pdf, or .png or .svg with the answers in FILE-answers", &s.path),
			textFlag("paper", "a4 (default), letter, a5 and other names, or a `SIZE` such as 8.5x11in or 148x210mm", &r.Paper),
			numberFlag("per-page", "put `N` puzzles on a page (default: as many as are comfortable)", &r.PerPage, 1, format.MaxPerPage),
			&cli.StringFlag{Name: "title", Usage: "the `TEXT` at the top of each page", Destination: &r.Title},
			parsedFlag("footer", "the `TEXT` at the foot of each page, or none (default: the command that makes the sheet again)", &r.Footer,
				func(text string) (*string, error) { return setting.Footer(text), nil }),
			switchFlag("no-answers", "leave out the answers", &r.NoAnswers),
			switchFlag("large-print", "set the clues and all text at 16 pt or more", &r.LargePrint),
			s.dpiFlag(), fontFlag(&r.Font), languageFlag(&r.Recipe), wordsFlag(&r.Recipe),
			choiceFlag("kind", "the `KIND` of new puzzles (default: mixed)", &o.Kind, append(puzzle.Kinds(), format.Mixed)...),
			numberFlag("count", "make `N` puzzles (default: 4, or --per-page)", &o.Count, 1, book.MaxPuzzles),
			sizesFlag("their `WIDTHxHEIGHT` (default: nonograms 15, knights 6); in a mix, knights take it only from 5 to 12", o),
			difficultyFlag(&o.Difficulty), themeFlag(section.UsualTheme, &o.Theme), colorsFlag(&o.Colors), closedFlag(&o.Closed),
			textFlag("image", "make a nonogram of the picture `FILE`, or of each in a folder", &o.Image),
			textFlag("text", "hide a word or a short `MESSAGE`", &o.Text),
			textFlag("names", "give each pupil in `FILE`, a list or a CSV, a page that hides their name", &o.Names),
			parsedFlag("mural", "cut one picture into `COLUMNSxROWS` tiles of --size, a page each", &o.Mural, format.ParseMural),
			seedFlag("the same `N` and flags give the same sheet (default: a new one, printed in the footer)", &r.Seed),
			avoidFlag(&o.Avoid), p.jobsFlag(), p.timeoutFlag(), fromFlag(&r.Reading), transposeFlag(&r.Reading),
		}, drawingFlags(o)),
		Action: s.run,
	}
}

func (s *sheetCommand) run(c *cli.Context) error {
	if err := s.open(s.program); err != nil {
		return err
	}
	s.request.Section.Files, s.request.Format = c.Args().Slice(), s.page.Format
	if c.IsSet("timeout") && !c.Args().Present() {
		s.request.Section.Timeout = s.press.Timeout
	}
	// A footer of the user's own has no room for a new seed.
	tellSeed := s.request.Footer != nil && s.request.Seed == nil && !c.Args().Present()
	if tellSeed {
		s.request.Seed = new(press.SeedOrNew(nil))
	}
	document, err := s.press.Sheet(c.Context, s.request)
	if err != nil {
		return err
	}
	if tellSeed {
		s.note(fmt.Sprintf("seed %d", *s.request.Seed))
	}
	if !c.IsSet("kind") && (c.IsSet("theme") || c.IsSet("colors")) && s.request.MixesKinds() {
		s.note("every other puzzle is a knight's board: --kind nonogram leaves those out")
	}
	return s.print(c.Context, s.program, document)
}
