package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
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
	batch generate.Batch
	seed  *uint64
	out   output
}

func (g *generator) flags() []cli.Flag {
	return append([]cli.Flag{
		countFlag("make `N` puzzles, all different", &g.batch.Count),
		seedFlag("the same `N` and flags give the same puzzles (default: a new one, recorded in the output)", &g.seed),
		jobsFlag(&g.batch.Jobs),
	}, g.out.flags()...)
}

// seeded returns the batch with its seed settled.
func (g *generator) seeded() generate.Batch {
	g.batch.Seed = seedOrNew(g.seed)
	return g.batch
}

// write writes a batch of total puzzles as they are made.
func (g *generator) write(ctx context.Context, total int, puzzles iter.Seq2[generate.Made, error]) error {
	to, err := g.openSink(g.out, format.YAML)
	if err != nil {
		return err
	}
	if total > 1 && isStdout(g.out.path) && !to.format.HoldsSeveral() {
		return holdsOne(to.format)
	}
	to.quietAbout("solution") // nobody has lost a solution that was made a moment ago
	count := 0
	for made, err := range puzzles {
		if err == nil {
			err = g.putMade(ctx, to, made)
		}
		if !g.passOver(err) {
			return errors.Join(err, to.flush())
		}
		count++
		g.showProgress("generating", count, total)
	}
	if g.seed == nil && g.status == done && to.format != format.YAML && to.format != format.JSON {
		g.note(fmt.Sprintf("seed %d", g.batch.Seed))
	}
	return to.close()
}

// passOver reports an error that concerns only one of several pictures, and says whether the batch may go on.
func (g *generator) passOver(err error) bool {
	switch {
	case errors.Is(err, generate.ErrRepeat) && g.batch.Count == 0:
		// With no count promised, a copy in a folder is no fault.
		g.warn(err.Error())
	case is[*generate.PictureError](err):
		g.fail(err)
	default:
		return err == nil
	}
	return true
}

// warnOfShortfall passes on a new puzzle's warning, under the name of its picture.
func (p *program) warnOfShortfall(made generate.Made) {
	if made.Warning != "" && made.Picture != nil {
		p.warn(made.Picture.Name() + ": " + made.Warning)
	} else if made.Warning != "" {
		p.warn(made.Warning)
	}
}

// putMade writes a new puzzle or, for a picture, its preview.
func (p *program) putMade(ctx context.Context, to *sink, made generate.Made) error {
	p.warnOfShortfall(made)
	if n, isNonogram := made.Puzzle.(*puzzle.Nonogram); isNonogram && made.Original != nil && to.drawsPictures() {
		return to.draw(func(w io.Writer) error { return render.Preview(ctx, w, made.Original, n, to.picture) })
	}
	return to.put(ctx, made.Puzzle)
}
