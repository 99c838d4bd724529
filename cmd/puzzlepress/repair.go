package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

type repairCommand struct {
	*program
	in      section.Reading
	out     output
	credits credits
	options generate.RepairOptions
	seed    *uint64
}

func (p *program) repairCommand() *cli.Command {
	r := &repairCommand{program: p}
	return &cli.Command{
		Name:      "repair",
		Usage:     "make an ambiguous drawing fair, with few changes",
		ArgsUsage: "FILE...",
		Description: describe(`The result has one solution and needs no guessing. The changes are listed on standard error,
and -o x.png shows them.`,
			"repair examples/drawing.txt -o fair.yaml", "repair examples/drawing.txt --repair givens -o changes.png"),
		Flags: slices.Concat([]cli.Flag{
			repairFlag(&r.options.Mode), seedFlag("another `N` may choose other cells (default: 0)", &r.seed), p.timeoutFlag(),
		}, r.out.flags(), []cli.Flag{fromFlag(&r.in), transposeFlag(&r.in)}, r.credits.flags()),
		Action: func(c *cli.Context) error {
			if r.seed != nil {
				r.options.Seed = *r.seed
			}
			return r.writeEach(c, r.in, r.out, func(e section.Entry, to *sink) error { return r.repair(c.Context, e, to) })
		},
	}
}

func (r *repairCommand) repair(ctx context.Context, e section.Entry, to *sink) error {
	made, err := r.press.Repair(ctx, r.credits.apply(e.Puzzle), r.options)
	if err != nil {
		return err
	}
	if err := to.putMade(ctx, made); err != nil {
		return err
	}
	if len(made.Changes) == 0 {
		r.note(e.Name() + ": already fair, and unchanged")
		return nil
	}
	r.note(e.Name() + ": " + words.Count(len(made.Changes), "change"))
	for _, change := range made.Changes {
		r.note("  " + describeChange(change, made.Puzzle.(*puzzle.Nonogram).Palette))
	}
	return nil
}

func describeChange(change generate.Change, palette puzzle.Palette) string {
	name := func(c puzzle.Cell) string {
		switch {
		case c == puzzle.Paper:
			return "empty"
		case palette.Colored():
			return "colour " + string(palette.Symbol(c))
		}
		return "filled"
	}
	if change.Given {
		return fmt.Sprintf("%v: given as %s", change.Square, name(change.To))
	}
	return fmt.Sprintf("%v: was %s, now %s", change.Square, name(change.From), name(change.To))
}
