package format_test

import (
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
)

func TestTypedDesignsComeOutAsTheyWentIn(t *testing.T) {
	for _, text := range []string{".rr.\nrggk\n", "yyyy\nrrrr\ngggg\n", "⬜🟥⬛\n🟦🟦⬜\n", "q = #123456\n. = #fff0e0\n\nq.\nqq\n"} {
		viaYAML := readOne(t, write(t, format.YAML, readOne(t, text, "")), "")
		if got := write(t, format.Picture, readOne(t, write(t, format.Pixels, viaYAML), "")); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

var shades = map[rune]color.NRGBA{
	' ': {R: 9}, 'w': {255, 255, 255, 255}, 'c': {255, 250, 230, 255}, 'k': {A: 255}, 'r': {R: 200, A: 255}, 'b': {B: 200, A: 255},
}

// drawn is a PNG as an editor saves it, without our notes.
func drawn(t *testing.T, rows ...string) string {
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, symbol := range row {
			shade, ok := shades[symbol]
			if !ok {
				shade = color.NRGBA{G: uint8(symbol), A: 255}
			}
			img.SetNRGBA(x, y, shade)
		}
	}
	var file strings.Builder
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestPixelsKeepEveryCell(t *testing.T) {
	for _, c := range []typed{
		{text: "wwww~wkkw~wwww", want: "..../.XX./...."},
		{text: "wr ~ b ", want: "wr./.b."},
		{text: "cr~bc", want: ".r/b.", says: "#fffae6 was read as the paper"},
		{text: "rb~kr", want: "rb/kr", says: "every colour was read as an ink"},
		{text: "kkwwww~kkwwww~wwkkww~wwkkww~wwwwkk~wwwwkk", want: "XX..../XX..../..XX../..XX../....XX/....XX", says: "a 3x3 design enlarged"},
		{text: "wABCDEFGHIJKLMNOPQRSTUVWXYZ", says: "more than 25 colours"},
		{text: strings.Repeat("k", 501), says: "501x1"},
	} {
		puzzles, said, err := readNamed(drawn(t, strings.Split(c.text, "~")...), "in.png")
		got := ""
		if err != nil {
			said = err.Error()
		} else {
			got = strings.Join(puzzles[0].Lines(puzzles[0].Answer()), "/")
		}
		if got != c.want || !strings.Contains(said, c.says) || c.says == "" && said != "" {
			t.Errorf("%.30s: got %q, saying %s", c.text, got, said)
		}
	}
}

func TestPixelsAreWhatAnyProgramSees(t *testing.T) {
	n := fixture.Nonogram("ab.", "..a")
	n.Palette.Inks[1].Color = color.RGBA{R: 255, G: 255, B: 255, A: 255}
	img, err := png.Decode(strings.NewReader(write(t, format.Pixels, n)))
	if err != nil || img.Bounds().Size() != image.Pt(3, 2) {
		t.Fatal(img, err)
	}
	for i, cell := range n.Solution.Cells {
		want := n.Palette.Color(cell)
		if cell == puzzle.Paper {
			want = color.RGBA{} // or the white ink would be lost in it
		}
		if got := color.RGBAModel.Convert(img.At(i%3, i/3)); got != want {
			t.Errorf("pixel %d is %v, want %v", i, got, want)
		}
	}
}

func TestToursAreWrittenAsMoves(t *testing.T) {
	tour := &puzzle.Knight{Board: fixture.Board("1 4 7", "6 x 2", "3 8 5")}
	for f, want := range map[format.Format]string{format.Moves: "a3 c2 a1 b3 c1 a2 c3 b1\n", format.Pairs: "1,1\n2,3\n3,1\n1,2\n3,3\n2,1\n1,3\n3,2\n"} {
		if got := write(t, f, tour); got != want {
			t.Errorf("%s: %q", f, got)
		}
	}
	if !readOne(t, "a3 c2 a1 b3 c1 a2 c3 b1 a3", "").(*puzzle.Knight).Closed {
		t.Error("a tour that returns to its start is not closed")
	}
	if got := format.Moves.Drops(&puzzle.Knight{Board: fixture.Board("1 x x x", "x x 2 x")}); len(got) != 1 {
		t.Errorf("the column of holes is lost with %q", got)
	}
}
