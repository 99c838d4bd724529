package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

func (b *bench) jobsCommand() *cli.Command {
	return &cli.Command{
		Name:      "jobs",
		Usage:     "time each nonogram on its own, by the clock, with one job and with several",
		ArgsUsage: "SET..., as for verify",
		Flags: []cli.Flag{
			&cli.IntFlag{Name: "jobs", Value: 2},
			&cli.IntSliceFlag{Name: "turns", Value: cli.NewIntSlice(0, 1, 6), Usage: "the symmetries to run, as for verify"},
		},
		Action: func(c *cli.Context) error {
			b.heading("Set", "Runs", "One job, s", fmt.Sprint(c.Int("jobs"), " jobs, s"), "Times as fast", "Times the CPU")
			for _, operand := range c.Args().Slice() {
				if err := b.compareJobs(c.Context, operand, c.IntSlice("turns"), c.Int("jobs")); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

func (b *bench) compareJobs(ctx context.Context, operand string, turns []int, jobs int) error {
	trials, err := loadSet(ctx, operand)
	if err != nil {
		return err
	}
	var totals [2]timing
	known := verdicts{}
	for _, turn := range turns {
		paths, err := writeTurned(filepath.Join(b.scratch, "set"), trials, puzzle.Symmetry(turn)%puzzle.Symmetries)
		if err != nil {
			return err
		}
		for i, path := range paths {
			for _, column := range [...]int{i % 2, 1 - i%2} { // neither always finds the caches warm
				t, err := b.timeJobs(ctx, path, [...]int{1, jobs}[column], trials[i].name, known)
				if err != nil {
					return fmt.Errorf("%s: %w", trials[i].name, err)
				}
				totals[column].wall += t.wall
				totals[column].cpu += t.cpu
			}
		}
	}
	one, several := totals[0], totals[1]
	b.row(filepath.Base(operand), strconv.Itoa(len(trials)*len(turns)), seconds(one.wall), seconds(several.wall), ratio(one.wall, several.wall), ratio(several.cpu, one.cpu))
	return nil
}

// timeJobs verifies one file, and holds the answer to its clues and to the verdict known.
func (b *bench) timeJobs(ctx context.Context, path string, jobs int, name string, known verdicts) (timing, error) {
	t, err := measure(ctx, 0, b.puzzlepress, "verify", "--jobs", strconv.Itoa(jobs), "--no-grade", "--json", path)
	if err != nil {
		return t, err
	}
	answers, err := parseAnswers(t.output, 1)
	if err != nil {
		return t, err
	}
	return t, errors.Join(answers[0].checkWitnesses(), known.agree(name, fmt.Sprint("--jobs ", jobs), answers[0].Verdict))
}
