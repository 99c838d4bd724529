package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/internal/words"
)

type bookCommand struct {
	*program
	printer
	request press.BookRequest
}

func (p *program) bookCommand() *cli.Command {
	b := &bookCommand{program: p}
	return &cli.Command{
		Name:      "book",
		Usage:     "make a print-ready book from a recipe",
		ArgsUsage: "RECIPE.yaml",
		Description: describe(`A recipe looks like this. A section takes files, or a kind and the flags of generate:

  title: My Puzzle Book
  author: A. Setter
  paper: 8.5x11in
  hints: true
  sections:
    - {title: Animals, kind: nonogram, count: 20, size: 15, theme: animals, difficulty: easy}
    - {title: My pictures, kind: nonogram, image: pictures, size: 25}
    - {title: Knights, kind: knight, count: 20, size: 8}
    - {title: From friends, files: [friends.non]}`,
			"book examples/books/children.yaml -o children.pdf"),
		Flags: []cli.Flag{
			outputFlag("write to `FILE`: .pdf, or .png or .svg for each page (default: the recipe's name, as .pdf)", &b.path),
			seedFlag("use seed `N` in place of the recipe's", &b.request.Seed),
			fontFlag(&b.request.Font), b.dpiFlag(), p.jobsFlag(), p.timeoutFlag(),
		},
		Action: b.run,
	}
}

func (b *bookCommand) run(c *cli.Context) error {
	if c.NArg() != 1 {
		return errors.New(`name one recipe: see "puzzlepress book --help"`)
	}
	recipe := c.Args().First()
	if b.path == "" && recipe == "-" {
		b.path = "book.pdf"
	} else if b.path == "" {
		b.path = strings.TrimSuffix(filepath.Base(recipe), filepath.Ext(recipe)) + ".pdf"
	}
	if err := b.open(b.program); err != nil {
		return err
	}
	b.request.Recipe, b.request.Format = recipe, b.page.Format
	book, err := b.press.Book(c.Context, b.request)
	if err != nil {
		return err
	}
	if err := b.print(c.Context, b.program, book.Document); err != nil {
		return err
	}
	b.note(fmt.Sprintf("%s on %s, from seed %d", words.Count(book.Puzzles, "puzzle"), words.Count(book.Pages(), "page"), book.Seed))
	return nil
}
