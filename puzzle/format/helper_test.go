package format_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func write(t testing.TB, f format.Format, puzzles ...puzzle.Puzzle) string {
	t.Helper()
	var text strings.Builder
	w := format.NewWriter(&text, f)
	for _, p := range puzzles {
		if err := w.Write(p); err != nil {
			t.Fatalf("writing %s: %v", f, err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func read(text string, f format.Format) ([]puzzle.Puzzle, error) {
	return format.ReadAll(strings.NewReader(text), format.ReadOptions{Name: "in", Format: f})
}

// readNamed chooses the format as for a file of that name, and returns the warnings as lines.
func readNamed(text, name string) (puzzles []puzzle.Puzzle, warned string, err error) {
	var warnings []format.Warning
	puzzles, err = format.ReadAll(strings.NewReader(text), format.ReadOptions{Name: name, Warnings: &warnings})
	for _, warning := range warnings {
		warned += warning.String() + "\n"
	}
	return puzzles, warned, err
}

func readOne(t testing.TB, text string, f format.Format) puzzle.Puzzle {
	t.Helper()
	puzzles, err := read(text, f)
	if err != nil || len(puzzles) != 1 {
		t.Fatalf("reading as %q gave %d puzzles and %v:\n%s", f, len(puzzles), err, text)
	}
	return puzzles[0]
}

// task spells what a solver is given, on one line: "rows | columns | givens", or the board.
func task(p puzzle.Puzzle) string {
	n, ok := p.(*puzzle.Nonogram)
	if !ok {
		return "knight " + strings.Join(strings.Fields(strings.Join(p.Lines(p.(*puzzle.Knight).Board), " / ")), " ")
	}
	spell := func(clues []puzzle.Clue) string {
		words := make([]string, len(clues))
		for i, clue := range clues {
			words[i] = clue.Text(n.Palette)
		}
		return strings.Join(words, ",")
	}
	text := spell(n.Rows) + " | " + spell(n.Columns)
	if n.Givens != nil {
		text += " | " + strings.Join(n.Lines(n.Givens), "/")
	}
	return text
}

func tasks(puzzles []puzzle.Puzzle) string {
	var all []string
	for _, p := range puzzles {
		all = append(all, task(p))
	}
	return strings.Join(all, " ; ")
}

// whole spells everything about a puzzle.
func whole(p puzzle.Puzzle) string {
	meta, seed := p.Metadata(), "none"
	if meta.Seed != nil {
		seed, meta.Seed = fmt.Sprint(*meta.Seed), nil
	}
	text := fmt.Sprintf("%s\nsolution %q\nseed %s, %#v\n", task(p), p.Lines(p.Answer()), seed, meta)
	switch p := p.(type) {
	case *puzzle.Nonogram:
		text += fmt.Sprint(p.Palette)
	case *puzzle.Knight:
		text += fmt.Sprintf("closed %v, letters %q", p.Closed, p.Letters)
	}
	return text
}
