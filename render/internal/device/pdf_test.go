package device

import (
	"bytes"
	"regexp"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// A reader starts each page afresh, so a page must set its font, colours and lines even if the last left them so.
func TestAPDFPageOwesNothingToTheOneBefore(t *testing.T) {
	page := canvas.Drawing{Width: 100, Height: 100, Draw: func(c canvas.Canvas) {
		c.Rule(canvas.Pt(10, 10), canvas.Pt(90, 10), 3, canvas.Mid)
		c.Text(canvas.Text{String: "12", Type: typeface.Type{Size: 9}, Paint: canvas.Mid})
	}}
	var file bytes.Buffer
	if err := PDF(t.Context(), &file, slices.Values([]canvas.Drawing{page, page}), Info{}); err != nil {
		t.Fatal(err)
	}
	streams := regexp.MustCompile(`(?s)\nstream\n.*?\nendstream`).FindAll(file.Bytes(), 2)
	if !bytes.Equal(streams[0], streams[1]) {
		t.Error("the same drawing has other operators on the second page")
	}
}
