package main

import (
	"context"
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/verify"
)

type renderCommand struct {
	*program
	in      input
	out     output
	timeout timeout
}

func (p *program) renderCommand() *cli.Command {
	r := &renderCommand{program: p}
	return &cli.Command{
		Name:      "render",
		Usage:     "draw a puzzle, a solution or a tour as a cropped picture",
		ArgsUsage: "FILE...",
		Description: describe("Several puzzles go to numbered files. For whole pages, use sheet.",
			"render examples/puzzles/teapot.yaml -o teapot.png", "render examples/puzzles/knight.txt --solution -o answer.svg"),
		Flags: slices.Concat([]cli.Flag{
			outputFlag("write to `FILE`: .png, .pdf, .svg, or .gif to animate a tour", &r.out.path),
			switchFlag("solution", "draw the solution, solving the puzzle if it stores none", &r.out.picture.Solution),
			cellFlag(&r.out.picture.Cell), styleFlag(&r.out.picture.Style), p.fontFlag(&r.out.picture.Font), timeoutFlag(&r.timeout),
		}, r.in.flags()),
		Action: r.run,
	}
}

func (r *renderCommand) run(c *cli.Context) error {
	if isStdout(r.out.path) {
		return errors.New("name the picture to write, such as -o puzzle.png")
	}
	if _, err := render.FormatForPath(r.out.path); err != nil {
		return err
	}
	return r.writeEach(c, r.in, r.out, func(e entry, to *sink) (err error) {
		if to.picture.Solution {
			if e.puzzle, err = r.solved(c.Context, e); err != nil {
				return err
			}
		}
		return to.put(c.Context, e.puzzle)
	})
}

// solved returns the puzzle with a solution that fits its clues.
func (r *renderCommand) solved(ctx context.Context, e entry) (puzzle.Puzzle, error) {
	if stored := e.puzzle.Answer(); stored != nil && e.puzzle.Check(stored) == nil {
		return e.puzzle, nil
	}
	ctx, cancel := r.timeout.start(ctx)
	defer cancel()
	report, err := verify.Puzzle(ctx, e.puzzle, verify.Options{NoGrade: true})
	if err != nil {
		return nil, err
	}
	if len(report.Solutions) == 0 || report.Stored == verify.StoredWrong {
		return nil, &verify.UnsoundError{Report: report}
	}
	if report.Verdict == verify.Multiple {
		r.warn(e.name() + " has several solutions, of which one is drawn")
	}
	return e.puzzle.WithAnswer(report.Solutions[0]), nil
}
