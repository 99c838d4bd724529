package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
)

// pageOptions say which pages to draw.
type pageOptions struct {
	Format render.Format
	First  int
	Count  *int // nil for a download of them all
}

type printed struct {
	Documents []document `json:"documents"`
	Pages     int        `json:"pages"`
}

func (o pageOptions) print(ctx context.Context, p press.Press, name string, d *render.Document) (result printed, err error) {
	result = printed{Documents: []document{}, Pages: d.Pages()}
	if o.Count == nil && o.Format == render.PDF {
		whole, err := newDocument(name+".pdf", func(w io.Writer) error {
			return d.WritePDF(ctx, w, func(done, total int) { p.Progress("", done, total) })
		})
		result.Documents = []document{whole}
		return result, err
	}
	end := d.Pages()
	if o.Count != nil {
		end = min(end, o.First+*o.Count)
	}
	for i := o.First; i < end; i++ {
		page, err := newDocument(fmt.Sprintf("%s-%02d.%s", name, i+1, o.Format), func(w io.Writer) error {
			return d.WritePage(ctx, w, i, render.PageOptions{Format: o.Format})
		})
		if err != nil {
			return result, err
		}
		result.Documents = append(result.Documents, page)
		p.Progress("", i+1-o.First, end-o.First)
	}
	if o.Count == nil {
		result.Documents, err = zipped(name, result.Documents)
	}
	return result, err
}

func readSheet(p press.Press) (press.SheetRequest, error) {
	recipe, err := folder.Read(p.Files, recipeName, readUntitled)
	if err != nil {
		return press.SheetRequest{}, err
	}
	return press.SheetRequest{Recipe: *recipe, Section: recipe.Sections[0]}, nil
}

// readUntitled is [format.ReadRecipe] for a sheet, which unlike a book needs no title.
func readUntitled(file io.Reader, name string) (*format.Recipe, error) {
	text, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	recipe, err := format.ReadRecipe(bytes.NewReader(text), name)
	if fault, ok := err.(*format.Error); !ok || fault.Key != "title" {
		return recipe, err
	}
	text = append(text, "\ntitle: none"...) // at the end, so that no line moves
	if recipe, err = format.ReadRecipe(bytes.NewReader(text), name); err == nil {
		recipe.Title = ""
	}
	return recipe, err
}

// makePuzzles returns the puzzles of a sheet's recipe.
func makePuzzles(ctx context.Context, p press.Press, _ struct{}) (json.RawMessage, error) {
	request, err := readSheet(p)
	if err != nil {
		return nil, err
	}
	puzzles, err := p.SheetPuzzles(ctx, request)
	if err != nil {
		return nil, err
	}
	return asJSON(puzzles...)
}

type sheetOptions struct {
	pageOptions
	NoAnswers bool `json:"no_answers"`
}

func sheet(ctx context.Context, p press.Press, o sheetOptions) (printed, error) {
	request, err := readSheet(p)
	if err != nil {
		return printed{}, err
	}
	entries, err := readPuzzles(p, puzzlesName)
	if err != nil {
		return printed{}, err
	}
	request.NoAnswers, request.Format = o.NoAnswers, o.Format
	pages, err := p.LaySheet(ctx, request, puzzlesOf(entries))
	if err != nil {
		return printed{}, err
	}
	return o.print(ctx, p, fileName(request.Title, "puzzles"), pages)
}

type bookOptions struct {
	pageOptions
	Replace []int
	Cover   bool // in place of the pages
}

type madeBook struct {
	printed
	Puzzles json.RawMessage `json:"puzzles"`
	Kept    string          `json:"kept"`
}

func book(ctx context.Context, p press.Press, o bookOptions) (result madeBook, err error) {
	made, err := p.Book(ctx, press.BookRequest{Recipe: recipeName, Format: o.Format, Replace: o.Replace})
	if err != nil {
		return result, err
	}
	if made.Kept == nil || made.Cover == nil {
		return result, errors.New("the studio's recipes need the keys keep and cover")
	}
	puzzles := make([]puzzle.Puzzle, len(made.Puzzles))
	for i, numbered := range made.Puzzles {
		puzzles[i] = numbered.Puzzle
	}
	if result.Puzzles, err = asJSON(puzzles...); err != nil {
		return result, err
	}
	name, pages := fileName(made.Title(), "book"), made.Document
	if o.Cover {
		name, pages = name+"-cover", made.Cover
	}
	result.Kept = string(made.Kept.Data)
	result.printed, err = o.print(ctx, p, name, pages)
	return result, err
}
