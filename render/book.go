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

// Book describes the inside of a bound book: a title page, credits, contents, the
// rules of each kind of puzzle, the sections, any hints, and the answers.
// The credits say that every puzzle has one solution, so verify them first.
type Book struct {
	Title     string
	Subtitle  string // if empty, the title page counts the puzzles
	Author    string
	Copyright string  // if empty, the author's
	Seed      *uint64 // recorded with the credits
	Sections  []Section
	Lessons   []Lesson // the first of each kind that the sections hold is used
	Paper     Paper
	PerPage   int // as for a Sheet
	Font      *Font
	Language  *Language
}

// Section is a run of puzzles under a heading. Numbers run on from one section to the next.
type Section struct {
	Title   string
	Entries []Entry // a section with none is left out
}

// Lesson is a small puzzle that is worked through after the rules of its kind.
type Lesson struct {
	Puzzle puzzle.Puzzle // with its solution
	Steps  []puzzle.Step // the first few are shown, then the solution
}

// NewBook lays out a book with an even number of pages, mirrored margins, and a
// gutter that suits its thickness. The error may be a [*FitError] or a [*GlyphError].
func NewBook(ctx context.Context, b Book) (*Document, error) {
	paper, say := cmp.Or(b.Paper, letter), b.Language.words()
	book := layout.Book{
		Width: paper.Width, Height: paper.Height, Family: b.Font.family(), Words: say, Seed: b.Seed, PerPage: b.PerPage,
		Title: cmp.Or(typeface.Clean(b.Title), say.Word("page.puzzles")), Subtitle: typeface.Clean(b.Subtitle),
		Author: typeface.Clean(b.Author), Copyright: typeface.Clean(b.Copyright),
	}
	var all []layout.Item
	for _, section := range b.Sections {
		items, err := itemsOf(section.Entries, len(all), b.Font, b.Language, true)
		if err != nil {
			return nil, err
		}
		if all = append(all, items...); len(items) > 0 {
			title := cmp.Or(typeface.Clean(section.Title), say.Say(words.New("book.part").Int("number", len(book.Sections)+1)))
			book.Sections = append(book.Sections, layout.Section{Title: title, Items: items})
		}
	}
	if err := validatePages(paper, b.PerPage, len(all)); err != nil {
		return nil, err
	}
	for i, lesson := range b.Lessons {
		if err := lesson.validate(); err != nil {
			return nil, fmt.Errorf("lesson %d: %w", i+1, err)
		}
		ofKind := func(item layout.Item) bool { return item.Puzzle.Kind() == lesson.Puzzle.Kind() }
		if slices.ContainsFunc(all, ofKind) && !slices.ContainsFunc(book.Lessons, ofKind) {
			book.Lessons = append(book.Lessons, Entry{Puzzle: lesson.Puzzle, Hints: lesson.Steps}.item(0, b.Font, b.Language))
		}
	}
	laid, err := book.Lay(ctx)
	if err != nil {
		return nil, asFitError(err, all, paper)
	}
	d, err := newDocument(ctx, laid, b.Font, device.Info{Title: book.Title, Author: book.Author})
	if err != nil {
		return nil, err
	}
	d.checkPageCount(paper)
	return d, nil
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

// checkPageCount applies Amazon KDP's limits, which are lower for its widest trim sizes.
func (d *Document) checkPageCount(paper Paper) {
	const fewest = 24
	most := 828
	if paper.Width >= letter.Width {
		most = 590
	}
	switch pages := d.Pages(); {
	case pages < fewest:
		d.warn(words.New("warn.few-pages").Int("count", pages).Int("limit", fewest))
	case pages > most:
		d.warn(words.New("warn.many-pages").Int("count", pages).Int("limit", most))
	}
}
