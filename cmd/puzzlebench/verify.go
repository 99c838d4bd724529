package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/internal/effort"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/verify"
)

type verifyBench struct {
	*bench
	nonsat, pbnsolve string
	timeout          time.Duration
	processEach      bool
	known            verdicts
}

// score is one program's showing on one set.
type score struct {
	cpu       time.Duration
	undecided []string
}

func (b *bench) verifyCommand() *cli.Command {
	v := &verifyBench{bench: b}
	return &cli.Command{
		Name:      "verify",
		Usage:     "time proofs of uniqueness, from the clues alone",
		ArgsUsage: "FOLDER | FILE | collection:N:PATH | random:COUNT:SIDE:INKS:DENSITY:SEED | proofs:COUNT:SIDE:INKS:DENSITY:SEED ...",
		Flags: []cli.Flag{
			&cli.PathFlag{Name: "nonsat", Usage: "the `BINARY` of the peer for black and white", Destination: &v.nonsat},
			&cli.PathFlag{Name: "pbnsolve", Usage: "the `BINARY` of the peer for colour", Destination: &v.pbnsolve},
			&cli.PathFlag{Name: "verdicts", Usage: "a `TABLE` of FOLDER/FILE and its right verdict"},
			&cli.IntSliceFlag{Name: "turns", Value: cli.NewIntSlice(0, 1, 6), Usage: "the symmetries to run: sums of 1 (mirror), 2 (flip) and 4 (transpose)"},
			&cli.DurationFlag{Name: "timeout", Value: time.Minute, Usage: "the limit on each puzzle, for both programs", Destination: &v.timeout},
			&cli.BoolFlag{Name: "process-each", Usage: "start puzzlepress afresh for each puzzle, as the peers must be", Destination: &v.processEach},
		},
		Action: v.run,
	}
}

func (v *verifyBench) run(c *cli.Context) (err error) {
	if v.known, err = readVerdicts(c.Path("verdicts")); err != nil {
		return err
	}
	v.heading("Set", "Turn", "Puzzles", "Ours, s", "Peer, s", "Ratio", "Lines", "Probes", "Guesses", "Conflicts", "Undecided: ours", "peer's")
	for _, operand := range c.Args().Slice() {
		trials, err := loadSet(c.Context, operand)
		if err != nil {
			return err
		}
		for _, turn := range c.IntSlice("turns") {
			if err := v.compare(c.Context, filepath.Base(operand), trials, puzzle.Symmetry(turn)%puzzle.Symmetries); err != nil {
				return err
			}
		}
	}
	return nil
}

func (v *verifyBench) compare(ctx context.Context, set string, trials []trial, turn puzzle.Symmetry) error {
	paths, err := writeTurned(filepath.Join(v.scratch, "set"), trials, turn)
	if err != nil {
		return err
	}
	ours, work, err := v.runOurs(ctx, trials, paths)
	if err != nil {
		return err
	}
	peerTime, share, peerUndecided := "", "", ""
	if v.nonsat != "" || v.pbnsolve != "" {
		peer, err := v.runPeer(ctx, trials, paths)
		if err != nil {
			return err
		}
		peerTime, share, peerUndecided = seconds(peer.cpu), ratio(ours.cpu, peer.cpu), strconv.Itoa(len(peer.undecided))
	}
	v.row(set, strconv.Itoa(int(turn)), strconv.Itoa(len(trials)), seconds(ours.cpu), peerTime, share,
		amount(work.Lines), amount(work.Probes), amount(work.Guesses), amount(work.Conflicts),
		strings.Join(append([]string{strconv.Itoa(len(ours.undecided))}, ours.undecided...), " "), peerUndecided)
	return nil
}

func (v *verifyBench) runOurs(ctx context.Context, trials []trial, paths []string) (ours score, work effort.Counts, err error) {
	if !v.processEach {
		paths = []string{filepath.Dir(paths[0])}
	}
	var output strings.Builder
	for _, path := range paths {
		t, err := measure(ctx, 0, v.puzzlepress, "verify", "--jobs", "1", "--no-grade", "--json", "--timeout", v.timeout.String(), path)
		if err != nil {
			return ours, work, err
		}
		ours.cpu += t.cpu
		output.WriteString(t.output)
	}
	answers, err := parseAnswers(output.String(), len(trials))
	for i, a := range answers {
		if err := errors.Join(a.checkWitnesses(), v.record(&ours, trials[i], "puzzlepress", a.Verdict)); err != nil {
			return ours, work, fmt.Errorf("%s: %w", trials[i].name, err)
		}
		work.Add(effort.Counts(a.Effort))
	}
	return ours, work, err
}

func (v *verifyBench) runPeer(ctx context.Context, trials []trial, paths []string) (peer score, err error) {
	for i, path := range paths {
		program, args := v.nonsat, []string{path}
		if trials[i].puzzle.Palette.Colored() || program == "" {
			program, args = v.pbnsolve, []string{"-u", "-b", path}
		}
		if program == "" {
			return peer, fmt.Errorf("%s is in colour: add --pbnsolve", trials[i].name)
		}
		t, err := measure(ctx, v.timeout, program, args...)
		peer.cpu += t.cpu
		if errors.Is(err, errGaveUp) { // pbnsolve does, on some colour puzzles
			peer.undecided = append(peer.undecided, trials[i].name)
			continue
		}
		if err != nil {
			return peer, err
		}
		verdict, err := peerVerdict(t)
		if err == nil {
			err = v.record(&peer, trials[i], program, verdict)
		}
		if err != nil {
			return peer, fmt.Errorf("%s: %w", trials[i].name, err)
		}
	}
	return peer, nil
}

func (v *verifyBench) record(s *score, t trial, who string, verdict verify.Verdict) error {
	if verdict == verify.Undecided {
		s.undecided = append(s.undecided, t.name)
	}
	return v.known.agree(t.name, who, verdict)
}
