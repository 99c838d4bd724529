package solve_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/solve"
)

func ExampleFind() {
	board := puzzle.NewBoard(4, 3)
	board.Set(0, 0, 1)
	board.Set(1, 0, 12)
	k := &puzzle.Knight{Board: board}

	result, err := solve.Find(context.Background(), k, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Join(k.Lines(result.Solutions[0]), "\n"))
	// Output:
	//  1  4  7 10
	// 12  9  2  5
	//  3  6 11  8
}

func ExampleCount() {
	circuits, err := solve.Count(context.Background(), &puzzle.Knight{Board: puzzle.NewBoard(6, 6), Closed: true})
	fmt.Println(circuits, err)
	// Output: 9862 <nil>
}

func ExampleDeduce() {
	picture := puzzle.NewGrid(3, 3, puzzle.Black)
	picture.Set(1, 1, puzzle.Paper)

	deduction, err := solve.Deduce(context.Background(), puzzle.NewNonogram(picture, puzzle.Palette{}))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(deduction.Steps[0].Logic, len(deduction.Steps[0].Placed), deduction.Solved)
	// Output: direct 3 true
}

func ExampleHint() {
	picture := &puzzle.Grid{Width: 2, Height: 2, Cells: []puzzle.Cell{1, 1, 0, 1}}
	n := puzzle.NewNonogram(picture, puzzle.Palette{})
	state := puzzle.Start(n).(*puzzle.Grid)

	advice, err := solve.Hint(context.Background(), n, state)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(advice.Step.Text)

	state.Set(1, 0, puzzle.Black)
	if advice, err = solve.Hint(context.Background(), n, state); err != nil {
		log.Fatal(err)
	}
	fmt.Println(advice.Mistakes)
	// Output:
	// Row 1 (2): the clue needs the whole line, so squares 1 and 2 are filled.
	// [row 2, column 1]
}
