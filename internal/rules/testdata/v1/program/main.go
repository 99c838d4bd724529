// This program was written against the first release, and must never need a change.
// It prints only what that release promised: no seeded puzzle, score or wording.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/book"
	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/solve"
	"github.com/puzzlepress/puzzlepress/verify"
)

var ctx = context.Background()

func main() {
	mendADrawing()
	makeLevels()
	tours()
	printABook()
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func mendADrawing() {
	drawing := must(format.ReadAll(strings.NewReader("X..\n.X.\n..X\n"), format.ReadOptions{Format: format.Picture}))[0]
	report := must(verify.Puzzle(ctx, drawing, verify.Options{}))
	fmt.Println(report.Verdict, len(report.Solutions), report.Stored, must(solve.Count(ctx, drawing)))

	mended := must(generate.Repair(ctx, drawing.(*puzzle.Nonogram), generate.RepairOptions{Mode: generate.RepairGivens}))
	result := must(solve.Find(ctx, mended.Puzzle, solve.Options{Limit: 2, Engine: solve.Plain}))
	fmt.Println(mended.Grade.Logic, result.Complete, drawing.Lines(result.Solutions[0]), must(solve.Deduce(ctx, mended.Puzzle)).Solved)
}

func makeLevels() {
	var pack bytes.Buffer
	w := format.NewWriter(&pack, format.JSON)
	for _, options := range []generate.NonogramOptions{
		{Batch: generate.Batch{Seed: 1, Count: 2}, Width: 12, Height: 10, Difficulty: puzzle.Medium},
		{Width: 20, Height: 20, Exact: true, Colors: 3, Shuffle: true, Pictures: must(library.Pictures("food"))},
		{Width: 15, Height: 9, Exact: true, Pictures: []picture.Source{picture.Text("HI")}},
	} {
		for made, err := range generate.Nonograms(ctx, options) {
			must(0, w.Write(must(made, err).Puzzle))
		}
	}
	must(0, w.Close())
	for p, err := range format.Read(&pack, format.ReadOptions{Name: "pack.json"}) {
		width, height := must(p, err).Size()
		fmt.Println(p.Kind(), width, height, p.Metadata().Index, must(verify.Puzzle(ctx, p, verify.Options{NoGrade: true})).Sound())
	}
}

func tours() {
	tour := must(generate.Tour(ctx, generate.TourOptions{Width: 10, Height: 3, Closed: true, Start: &puzzle.Square{Row: 1, Col: 4}}))
	fmt.Println(tour.Board.At(1, 4), tour.Check(tour.Board))
	_, err := generate.Tour(ctx, generate.TourOptions{Width: 4, Height: 4})
	var none *generate.NoTourError
	fmt.Println(errors.As(err, &none))

	var png bytes.Buffer
	must(0, render.Picture(ctx, &png, tour, render.Options{Style: render.StylePath}))
	fmt.Println(png.String()[1:4])
}

func printABook() {
	const text = "title: Tours\nsections: [{title: Small, kind: knight, count: 3, size: 5}]"
	recipe := must(format.ReadRecipe(strings.NewReader(text), "tours.yaml"))
	made := must(must(book.Prepare(recipe, book.Options{Seed: 1})).Make(ctx))
	section := render.Section{Title: made.Sections[0].Title}
	for _, entry := range made.Sections[0].Entries {
		section.Entries = append(section.Entries, render.Entry{Puzzle: entry.Puzzle, Difficulty: entry.Grade.Difficulty})
	}
	layout := render.Book{Title: recipe.Title, Paper: must(render.ParsePaper("6x9in")), Sections: []render.Section{section}}

	var pdf bytes.Buffer
	must(0, must(render.NewBook(ctx, layout)).WritePDF(ctx, &pdf, nil))
	fmt.Println(len(section.Entries), pdf.String()[:4])
}
