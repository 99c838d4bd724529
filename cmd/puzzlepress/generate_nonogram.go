package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func (p *program) nonogramCommand() *cli.Command {
	n := &generator{program: p, request: format.Section{Kind: puzzle.KindNonogram}}
	o := &n.request
	return &cli.Command{
		Name:  "nonogram",
		Usage: "make nonograms from random shapes, the built-in pictures, your own, or a word",
		Description: describe(`The puzzles need no guessing, unless they are expert.
With a picture, -o x.png previews the picture, the puzzle and the cells that repair changed.`,
			"generate nonogram --size 20x15 --count 10 -o pack.yaml", "generate nonogram --theme animals --colors 4 -o preview.png",
			"generate nonogram --image examples/pictures --size 20 -o mine.yaml", `generate nonogram --text "Well done"`),
		Flags: slices.Concat([]cli.Flag{
			sizesFlag("the grid's `WIDTHxHEIGHT`; one number is a square, or a picture's longer side", o),
			difficultyFlag(&o.Difficulty), colorsFlag(&o.Colors), themeFlag(section.AbstractTheme, &o.Theme),
			textFlag("image", "a PNG, JPEG, GIF, WebP, BMP, PBM or SVG `FILE`; or a folder or an Iconify .json pack, in which --theme chooses", &o.Image),
			textFlag("text", "hide a word or a short `MESSAGE`", &o.Text),
			repairFlag(&o.Repair),
		}, drawingFlags(o), n.flags()),
		Before: noOperands,
		Action: n.run,
	}
}

func colorsFlag(into *int) cli.Flag {
	return numberFlag("colors", "use at most `N` inks beside the paper (default: black and white)", into, 1, puzzle.MaxInks)
}

func repairFlag[Mode ~string](into *Mode) cli.Flag {
	return choiceFlag("repair", "`HOW` to make a picture fair, by changing cells (the default), by printing some in advance, or not at all",
		into, Mode(generate.RepairPixels), Mode(generate.RepairGivens), Mode(generate.RepairNone))
}

func parseDensity(text string) (float64, error) {
	density, err := strconv.ParseFloat(text, 64)
	if err != nil || !(density >= 0 && density <= 1) {
		return 0, fmt.Errorf("%q is not a share from 0 to 1, such as 0.5", text)
	}
	return max(density, math.SmallestNonzeroFloat64), nil // to the generator, 0 is no choice
}
