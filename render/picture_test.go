package render

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/internal/fixture"
	"github.com/puzzlepress/puzzlepress/internal/rng"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/figure"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

func written(t *testing.T, write func(io.Writer) error) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func pictureOf(t *testing.T, p puzzle.Puzzle, opts Options) []byte {
	t.Helper()
	return written(t, func(w io.Writer) error { return Picture(t.Context(), w, p, opts) })
}

// svgTexts parses an SVG, which must be well formed, and returns its lines of text.
func svgTexts(t *testing.T, data []byte) []string {
	t.Helper()
	var svg struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(data, &svg); err != nil {
		t.Fatal(err)
	}
	return svg.Texts
}

func TestFiguresKeepWithinTheirSize(t *testing.T) {
	for seed := range uint64(40) {
		random := rng.New(seed)
		p := randomEntry(t, random, 20).Puzzle
		artist, cell := figure.Of(p, typeface.Family{}, nil), 8.5+40*random.Float64()
		for name, f := range map[string]figure.Figure{
			"blank": artist.Blank(), "answer": artist.Answer(), "marked": artist.Marked(p.Answer(), []puzzle.Square{{}}),
			"both": artist.Solved(figure.Style{Numbers: true, Path: true}), "numbers": artist.Solved(figure.Style{Numbers: true}),
		} {
			m := marksOf(canvas.Drawing{Draw: func(c canvas.Canvas) { f.Draw(c, canvas.Point{}, cell) }})
			if fault := m.fault(canvas.Point{}.At(f.Size(cell))); fault != "" {
				t.Errorf("seed %d, %s at %.1f: %s", seed, name, cell, fault)
			}
		}
	}
}

func TestSameInputGivesSameBytes(t *testing.T) {
	colour := fixture.RandomNonogram(rng.New(1), 6, 6, 9, 0.8)
	for _, format := range []Format{PNG, PDF, SVG} {
		opts := Options{Format: format, Solution: true, Cell: 20}
		for name, write := range map[string]func(io.Writer) error{
			"picture": func(w io.Writer) error { return Picture(t.Context(), w, colour, opts) },
			"page": func(w io.Writer) error {
				return must(NewBook(t.Context(), sampleBook(t))).WritePage(t.Context(), w, 4, PageOptions{format, 40})
			},
		} {
			if first := written(t, write); !bytes.Equal(first, written(t, write)) {
				t.Errorf("%s as %s differs from run to run", name, format)
			}
		}
	}
}

func TestPagesMayBeWrittenAtOnce(t *testing.T) {
	d := must(NewBook(t.Context(), sampleBook(t)))
	var outs [3]bytes.Buffer
	var writers sync.WaitGroup
	for i := range outs {
		writers.Go(func() {
			if err := d.WritePage(t.Context(), &outs[i], 3, PageOptions{DPI: 40}); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if !bytes.Equal(outs[0].Bytes(), outs[1].Bytes()) || !bytes.Equal(outs[0].Bytes(), outs[2].Bytes()) {
		t.Error("the same page came out differently")
	}
}

func TestNonogramPixels(t *testing.T) {
	const cell = 20
	data := pictureOf(t, heart(), Options{Cell: cell, Solution: true})
	if !bytes.Contains(data[:60], []byte("pHYs\x00\x00\x0e\xc4\x00\x00\x0e\xc4\x01")) {
		t.Error("96 dpi is not recorded")
	}
	img, ok := must(png.Decode(bytes.NewReader(data))).(*image.Gray)
	if !ok {
		t.Fatal("a black-and-white picture is not stored in grey")
	}
	// Find the frame's far corner, and read the solution back from it.
	right, bottom := img.Rect.Dx()-1, img.Rect.Dy()-1
	for img.GrayAt(right, bottom).Y != 0 {
		right, bottom = right-1, bottom-1
	}
	for i, want := range heart().Solution.Cells {
		x, y := right-(4-i%5)*cell-cell/2, bottom-(4-i/5)*cell-cell/2
		if filled := img.GrayAt(x, y).Y == 0; filled != (want == puzzle.Black) {
			t.Errorf("cell %d is filled: %v", i, filled)
		}
	}
	for x := right - 5*cell + 3; x < right; x++ {
		if level := img.GrayAt(x, bottom-cell/2); level.Y != 0 && level.Y != 255 && level.Y != canvas.Dark.R {
			t.Fatalf("a line is blurred at x=%d: %v", x, level)
		}
	}
}

func TestEachClueNumberStandsAlone(t *testing.T) {
	texts := svgTexts(t, pictureOf(t, fixture.Nonogram("XXXXXXXXXXX.X", "X.XXXXXXXXXXX", "............."), Options{Format: SVG}))
	slices.Sort(texts)
	if got, want := strings.Join(texts, " "), "0 1 1 1 1 11 11"+strings.Repeat(" 2", 11); got != want {
		t.Errorf("the numbers are %s, not %s", got, want)
	}
}

func TestTourStyles(t *testing.T) {
	open, closed := tourOf(t, generate.TourOptions{}), tourOf(t, generate.TourOptions{Closed: true})
	for name, c := range map[string]struct {
		tour         *puzzle.Knight
		opts         Options
		texts, moves int
	}{
		"both":           {open, Options{}, 64, 63},
		"numbers":        {open, Options{Style: StyleNumbers}, 64, 0},
		"path":           {open, Options{Style: "PATH"}, 0, 63},
		"closed":         {closed, Options{}, 64, 64},
		"closed, stated": {closed, Options{Style: StyleNumbers}, 65, 0},
		"too small":      {open, Options{Style: StyleNumbers, Cell: 10}, 0, 63},
	} {
		c.opts.Format = SVG
		data := pictureOf(t, c.tour, c.opts)
		if texts, moves := len(svgTexts(t, data)), bytes.Count(data, []byte("<polyline")); texts != c.texts || moves != c.moves {
			t.Errorf("%s: %d texts and %d moves, not %d and %d", name, texts, moves, c.texts, c.moves)
		}
	}
}

func TestSolvedLettersSpellTheSaying(t *testing.T) {
	k := withLetters(knightOf(t, generate.TourOptions{Width: 4, Height: 3}))
	k.Description = "Abc, def. Ghi jkl!"
	solved := svgTexts(t, pictureOf(t, k, Options{Format: SVG, Solution: true, Style: StylePath}))
	if got := strings.Join(solved, ""); got != "ABCDEFGHIJKL"+k.Description {
		t.Errorf("the solution reads %q", got)
	}
	if blank := svgTexts(t, pictureOf(t, k, Options{Format: SVG})); slices.Contains(blank, k.Description) || !slices.Contains(blank, "L") {
		t.Errorf("the puzzle reads %q", blank)
	}
}

func TestLongTourCoversItsBoard(t *testing.T) {
	tour := tourOf(t, generate.TourOptions{Width: 130, Height: 130})
	for _, cell := range []int{1, 5} {
		img := must(png.Decode(bytes.NewReader(pictureOf(t, tour, Options{Cell: cell}))))
		margin := (img.Bounds().Dx() - 130*cell + 1) / 2
		for i := range 128 * 128 {
			_, green, _, _ := img.At(margin+(1+i%128)*cell+cell/2, margin+(1+i/128)*cell+cell/2).RGBA()
			if green>>8 >= 0xfa { // the board or the paper
				t.Fatalf("at %d pixels, square %d is bare", cell, i)
			}
		}
	}
}

func TestAnimationEndsOnTheTour(t *testing.T) {
	for side, frames := range map[int]int{5: 25, 14: maxFrames} {
		tour, cell := tourOf(t, generate.TourOptions{Width: side, Height: side}), 150/side
		data := pictureOf(t, tour, Options{Format: GIF, Cell: cell})
		animation := must(gif.DecodeAll(bytes.NewReader(data)))
		if len(animation.Image) != frames || !bytes.Equal(data, pictureOf(t, tour, Options{Format: GIF, Cell: cell})) {
			t.Errorf("side %d: %d frames, or bytes that vary", side, len(animation.Image))
		}
		still := must(png.Decode(bytes.NewReader(pictureOf(t, tour, Options{Cell: cell}))))
		shown := image.NewRGBA(still.Bounds())
		for _, frame := range animation.Image {
			draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		}
		for i := range len(shown.Pix) / 4 {
			x, y := i%shown.Rect.Dx(), i/shown.Rect.Dx()
			if a, b := shown.RGBAAt(x, y), color.RGBAModel.Convert(still.At(x, y)).(color.RGBA); max(a.G, b.G)-min(a.G, b.G) > 40 {
				t.Fatalf("side %d: at %d,%d the last frame has %v, and the still %v", side, x, y, a, b)
			}
		}
	}
}

func TestExplanationsMarkTheRightSquares(t *testing.T) {
	explain := func(p puzzle.Puzzle, solutions ...puzzle.Solution) []byte {
		return written(t, func(w io.Writer) error {
			return Explain(t.Context(), w, p, Explanation{Caption: awkwardTitle, Solutions: solutions}, Options{Format: SVG})
		})
	}
	one, other := fixture.Grid("X..", ".X.", "..."), fixture.Grid(".X.", "X..", "...")
	p := puzzle.NewNonogram(one, puzzle.Palette{})
	if data := explain(p, one, other); bytes.Count(data, []byte(`fill="#d55e00"`)) != 4 || !slices.Contains(svgTexts(t, data), awkwardTitle) {
		t.Errorf("two solutions should have four marked cells filled, and a caption:\n%s", data)
	}
	if texts := svgTexts(t, explain(p, fixture.Grid("??.", "??.", "..."))); strings.Count(strings.Join(texts, ""), "?") != 4 {
		t.Errorf("a stall reads %q", texts)
	}
	k := knightOf(t, generate.TourOptions{Width: 5, Height: 5})
	if !bytes.Contains(explain(k, k.Board), []byte("#ffdcb8")) || bytes.Contains(explain(k, k.Solution), []byte("#ffdcb8")) {
		t.Error("a board should be marked just where it is unfinished")
	}
	preview := written(t, func(w io.Writer) error { return Preview(t.Context(), w, other, p, Options{Format: SVG}) })
	if !slices.Contains(svgTexts(t, preview), "Solution: 4 cells changed") {
		t.Errorf("the preview reads %q", svgTexts(t, preview))
	}
}

func TestBadPicturesAreRefusedBeforeWriting(t *testing.T) {
	var out bytes.Buffer
	ctx, tour := t.Context(), tourOf(t, generate.TourOptions{})
	ended, cancel := context.WithCancel(ctx)
	cancel()
	page := must(NewSheet(ctx, Sheet{Entries: hearts(1)}))
	empty := &puzzle.Knight{Board: puzzle.NewBoard(2000, 2000)}
	for i, c := range []struct {
		err  error
		want error
	}{
		{Picture(ctx, &out, heart(), Options{Cell: 1 << 30}), ErrPictureSize},
		{Picture(ctx, &out, heart(), Options{Cell: 9000, Format: PDF}), ErrPictureSize},
		{Picture(ctx, &out, tour, Options{Cell: 1000, Format: GIF}), ErrPictureSize},
		{page.WritePage(ctx, &out, 0, PageOptions{DPI: 100000}), ErrPictureSize},
		{Picture(ctx, &out, heart(), Options{Format: GIF, Solution: true}), ErrNotTour},
		{page.WritePage(ctx, &out, 0, PageOptions{Format: GIF}), ErrNotTour},
		{Picture(ended, &out, heart(), Options{}), context.Canceled},
		{page.WritePDF(ended, &out, nil), context.Canceled},
	} {
		if !errors.Is(c.err, c.want) {
			t.Errorf("case %d: got %v", i, c.err)
		}
	}
	for message, err := range map[string]error{
		"no puzzle":          Picture(ctx, &out, nil, Options{}),
		"no stored solution": Picture(ctx, &out, heart().WithAnswer(nil), Options{Solution: true}),
		"not a style":        Picture(ctx, &out, tour, Options{Style: "dots"}),
		"not a format":       Picture(ctx, &out, tour, Options{Format: "jpg"}),
		"-3 pixels":          Picture(ctx, &out, tour, Options{Cell: -3}),
		"write PNG":          Picture(ctx, &out, empty, Options{Format: SVG}),
		"does not match":     Preview(ctx, &out, fixture.Grid("X"), heart(), Options{}),
		"not that of a":      Explain(ctx, &out, heart(), Explanation{Solutions: []puzzle.Solution{tour.Board}}, Options{}),
		"no page":            page.WritePage(ctx, &out, 2, PageOptions{}),
		"at least 30":        page.WritePage(ctx, &out, 0, PageOptions{DPI: -1}),
	} {
		if err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("wanted %q, got %v", message, err)
		}
	}
	if out.Len() > 0 {
		t.Errorf("%d bytes were written", out.Len())
	}
}
