package format_test

import (
	"errors"
	"fmt"
	"image/color"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func randomText(random *rand.Rand) string {
	pieces := []string{"Cat", "no", "null", "12", "Żółw", "猫", "😀", "&amp;", "&copy", "<b>", "]]>", `"`, "'", `\`, "#", ": ", "a b", ",",
		"\n---\n", "\n====\n", "\n: rows\n", "\t", "=1+1", "*", "[", "5x5:1", "?nonogram"}
	var text string
	for range random.IntN(4) {
		text += pieces[random.IntN(len(pieces))]
	}
	return strings.TrimSpace(text)
}

func randomMeta(random *rand.Rand) (meta puzzle.Meta) {
	if random.IntN(3) == 0 {
		return meta
	}
	for _, field := range []*string{&meta.Title, &meta.Description, &meta.Author, &meta.Copyright, &meta.License, &meta.Source, &meta.ID} {
		*field = randomText(random)
	}
	meta.Seed, meta.Index, meta.Difficulty = new(random.Uint64()), random.IntN(100), puzzle.Difficulty(random.IntN(6))
	meta.Picture, meta.Score, meta.Minutes = "library/"+fmt.Sprint(random.IntN(100)), float64(random.IntN(900))/8, random.Float64()
	return meta
}

func randomNonogram(random *rand.Rand) *puzzle.Nonogram {
	side := func() int { return 1 + random.IntN([]int{3, 8, 45}[random.IntN(3)]) }
	width, height, inks := side(), side(), 1
	if random.IntN(2) == 0 {
		height = width
	}
	if random.IntN(4) == 0 {
		inks = 2 + random.IntN(puzzle.MaxInks-1)
	}
	n := fixture.RandomNonogram(random, width, height, inks, random.Float64())
	n.Meta = randomMeta(random)
	if random.IntN(4) == 0 {
		n.Givens = n.Solution.Clone()
		kept := random.IntN(len(n.Givens.Cells))
		for i := range n.Givens.Cells {
			if i != kept && random.IntN(20) > 0 {
				n.Givens.Cells[i] = puzzle.Unknown
			}
		}
	}
	if random.IntN(6) == 0 {
		n.Palette.Background = color.RGBA{R: 250, G: 240, B: uint8(random.IntN(256)), A: 255}
	}
	if random.IntN(4) == 0 {
		n.Solution = nil
	}
	return n
}

// randomKnight is no tour, which is all the same to a file.
func randomKnight(random *rand.Rand) *puzzle.Knight {
	k := &puzzle.Knight{Meta: randomMeta(random), Closed: random.IntN(2) == 0, Solution: puzzle.NewBoard(2+random.IntN(11), 1+random.IntN(12))}
	k.Board = k.Solution.Clone()
	letters := make([]string, len(k.Board.Steps))
	for i, step := range random.Perm(len(letters)) {
		k.Solution.Steps[i], letters[i] = int32(step+1), []string{"A", "x", "#", "ść", "-", "\u200d", `"`}[random.IntN(7)]
		if i > 0 && random.IntN(8) == 0 {
			k.Solution.Steps[i], k.Board.Steps[i], letters[i] = puzzle.Hole, puzzle.Hole, ""
		} else if random.IntN(3) == 0 {
			k.Board.Steps[i] = k.Solution.Steps[i]
		}
	}
	if random.IntN(2) == 0 {
		k.Letters = letters
	}
	if random.IntN(3) == 0 {
		k.Solution = nil
	}
	return k
}

// randomTour is a knight's walk, with holes where it did not go.
func randomTour(random *rand.Rand) *puzzle.Knight {
	for {
		width, height := 3+random.IntN([]int{6, 30}[random.IntN(2)]), 3+random.IntN(6)
		board := &puzzle.Board{Width: width, Height: height, Steps: slices.Repeat([]int32{puzzle.Hole}, width*height)}
		moves := []puzzle.Square{{Row: random.IntN(height), Col: random.IntN(width)}}
		var rows, columns uint64
		for step := 1; len(moves) > 0; step++ {
			at := moves[random.IntN(len(moves))]
			board.Set(at.Row, at.Col, step)
			moves, rows, columns = nil, rows|1<<at.Row, columns|1<<at.Col
			for i, step := range board.Steps {
				if area := (i/width - at.Row) * (i%width - at.Col); step == puzzle.Hole && area*area == 4 {
					moves = append(moves, puzzle.Square{Row: i / width, Col: i % width})
				}
			}
		}
		if rows&columns&1 == 1 && rows>>(height-1) == 1 && columns>>(width-1) == 1 && board.Squares() >= 8 {
			return &puzzle.Knight{Board: board}
		}
	}
}

// withoutDropped returns what a format admits to keeping of p.
func withoutDropped(p puzzle.Puzzle, f format.Format) puzzle.Puzzle {
	dropped := f.Drops(p)
	p = p.WithAnswer(p.Answer())
	if slices.Contains(dropped, "solution") {
		p = p.WithAnswer(nil)
	}
	meta := p.Metadata()
	if slices.Contains(f.Drops(&puzzle.Nonogram{Meta: puzzle.Meta{Title: "a"}}), "title") {
		meta = puzzle.Meta{}
	}
	switch p := p.(type) {
	case *puzzle.Nonogram:
		if p.Meta = meta; slices.Contains(dropped, "background colour") {
			p.Palette.Background = color.RGBA{}
		}
	case *puzzle.Knight:
		p.Meta, p.Closed = meta, p.Closed && !slices.Contains(dropped, "closedness")
		if slices.Contains(dropped, "letters") {
			p.Letters = nil
		}
		if (f == format.Board || f == format.CSV) && p.Solution != nil && slices.Equal(p.Board.Steps, p.Solution.Steps) {
			p.Solution = nil // it is the board, so nothing is lost
		}
	}
	return p
}

func TestRoundTrips(t *testing.T) {
	rounds := 150
	if testing.Short() {
		rounds = 40
	}
	for _, f := range format.All() {
		t.Run(string(f), func(t *testing.T) {
			var held []puzzle.Puzzle
			for round := range rounds {
				random := rng.New(6, round)
				for _, p := range []puzzle.Puzzle{randomNonogram(random), randomKnight(random), randomTour(random)} {
					if f.Check(p) == nil {
						held = append(held, p)
						checkRoundTrip(t, f, p)
					}
				}
			}
			if len(held) < rounds/10 {
				t.Fatalf("the format holds only %d puzzles", len(held))
			}
			if f.HoldsSeveral() && f != format.Tournament {
				checkRoundTrip(t, f, held[:6]...)
			}
		})
	}
}

// checkRoundTrip reads the text back by its format and by its content, which must give the same or ask.
func checkRoundTrip(t *testing.T, f format.Format, puzzles ...puzzle.Puzzle) {
	t.Helper()
	text := write(t, f, puzzles...)
	for _, from := range []format.Format{f, ""} {
		got, err := read(text, from)
		if from == "" && (errors.Is(err, format.ErrAmbiguous) || f == format.Board && format.CSV.Check(puzzles[0]) != nil) {
			continue
		}
		if err != nil || len(got) != len(puzzles) {
			t.Fatalf("as %q: %d puzzles, %v, from\n%s", from, len(got), err, text)
		}
		for i, p := range puzzles {
			if want := whole(withoutDropped(p, f)); whole(got[i]) != want {
				t.Fatalf("as %q: got\n%s\nwant\n%s\nfrom\n%s", from, whole(got[i]), want, text)
			}
		}
	}
}

func TestLargestNonogramRoundTrips(t *testing.T) {
	fixture.Long(t)
	for _, inks := range []int{1, puzzle.MaxInks} {
		n := fixture.RandomNonogram(rng.New(1), puzzle.MaxNonogramSide, puzzle.MaxNonogramSide, inks, min(0.5*float64(inks), 1))
		for _, f := range format.All() {
			if f.Check(n) == nil {
				checkRoundTrip(t, f, n)
			}
		}
	}
}

func TestLargeBoardRoundTrips(t *testing.T) {
	board := puzzle.NewBoard(700, 450) // longer than the sample that detection sees
	for i := range board.Steps {
		board.Steps[i] = int32(i + 1)
	}
	got := readOne(t, write(t, format.Board, &puzzle.Knight{Board: board}), "").(*puzzle.Knight).Board
	if got.Width != board.Width || !slices.Equal(got.Steps, board.Steps) {
		t.Errorf("got a different board, of %dx%d", got.Width, got.Height)
	}
}

func TestRefusals(t *testing.T) {
	plain, colour := fixture.Nonogram("XX.", "X.."), fixture.Nonogram("ab")
	given := fixture.Nonogram("X.")
	given.Givens = fixture.Grid("X?")
	huge := puzzle.NewBoard(2000, 2000)
	huge.Steps[0] = 4_000_000
	for _, c := range []struct {
		format format.Format
		p      puzzle.Puzzle
		want   string
	}{
		{format.Nin, colour, "the nin format would lose the colours: use yaml, json, non, xml, g, picture or pixels"},
		{format.Olsak, given, "would lose the givens: use yaml, json, non, xml or id"},
		{format.Non, &puzzle.Knight{Board: fixture.Board("1 .")}, "cannot hold a knight puzzle: use yaml, json, csv or board"},
		{format.Board, plain, "cannot hold a nonogram"},
		{format.PBM, plain.WithAnswer(nil), "has not been solved"},
		{format.Picture, plain.WithAnswer(fixture.Grid("...", "...")), "does not fit the clues"},
		{format.Tournament, plain, "only square"},
		{format.URL, fixture.Nonogram(strings.Repeat("X", 256)), "longer than 255"},
		{format.CSV, &puzzle.Knight{Board: fixture.Board("x .")}, "could not tell"},
		{format.YAML, &puzzle.Knight{Board: huge}, "use csv or board"},
		{format.YAML, &puzzle.Nonogram{}, "size"},
		{format.YAML, nil, "no puzzle"},
		{"doc", plain, "not a format"},
	} {
		var text strings.Builder
		if err := format.NewWriter(&text, c.format).Write(c.p); err == nil || !strings.Contains(err.Error(), c.want) || text.Len() > 0 {
			t.Errorf("%s: wrote %d bytes, got %v, want %s", c.format, text.Len(), err, c.want)
		}
	}
}

func TestSecondPuzzle(t *testing.T) {
	for _, f := range format.All() {
		var p puzzle.Puzzle = fixture.Nonogram("X")
		if f.Check(p) != nil {
			p = &puzzle.Knight{Board: fixture.Board("1 2")}
		}
		w := format.NewWriter(io.Discard, f)
		first, second := w.Write(p), w.Write(p)
		if first != nil || errors.Is(second, format.ErrOnePuzzle) == f.HoldsSeveral() {
			t.Errorf("%s: %v, then %v", f, first, second)
		}
		if once, twice := w.Close(), w.Close(); once != nil || twice != nil || w.Write(p) == nil {
			t.Errorf("%s: closing went wrong", f)
		}
	}
}

func TestWriteErrorsAreReported(t *testing.T) {
	reader, closed := io.Pipe()
	reader.Close()
	w := format.NewWriter(closed, format.JSON)
	if first, last := w.Write(fixture.Nonogram("X")), w.Close(); first != io.ErrClosedPipe || last != io.ErrClosedPipe {
		t.Errorf("got %v, then %v", first, last)
	}
}

func TestDrops(t *testing.T) {
	n := fixture.Nonogram("X")
	n.Meta = puzzle.Meta{Title: "Dot", License: "CC0-1.0", Index: 1}
	k := &puzzle.Knight{Closed: true, Board: fixture.Board("1 ."), Solution: fixture.Board("1 2"), Letters: []string{"a", "b"}}
	for _, c := range []struct {
		format format.Format
		p      puzzle.Puzzle
		want   string
	}{
		{format.Nin, n, "solution title license"}, {format.Olsak, n, "solution"}, {format.CSV, n, "title license"}, {format.XML, n, ""},
		{format.Board, k, "solution closedness letters"}, {format.JSON, k, ""},
	} {
		if got := strings.Join(c.format.Drops(c.p), " "); got != c.want {
			t.Errorf("%s drops %q, want %q", c.format, got, c.want)
		}
	}
}

func TestControlCharactersAreNeverWritten(t *testing.T) {
	n := fixture.Nonogram("X")
	n.Title = "a\x1b[2J\x00\x07\x7f\u009b\u0085b"
	for _, f := range format.All() {
		if f.Check(n) == nil && f != format.Pixels {
			text := write(t, f, n)
			if readOne(t, text, f); strings.ContainsAny(text, "\x1b\x00\x07\x7f\u009b\u0085") {
				t.Errorf("%s: %q", f, text)
			}
		}
	}
}

func BenchmarkFormats(b *testing.B) {
	n := fixture.RandomNonogram(rng.New(1), 30, 30, 1, 0.5)
	n.Title, n.Copyright = "Static", "&copy; nobody"
	for _, f := range []format.Format{format.Non, format.YAML, format.JSON, format.XML, format.Tournament} {
		text := write(b, f, n)
		b.Run("read/"+string(f), func(b *testing.B) {
			for b.Loop() {
				readOne(b, text, f)
			}
		})
		b.Run("write/"+string(f), func(b *testing.B) {
			for w := format.NewWriter(io.Discard, f); b.Loop(); {
				if err := w.Write(n); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
