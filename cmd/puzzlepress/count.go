package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

type countCommand struct {
	*program
	ends
	in      input
	size    size
	board   string
	timeout timeout
}

func (p *program) countCommand() *cli.Command {
	n := &countCommand{program: p}
	return &cli.Command{
		Name:      "count",
		Usage:     "count the solutions of a puzzle, or the tours of a board",
		ArgsUsage: "[FILE]",
		Description: describe(`Prints only the exact number, a line for each puzzle, and nothing if the time runs out.
A tour and its reverse are two. A closed board with no step given counts undirected circuits.`,
			"count --size 6 --closed", "count --size 5 --start a1", "count examples/drawing.txt"),
		Flags: slices.Concat([]cli.Flag{
			sizeFlag("count the tours of a `WIDTHxHEIGHT` board", &n.size), boardFlag(&n.board), timeoutFlag(&n.timeout),
		}, n.ends.flags(), n.in.flags()),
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
		all, err := n.gather(c, n.in)
		if err != nil {
			return err
		}
		return n.forEach(all, func(e entry) error { return n.count(c, e.puzzle) })
	}
	k, err := n.readBoard(n.board, n.in.from)
	if err != nil {
		return err
	}
	if k == nil {
		k = &puzzle.Knight{Board: puzzle.NewBoard(n.size.width, n.size.height)}
	}
	k.Closed = k.Closed || n.in.closed
	return n.count(c, k)
}

func (n *countCommand) count(c *cli.Context, p puzzle.Puzzle) error {
	possible, err := n.fixEnds(p)
	if err != nil {
		return err
	}
	total := "0"
	if possible {
		ctx, cancel := n.timeout.start(c.Context)
		defer cancel()
		count, err := solve.Count(ctx, p)
		if err != nil {
			return err
		}
		total = count.String()
	}
	_, err = fmt.Fprintln(n.stdout, total)
	return asOutputError(err)
}

// fixEnds writes --start and --end on the board, and reports false if another step is in the way.
func (n *countCommand) fixEnds(p puzzle.Puzzle) (possible bool, err error) {
	if n.ends == (ends{}) {
		return true, nil
	}
	k, isKnight := p.(*puzzle.Knight)
	if !isKnight {
		return false, errors.New("--start and --end are only for a knight's board")
	}
	start, end, err := n.squares(k.Size())
	if err != nil {
		return false, err
	}
	startFits, err := place(k.Board, "--start", start, 1)
	if err != nil {
		return false, err
	}
	endFits, err := place(k.Board, "--end", end, k.Board.Squares())
	return startFits && endFits, err
}

func place(board *puzzle.Board, flag string, square *puzzle.Square, step int) (fits bool, err error) {
	if square == nil {
		return true, nil
	}
	held := board.At(square.Row, square.Col)
	if held == puzzle.Hole {
		return false, fmt.Errorf("%s: %v is a hole", flag, *square)
	}
	board.Set(square.Row, square.Col, step)
	return held == puzzle.Empty || held == step, nil
}
