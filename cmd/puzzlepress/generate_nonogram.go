package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// abstractTheme is the theme that takes no pictures from the library.
const abstractTheme = "random"

// smallestPictureSide is the least at which even the library's plainest pictures can be named.
const smallestPictureSide = 10

type nonogramCommand struct {
	generator
	options            generate.NonogramOptions
	size               size
	image, text, theme string
}

func (p *program) nonogramCommand() *cli.Command {
	n := &nonogramCommand{generator: generator{program: p}}
	o := &n.options
	return &cli.Command{
		Name:  "nonogram",
		Usage: "make nonograms from random shapes, the built-in pictures, your own, or a word",
		Description: describe(`The puzzles need no guessing, unless they are expert.
With a picture, -o x.png previews the picture, the puzzle and the cells that repair changed.`,
			"generate nonogram --size 20x15 --count 10 -o pack.yaml", "generate nonogram --theme animals --colors 4 -o preview.png",
			"generate nonogram --image examples/pictures --size 20 -o mine.yaml", `generate nonogram --text "Well done"`),
		Flags: slices.Concat([]cli.Flag{
			sizeFlag("the grid's `WIDTHxHEIGHT`; one number is a square, or a picture's longer side", &n.size),
			difficultyFlag(&o.Difficulty), colorsFlag(&o.Colors), themeFlag(abstractTheme, &n.theme),
			textFlag("image", "a PNG, JPEG, GIF, WebP, BMP or PBM `FILE`, or a folder of them", &n.image),
			textFlag("text", "hide a word or a short `MESSAGE`", &n.text),
			parsedFlag("density", "the `SHARE` of filled cells in random shapes, from 0 to 1", &o.Density, parseDensity),
			repairFlag(&o.Repair),
		}, n.flags()),
		Before: noOperands,
		Action: n.run,
	}
}

func colorsFlag(into *int) cli.Flag {
	return numberFlag("colors", "use at most `N` inks beside the paper (default: black and white)", into, 1, puzzle.MaxInks)
}

func themeFlag(usual string, into *string) cli.Flag {
	*into = usual
	return choiceFlag("theme", "built-in pictures of a `THEME`, or abstract shapes", into, append(library.Themes(), abstractTheme)...)
}

func repairFlag(into *generate.RepairMode) cli.Flag {
	*into = generate.RepairPixels
	return choiceFlag("repair", "`HOW` to make a picture fair, by changing cells, by printing some in advance, or not at all",
		into, generate.RepairPixels, generate.RepairGivens, generate.RepairNone)
}

func parseDensity(text string) (float64, error) {
	density, err := strconv.ParseFloat(text, 64)
	if err != nil || !(density >= 0 && density <= 1) {
		return 0, fmt.Errorf("%q is not a share from 0 to 1, such as 0.5", text)
	}
	return max(density, math.SmallestNonzeroFloat64), nil // to the generator, 0 is no choice
}

func (n *nonogramCommand) run(c *cli.Context) error {
	if err := atMostOne(c, "image", "text", "theme"); err != nil {
		return err
	}
	o := n.options
	o.Batch = n.seeded()
	err := n.applyTheme(&o, n.size, n.theme)
	total := 1
	switch {
	case n.text != "":
		o.Pictures = []picture.Source{picture.Text(n.text)}
	case n.image != "":
		o.Pictures, err = n.findPictures()
		total = len(o.Pictures)
	}
	if err != nil {
		return err
	}
	return n.write(c.Context, cmp.Or(o.Count, total), generate.Nonograms(c.Context, o))
}

// applyTheme sets the size, and the library's pictures that suit it.
func (p *program) applyTheme(o *generate.NonogramOptions, s size, theme string) (err error) {
	o.Width, o.Height, o.Exact = s.width, s.height, s.width > 0 && !s.oneNumber
	if o.Shuffle = theme != abstractTheme; o.Shuffle {
		o.Pictures, o.Reserve, err = library.Suited(theme, picture.Options{Width: o.Width, Height: o.Height, Colors: o.Colors})
	}
	if o.Shuffle && o.Count > len(o.Pictures) && o.Validate() == nil {
		p.warn(fmt.Sprintf("only %d pictures of this theme are easy to name at this size: for %d, use a larger --size or --theme any", len(o.Pictures), o.Count))
	} else if side := max(s.width, s.height); o.Shuffle && side > 0 && side < smallestPictureSide {
		p.warn(fmt.Sprintf("pictures are hard to name below --size %d: --theme random makes untitled shapes", smallestPictureSide))
	}
	return err
}

func (n *nonogramCommand) findPictures() ([]picture.Source, error) {
	if n.image == "-" {
		source, err := picture.Read(n.image, n.stdin)
		return []picture.Source{source}, err
	}
	paths, err := folder.Files(n.image, "pictures", picture.IsPicturePath)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", n.image, err)
	}
	n.files.Protect(paths...)
	sources := make([]picture.Source, len(paths))
	for i, path := range paths {
		sources[i] = picture.File(path)
	}
	return sources, nil
}
