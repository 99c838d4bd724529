package rules

import (
	"bytes"
	"io"
	"iter"
	"testing"

	"github.com/puzzlepress/puzzlepress/generate"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/puzzle/format"
	"github.com/puzzlepress/puzzlepress/render"
	"github.com/puzzlepress/puzzlepress/solve"
	"github.com/puzzlepress/puzzlepress/verify"
)

// The compiler does not notice a stage that lacks a kind; this test does.
func TestEveryKindPassesThroughEveryStage(t *testing.T) {
	generators := map[puzzle.Kind]iter.Seq2[generate.Made, error]{
		puzzle.KindNonogram: generate.Nonograms(t.Context(), generate.NonogramOptions{Width: 9, Height: 7, Colors: 2}),
		puzzle.KindKnight:   generate.Knights(t.Context(), generate.KnightOptions{Width: 6, Height: 5, Closed: true}),
	}
	for _, kind := range puzzle.Kinds() {
		t.Run(string(kind), func(t *testing.T) {
			if generators[kind] == nil {
				t.Fatal("there is no generator")
			}
			for made, err := range generators[kind] {
				must(t, err)
				for _, f := range []format.Format{format.YAML, format.JSON} {
					read := writeAndRead(t, made.Puzzle, f)
					solveAndVerify(t, read, made.Grade)
					draw(t, read)
				}
			}
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeAndRead(t *testing.T, p puzzle.Puzzle, f format.Format) puzzle.Puzzle {
	var file bytes.Buffer
	w := format.NewWriter(&file, f)
	must(t, w.Write(p))
	must(t, w.Close())
	read, err := format.ReadAll(&file, format.ReadOptions{})
	must(t, err)
	if read[0].Fingerprint() != p.Fingerprint() {
		t.Errorf("%s changed the puzzle", f)
	}
	return read[0]
}

func solveAndVerify(t *testing.T, p puzzle.Puzzle, grade puzzle.Grade) {
	if report, err := verify.Puzzle(t.Context(), p, verify.Options{}); err != nil || !report.Sound() || report.Grade != grade {
		t.Errorf("verify gives %+v, %v; the generator said %v", report, err, grade)
	}
	if count, err := solve.Count(t.Context(), p); err != nil || count.Int64() != 1 {
		t.Errorf("the count is %v, %v", count, err)
	}
	if deduction, err := solve.Deduce(t.Context(), p); err != nil || !deduction.Solved {
		t.Errorf("deduction does not solve it: %v", err)
	}
}

func draw(t *testing.T, p puzzle.Puzzle) {
	for _, f := range []render.Format{render.PNG, render.PDF, render.SVG} {
		must(t, render.Picture(t.Context(), io.Discard, p, render.Options{Format: f, Solution: true, Cell: 12}))
	}
	sheet, err := render.NewSheet(t.Context(), render.Sheet{Entries: []render.Entry{{Puzzle: p}}})
	must(t, err)
	must(t, sheet.WritePDF(t.Context(), io.Discard, nil))
}
