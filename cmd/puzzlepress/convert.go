package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/internal/section"
)

func (p *program) convertCommand() *cli.Command {
	var in section.Reading
	var out output
	var credits credits
	return &cli.Command{
		Name:      "convert",
		Usage:     "write puzzles in another file format",
		ArgsUsage: "FILE...",
		Description: describe(`Refuses a format that would lose colour or givens, and warns of lesser losses.
Where a format holds one puzzle, several go to numbered files.`,
			"convert examples/puzzles/teapot.yaml -o teapot.xml", "convert examples/puzzles/teapot.yaml --format url"),
		Flags: slices.Concat(out.flags(), readingFlags(&in), credits.flags()),
		Action: func(c *cli.Context) error {
			return p.writeEach(c, in, out, func(e section.Entry, to *sink) error { return to.put(c.Context, credits.apply(e.Puzzle)) })
		},
	}
}
