package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/cmd/internal/terminal"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/setting"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

type picturesCommand struct {
	*program
	request format.Section
	json    bool
	path    string
}

func (p *program) picturesCommand() *cli.Command {
	l := &picturesCommand{program: p}
	o := &l.request
	return &cli.Command{
		Name:  "pictures",
		Usage: "list the built-in pictures, or draw a contact sheet of them",
		Description: describe("Each line has a picture's id, title and tags, any of which --theme takes.\nThe tags are "+strings.Join(press.Tags(), ", ")+".",
			"pictures --theme farm", "pictures --theme christmas --size 10 -o contact.png"),
		Flags: slices.Concat([]cli.Flag{
			themeFlag(section.UsualTheme, &o.Theme),
			sizeFlag("only the pictures that suit a grid of `WIDTHxHEIGHT`, drawn at that size", &o.Width, &o.Height, &o.OneNumber),
			colorsFlag(&o.Colors), textFlag("image", "the pictures of a folder or an Iconify pack `FILE`, in place of the built-in ones", &o.Image),
			switchFlag("json", "write a JSON object on each line", &l.json),
			outputFlag("draw a contact sheet in `FILE`: .png, .svg or .pdf. Any other file gets the list", &l.path), p.jobsFlag(),
		}, drawingFlags(o)),
		Before: noOperands,
		Action: l.run,
	}
}

func themeFlag(usual string, into *string) cli.Flag {
	usage := "a `THEME` such as animals, a tag such as christmas, a title, several with commas, or random for abstract shapes (default: " + usual + ")"
	return suggesting(parsedFlag("theme", usage, into, func(text string) (string, error) {
		if strings.TrimSpace(text) == "" {
			return "", errors.New("the value is empty")
		}
		return strings.ToLower(text), nil
	}), append(press.Tags(), section.AbstractTheme)...)
}

// drawingFlags steer how a picture becomes a grid.
func drawingFlags(o *format.Section) []cli.Flag {
	return []cli.Flag{
		choiceFlag("look", "`HOW` to draw a picture in black and white (default: auto)", (*picture.Look)(&o.Look), picture.Looks()...),
		parsedFlag("density", "the `SHARE` of cells to fill, from 0 to 1", &o.Density, parseDensity),
		parsedFlag("crop", "draw only `X,Y,WIDTH,HEIGHT` of the image, in its pixels from the top left", &o.Crop, setting.Crop),
		parsedFlag("background", "the `COLOUR` of the image that becomes paper, such as white or 2060c0", &o.Background, format.ParseColor),
	}
}

func (l *picturesCommand) run(c *cli.Context) error {
	as, err := render.FormatForPath(l.path)
	isSheet := err == nil
	if isSheet && (l.json || as == render.GIF) {
		return fmt.Errorf("%s: a contact sheet is written as .png, .svg or .pdf, and without --json", l.path)
	}
	to, err := l.openDestination(cmp.Or(l.path, "-"))
	if err != nil {
		return err
	}
	write := l.list
	if isSheet {
		write = func(w io.Writer) error { return l.draw(c.Context, w, as) }
	}
	return errors.Join(to.draw(write), to.flush())
}

func (l *picturesCommand) draw(ctx context.Context, w io.Writer, as render.Format) error {
	puzzles, err := l.press.DrawPictures(ctx, l.request)
	if err != nil {
		return err
	}
	return render.ContactSheet(ctx, w, puzzles, render.Options{Format: as})
}

func (l *picturesCommand) list(w io.Writer) error {
	entries, err := l.press.ListPictures(l.request)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(w)
	table := tabwriter.NewWriter(buffer, 0, 0, 2, ' ', 0)
	for _, e := range entries {
		if l.json {
			err = cmp.Or(err, terminal.WriteJSON(buffer, e))
		} else {
			fmt.Fprintf(table, "%s\t%s\t%s\n", terminal.Safe(e.ID), terminal.Safe(e.Title), strings.Join(e.Tags, " "))
		}
	}
	return asOutputError(cmp.Or(err, table.Flush(), buffer.Flush()))
}
