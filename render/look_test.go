package render

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

type svgMark struct {
	XMLName xml.Name
	D       string `xml:"d,attr"`
	Points  string `xml:"points,attr"`
	Stroke  string `xml:"stroke,attr"`
}

func svgMarks(t *testing.T, p puzzle.Puzzle, opts Options) []svgMark {
	t.Helper()
	var svg struct {
		Marks []svgMark `xml:",any"`
	}
	opts.Format = SVG
	if err := xml.Unmarshal(pictureOf(t, p, opts), &svg); err != nil {
		t.Fatal(err)
	}
	return svg.Marks
}

// squaresOf returns the squares that a list of points visits, in cells of 40 pixels.
func squaresOf(points string) (squares []puzzle.Square) {
	for pair := range slices.Chunk(strings.Fields(strings.TrimPrefix(points, "M")), 2) {
		var x, y float64
		fmt.Sscan(pair[0]+" "+pair[1], &x, &y)
		squares = append(squares, puzzle.Square{Row: int(math.Floor(y / 30)), Col: int(math.Floor(x / 30))})
	}
	return squares
}

func toured(t *testing.T, options generate.TourOptions) *puzzle.Knight {
	t.Helper()
	tour, err := generate.Tour(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return tour
}

func TestALineIsOnePathThroughTheSteps(t *testing.T) {
	tour := toured(t, generate.TourOptions{Width: 14, Height: 12, Closed: true})
	marks := svgMarks(t, tour, Options{Style: StyleLine, Cell: 40})
	if len(marks) != 1 || marks[0].XMLName.Local != "path" || marks[0].Stroke != "#000000" {
		t.Fatalf("%d marks, the first a %s in %s", len(marks), marks[0].XMLName.Local, marks[0].Stroke)
	}
	squares := squaresOf(marks[0].D)
	for i, square := range squares {
		if step := tour.Board.At(square.Row, square.Col); step != i%168+1 || len(squares) != 169 {
			t.Fatalf("point %d of %d is on step %d", i+1, len(squares), step)
		}
	}
}

func TestASymmetricTourIsColouredSymmetrically(t *testing.T) {
	for _, o := range []generate.TourOptions{
		{Width: 10, Height: 10, Symmetry: puzzle.QuarterTurn}, {Width: 8, Height: 8, Symmetry: puzzle.HalfTurn},
		{Width: 9, Height: 9, Symmetry: puzzle.HalfTurn}, {Width: 8, Height: 7, Symmetry: puzzle.HalfTurn, Closed: true},
	} {
		moves, colors := map[[2]puzzle.Square]string{}, map[string]bool{}
		for _, mark := range svgMarks(t, toured(t, o), Options{Style: StylePath, Cell: 40, TourLook: &TourLook{NoChequer: true, NoEnds: true}}) {
			squares := squaresOf(mark.Points)
			for i := 1; i < len(squares); i++ {
				moves[[2]puzzle.Square{squares[i-1], squares[i]}], moves[[2]puzzle.Square{squares[i], squares[i-1]}] = mark.Stroke, mark.Stroke
				colors[mark.Stroke] = true
			}
		}
		turn := func(s puzzle.Square) puzzle.Square {
			if o.Symmetry == puzzle.QuarterTurn {
				return puzzle.Square{Row: s.Col, Col: o.Width - 1 - s.Row}
			}
			return puzzle.Square{Row: o.Height - 1 - s.Row, Col: o.Width - 1 - s.Col}
		}
		for move, paint := range moves {
			if image := moves[[2]puzzle.Square{turn(move[0]), turn(move[1])}]; image != paint {
				t.Fatalf("%+v: %v is %s, but its image is %s", o, move, paint, image)
			}
		}
		if len(colors) < 10 {
			t.Errorf("%+v has %d colours", o, len(colors))
		}
	}
}

func TestALookColoursThePathAndLeavesHolesBare(t *testing.T) {
	ring := &puzzle.Knight{Board: fixture.Board("1 4 7 x", "6 x 2 x", "3 8 5 x")}
	navy, red, gold := color.RGBA{0, 0, 64, 255}, color.RGBA{255, 40, 40, 255}, color.RGBA{255, 220, 0, 255}
	squares := slices.Repeat([]color.RGBA{red}, 12)
	squares[2] = gold
	for name, c := range map[string]struct {
		look         TourLook
		first, third color.RGBA // in the top row
	}{
		"one colour":  {TourLook{Colors: []color.RGBA{gold}}, gold, gold},
		"a picture's": {TourLook{Squares: squares}, red, gold},
	} {
		c.look.Background, c.look.NoEnds = navy, true
		drawn, err := png.Decode(bytes.NewReader(pictureOf(t, ring, Options{Style: StylePath, Cell: 100, TourLook: &c.look})))
		if err != nil {
			t.Fatal(err)
		}
		corner := drawn.Bounds().Max.Sub(image.Pt(1, 1))
		for at, want := range map[image.Point]color.RGBA{{76, 76}: c.first, {276, 76}: c.third, {376, 176}: navy, {}: navy, corner: navy} {
			if got := color.RGBAModel.Convert(drawn.At(at.X, at.Y)); got != want {
				t.Errorf("%s: %v at %v, want %v", name, got, at, want)
			}
		}
	}
}

func TestGivenStepsStandOutOnAPath(t *testing.T) {
	k := &puzzle.Knight{Board: fixture.Board(". 4 .", "6 x .", ". . ."), Solution: fixture.Board("1 4 7", "6 x 2", "3 8 5")}
	if got := svgTexts(t, pictureOf(t, k, Options{Format: SVG, Style: StylePath, Solution: true})); !slices.Equal(got, []string{"4", "6"}) {
		t.Errorf("the numbers are %q", got)
	}
}
