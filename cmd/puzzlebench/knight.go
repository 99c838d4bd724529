package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

type knightBench struct {
	*bench
	runner
	knightgen, warnsdorff string
}

func (b *bench) knightCommand() *cli.Command {
	k := &knightBench{bench: b}
	return &cli.Command{
		Name:  "knight",
		Usage: "time a large tour, and the making of knight puzzles",
		Flags: []cli.Flag{peerFlag("knightgen", &k.knightgen), peerFlag("warnsdorff", &k.warnsdorff)},
		Action: func(c *cli.Context) error {
			k.ctx = c.Context
			k.heading("Job", "Ours, s", "Peer, s", "Ratio", "Our mean givens", "Confirmed by the peer")
			k.largeTour()
			k.batch(8, 150, "minimal", "edge", "--minimal")
			k.batch(8, 1000, "direct", "ded1")
			k.batch(10, 500, "direct", "ded1")
			k.medianMinimal(10, 21)
			return k.err
		},
	}
}

// report writes a row. made holds the puzzles that we generated, if any.
func (k *knightBench) report(job string, ours, theirs time.Duration, made string) {
	var givens, confirmed string
	if made != "" {
		puzzles, err := format.ReadAll(strings.NewReader(made), format.ReadOptions{Format: format.YAML})
		k.fail(err)
		givens, confirmed = meanGivens(puzzles), k.confirm(puzzles[:min(len(puzzles), 10)])
	}
	if k.err == nil {
		k.row(job, seconds(ours), seconds(theirs), ratio(ours, theirs), givens, confirmed)
	}
}

// largeTour calls the library, since the comparison is without output. Both figures are a mean of 20.
func (k *knightBench) largeTour() {
	const side, repeats = 1000, 20
	start := time.Now()
	for range repeats {
		_, err := generate.Tour(k.ctx, generate.TourOptions{Width: side, Height: side})
		k.fail(err)
	}
	ours := time.Since(start) / repeats
	theirs := k.run(k.warnsdorff, "roth", strconv.Itoa(side), strconv.Itoa(repeats))
	k.report("one 1000x1000 tour, checked", ours, k.milliseconds(theirs, `([\d.]+) ms/attempt`), "")
}

func (k *knightBench) batch(side, count int, name, peerMode string, flags ...string) {
	ours := k.generate(side, count, 1, flags...)
	theirs := k.peerGenerate(side, count, peerMode)
	k.report(fmt.Sprintf("%d %s %dx%d puzzles", count, name, side, side), ours.cpu, theirs.cpu, ours.output)
}

// medianMinimal times whole processes of ours against the peer's own median, which leaves out making the tour.
func (k *knightBench) medianMinimal(side, count int) {
	var times []time.Duration
	var made []string
	for seed := range count {
		t := k.generate(side, 1, seed+1, "--minimal")
		times, made = append(times, t.cpu), append(made, t.output)
	}
	slices.Sort(times)
	theirs := k.milliseconds(k.peerGenerate(side, count, "edge"), `med=([\d.]+)`)
	k.report(fmt.Sprintf("median of %d minimal %dx%d puzzles", count, side, side), times[count/2], theirs, strings.Join(made, "---\n"))
}

func (k *knightBench) generate(side, count, seed int, flags ...string) timing {
	return k.run(k.puzzlepress, append([]string{"generate", "knight", "--jobs", "1",
		"--size", strconv.Itoa(side), "--count", strconv.Itoa(count), "--seed", strconv.Itoa(seed)}, flags...)...)
}

func (k *knightBench) peerGenerate(side, count int, mode string) timing {
	return k.run(k.knightgen, "gen", strconv.Itoa(side), strconv.Itoa(side), mode, strconv.Itoa(count), "1", "5")
}

// milliseconds finds the figure that a peer printed.
func (k *knightBench) milliseconds(t timing, pattern string) time.Duration {
	match := regexp.MustCompile(pattern).FindStringSubmatch(t.output)
	if match == nil {
		k.fail(fmt.Errorf("the peer printed no time: %q", t.output))
		return 0
	}
	duration, err := time.ParseDuration(match[1] + "ms")
	k.fail(err)
	return duration
}

// confirm has the peer solve some puzzles, and says how many it proved unique. It may run out of time, but not disagree.
func (k *knightBench) confirm(puzzles []puzzle.Puzzle) string {
	path, confirmed := filepath.Join(k.scratch, "board.txt"), 0
	for i, p := range puzzles {
		k.fail(os.WriteFile(path, []byte(strings.Join(p.Lines(p.(*puzzle.Knight).Board), "\n")), 0o666))
		switch said := k.run(k.knightgen, "solve", path).output; {
		case strings.Contains(said, "solutions=1 "):
			confirmed++
		case !strings.Contains(said, "solutions=>=0 ") && !strings.Contains(said, "solutions=>=1 "):
			k.fail(fmt.Errorf("the peer disagrees on puzzle %d: %s", i+1, said))
		}
	}
	return fmt.Sprintf("%d of %d", confirmed, len(puzzles))
}

func meanGivens(puzzles []puzzle.Puzzle) string {
	givens := 0
	for _, p := range puzzles {
		givens += p.(*puzzle.Knight).Board.Given()
	}
	return figure(float64(givens) / float64(len(puzzles)))
}
