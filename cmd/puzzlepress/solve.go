package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/cmd/internal/terminal"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/solve"
)

// maxSolutions bounds --limit, since a hash of every solution is held until the search ends.
const maxSolutions = 1_000_000

type solveCommand struct {
	*program
	in       section.Reading
	out      output
	options  solve.Options
	steps    bool
	json     bool
	wording  format.Recipe // only its Language and Words
	language *render.Language
	shown    int // drawings in the terminal so far
}

func (p *program) solveCommand() *cli.Command {
	s := &solveCommand{program: p}
	s.out.picture.Solution = true
	return &cli.Command{
		Name:      "solve",
		Usage:     "find a solution, and draw it in the terminal or write it to a file",
		ArgsUsage: "FILE...",
		Description: describe("To learn whether the solution is the only one, use verify.",
			"solve examples/puzzles/teapot.yaml", "solve examples/puzzles/knight.txt --steps", "solve examples/drawing.txt --limit 2 -o both.yaml"),
		Flags: slices.Concat([]cli.Flag{
			numberFlag("limit", "find up to `N` solutions (default: 1)", &s.options.Limit, 1, maxSolutions),
			switchFlag("steps", "list the deductions in an order a person could follow", &s.steps),
			switchFlag("json", "write each step as a JSON object, and draw no solution", &s.json),
			languageFlag(&s.wording), wordsFlag(&s.wording),
			p.timeoutFlag(), engineFlag(&s.options.Engine),
		}, s.out.flags(), readingFlags(&s.in)),
		Action: func(c *cli.Context) (err error) {
			if s.json && !s.steps {
				return errors.New("--json is for --steps: to write a solution as JSON, use --format json")
			}
			if s.language, err = p.press.ReadLanguage(&s.wording); err != nil {
				return err
			}
			return s.writeEach(c, s.in, s.out, func(e section.Entry, to *sink) error { return s.solve(c, e, to) })
		},
	}
}

func (s *solveCommand) solve(c *cli.Context, e section.Entry, to *sink) error {
	ctx, cancel := s.press.Limit(c.Context)
	defer cancel()
	inTerminal := isStdout(s.out.path) && s.out.format == ""
	if inTerminal && !s.json && (!e.Alone || c.NArg() > 1 || e.File != c.Args().First()) {
		s.separate(to.stdout)
		fmt.Fprintln(to.stdout, terminal.Safe(e.Name()+":"))
		s.shown = 0
	}
	if s.steps {
		if err := s.listSteps(ctx, e, to, inTerminal); err != nil {
			return err
		}
	}
	err := press.EachSolution(ctx, e.Puzzle, s.options, func(solution puzzle.Solution) error {
		switch {
		case inTerminal:
			return s.show(to.stdout, e.Puzzle, solution)
		case to.drawsPictures():
			return to.put(c.Context, e.Puzzle.WithAnswer(solution))
		}
		return to.put(c.Context, press.WithSolution(e.Puzzle, solution, to.formatFor(e.Puzzle)))
	})
	return cmp.Or(to.flush(), err)
}

// listSteps keeps the steps out of a puzzle file that is going to standard output.
func (s *solveCommand) listSteps(ctx context.Context, e section.Entry, to *sink, inTerminal bool) error {
	deduction, err := solve.Deduce(ctx, e.Puzzle)
	if err != nil {
		return err
	}
	var w io.Writer = s.stdout
	if inTerminal {
		w = to.stdout
	} else if s.stdoutIsData {
		w = s.stderr
	}
	if s.json {
		return s.writeSteps(w, e, deduction.Steps)
	}
	if k, isKnight := e.Puzzle.(*puzzle.Knight); isKnight && len(deduction.Steps) > 0 {
		s.print(w, terminal.Numbered(k, k.Board, nil))
	}
	s.separate(w)
	for i, step := range deduction.Steps {
		fmt.Fprintf(w, "%d. %s\n", i+1, terminal.Safe(s.language.Sentence(step)))
	}
	return nil
}

// writeSteps writes a line of JSON for each step. Among several puzzles, it says whose.
func (s *solveCommand) writeSteps(w io.Writer, e section.Entry, steps []puzzle.Step) error {
	for _, step := range press.NewSteps(e.Puzzle, steps, s.language) {
		if !e.Only {
			step.File, step.Index = e.File, e.Index
		}
		if err := terminal.WriteJSON(w, step); err != nil {
			return outputError{err}
		}
	}
	return nil
}

func (s *solveCommand) show(w io.Writer, p puzzle.Puzzle, solution puzzle.Solution) error {
	style := terminal.StyleOf(s.stdout)
	switch {
	case s.json:
		return nil
	case s.steps && style != terminal.Plain:
		return s.print(w, terminal.Numbered(p, solution, nil))
	}
	return s.print(w, style.Draw(p, solution))
}

func (s *solveCommand) print(w io.Writer, lines []string) (err error) {
	s.separate(w)
	for _, line := range lines {
		_, err = fmt.Fprintln(w, line) // a buffer keeps its first error
	}
	return asOutputError(err)
}

// separate puts a blank line before everything shown but the first.
func (s *solveCommand) separate(w io.Writer) {
	if s.shown++; s.shown > 1 {
		fmt.Fprintln(w)
	}
}
