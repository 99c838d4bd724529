package main

import (
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/render"
)

type renderCommand struct {
	*program
	in   section.Reading
	out  output
	font string
}

func (p *program) renderCommand() *cli.Command {
	r := &renderCommand{program: p, out: output{picture: render.Options{TourLook: new(render.TourLook)}}}
	return &cli.Command{
		Name:      "render",
		Usage:     "draw a puzzle, a solution or a tour as a cropped picture",
		ArgsUsage: "FILE...",
		Description: describe("Several puzzles go to numbered files. For whole pages, use sheet.",
			"render examples/puzzles/teapot.yaml -o teapot.png", "render examples/puzzles/knight.txt --solution -o answer.svg"),
		Flags: slices.Concat([]cli.Flag{
			outputFlag("write to `FILE`: .png, .pdf, .svg, or .gif to animate a tour", &r.out.path),
			switchFlag("solution", "draw the solution, solving the puzzle if it stores none", &r.out.picture.Solution),
			cellFlag(&r.out.picture.Cell), styleFlag(&r.out.picture.Style), fontFlag(&r.font), p.timeoutFlag(),
		}, lookFlags(r.out.picture.TourLook), readingFlags(&r.in)),
		Action: r.run,
	}
}

func (r *renderCommand) run(c *cli.Context) (err error) {
	if isStdout(r.out.path) {
		return errors.New("name the picture to write, such as -o puzzle.png")
	}
	if _, err := render.FormatForPath(r.out.path); err != nil {
		return err
	}
	if r.out.picture.Font, err = r.press.ReadFont(r.font); err != nil {
		return err
	}
	return r.writeEach(c, r.in, r.out, func(e section.Entry, to *sink) (err error) {
		if to.picture.Solution {
			if e.Puzzle, err = r.press.Solved(c.Context, e); err != nil {
				return err
			}
		}
		return to.put(c.Context, e.Puzzle)
	})
}
