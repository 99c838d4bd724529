package main

import (
	"image/color"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/setting"
	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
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
			"tour --size 8 -o tour.png", "tour --size 10x3 --closed --seed 7", "tour --size 30 --symmetry quarter -o rose.png",
			"tour --theme butterfly --style line -o plot.svg", "tour --board examples/ring-board.txt -o ring.gif"),
		Flags: slices.Concat([]cli.Flag{
			sizeFlag("the board's `WIDTHxHEIGHT`, or the side of a square or picture (default: 8, or 40 for a picture)", &r.Width, &r.Height, &r.OneNumber),
			boardFlag(&r.Board), fromFlag(&r.Reading), transposeFlag(&r.Reading),
			textFlag("image", "give the board the shape of the picture in `FILE`", &r.Image),
			textFlag("text", "give it the shape of `TEXT`", &r.Text),
			textFlag("theme", "give it the shape of a built-in picture: a title, or a `THEME` for the seed to pick from", &r.Theme),
			numberFlag("colors", "keep at most `N` of the picture's colours (default: 5)", &r.Colors, 1, puzzle.MaxInks),
			choiceFlag("look", "`HOW` the picture is drawn, whose ink becomes the squares", &r.Drawing, picture.Looks()...),
			parsedFlag("crop", "take only `X,Y,WIDTH,HEIGHT` of the image, in its pixels from the top left", &r.Crop, setting.Crop),
		}, endsFlags(&r.Ends), []cli.Flag{
			switchFlag("closed", "end a move away from the start", &r.Closed),
			choiceFlag("symmetry", "a path that looks the same after a `TURN`", &r.Symmetry, puzzle.HalfTurn, puzzle.QuarterTurn, puzzle.NoSymmetry),
			seedFlag("give the random tour numbered `N`, in place of the default one", &r.Seed),
			engineFlag(&r.Engine), p.timeoutFlag(), styleFlag(&r.Style), cellFlag(&t.out.picture.Cell),
		}, lookFlags(&r.Look), t.out.flags()),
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
	if !to.drawsPictures() && slices.ContainsFunc([]string{"style", "cell", "path-colors", "background", "no-chequer", "no-ends"}, c.IsSet) {
		t.warn(words.New("warn.picture-flags").String())
	}
	tour, err := t.press.Tour(c.Context, t.request)
	if err != nil {
		return err
	}
	if tour.Note != "" {
		t.note(strings.TrimPrefix(tour.Title+": "+tour.Note, ": "))
	}
	written := tour.Knight
	if to.drawsPictures() {
		tour.Options.Format, tour.Options.Cell = to.picture.Format, to.picture.Cell
		written, to.picture = tour.Puzzle, tour.Options
	}
	to.quietAbout("closedness") // a grid of numbers shows for itself whether it is closed
	for _, thing := range []string{"title", "copyright", "license", "picture"} {
		to.quietAbout(thing) // of a picture, which the note has named
	}
	if err := to.put(c.Context, written); err != nil {
		return err
	}
	return to.close()
}

// lookFlags choose the colours and trimmings of a tour's picture.
func lookFlags(look *render.TourLook) []cli.Flag {
	return []cli.Flag{
		parsedFlag("path-colors", "blend `COLOURS` along a tour's path, such as navy,#e07020", &look.Colors, parseColors),
		parsedFlag("background", "the `COLOUR` of the paper under a tour", &look.Background, format.ParseColor),
		&cli.BoolFlag{Name: "no-chequer", Aliases: []string{"no-checker"}, Usage: "leave out the board under a tour", Destination: &look.NoChequer, DisableDefaultText: true},
		switchFlag("no-ends", "leave out the marks on a tour's first and last step", &look.NoEnds),
	}
}

func parseColors(text string) (colors []color.RGBA, err error) {
	for name := range strings.SplitSeq(text, ",") {
		parsed, err := format.ParseColor(name)
		if err != nil {
			return nil, err
		}
		colors = append(colors, parsed)
	}
	return colors, nil
}
