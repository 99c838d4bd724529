package figure

import (
	"image/color"
	"slices"
	"strconv"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// mapReader reads a map's signs and numbers back from their shapes and places, in a grid of 20-point cells.
type mapReader struct {
	canvas.Canvas
	rows [][]byte
}

func (r mapReader) put(at canvas.Point, symbol byte) {
	if row, col := int(at.Y/20), int(at.X/20); row < len(r.rows) && col < len(r.rows[0]) {
		r.rows[row][col] = symbol
	}
}

func (r mapReader) Fill(canvas.Box, color.RGBA) {}

func (r mapReader) Disc(center canvas.Point, _ float64, paint color.RGBA) {
	if paint == markInk {
		r.put(center, '*')
	}
}

func (r mapReader) Rule(from, _ canvas.Point, _ float64, paint color.RGBA) {
	if !canvas.IsGray(paint) {
		r.put(from, '+')
	}
}

func (r mapReader) Text(text canvas.Text) {
	if _, err := strconv.Atoi(text.String); err == nil || text.String == "?" {
		r.put(text.Box().Center(), text.String[0])
	}
}

func TestAMapAndItsCoordinatesReadBack(t *testing.T) {
	m := &puzzle.Map{Width: 3, Height: 2, Marks: []puzzle.Mark("*.+?*.")}
	n, k := fixture.Nonogram("X.X", ".X."), &puzzle.Knight{Board: puzzle.NewBoard(3, 2)}
	for p, shown := range map[puzzle.Puzzle]puzzle.Solution{n: n.Solution, k: k.Board} {
		r := mapReader{rows: [][]byte{[]byte("...."), []byte("...."), []byte("....")}}
		figure := Mapped(Of(p, typeface.Family{}, nil), shown, m, nil).(*annotated)
		figure.legend = nil
		figure.Draw(r, canvas.Point{}, 20)
		if want := []string{"*.+1", "?*.2", "123."}; !slices.EqualFunc(r.rows, want, func(a []byte, b string) bool { return string(a) == b }) {
			t.Errorf("%s: got %q, want %q", p.Kind(), r.rows, want)
		}
	}
}
