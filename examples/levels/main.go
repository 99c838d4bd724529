// Levels writes a pack of graded nonograms as JSON, easiest first, as a game might load them.
//
//	go run ./examples/levels > levels.json
package main

import (
	"context"
	"flag"
	"log"
	"os"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func main() {
	each := flag.Int("each", 125, "levels of each difficulty")
	flag.Parse()

	pack := format.NewWriter(os.Stdout, format.JSON)
	for difficulty := puzzle.Easy; difficulty <= puzzle.Expert; difficulty++ {
		options := generate.NonogramOptions{
			Batch: generate.Batch{Seed: uint64(difficulty), Count: *each},
			Width: 15, Height: 15, Difficulty: difficulty,
		}
		for made, err := range generate.Nonograms(context.Background(), options) {
			if err == nil {
				err = pack.Write(made.Puzzle)
			}
			if err != nil {
				log.Fatal(err)
			}
		}
	}
	if err := pack.Close(); err != nil {
		log.Fatal(err)
	}
}
