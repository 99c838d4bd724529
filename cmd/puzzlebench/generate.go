package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/verify"
)

func (b *bench) generateCommand() *cli.Command {
	var sgtPattern string
	return &cli.Command{
		Name:  "generate",
		Usage: "time random nonograms at half fill, graded, proved and written",
		Flags: []cli.Flag{peerFlag("sgt-pattern", &sgtPattern)},
		Action: func(c *cli.Context) error {
			r := &runner{ctx: c.Context}
			b.heading("Side", "Ours, a second", "sgt-pattern, a second", "Times as many")
			// The counts give each program a second or more.
			for _, size := range []struct{ side, ours, theirs int }{{15, 20000, 10000}, {30, 4000, 400}, {40, 1500, 30}} {
				side := strconv.Itoa(size.side)
				ours := r.run(b.puzzlepress, "generate", "nonogram", "--size", side, "--count", strconv.Itoa(size.ours),
					"--seed", "1", "--density", "0.5", "--jobs", "1", "--format", "non")
				theirs := r.run(sgtPattern, "--generate", strconv.Itoa(size.theirs), side+"x"+side+"#1")
				b.checkDirect(r, ours.output, size.ours)
				if r.err != nil {
					break
				}
				ourRate := float64(size.ours) / ours.cpu.Seconds()
				theirRate := float64(strings.Count(theirs.output, "\n")) / theirs.cpu.Seconds()
				b.row(side, figure(ourRate), figure(theirRate), figure(ourRate/theirRate))
			}
			return r.err
		},
	}
}

// checkDirect makes sure that text holds count puzzles, each unique and needing no guess.
func (b *bench) checkDirect(r *runner, text string, count int) {
	path := filepath.Join(b.scratch, "made.txt")
	r.fail(os.WriteFile(path, []byte(text), 0o666))
	answers, err := parseAnswers(r.run(b.puzzlepress, "verify", "--json", path).output, count)
	r.fail(err)
	for i, a := range answers {
		if a.Verdict != verify.Unique || a.Logic != puzzle.Direct {
			r.fail(fmt.Errorf("generated puzzle %d is %s, with logic %q", i+1, a.Verdict, a.Logic))
		}
	}
}
