package render

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

const awkwardTitle = "Żółw & <Friends>"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func heart() *puzzle.Nonogram { return fixture.Nonogram(".X.X.", "XXXXX", "XXXXX", ".XXX.", "..X..") }

func tourOf(t testing.TB, options generate.TourOptions) *puzzle.Knight {
	t.Helper()
	tour, err := generate.Tour(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return tour
}

// knightOf returns a puzzle that gives every third step of a tour, and the last.
func knightOf(t testing.TB, options generate.TourOptions) *puzzle.Knight {
	k := tourOf(t, options)
	k.Solution = k.Board.Clone()
	for i, step := range k.Solution.Steps {
		if step > 0 && step%3 != 1 && int(step) < k.Solution.Squares() {
			k.Board.Steps[i] = puzzle.Empty
		}
	}
	return k
}

// withLetters makes the tour spell the alphabet, over and over.
func withLetters(k *puzzle.Knight) *puzzle.Knight {
	k.Letters = make([]string, len(k.Solution.Steps))
	for i, step := range k.Solution.Steps {
		if step > 0 {
			k.Letters[i] = string('A' + (step-1)%26)
		}
	}
	return k
}

func cornerless() *puzzle.Board {
	row := ". . . . . ."
	return fixture.Board("x . . . . x", row, row, row, row, "x . . . . x")
}

func phrase(random *rand.Rand, most int) string {
	var text []string
	for range random.IntN(most + 1) {
		text = append(text, []string{"of", "Winter", "puzzles", awkwardTitle, "Ψηφιδωτό", strings.Repeat("W", 24)}[random.IntN(6)])
	}
	return strings.Join(text, " ")
}

// randomEntry has any feature that a puzzle can have, and sides of up to most.
func randomEntry(t testing.TB, random *rand.Rand, most int) Entry {
	meta := puzzle.Meta{Title: phrase(random, 3), Description: phrase(random, 2), Author: phrase(random, 1)}
	entry := Entry{Difficulty: puzzle.Difficulty(random.IntN(6))}
	for range random.IntN(3) {
		entry.Hints = append(entry.Hints, puzzle.Step{Text: phrase(random, 12)})
	}
	if random.IntN(3) == 0 {
		options := generate.TourOptions{Width: 6 + 2*random.IntN(most/10+1), Height: 5 + random.IntN(most/4), Closed: random.IntN(2) == 0}
		if random.IntN(4) == 0 {
			options.Board = cornerless()
		}
		k := knightOf(t, options)
		if k.Meta, entry.Puzzle = meta, k; random.IntN(3) == 0 {
			withLetters(k)
		}
		return entry
	}
	inks := []int{1, 1, 1, 3, puzzle.MaxInks}[random.IntN(5)]
	if inks > 1 {
		most /= 2
	}
	n := fixture.RandomNonogram(random, 1+random.IntN(most), 1+random.IntN(most), inks, 0.5+random.Float64()/2)
	if n.Meta, entry.Puzzle = meta, n; random.IntN(4) == 0 {
		n.Givens = puzzle.NewGrid(n.Solution.Width, n.Solution.Height, puzzle.Unknown)
		copy(n.Givens.Cells, n.Solution.Cells[:n.Solution.Width])
		n.Palette.Background = color.RGBA{R: 20, G: 20, B: 70, A: 255}
	}
	return entry
}

// lessons fill in the examples in reading order, which is enough for drawing them.
func lessons(t testing.TB) []Lesson {
	n, k := heart(), knightOf(t, generate.TourOptions{Width: 5, Height: 5})
	all := []Lesson{{Puzzle: n}, {Puzzle: k}}
	for i := range 25 {
		square := puzzle.Square{Row: i / 5, Col: i % 5}
		step := puzzle.Step{
			Text: fmt.Sprintf("Only one thing fits at %v, so write it in.", square), Focus: []puzzle.Square{square},
			Placed: []puzzle.Placement{{Square: square, Cell: n.Solution.Cells[i], Number: int(k.Solution.Steps[i])}},
		}
		all[0].Steps, all[1].Steps = append(all[0].Steps, step), append(all[1].Steps, step)
	}
	return all
}

// sampleBook has every kind of page. Puzzle 1 is the heart, with a title and a credit.
func sampleBook(t testing.TB) Book {
	first, hint := heart(), []puzzle.Step{{Text: "Begin with the second row."}}
	first.Meta = puzzle.Meta{Title: "Valentine", Description: "For February", Author: "The art room", License: "CC0-1.0", Source: "art/valentine.png"}
	return Book{
		Title: awkwardTitle, Author: "The puzzle club", Seed: new(uint64(42)), Lessons: lessons(t),
		Sections: []Section{
			{Title: "Pictures", Entries: []Entry{
				{Puzzle: first, Difficulty: puzzle.Easy, Hints: hint},
				{Puzzle: fixture.RandomNonogram(rand.New(rand.NewPCG(1, 2)), 12, 12, 5, 0.7), Difficulty: puzzle.Hard},
			}},
			{Title: "Tours", Entries: []Entry{
				{Puzzle: withLetters(knightOf(t, generate.TourOptions{Board: cornerless(), Closed: true})), Difficulty: puzzle.Expert, Hints: hint},
			}},
		},
	}
}

func hearts(count int) []Entry {
	entries := make([]Entry, count)
	for i := range entries {
		entries[i] = Entry{Puzzle: heart(), Difficulty: puzzle.Easy}
	}
	return entries
}
