package main

import (
	"cmp"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate"
)

type knightCommand struct {
	generator
	options generate.KnightOptions
	size    size
	board   string
	in      input
}

func (p *program) knightCommand() *cli.Command {
	k := &knightCommand{generator: generator{program: p}}
	o := &k.options
	return &cli.Command{
		Name:  "knight",
		Usage: "make knight's tours with some of the steps given",
		Description: describe("The puzzles need no guessing, unless they are expert or minimal.",
			"generate knight --size 6 --difficulty easy", "generate knight --closed --symmetric --count 5 -o knights.yaml",
			`generate knight --message "Look before you leap, Sam" -o saying.png`),
		Flags: slices.Concat([]cli.Flag{
			sizeFlag("the board's `WIDTHxHEIGHT`, or the side of a square, up to 12 (default: 8)", &k.size),
			boardFlag(&k.board), k.in.fromFlag(), difficultyFlag(&o.Difficulty),
			switchFlag("closed", "the last square is a move from the first", &o.Closed),
			switchFlag("minimal", "remove every given that uniqueness allows, whatever the grade becomes", &o.Minimal),
			switchFlag("symmetric", "give steps in a symmetric pattern", &o.Symmetric),
			textFlag("message", "spell `TEXT` along the tour, a letter to a square, or a syllable if split with |", &o.Message),
		}, k.flags()),
		Before: noOperands,
		Action: k.run,
	}
}

func (k *knightCommand) run(c *cli.Context) error {
	if err := cmp.Or(atMostOne(c, "size", "board"), atMostOne(c, "minimal", "difficulty")); err != nil {
		return err
	}
	o := k.options
	o.Batch, o.Width, o.Height = k.seeded(), k.size.width, k.size.height
	shape, err := k.readBoard(k.board, k.in.from)
	if err != nil {
		return err
	}
	if shape != nil {
		o.Board, o.Closed = shape.Board, o.Closed || shape.Closed
	}
	return k.write(c.Context, max(o.Count, 1), generate.Knights(c.Context, o))
}
