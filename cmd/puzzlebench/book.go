package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"
)

// bookRecipe takes the count of each of its four sections.
const bookRecipe = `title: Benchmark
seed: 1
hints: true
sections:
  - {title: Easy, kind: nonogram, count: %[1]d, size: 15, difficulty: easy}
  - {title: Medium, kind: nonogram, count: %[1]d, size: 20, difficulty: medium}
  - {title: Hard, kind: nonogram, count: %[1]d, size: 25, difficulty: hard}
  - {title: Knights, kind: knight, count: %[1]d, size: 8}
`

func (b *bench) bookCommand() *cli.Command {
	var pdftoppm string
	return &cli.Command{
		Name:  "book",
		Usage: "time the making of a book, by the clock, beside the drawing of its pages",
		Flags: []cli.Flag{peerFlag("pdftoppm", &pdftoppm)},
		Action: func(c *cli.Context) error {
			r := &runner{ctx: c.Context}
			recipe, pdf := filepath.Join(b.scratch, "book.yaml"), filepath.Join(b.scratch, "book.pdf")
			makeBook := func(puzzles int) timing {
				r.fail(os.WriteFile(recipe, fmt.Appendf(nil, bookRecipe, puzzles/4), 0o666))
				return r.run(b.puzzlepress, "book", recipe, "-o", pdf)
			}
			large, small := makeBook(1200), makeBook(120)
			drawn := r.run(pdftoppm, "-r", "150", "-png", pdf, filepath.Join(b.scratch, "page"))
			if r.err == nil {
				b.heading("Job", "Seconds", "Beside", "Seconds", "Ratio")
				b.row("book of 120 puzzles", seconds(small.wall), "pdftoppm -r 150 -png", seconds(drawn.wall), ratio(small.wall, drawn.wall))
				b.row("book of 1,200 puzzles", seconds(large.wall), "book of 120", seconds(small.wall), ratio(large.wall, small.wall))
			}
			return r.err
		},
	}
}
