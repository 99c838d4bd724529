package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

type tourCommand struct {
	*program
	request press.TourRequest
	out     output
}

func (p *program) tourCommand() *cli.Command {
	t := &tourCommand{program: p}
	r := &t.request
	return &cli.Command{
		Name:  "tour",
		Usage: "find one knight's tour, or the reason that there is none",
		Description: describe("Prints a grid of numbers from 1, or draws the tour if -o ends in .png, .pdf, .svg or .gif (animated).",
			"tour --size 8 -o tour.png", "tour --size 10x3 --closed --seed 7", "tour --board examples/ring-board.txt -o ring.gif"),
		Flags: slices.Concat([]cli.Flag{
			sizeFlag("the board's `WIDTHxHEIGHT`, or the side of a square (default: 8)", &r.Width, &r.Height, new(bool)), boardFlag(&r.Board), fromFlag(&r.Reading),
		}, endsFlags(&r.Ends), []cli.Flag{
			switchFlag("closed", "end a move away from the start", &r.Closed),
			seedFlag("give the random tour numbered `N`, in place of the default one", &r.Seed),
			engineFlag(&r.Engine), p.timeoutFlag(), styleFlag(&t.out.picture.Style), cellFlag(&t.out.picture.Cell),
		}, t.out.flags()),
		Before: noOperands,
		Action: t.run,
	}
}

func (t *tourCommand) run(c *cli.Context) error {
	if err := atMostOne(c, "size", "board"); err != nil {
		return err
	}
	to, err := t.openSink(t.out, format.Board)
	if err != nil {
		return err
	}
	if !to.drawsPictures() && (c.IsSet("style") || c.IsSet("cell")) {
		t.warn(words.New("warn.picture-flags").String())
	}
	tour, err := t.press.Tour(c.Context, t.request)
	if err != nil {
		return err
	}
	to.quietAbout("closedness") // a grid of numbers shows for itself whether it is closed
	if err := to.put(c.Context, tour); err != nil {
		return err
	}
	return to.close()
}
