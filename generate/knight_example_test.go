package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func ExampleKnights() {
	options := generate.KnightOptions{
		Batch: generate.Batch{Seed: 7, Count: 2},
		Width: 6, Height: 6, Closed: true, Difficulty: puzzle.Hard,
	}
	for made, err := range generate.Knights(context.Background(), options) {
		if err != nil {
			log.Fatal(err)
		}
		knight := made.Puzzle.(*puzzle.Knight)
		fmt.Println(knight.Index, made.Grade.Difficulty, made.Grade.Logic, knight.Board.Squares())
	}
	// Output:
	// 1 hard direct 36
	// 2 hard direct 36
}

func ExampleKnightOptions_Validate() {
	options := generate.KnightOptions{Width: 5, Height: 5, Message: "Look before you leap!"}
	fmt.Println(options.Validate())
	// Output:
	// the message has 17 letters (spaces and punctuation do not count), but the board needs 25, one for each square: add 8, or choose another board
}
