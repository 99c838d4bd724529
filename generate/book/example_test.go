package book_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/puzzlepress/puzzlepress/generate/book"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func Example() {
	recipe, err := format.ReadRecipe(strings.NewReader(`
title: Rainy Day
seed: 1
sections:
  - {title: Pictures, kind: nonogram, count: 3, size: 10, difficulty: easy}
  - {title: Tours, kind: knight, count: 2, size: 6, difficulty: medium}
`), "rainy.yaml")
	if err != nil {
		log.Fatal(err)
	}
	plan, err := book.Prepare(recipe, book.Options{})
	if err != nil {
		log.Fatal(err)
	}
	made, err := plan.Make(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	for _, section := range made.Sections {
		fmt.Println(section.Title, len(section.Entries), section.Entries[0].Grade.Difficulty)
	}
	// Output:
	// Pictures 3 easy
	// Tours 2 medium
}
