package puzzle_test

import (
	"fmt"

	"github.com/puzzlepress/puzzlepress/puzzle"
)

func ExampleNewNonogram() {
	picture := puzzle.NewGrid(3, 2, puzzle.Black)
	picture.Set(0, 1, puzzle.Paper)

	n := puzzle.NewNonogram(picture, puzzle.Palette{})
	for row, line := range n.Lines(picture) {
		fmt.Println(line, n.Rows[row].Text(n.Palette))
	}
	// Output:
	// X.X 1 1
	// XXX 3
}

func ExampleKnight_Check() {
	k := &puzzle.Knight{Board: puzzle.NewBoard(4, 3)}
	tour := &puzzle.Board{Width: 4, Height: 3, Steps: []int32{
		1, 4, 7, 10,
		12, 9, 2, 5,
		3, 6, 11, 8,
	}}
	fmt.Println(k.Check(tour))
	k.Closed = true
	fmt.Println(k.Check(tour))
	// Output:
	// <nil>
	// the tour is not closed: step 12 (row 2, column 1) is not a knight's move from step 1 (row 1, column 1)
}
