package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/device"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
	"github.com/puzzlepress/puzzlepress/render/internal/layout"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// Entry is a puzzle to be printed. Its title and description appear only with its answer.
type Entry struct {
	Puzzle     puzzle.Puzzle     // with its solution, unless no answers are printed
	Difficulty puzzle.Difficulty // printed unless it is ungraded
	Hints      []puzzle.Step     // a book prints their sentences before the answers
	Pupil      string            // whose puzzle it is: the name is printed above it
	Tile       Tile              // its place in a mural
}

// Tile is an entry's place in a mural of Columns x Rows, counted from 0 at the top left.
// The zero value is no tile. A mural's entries come in reading order. They are labelled
// A1, B1 and so on and share one size of cell, and their answers start with a map.
type Tile struct{ Column, Row, Columns, Rows int }

func (t Tile) validate() error {
	const letters = 26
	if t != (Tile{}) && (min(t.Column, t.Row) < 0 || t.Column >= t.Columns || t.Row >= t.Rows || max(t.Columns, t.Rows) > letters) {
		return fmt.Errorf("column %d, row %d is no tile of a %dx%d mural, or that has more than %d on a side", t.Column, t.Row, t.Columns, t.Rows, letters)
	}
	return nil
}

// Sheet describes loose pages of numbered puzzles. Every page has its own rules
// and a line for a name and a date. Pages of answers follow.
type Sheet struct {
	Entries   []Entry
	Paper     Paper
	PerPage   int    // 0 puts on each page as many as are comfortable to write in, but one for a pupil or a tile
	Title     string // if empty, the kind of the puzzles
	Footer    string // small print, such as the seed
	NoAnswers bool
	Font      *Font
	Language  *Language
	// AnswersFooter, if it is set, replaces Footer under the answers, and so may give them away.
	AnswersFooter string
	OnlyAnswers   bool // makes it a contact sheet of the numbered answers
	LargePrint    bool // sets all text at 16 pt or more
}

// NewSheet lays out a sheet. The error may be a [*FitError] or a [*GlyphError].
func NewSheet(ctx context.Context, s Sheet) (*Document, error) {
	paper := cmp.Or(s.Paper, a4)
	if err := validatePages(paper, s.PerPage, len(s.Entries)); err != nil {
		return nil, err
	}
	if s.NoAnswers && s.OnlyAnswers {
		return nil, errors.New("with no answers and only answers there is nothing to print")
	}
	family := familyOf(s.Font, s.LargePrint)
	items, err := itemsOf(s.Entries, 0, family, s.Language, !s.NoAnswers)
	if err != nil {
		return nil, err
	}
	laid, err := layout.Sheet{
		Width: paper.Width, Height: paper.Height, Family: family, Words: s.Language.words(), Items: items,
		PerPage: s.PerPage, Title: s.Title, Footer: s.Footer, AnswersFooter: s.AnswersFooter, NoAnswers: s.NoAnswers, OnlyAnswers: s.OnlyAnswers,
	}.Lay(ctx)
	if err != nil {
		return nil, asFitError(err, items, paper)
	}
	return newDocument(ctx, laid, device.Info{Title: typeface.Clean(s.Title)})
}

// largePrintSize is the least size of text in large print, in points.
const largePrintSize = 16

func familyOf(font *Font, largePrint bool) typeface.Family {
	family := font.family()
	if largePrint {
		family.Least = largePrintSize
	}
	return family
}

func validatePages(paper Paper, perPage, puzzles int) error {
	if puzzles == 0 {
		return errors.New("there are no puzzles to print")
	}
	if perPage < 0 {
		return fmt.Errorf("a page cannot hold %d puzzles", perPage)
	}
	return paper.validate()
}

// itemsOf checks entries, and indexes them from first.
func itemsOf(entries []Entry, first int, family typeface.Family, language *Language, solved bool) ([]layout.Item, error) {
	items := make([]layout.Item, len(entries))
	for i, entry := range entries {
		if err := entry.validate(solved); err != nil {
			return nil, fmt.Errorf("puzzle %d: %w", first+i+1, err)
		}
		items[i] = entry.item(first+i, family, language)
	}
	return items, nil
}

func (e Entry) item(index int, family typeface.Family, language *Language) layout.Item {
	return layout.Item{
		Index: index, Puzzle: e.Puzzle, Artist: figure.Of(e.Puzzle, family, language.words()),
		Difficulty: e.Difficulty, Hints: e.Hints, Pupil: typeface.Clean(e.Pupil), Tile: layout.Tile(e.Tile),
	}
}

func (e Entry) validate(solved bool) error {
	if err := cmp.Or(validatePuzzle(e.Puzzle), e.Tile.validate()); err != nil {
		return err
	}
	if e.Difficulty < puzzle.Ungraded || e.Difficulty > puzzle.Extreme {
		return fmt.Errorf("%v is not a grade", e.Difficulty)
	}
	if !solved {
		return nil
	}
	if e.Puzzle.Answer() == nil {
		return errors.New("there is no stored solution to print: solve it first")
	}
	if err := e.Puzzle.Check(e.Puzzle.Answer()); err != nil {
		return fmt.Errorf("the stored solution is wrong: %w", err)
	}
	return nil
}
