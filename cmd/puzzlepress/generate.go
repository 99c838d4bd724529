package main

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/internal/setting"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func (p *program) generateCommand() *cli.Command {
	return &cli.Command{
		Name:        "generate",
		Usage:       "make new puzzles, each proved unique",
		UsageText:   "puzzlepress generate nonogram|knight [flags]",
		Description: describe("Each kind has its own flags: add --help after it.", "generate nonogram --theme animals", "generate knight --size 6"),
		Subcommands: []*cli.Command{p.nonogramCommand(), p.knightCommand()},
	}
}

// generator holds what generating either kind of puzzle needs.
type generator struct {
	*program
	request format.Section
	reading section.Reading
	out     output
}

func (g *generator) flags() []cli.Flag {
	return append([]cli.Flag{
		countFlag("make `N` puzzles, all different", &g.request.Count),
		seedFlag("the same `N` and flags give the same puzzles (default: a new one, recorded in the output)", &g.request.Seed),
		avoidFlag(&g.request.Avoid), g.jobsFlag(),
		parsedFlag("timeout", "give up if a puzzle takes longer than `TIME`, such as 30s (default: never)", &g.request.Timeout, setting.Timeout),
	}, g.out.flags()...)
}

// run writes the puzzles as they are made.
func (g *generator) run(c *cli.Context) error {
	plan, err := g.press.Plan(g.request, g.reading)
	if err != nil {
		return err
	}
	ctx, seed, total := c.Context, press.SeedOrNew(g.request.Seed), plan.Count
	to, err := g.openSink(g.out, format.YAML)
	if err != nil {
		return err
	}
	if total > 1 && isStdout(g.out.path) && !to.format.HoldsSeveral() {
		return holdsOne(to.format)
	}
	to.quietAbout("solution") // nobody has lost a solution that was made a moment ago
	count := 0
	for made, err := range g.press.Generate(ctx, plan, seed, nil) {
		if err == nil {
			err = to.putMade(ctx, made)
		}
		if is[*generate.PictureError](err) {
			g.fail(err) // it concerns only one of several pictures
		} else if err != nil {
			return errors.Join(err, to.flush())
		}
		count++
		g.showProgress("generating", count, total)
	}
	if g.request.Seed == nil && g.status == done && to.format != format.YAML && to.format != format.JSON {
		g.note(fmt.Sprintf("seed %d", seed))
	}
	return to.close()
}

func avoidFlag(into *[]string) cli.Flag {
	return &cli.GenericFlag{Name: "avoid", Usage: "repeat no puzzle or picture of `FILE`; may be given again", Value: setter(func(path string) error {
		*into = append(*into, path)
		return nil
	})}
}

// sizesFlag is sizeFlag for new puzzles, which may have a range of sizes.
func sizesFlag(usage string, into *format.Section) cli.Flag {
	return &cli.GenericFlag{Name: "size", Usage: usage + "; or a range such as 6-8", Value: setter(into.SetSize)}
}
