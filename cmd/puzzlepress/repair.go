package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

type repairCommand struct {
	*program
	in      input
	out     output
	credits credits
	options generate.RepairOptions
	seed    *uint64
	timeout timeout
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
			repairFlag(&r.options.Mode), seedFlag("another `N` may choose other cells (default: 0)", &r.seed), timeoutFlag(&r.timeout),
		}, r.out.flags(), []cli.Flag{r.in.fromFlag()}, r.credits.flags()),
		Action: func(c *cli.Context) error {
			if r.seed != nil {
				r.options.Seed = *r.seed
			}
			return r.writeEach(c, r.in, r.out, func(e entry, to *sink) error { return r.repair(c.Context, e, to) })
		},
	}
}

func (r *repairCommand) repair(ctx context.Context, e entry, to *sink) error {
	drawing, isNonogram := r.credits.apply(e.puzzle).(*puzzle.Nonogram)
	if !isNonogram {
		return errors.New("only a nonogram can be repaired; for a knight's board, use generate knight --board")
	}
	limited, cancel := r.timeout.start(ctx)
	defer cancel()
	made, err := generate.Repair(limited, drawing, r.options)
	if err != nil {
		return err
	}
	if err := r.putMade(ctx, to, made); err != nil {
		return err
	}
	if len(made.Changes) == 0 {
		r.note(e.name() + ": already fair, and unchanged")
		return nil
	}
	r.note(e.name() + ": " + plural(len(made.Changes), "change"))
	for _, change := range made.Changes {
		r.note("  " + describeChange(change, drawing.Palette))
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
