package main

import (
	"context"
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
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
	lock    string
	suggest int
	json    bool
}

func (p *program) repairCommand() *cli.Command {
	r := &repairCommand{program: p}
	return &cli.Command{
		Name:      "repair",
		Usage:     "make an ambiguous drawing fair, with few changes",
		ArgsUsage: "FILE...",
		Description: describe(`The result has one solution and needs no guessing. The changes are listed on standard error,
and -o x.png shows them. To choose each change yourself, use --suggest. Exits 1 if the locks leave no repair.`,
			"repair examples/drawing.txt -o fair.yaml", "repair examples/drawing.txt --repair givens -o changes.png",
			"repair examples/drawing.txt --suggest 3"),
		Flags: slices.Concat([]cli.Flag{
			repairFlag(&r.options.Mode),
			textFlag("lock", "never change a cell that has an X in the grid in `FILE`", &r.lock),
			suggesting(parsedFlag("difficulty", "the `GRADE` expert lets the result need lookahead", &r.options.Difficulty, parseDifficulty), "expert"),
			numberFlag("suggest", "write no puzzle, but the `N` best single edits; -o x.png draws them", &r.suggest, 1, mostSuggestions),
			switchFlag("json", "write each suggestion as a JSON object", &r.json),
			seedFlag("another `N` may choose other cells (default: 0)", &r.seed), p.timeoutFlag(),
		}, r.out.flags(), []cli.Flag{fromFlag(&r.in), transposeFlag(&r.in)}, r.credits.flags()),
		Action: r.run,
	}
}

func (r *repairCommand) run(c *cli.Context) error {
	if r.seed != nil {
		r.options.Seed = *r.seed
	}
	switch {
	case r.suggest > 0:
		return r.suggestAll(c)
	case r.json:
		return errors.New("--json is for --suggest: to write the repaired puzzle as JSON, use --format json")
	}
	return r.writeEach(c, r.in, r.out, func(e section.Entry, to *sink) error { return r.repair(c.Context, e, to) })
}

// readLock reads the lock for one puzzle. Standard input can be read only once, so a lock that fits is kept.
func (r *repairCommand) readLock(p puzzle.Puzzle) (err error) {
	if r.options.Lock == nil {
		r.options.Lock, err = r.press.ReadLock(r.lock, p)
	}
	return err
}

func (r *repairCommand) repair(ctx context.Context, e section.Entry, to *sink) error {
	if err := r.readLock(e.Puzzle); err != nil {
		return err
	}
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
		r.note("  " + press.DescribeChange(change, made.Puzzle.(*puzzle.Nonogram).Palette))
	}
	return nil
}
