package main

import (
	"cmp"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

type tourCommand struct {
	*program
	ends
	options generate.TourOptions
	size    size
	board   string
	in      input
	timeout timeout
	out     output
}

func (p *program) tourCommand() *cli.Command {
	t := &tourCommand{program: p}
	return &cli.Command{
		Name:  "tour",
		Usage: "find one knight's tour, or the reason that there is none",
		Description: describe("Prints a grid of numbers from 1, or draws the tour if -o ends in .png, .pdf, .svg or .gif (animated).",
			"tour --size 8 -o tour.png", "tour --size 10x3 --closed --seed 7", "tour --board examples/ring-board.txt -o ring.gif"),
		Flags: slices.Concat([]cli.Flag{
			sizeFlag("the board's `WIDTHxHEIGHT`, or the side of a square (default: 8)", &t.size), boardFlag(&t.board), t.in.fromFlag(),
		}, t.ends.flags(), []cli.Flag{
			switchFlag("closed", "end a move away from the start", &t.options.Closed),
			seedFlag("give the random tour numbered `N`, in place of the default one", &t.options.Seed),
			engineFlag(&t.options.Engine), timeoutFlag(&t.timeout), styleFlag(&t.out.picture.Style), cellFlag(&t.out.picture.Cell),
		}, t.out.flags()),
		Before: noOperands,
		Action: t.run,
	}
}

func (t *tourCommand) run(c *cli.Context) error {
	if err := atMostOne(c, "size", "board"); err != nil {
		return err
	}
	if err := t.settleBoard(); err != nil {
		return err
	}
	to, err := t.openSink(t.out, format.Board)
	if err != nil {
		return err
	}
	if !to.drawsPictures() && (c.IsSet("style") || c.IsSet("cell")) {
		t.warn("--style and --cell are for a picture, such as -o tour.png")
	}
	ctx, cancel := t.timeout.start(c.Context)
	defer cancel()
	tour, err := generate.Tour(ctx, t.options)
	if err != nil {
		return err
	}
	to.quietAbout("closedness") // a grid of numbers shows for itself whether it is closed
	if err := to.put(c.Context, tour); err != nil {
		return err
	}
	return to.close()
}

func (t *tourCommand) settleBoard() error {
	o := &t.options
	o.Width, o.Height = cmp.Or(t.size.width, generate.DefaultBoardSide), cmp.Or(t.size.height, generate.DefaultBoardSide)
	shape, err := t.readBoard(t.board, t.in.from)
	if err != nil {
		return err
	}
	if shape != nil {
		o.Board, o.Closed = shape.Board, o.Closed || shape.Closed
		o.Width, o.Height = shape.Size()
	}
	o.Start, o.End, err = t.squares(o.Width, o.Height)
	return err
}
