package render

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/device"
	"github.com/puzzlepress/puzzlepress/render/internal/layout"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Book describes the inside of a bound book: a title page, a copyright page, contents, the
// rules of each kind of puzzle, the sections, any hints, and the answers.
// The credits say that every puzzle has one solution, so verify them first.
type Book struct {
	Title     string
	Subtitle  string // if empty, the title page counts the puzzles
	Author    string
	Copyright string  // its line breaks are kept; if empty, the author's
	Seed      *uint64 // recorded with the credits
	Sections  []Section
	Lessons   []Lesson // the first of each kind that the sections hold is used
	Paper     Paper
	PerPage   int // as for a Sheet
	Font      *Font
	Language  *Language

	Front, Back []*Markdown // the publisher's own pages, before the rules and after the answers
	ISBN        ISBN
	Stock       Stock
	HeadingFont *Font  // if nil, Font
	LargePrint  bool   // sets all text at 16 pt or more
	NoColophon  bool   // leaves out "Made with Puzzlepress" and the seed
	Footer      string // small print under the puzzles
}

// Section is a run of puzzles under a heading. Numbers run on from one section to the next.
type Section struct {
	Title   string
	Entries []Entry // a section with none is left out
	PerPage int     // if 0, the book's
}

// Lesson is a small puzzle that is worked through after the rules of its kind.
type Lesson struct {
	Puzzle puzzle.Puzzle // with its solution
	Steps  []puzzle.Step // the first few are shown, then the solution
}

// NewBook lays out a book with an even number of pages, mirrored margins, and a
// gutter that suits its thickness. The error may be a [*FitError] or a [*GlyphError].
func NewBook(ctx context.Context, b Book) (*Document, error) {
	book, err := b.matter()
	if err != nil {
		return nil, err
	}
	laid, err := book.Lay(ctx)
	if err != nil {
		return nil, asFitError(err, book.Items(), b.paper())
	}
	laid.Warnings = append(laid.Warnings, b.objections(len(laid.Pages))...)
	return newDocument(ctx, laid, device.Info{Title: book.Title, Author: book.Author})
}

func (b Book) paper() Paper { return cmp.Or(b.Paper, letter) }

// blank returns the book for layout, as yet without its puzzles.
func (b Book) blank() layout.Book {
	say := b.Language.words()
	return layout.Book{
		Width: b.paper().Width, Height: b.paper().Height, Words: say, Seed: b.Seed, NoColophon: b.NoColophon,
		Family: familyOf(b.Font, b.LargePrint), Headings: familyOf(cmp.Or(b.HeadingFont, b.Font), b.LargePrint),
		Title: cmp.Or(typeface.Clean(b.Title), say.Word("page.puzzles")), Subtitle: typeface.Clean(b.Subtitle),
		Author: typeface.Clean(b.Author), Copyright: b.Copyright, ISBN: string(b.ISBN), Footer: typeface.Clean(b.Footer),
		Front: partsOf(b.Front), Back: partsOf(b.Back),
	}
}

// matter checks the book, and returns it for layout.
func (b Book) matter() (book layout.Book, err error) {
	book, count := b.blank(), 0
	for _, section := range b.Sections {
		items, err := itemsOf(section.Entries, count, book.Family, b.Language, true)
		if err == nil && section.PerPage < 0 {
			err = fmt.Errorf("a page cannot hold %d puzzles", section.PerPage)
		}
		if err != nil {
			return book, err
		}
		if count += len(items); len(items) > 0 {
			title := cmp.Or(typeface.Clean(section.Title), book.Words.Say(words.New("book.part").Int("number", len(book.Sections)+1)))
			book.Sections = append(book.Sections, layout.Section{Title: title, Items: items, PerPage: cmp.Or(section.PerPage, b.PerPage)})
		}
	}
	if err := cmp.Or(validatePages(b.paper(), b.PerPage, count), b.Stock.validate(), b.ISBN.validate()); err != nil {
		return book, err
	}
	for i, lesson := range b.Lessons {
		if err := lesson.validate(); err != nil {
			return book, fmt.Errorf("lesson %d: %w", i+1, err)
		}
		ofKind := func(item layout.Item) bool { return item.Puzzle.Kind() == lesson.Puzzle.Kind() }
		if slices.ContainsFunc(book.Items(), ofKind) && !slices.ContainsFunc(book.Lessons, ofKind) {
			book.Lessons = append(book.Lessons, Entry{Puzzle: lesson.Puzzle, Hints: lesson.Steps}.item(0, book.Family, b.Language))
		}
	}
	return book, nil
}

func (l Lesson) validate() error {
	if err := (Entry{Puzzle: l.Puzzle}).validate(true); err != nil {
		return err
	}
	width, height := l.Puzzle.Size()
	for _, step := range l.Steps {
		for _, placed := range step.Placed {
			if at := placed.Square; at.Row < 0 || at.Col < 0 || at.Row >= height || at.Col >= width {
				return fmt.Errorf("a step writes on %v, which is off the grid", at)
			}
			if grid, ok := l.Puzzle.Answer().(*puzzle.Grid); ok && grid.At(placed.Square.Row, placed.Square.Col) != placed.Cell {
				return fmt.Errorf("a step disagrees with the solution at %v", placed.Square)
			}
		}
	}
	return nil
}
