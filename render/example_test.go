package render_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"io"
	"log"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render"
)

// plus returns a small puzzle that carries its solution.
func plus() *puzzle.Nonogram {
	picture := &puzzle.Grid{Width: 3, Height: 3, Cells: []puzzle.Cell{
		0, 1, 0,
		1, 1, 1,
		0, 1, 0,
	}}
	return puzzle.NewNonogram(picture, puzzle.Palette{})
}

func ExamplePicture() {
	var file bytes.Buffer
	if err := render.Picture(context.Background(), &file, plus(), render.Options{Solution: true, Cell: 40}); err != nil {
		log.Fatal(err)
	}
	size, err := png.DecodeConfig(&file)
	fmt.Println(size.Width == size.Height, err)
	// Output: true <nil>
}

func ExampleNewSheet() {
	ctx := context.Background()
	paper, err := render.ParsePaper("letter")
	if err != nil {
		log.Fatal(err)
	}
	sheet, err := render.NewSheet(ctx, render.Sheet{
		Title:   "Friday puzzles",
		Paper:   paper,
		Entries: []render.Entry{{Puzzle: plus(), Difficulty: puzzle.Easy}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for i := range sheet.Pages() {
		if err := sheet.WritePage(ctx, io.Discard, i, render.PageOptions{Format: render.SVG}); err != nil {
			log.Fatal(err)
		}
		fmt.Println("page", i+1, "has answers:", i >= sheet.Pages()-sheet.AnswerPages())
	}
	// Output:
	// page 1 has answers: false
	// page 2 has answers: true
}

func ExampleNewBook() {
	ctx := context.Background()
	book, err := render.NewBook(ctx, render.Book{
		Title:    "A Very Short Book",
		Sections: []render.Section{{Title: "Warming up", Entries: []render.Entry{{Puzzle: plus()}}}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, warning := range book.Warnings() {
		fmt.Println(warning)
	}
	if err := book.WritePDF(ctx, io.Discard, nil); err != nil {
		log.Fatal(err)
	}
	// Output: the book has 6 pages, but print-on-demand presses ask for at least 24: add puzzles, or put fewer on a page
}

func ExampleCheckSize() {
	paper, err := render.ParsePaper("5x8in")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(render.CheckSize(puzzle.KindNonogram, 15, 15, paper))
	fmt.Println(render.CheckSize(puzzle.KindNonogram, 50, 50, paper))
	// Output:
	// <nil>
	// a puzzle of 50x50 is too large for 5x8in paper: its cells would be 2.0 mm, and the least is 3 mm; use larger paper or a smaller puzzle
}
