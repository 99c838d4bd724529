package format_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// typist writes puzzles as people do, with random habits. It shares no code with the writers.
type typist struct{ *rand.Rand }

func (t typist) oneOf(choices ...string) string { return choices[t.IntN(len(choices))] }

func (t typist) sometimes() bool { return t.IntN(4) == 0 }

func (t typist) nonogram(inks int) *puzzle.Nonogram {
	for {
		// Numbers that come once each are a knight's board, and a grid of one symbol could be either colour.
		n := fixture.RandomNonogram(t.Rand, 3+t.IntN(10), 3+t.IntN(10), inks, 0.25+t.Float64()*0.6)
		if ink := slices.DeleteFunc(slices.Clone(n.Solution.Cells), func(c puzzle.Cell) bool { return c == puzzle.Paper }); len(ink) > inks && len(ink) < len(n.Solution.Cells) {
			return n
		}
	}
}

func mapped[From, To any](items []From, change func(int, From) To) []To {
	changed := make([]To, len(items))
	for i, item := range items {
		changed[i] = change(i, item)
	}
	return changed
}

func cellsAs(n *puzzle.Nonogram, symbols ...string) [][]string {
	return slices.Collect(slices.Chunk(mapped(n.Solution.Cells, func(_ int, c puzzle.Cell) string { return symbols[c] }), n.Solution.Width))
}

// table lays out cells with some frame, labels and separator.
func (t typist) table(cells [][]string, mayBePacked bool) string {
	width, height := len(cells[0]), len(cells)
	join := func(before, gap, after string) []string {
		return mapped(cells, func(_ int, row []string) string { return before + strings.Join(row, gap) + after })
	}
	letters := mapped(cells[0], func(i int, _ string) string { return string(rune('a' + i%26)) })
	if slices.Contains(slices.Concat(cells...), "") {
		return strings.Join(join("", t.oneOf(",", ";", "\t"), ""), "\n")
	}
	switch style := t.IntN(9); {
	case style == 0 && mayBePacked:
		return strings.Join(join("", "", ""), "\n")
	case style == 1 && mayBePacked:
		rule := "+" + strings.Repeat("-", width) + "+"
		return rule + "\n" + strings.Join(join("|", "", "|"), "\n") + "\n" + rule
	case style == 2:
		rule := strings.Repeat("──┼", width)
		return "┌" + rule + "\n" + strings.Join(join("│ ", " │ ", " │"), "\n├"+rule+"\n") + "\n└" + rule
	case style == 3 && width <= 26:
		rows := mapped(join("", " | ", " |"), func(i int, row string) string { return fmt.Sprint("| ", height-i, " | ", row) })
		return "|   | " + strings.Join(letters, " | ") + " |\n|" + strings.Repeat(t.oneOf(":-:|", "---|", "-|"), width+1) + "\n" + strings.Join(rows, "\n")
	case style == 4 && width <= 26:
		rows := mapped(join("", " ", ""), func(i int, row string) string { return fmt.Sprint(height-i, t.oneOf(" ", " | "), row) })
		return strings.Join(rows, "\n") + "\n  " + strings.Join(letters, " ")
	case style == 5:
		return t.oneOf("", "grid = ") + "[" + strings.Join(join("[", ", ", "]"), ",\n ") + "]"
	case style == 6:
		size := t.oneOf("%d %d\n", "%dx%d\n", "%[2]d %[1]d\n", "%d\n%d\n")
		return fmt.Sprintf(size, width, height) + strings.Join(join("", " ", ""), "\n")
	}
	return strings.Join(join("", t.oneOf(" ", ",", ";", "\t", ", "), ""), "\n")
}

func (t typist) picture() (puzzle.Puzzle, string) {
	n := t.nonogram(1)
	symbols := strings.Split(t.oneOf(". X", ". #", "0 1", "_ #", "· ■", "□ ■", "⬜️ ⬛️", "░ █", "X ■", ". o", " x", " 1", "0 X", ". 1", "-1 1", "- *"), " ")
	return n, t.table(cellsAs(n, symbols...), symbols[0] != "-1")
}

func (t typist) design() (puzzle.Puzzle, string) {
	n := t.nonogram(3)
	symbols := strings.Split(t.oneOf(". r g b", ". R Y K", "⬜ 🟥 🟦 ⬛", ". a b c", "0 1 2 3", " r g b", "w r k y"), " ")
	return n, t.table(cellsAs(n, symbols...), true)
}

// spreadsheetWithNote cannot be read, but must not lose the row that has the note.
func (t typist) spreadsheetWithNote() (puzzle.Puzzle, string) {
	n := t.nonogram(1)
	rows := mapped(cellsAs(n, strings.Split(t.oneOf("0 1", ". X", " x"), " ")...), func(_ int, row []string) string { return strings.Join(row, ",") + "," })
	if len(n.Rows[0]) == 0 {
		return t.spreadsheetWithNote() // that would be a title
	}
	rows[0] += t.oneOf("my drawing of a rather large cat", "top", "by Ann for Monday")
	return n, strings.Join(rows, "\n")
}

func clueLines(clues []puzzle.Clue, gap, empty string) []string {
	return mapped(clues, func(_ int, clue puzzle.Clue) string {
		if len(clue) == 0 {
			return empty
		}
		return strings.ReplaceAll(clue.Text(puzzle.Palette{}), " ", gap)
	})
}

func (t typist) headedClues() (puzzle.Puzzle, string) {
	n := t.nonogram(1)
	names := strings.Split(t.oneOf("rows/columns", "Rows/Cols", "ROWS/COLUMNS", "Row clues/Column clues", "left/top", "row_hints/col_hints"), "/")
	heading, gap, empty, style := t.oneOf("%s", "%s:", "# %s", "[%s]", "**%s**"), t.oneOf(" ", ",", ", ", "\t"), t.oneOf("0", "-"), t.IntN(6)
	lists := mapped([][]puzzle.Clue{n.Rows, n.Columns}, func(i int, clues []puzzle.Clue) string {
		switch style {
		case 0:
			return names[i] + ": " + strings.Join(clueLines(clues, " ", "0"), t.oneOf(" / ", " | "))
		case 1:
			return names[i] + " = [[" + strings.Join(clueLines(clues, ", ", ""), "],"+t.oneOf(" ", "\n")+"[") + "]]"
		}
		lines := clueLines(clues, gap, empty)
		if style == 2 {
			lines = mapped(lines, func(i int, line string) string { return fmt.Sprint(i+1, ": ", line) })
		}
		return fmt.Sprintf(heading, names[i]) + "\n" + strings.Join(lines, "\n")
	})
	if t.sometimes() {
		slices.Reverse(lists)
	}
	return n, strings.Join(lists, t.oneOf("\n", "\n\n"))
}

func (t typist) bareClues() (puzzle.Puzzle, string) {
	n, gap := t.nonogram(1), t.oneOf(" ", ",")
	lists := []string{strings.Join(clueLines(n.Rows, gap, "0"), "\n"), strings.Join(clueLines(n.Columns, gap, "0"), "\n")}
	if t.sometimes() {
		slices.Reverse(lists)
	}
	if t.sometimes() {
		return n, strings.Join(lists, t.oneOf("\n\n", "\n-\n", "\n#\n"))
	}
	size := t.oneOf("%d %d\n", "%dx%d\n", "%[2]d %[1]d\n", "%d\n%d\n", "%[2]d\n%[1]d\n")
	return n, fmt.Sprintf(size, len(n.Columns), len(n.Rows)) + strings.Join(lists, t.oneOf("\n", "\n\n"))
}

func (t typist) json() (puzzle.Puzzle, string) {
	n := t.nonogram(1)
	nested := func(rows []string) string { return "[[" + strings.Join(rows, "], [") + "]]" }
	grid := nested(mapped(cellsAs(n, strings.Split(t.oneOf("0 1", "false true", `"." "#"`, `null 1`, `"" "x"`), " ")...), func(_ int, row []string) string { return strings.Join(row, ",") }))
	members := fmt.Sprintf("%q: %s", t.oneOf("grid", "solution", "Matrix", "cells", "data", "board"), grid)
	if t.IntN(2) == 0 {
		names := strings.Split(t.oneOf("rows cols", "rowClues columnClues", "row_hints col_hints", "Left Top", "hor ver", "ver hor"), " ")
		padding := t.oneOf("", "0,")
		list := func(clues []puzzle.Clue) string {
			return nested(mapped(clueLines(clues, ",", "0"), func(_ int, clue string) string { return padding + clue }))
		}
		members = fmt.Sprintf("%q: %s, %q: %s", names[1], list(n.Columns), names[0], list(n.Rows))
	} else if t.sometimes() {
		return n, grid
	}
	members += t.oneOf("", `, "name": "Cat"`, `, "difficulty": 3, "tags": ["a"]`, fmt.Sprintf(`, "width": %d, "height": %d`, len(n.Columns), len(n.Rows)))
	return n, fmt.Sprintf(t.oneOf("{%s}", "[{%s}]", `{"puzzle": {%s}}`, `{"count": 1, "levels": [{%s}]}`), members)
}

func (t typist) board() (puzzle.Puzzle, string) {
	k := randomTour(t.Rand)
	empty, hole, from := t.oneOf(".", "0", "-1", "_", "", "--"), t.oneOf("x", "#"), int32(1)
	if empty != "0" && t.sometimes() {
		from = 0
	}
	words := mapped(k.Board.Steps, func(i int, step int32) string {
		if step == puzzle.Hole {
			return hole
		} else if step > 2 && (step < 5 || t.IntN(2) == 0) { // a lone 0 would be the first step
			k.Board.Steps[i] = puzzle.Empty
			return empty
		}
		return fmt.Sprint(step - 1 + from)
	})
	return k, t.table(slices.Collect(slices.Chunk(words, k.Board.Width)), false)
}

func (t typist) moves() (puzzle.Puzzle, string) {
	k := randomTour(t.Rand)
	squares := make([]string, k.Board.Squares())
	pair, from, isChess := t.oneOf("(%d,%d)", "(%d, %d)", "[%d, %d]", "%d,%d", "%d %d"), t.IntN(2), t.IntN(2) == 0 && k.Board.Width <= 26
	piece, isNumbered := t.oneOf("", "N"), t.sometimes()
	for i, step := range k.Board.Steps {
		if row, col := i/k.Board.Width, i%k.Board.Width; step > 0 && isChess {
			squares[step-1] = fmt.Sprintf("%s%c%d", piece, 'a'+col, k.Board.Height-row)
		} else if step > 0 {
			squares[step-1] = fmt.Sprintf(pair, row+from, col+from)
		}
		if step > 0 && isNumbered {
			squares[step-1] = fmt.Sprint(step, ". ", squares[step-1])
		}
	}
	return k, strings.Join(squares, t.oneOf(" ", "\n", ", ", " -> ", "-", "; "))
}

// drawing spells a puzzle whatever its inks are called, by numbering them as they come.
func drawing(p puzzle.Puzzle) string {
	n, isNonogram := p.(*puzzle.Nonogram)
	if !isNonogram {
		return task(p)
	}
	var inks []puzzle.Cell
	return fmt.Sprint(mapped([][]puzzle.Clue{n.Rows, n.Columns}, func(_ int, clues []puzzle.Clue) [][][2]int {
		return mapped(clues, func(_ int, clue puzzle.Clue) [][2]int {
			return mapped(clue, func(_ int, b puzzle.Block) [2]int {
				if !slices.Contains(inks, b.Ink) {
					inks = append(inks, b.Ink)
				}
				return [2]int{b.Length, slices.Index(inks, b.Ink)}
			})
		})
	}))
}

// Whatever the shape, a file gives its own puzzle, or a warning, or an error. Nearly all give their puzzle.
func TestNoShapeIsMisreadInSilence(t *testing.T) {
	rounds := 300
	if os.Getenv("PUZZLEPRESS_LONG") != "" {
		rounds = 10_000
	}
	for name, shape := range map[string]struct {
		write        func(typist) (puzzle.Puzzle, string)
		leastPercent int // that are read rightly
	}{
		"picture": {typist.picture, 90}, "design": {typist.design, 90}, "note": {typist.spreadsheetWithNote, 0},
		"headed clues": {typist.headedClues, 100}, "bare clues": {typist.bareClues, 65}, // a quarter have the columns first
		"json": {typist.json, 85}, "board": {typist.board, 90}, "moves": {typist.moves, 99},
	} {
		right := 0
		for round := range rounds {
			person := typist{rng.New(12, round)}
			want, text := shape.write(person)
			if name != "json" && name != "note" && person.sometimes() {
				text = person.oneOf("My cat\n", "Puzzle 12 for Monday\n\n", "# a note\n", "Cat\n", "```\n") + text
			}
			text = strings.ReplaceAll(text+person.oneOf("", "\n", "\n\n"), "\n", person.oneOf("\n", "\r\n", " \n"))
			file := "in" + person.oneOf("", ".txt", map[bool]string{true: ".json", false: ".csv"}[name == "json"])
			got, warnings, err := readNamed(text, file)
			if len(got) == 1 && drawing(got[0]) == drawing(want) {
				right++
			} else if err == nil && warnings == "" {
				t.Errorf("%s in %s:\n%s\nwas read as %s\nand not as %s", name, file, text, tasks(got), task(want))
			}
		}
		if right*100 < shape.leastPercent*rounds {
			t.Errorf("%s: only %d of %d were read rightly", name, right, rounds)
		}
	}
}
