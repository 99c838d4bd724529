// Puzzlebench times puzzlepress beside other programs, checks every answer, and
// prints the tables of docs/performance.md. Every program is given as a path to its binary.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/urfave/cli/v2"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "puzzlebench:", err)
		os.Exit(1)
	}
}

// bench is what every comparison needs.
type bench struct {
	puzzlepress string
	scratch     string // a folder that is removed afterwards
	table       io.Writer
}

func run(ctx context.Context, args []string, table io.Writer) error {
	scratch, err := os.MkdirTemp("", "puzzlebench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b := &bench{scratch: scratch, table: table}
	app := &cli.App{
		Name:  "puzzlebench",
		Usage: "time puzzlepress beside its peers; run nothing else meanwhile",
		Flags: []cli.Flag{
			&cli.PathFlag{Name: "puzzlepress", Value: "./puzzlepress", Usage: "the `BINARY` to time", Destination: &b.puzzlepress},
		},
		Commands: []*cli.Command{b.verifyCommand(), b.jobsCommand(), b.generateCommand(), b.knightCommand(), b.toursCommand(), b.bookCommand(), b.picturesCommand(), b.peopleCommand(), b.editorCommand()},
		Writer:   table,
	}
	return app.RunContext(ctx, args)
}

func peerFlag(name string, into *string) *cli.PathFlag {
	return &cli.PathFlag{Name: name, Usage: "the peer's `BINARY`", Destination: into, Required: true}
}
