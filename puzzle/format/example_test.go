package format_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func ExampleRead() {
	file := strings.NewReader("2x2:2/1/2/1\n2x2:2/1/2\n3x1:1//1/1.1\n")
	for p, err := range format.Read(file, format.ReadOptions{Name: "week.txt"}) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		width, height := p.Size()
		fmt.Printf("a %dx%d %s\n", width, height, p.Kind())
	}
	// Output:
	// a 2x2 nonogram
	// week.txt: line 2: 3 clues, but 2x2 needs 4: is the game ID cut off?
	// a 3x1 nonogram
}

func ExampleWriter() {
	puzzles, err := format.ReadAll(strings.NewReader("XX.\nX.X\n"), format.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	w := format.NewWriter(os.Stdout, format.YAML)
	if err := w.Write(puzzles[0]); err != nil {
		log.Fatal(err)
	}
	if err := w.Close(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// version: 1
	// kind: nonogram
	// rows:
	//   - [2]
	//   - [1, 1]
	// columns:
	//   - [2]
	//   - [1]
	//   - [1]
	// solution: |
	//   XX.
	//   X.X
}

func ExampleFormat_Check() {
	puzzles, err := format.ReadAll(strings.NewReader("title: Flag\ncolors: {r: red, b: blue}\nsolution: [rb]\n"), format.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(format.Nin.Check(puzzles[0]))
	fmt.Println(format.Olsak.Check(puzzles[0]), format.Olsak.Drops(puzzles[0]))
	// Output:
	// the nin format would lose the colours: use yaml, json, non, xml, g, picture or pixels
	// <nil> [solution]
}

func ExampleReadRecipe() {
	recipe, err := format.ReadRecipe(strings.NewReader(`title: Rainy days
sections:
  - title: Animals
    kind: nonogram
    size: 20x15
`), "book.yaml")
	if err != nil {
		log.Fatal(err)
	}
	section := recipe.Sections[0]
	fmt.Printf("%s: %dx%d, on line %d\n", section.Title, section.Width, section.Height, section.Line("size"))
	// Output: Animals: 20x15, on line 5
}
