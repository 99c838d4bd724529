package main

import (
	"errors"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

func languageFlag(into *format.Recipe) cli.Flag {
	return textFlag("language", "the language's `TAG`: "+strings.Join(render.Languages(), ", ")+" (default: en-GB)", &into.Language)
}

func wordsFlag(into *format.Recipe) cli.Flag {
	return textFlag("words", "a `FILE` that replaces any of the text: see puzzlepress words", &into.Words)
}

func (p *program) wordsCommand() *cli.Command {
	var tag string
	path := "-"
	return &cli.Command{
		Name:  "words",
		Usage: "write all the text of sheets and books to a file, to change or translate",
		Description: describe(`Give the changed file to --words, or to a recipe's words.
For a language that is not built in, the text is English, in that language's plural forms.`,
			"words -o house-style.txt", "words --language pl -o polish.txt"),
		Flags: []cli.Flag{
			outputFlag("write to `FILE`", &path),
			textFlag("language", "the `TAG` of any language (default: en-GB)", &tag),
		},
		Action: func(c *cli.Context) error {
			if c.NArg() > 0 {
				return errors.New("words reads no file: name the one to write with -o, and the language with --language")
			}
			text, err := words.Starter(tag)
			if err != nil {
				return err
			}
			to, err := p.openDestination(path)
			if err != nil {
				return err
			}
			return errors.Join(to.write([]byte(text)), to.flush())
		},
	}
}
