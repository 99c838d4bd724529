package press

import (
	"cmp"
	"image"
	"path/filepath"
	"slices"

	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

const usualBookPaper = "8.5x11in"

// blankBook reads and checks all of a book but its puzzles. A font that is given replaces the recipe's.
func (p Press) blankBook(r *format.Recipe, font *render.Font, f render.Format) (b render.Book, err error) {
	b = render.Book{
		Title: r.Title, Subtitle: r.Subtitle, Author: r.Author, Copyright: r.Copyright,
		PerPage: r.PerPage, LargePrint: r.LargePrint, NoColophon: r.NoColophon, Font: font,
	}
	if r.Footer != nil {
		b.Footer = *r.Footer
	}
	if b.Language, err = p.ReadLanguage(r); err != nil {
		return b, err
	}
	if b.Paper, err = render.ParsePaper(cmp.Or(r.Paper, usualBookPaper)); err != nil {
		return b, r.ErrorAt("paper", err)
	}
	if b.Stock, err = render.ParseStock(r.Stock); err != nil {
		return b, r.ErrorAt("stock", err)
	}
	if b.ISBN, err = render.ParseISBN(r.ISBN); err != nil && r.ISBN != "" {
		return b, r.ErrorAt("isbn", err)
	}
	if font == nil {
		if b.Font, err = p.ReadFont(r.Font); err != nil {
			return b, r.ErrorAt("font", err)
		}
	}
	if b.HeadingFont, err = p.ReadFont(r.HeadingFont); err != nil {
		return b, r.ErrorAt("heading_font", err)
	}
	if b.Front, err = p.readMarkdown(r.Front, b, f); err != nil {
		return b, r.ErrorAt("front", err)
	}
	if b.Back, err = p.readMarkdown(r.Back, b, f); err != nil {
		return b, r.ErrorAt("back", err)
	}
	return b, checkRecipe(r, b, f)
}

// checkRecipe refuses a size that cannot fit the paper, and a character that the fonts lack.
func checkRecipe(r *format.Recipe, b render.Book, f render.Format) error {
	var faults []error
	check := func(font *render.Font, errorAt func(string, error) error, key, text string) {
		if err := font.Check(f, text); err != nil {
			faults = append(faults, errorAt(key, err))
		}
	}
	headings := cmp.Or(b.HeadingFont, b.Font)
	check(headings, r.ErrorAt, "title", r.Title)
	check(b.Font, r.ErrorAt, "title", r.Title)
	check(b.Font, r.ErrorAt, "subtitle", r.Subtitle)
	check(b.Font, r.ErrorAt, "author", r.Author)
	check(b.Font, r.ErrorAt, "copyright", r.Copyright)
	if r.Cover != nil {
		check(b.Font, r.Cover.ErrorAt, "blurb", r.Cover.Blurb)
	}
	for _, s := range r.Sections {
		faults = append(faults, checkSize(s, b.Paper))
		check(headings, s.ErrorAt, "title", s.Title)
		check(b.Font, s.ErrorAt, "title", s.Title)
		check(b.Font, s.ErrorAt, "message", s.Message)
	}
	return cmp.Or(faults...)
}

// blankCover reads all of a cover but its number of pages.
func (p Press) blankCover(c *format.Cover) (cover render.Cover, err error) {
	if c == nil {
		return cover, nil
	}
	cover = render.Cover{Blurb: c.Blurb, Color: c.Color, NoLettering: c.NoLettering, Puzzles: c.Puzzles}
	if c.Image != "" {
		if cover.Image, err = readWhole(p.Files, c.Image, picture.MaxFileSize, picture.Decode); err != nil {
			return cover, c.ErrorAt("image", err)
		}
	}
	return cover, nil
}

// coverCandidates lists the puzzles whose subjects suit a cover, if they are enough to choose from.
func coverCandidates(puzzles []NumberedPuzzle) (numbers []int) {
	suits := map[string]bool{}
	for _, entry := range library.Entries() {
		suits[entry.ID] = slices.Contains([]string{"animals", "plants", "vehicles"}, entry.Tags[0])
	}
	for _, numbered := range puzzles {
		if suits[numbered.Puzzle.Metadata().Picture] {
			numbers = append(numbers, numbered.Number)
		}
	}
	if len(numbers) < 6 {
		return nil
	}
	return numbers
}

func (p Press) readMarkdown(paths []string, b render.Book, f render.Format) (texts []*render.Markdown, err error) {
	for _, typed := range paths {
		// A text's pictures are beside that text.
		open := func(name string) (image.Image, error) {
			if !filepath.IsAbs(name) {
				name = filepath.Join(filepath.Dir(p.Files.Path(typed)), name)
			}
			return readWhole(folder.Root{FS: p.Files.FS, Found: p.Files.Found}, name, picture.MaxFileSize, picture.Decode)
		}
		text, err := readWhole(p.Files, typed, picture.MaxFileSize, func(data []byte) (*render.Markdown, error) {
			text, err := render.ParseMarkdown(data, open)
			if err != nil {
				return nil, err
			}
			return text, text.Check(f, b.Font, cmp.Or(b.HeadingFont, b.Font))
		})
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return texts, nil
}
