package verify_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/verify"
)

func ExamplePuzzle() {
	drawing := puzzle.NewGrid(3, 2, puzzle.Paper)
	drawing.Set(0, 0, puzzle.Black)
	drawing.Set(1, 1, puzzle.Black)

	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	report, err := verify.Puzzle(ctx, puzzle.NewNonogram(drawing, puzzle.Palette{}), verify.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Verdict)
	for _, square := range puzzle.Differences(report.Solutions[0], report.Solutions[1]) {
		fmt.Println(square)
	}
	// Output:
	// multiple
	// row 1, column 1
	// row 1, column 2
	// row 2, column 1
	// row 2, column 2
}
