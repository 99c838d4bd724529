package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/puzzlepress/puzzlepress/cmd/internal/outfile"
	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/generate/book"
	"github.com/puzzlepress/puzzlepress/internal/words"
)

type bookCommand struct {
	*program
	printer
	request press.BookRequest
	contact printer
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
  keep: my-puzzles.yaml
  cover: {blurb: Forty puzzles for a rainy day.}
  sections:
    - {title: Animals, kind: nonogram, count: 20, size: 15, theme: animals, difficulty: easy}
    - {title: My pictures, kind: nonogram, image: pictures, size: 25}
    - {title: Knights, kind: knight, count: 20, size: 8}
    - {title: From friends, files: [friends.non]}

With keep, the puzzles are saved, and the next run prints the same ones. With cover, FILE-cover is written too.`,
			"book examples/books/children.yaml -o children.pdf"),
		Flags: []cli.Flag{
			outputFlag("write to `FILE`: .pdf, or .png or .svg for each page (default: the recipe's name, as .pdf)", &b.path),
			seedFlag("use seed `N` in place of the recipe's", &b.request.Seed),
			&cli.GenericFlag{Name: "replace", Usage: "swap the puzzles with these `NUMBERS`, such as 17,23 or 5-8, for new ones", Value: setter(b.addReplaced)},
			textFlag("contact-sheet", "also write the numbered answers alone to `FILE`, to choose what to replace", &b.contact.path),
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
	if b.contact.page.DPI = b.page.DPI; b.contact.path != "" {
		if err := b.contact.open(b.program); err != nil {
			return err
		}
	}
	b.request.Recipe, b.request.Format = recipe, b.page.Format
	book, err := b.press.Book(c.Context, b.request)
	if err != nil {
		return err
	}
	for _, write := range []func(context.Context, *press.Book) error{b.writePages, b.writeCover, b.writeContactSheet, b.writeKept} {
		if err := write(c.Context, book); err != nil {
			return err
		}
	}
	b.note(bookSummary(book))
	return nil
}

func (b *bookCommand) addReplaced(text string) error {
	for item := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		first, _ := strconv.Atoi(strings.TrimSpace(from))
		last, _ := strconv.Atoi(strings.TrimSpace(to))
		if first < 1 || last < first || last > book.MaxPuzzles {
			return errors.New("write the numbers of puzzles with commas between, such as 17,23 or 5-8")
		}
		for number := first; number <= last; number++ {
			b.request.Replace = append(b.request.Replace, number)
		}
	}
	return nil
}

func (b *bookCommand) writePages(ctx context.Context, book *press.Book) error {
	return b.print(ctx, b.program, book.Document)
}

func (b *bookCommand) writeCover(ctx context.Context, book *press.Book) error {
	if book.Cover == nil {
		return nil
	}
	if isStdout(b.path) {
		b.warn(words.New("book.warn.no-cover").String())
		return nil
	}
	cover := printer{path: outfile.WithSuffix(b.path, "-cover"), page: b.page}
	if err := cover.open(b.program); err != nil {
		return err
	}
	return cover.print(ctx, b.program, book.Cover)
}

func (b *bookCommand) writeContactSheet(ctx context.Context, book *press.Book) error {
	if b.contact.path == "" {
		return nil
	}
	sheet, err := book.ContactSheet(ctx)
	if err != nil {
		return err
	}
	return b.contact.print(ctx, b.program, sheet)
}

func (b *bookCommand) writeKept(_ context.Context, book *press.Book) error {
	if book.Kept == nil || !book.Kept.Changed {
		return nil
	}
	to, err := b.openDestination(book.Kept.Path)
	if err != nil {
		return err
	}
	return to.write(book.Kept.Data)
}

func bookSummary(book *press.Book) string {
	text := fmt.Sprintf("%s on %s", words.Count(len(book.Puzzles), "puzzle"), words.Count(book.Pages(), "page"))
	if book.Kept != nil && book.Kept.Reused > 0 {
		return fmt.Sprintf("%s: %d kept in %s, and %d new", text, book.Kept.Reused, book.Kept.Path, len(book.Puzzles)-book.Kept.Reused)
	}
	return fmt.Sprintf("%s, from seed %d", text, book.Seed)
}
