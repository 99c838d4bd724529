package main

import (
	"context"
	"errors"
	"runtime"
	"strconv"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
	"github.com/puzzlepress/puzzlepress/verify"
)

func (b *bench) editorCommand() *cli.Command {
	var count int
	return &cli.Command{
		Name:  "editor",
		Usage: "time the map beside verify, and a hint beside the steps, on 30x30 drawings of the library before repair",
		Flags: []cli.Flag{&cli.IntFlag{Name: "count", Value: 200, Usage: "draw `N` pictures, evenly spread", Destination: &count}},
		Action: func(c *cli.Context) error {
			sources, err := library.Pictures("any")
			if err != nil {
				return err
			}
			sets := map[bool][]editorTimes{}
			for i := range min(count, len(sources)) {
				drawing, err := sources[i*len(sources)/min(count, len(sources))].Draw(c.Context, picture.Options{Width: 30, Height: 30})
				if err != nil {
					return err
				}
				times, err := timeEditor(c.Context, puzzle.NewNonogram(drawing.Grid, drawing.Palette))
				if err != nil {
					return err
				}
				sets[times.unfair] = append(sets[times.unfair], times)
			}
			b.heading("Drawings", "Count", "Map / verify: median", "worst", "Hint / steps: median", "worst", "Map, ms: median", "worst", "Suggest, ms: median", "worst")
			b.editorRow("all", append(sets[false], sets[true]...))
			b.editorRow("unfair", sets[true])
			return nil
		},
	}
}

// editorTimes are the seconds of the library's calls. The start of a process would hide them.
type editorTimes struct {
	verify, mapped, steps, hint, suggest float64
	unfair                               bool
}

func timeEditor(ctx context.Context, n *puzzle.Nonogram) (t editorTimes, err error) {
	best := func(call func() error) float64 {
		least := time.Hour
		runtime.GC()
		for i := 0; i < 3 && err == nil; i++ {
			start := time.Now()
			err = call()
			least = min(least, time.Since(start))
		}
		return least.Seconds()
	}
	t.verify = best(func() error { _, err := verify.Puzzle(ctx, n, verify.Options{}); return err })
	t.mapped = best(func() error {
		report, err := verify.Puzzle(ctx, n, verify.Options{Map: true})
		if t.unfair = err == nil && *report.Open > 0; t.unfair && report.Map.Count(puzzle.MarkUnsettled) > 0 {
			return errors.New("a map is unfinished")
		}
		return err
	})
	t.steps = best(func() error { _, err := solve.Deduce(ctx, n); return err })
	t.hint = best(func() error {
		_, err := solve.Hint(ctx, n, nil)
		if _, none := errors.AsType[*solve.NoHintError](err); none {
			return nil
		}
		return err
	})
	t.suggest = best(func() error { _, err := generate.Suggest(ctx, n, 5, generate.RepairOptions{}); return err })
	return t, err
}

func (b *bench) editorRow(name string, set []editorTimes) {
	cells := []string{name, strconv.Itoa(len(set))}
	for _, value := range []func(editorTimes) float64{
		func(t editorTimes) float64 { return t.mapped / t.verify }, func(t editorTimes) float64 { return t.hint / t.steps },
		func(t editorTimes) float64 { return 1000 * t.mapped }, func(t editorTimes) float64 { return 1000 * t.suggest },
	} {
		cells = append(cells, figure(quantile(column(set, value), 0.5)), figure(quantile(column(set, value), 1)))
	}
	b.row(cells...)
}
