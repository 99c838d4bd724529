package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/generate/picture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func ExampleNonograms() {
	options := generate.NonogramOptions{
		Batch:      generate.Batch{Seed: 1, Count: 3},
		Width:      20,
		Height:     15,
		Difficulty: puzzle.Hard,
	}
	for made, err := range generate.Nonograms(context.Background(), options) {
		if err != nil {
			log.Fatal(err)
		}
		p := made.Puzzle.(*puzzle.Nonogram)
		fmt.Println(p.Index, p.Difficulty, len(p.Columns), len(p.Rows))
	}
	// Output:
	// 1 hard 20 15
	// 2 hard 20 15
	// 3 hard 20 15
}

func ExampleNonograms_pictures() {
	options := generate.NonogramOptions{
		Pictures: []picture.Source{picture.Text("HELLO")}, // or picture.File("cat.png")
		Repair:   generate.RepairGivens,
	}
	for made, err := range generate.Nonograms(context.Background(), options) {
		if err != nil {
			log.Print(err) // the batch goes on with any other pictures
			continue
		}
		redrawn := puzzle.Differences(made.Original, made.Puzzle.Answer())
		fmt.Println(made.Grade.Logic, "logic,", len(redrawn), "cells redrawn")
	}
	// Output: direct logic, 0 cells redrawn
}

func ExampleRepair() {
	// The clues of one diagonal fit the other too.
	diagonal := &puzzle.Grid{Width: 2, Height: 2, Cells: []puzzle.Cell{
		puzzle.Black, puzzle.Paper,
		puzzle.Paper, puzzle.Black,
	}}
	made, err := generate.Repair(context.Background(), puzzle.NewNonogram(diagonal, puzzle.Palette{}), generate.RepairOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(made.Changes), "change makes it", made.Grade.Difficulty)
	// Output: 1 change makes it easy
}
