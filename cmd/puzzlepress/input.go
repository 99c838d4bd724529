package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/internal/section"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func readingFlags(into *section.Reading) []cli.Flag {
	return []cli.Flag{fromFlag(into), transposeFlag(into), closedFlag(&into.Closed)}
}

func fromFlag(into *section.Reading) cli.Flag {
	return choiceFlag("from", "read every input as `FORMAT`", &into.From, format.All()...)
}

func transposeFlag(into *section.Reading) cli.Flag {
	return switchFlag("transpose", "swap the rows and the columns of every input", &into.Transpose)
}

func closedFlag(into *bool) cli.Flag {
	return switchFlag("closed", "a knight's last square is a move from the first", into)
}

// gather lists the puzzles that the operands stand for.
func (p *program) gather(c *cli.Context, reading section.Reading) (*section.Input, error) {
	if !c.Args().Present() {
		return nil, fmt.Errorf("name a puzzle file, a folder, or - for standard input: see %q", c.Command.HelpName+" --help")
	}
	return p.press.Gather(c.Args().Slice(), reading), nil
}

// forEach does the work on every puzzle. A failure is reported under the
// puzzle's name, and stops the rest only if the output is what failed.
func (p *program) forEach(all *section.Input, work func(section.Entry) error) error {
	for e := range all.Entries() {
		if e.Err != nil {
			p.fail(e.Err)
			continue
		}
		if err := p.tolerate(e, work(e)); err != nil {
			return err
		}
	}
	return nil
}

// forOnly is forEach for what is done to one puzzle alone.
func (p *program) forOnly(all *section.Input, what string, work func(section.Entry) error) error {
	return p.forEach(all, func(e section.Entry) error {
		if !e.Only {
			return outputError{fmt.Errorf("%s is for one puzzle: name a file that holds just that one", what)}
		}
		return work(e)
	})
}

// tolerate reports an error that concerns one puzzle, and returns one that concerns the output.
func (p *program) tolerate(e section.Entry, err error) error {
	if err == nil || is[outputError](err) {
		return err
	}
	p.fail(e.Blame(err))
	return nil
}
