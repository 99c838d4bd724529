package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

type countCommand struct {
	*program
	board press.BoardRequest
	ends  press.Ends
}

func (p *program) countCommand() *cli.Command {
	n := &countCommand{program: p}
	return &cli.Command{
		Name:      "count",
		Usage:     "count the solutions of a puzzle, or the tours of a board",
		ArgsUsage: "[FILE]",
		Description: describe(`Prints only the exact number, a line for each puzzle, and nothing if the time runs out.
Among several puzzles, one without a number has the line "undecided" or "error".
A tour and its reverse are two. A closed board with no step given counts undirected circuits.`,
			"count --size 6 --closed", "count --size 5 --start a1", "count examples/drawing.txt"),
		Flags: slices.Concat([]cli.Flag{
			sizeFlag("count the tours of a `WIDTHxHEIGHT` board", &n.board.Width, &n.board.Height, new(bool)), boardFlag(&n.board.Board), p.timeoutFlag(),
		}, endsFlags(&n.ends), readingFlags(&n.board.Reading)),
		Action: n.run,
	}
}

func (n *countCommand) run(c *cli.Context) error {
	if err := atMostOne(c, "size", "board"); err != nil {
		return err
	}
	if c.Args().Present() == (c.IsSet("size") || c.IsSet("board")) {
		return errors.New("name one thing to count: a puzzle file, --size or --board")
	}
	if c.Args().Present() {
		all, err := n.gather(c, n.board.Reading)
		if err != nil {
			return err
		}
		return n.countEach(c, all)
	}
	board, err := n.press.Board(n.board)
	if err != nil {
		return err
	}
	return n.count(c, board)
}

// countEach gives every puzzle of several a line, so that line i is always puzzle i.
func (n *countCommand) countEach(c *cli.Context, all *section.Input) error {
	for e := range all.Entries() {
		var err error
		if e.Err != nil {
			err = e.Err
		} else if err = n.count(c, e.Puzzle); err == nil {
			continue
		} else if !is[outputError](err) {
			err = e.Blame(err)
		}
		if e.Only || is[outputError](err) {
			return err
		}
		n.fail(err)
		word := "error"
		if statusOf(err) == undecided {
			word = "undecided"
		}
		if _, err := fmt.Fprintln(n.stdout, word); err != nil {
			return err
		}
	}
	return nil
}

func (n *countCommand) count(c *cli.Context, p puzzle.Puzzle) error {
	total, err := n.press.Count(c.Context, p, n.ends)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(n.stdout, total)
	return asOutputError(err)
}
