package generate_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

func ExampleTour() {
	tour, err := generate.Tour(context.Background(), generate.TourOptions{
		Width: 4, Height: 3,
		End: &puzzle.Square{Row: 2, Col: 3},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range tour.Lines(tour.Board) {
		fmt.Println(line)
	}
	// Output:
	//  1  4  7 10
	//  8 11  2  5
	//  3  6  9 12
}

func ExampleNoTourError() {
	_, err := generate.Tour(context.Background(), generate.TourOptions{Width: 3, Height: 3})
	if none, ok := errors.AsType[*generate.NoTourError](err); ok {
		fmt.Println(none.Reason)
	}
	// Output: no knight's move reaches row 2, column 2
}
