package library_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzlepress/puzzlepress/generate/library"
	"github.com/puzzlepress/puzzlepress/generate/picture"
)

func ExampleSuited() {
	options := picture.Options{Width: 15, Height: 15, Exact: true}
	sources, _, err := library.Suited("anchor", options)
	if err != nil {
		log.Fatal(err)
	}
	drawing, err := sources[0].Draw(context.Background(), options)
	if err != nil {
		log.Fatal(err)
	}
	meta := sources[0].Metadata()
	fmt.Printf("%s, %dx%d, from %s (%s)\n", meta.Title, drawing.Grid.Width, drawing.Grid.Height, meta.Source, meta.License)
	// Output: Anchor, 15x15, from Noto Color Emoji (OFL-1.1)
}
