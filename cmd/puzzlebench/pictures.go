package main

import (
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"
)

// libraryRecipe asks for grades, so that many pictures are drawn and passed over.
const libraryRecipe = `title: Benchmark
seed: 1
hints: true
sections:
  - {title: Easy, kind: nonogram, theme: any, count: 30, size: 15, difficulty: easy}
  - {title: Medium, kind: nonogram, theme: any, count: 30, size: 20, difficulty: medium}
  - {title: Hard, kind: nonogram, theme: any, count: 30, size: 25, difficulty: hard}
  - {title: Large, kind: nonogram, theme: any, count: 30, size: 30}
`

func (b *bench) picturesCommand() *cli.Command {
	var pdftoppm string
	return &cli.Command{
		Name:  "pictures",
		Usage: "time a book of the library's pictures, by the clock, beside the drawing of its pages",
		Flags: []cli.Flag{peerFlag("pdftoppm", &pdftoppm)},
		Action: func(c *cli.Context) error {
			r := &runner{ctx: c.Context}
			recipe, pdf := filepath.Join(b.scratch, "book.yaml"), filepath.Join(b.scratch, "book.pdf")
			r.fail(os.WriteFile(recipe, []byte(libraryRecipe), 0o666))
			made := r.run(b.puzzlepress, "book", recipe, "-o", pdf)
			drawn := r.run(pdftoppm, "-r", "150", "-png", pdf, filepath.Join(b.scratch, "page"))
			if r.err == nil {
				b.heading("Job", "Seconds", "Beside", "Seconds", "Ratio")
				b.row("book of 120 library pictures", seconds(made.wall), "pdftoppm -r 150 -png", seconds(drawn.wall), ratio(made.wall, drawn.wall))
			}
			return r.err
		},
	}
}
