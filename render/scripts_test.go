package render

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	arabic "eliasnaur.com/font/noto/sans/arabic/regular"
	japanese "eliasnaur.com/font/noto/sans/jp/regular"

	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
	"github.com/puzzlepress/puzzlepress/render/internal/typeface"
)

// installedFont reads one of the Noto fonts where Debian puts them.
func installedFont(t *testing.T, script string) []byte {
	data, err := os.ReadFile("/usr/share/fonts/truetype/noto/NotoSans" + script + "-Regular.ttf")
	if err != nil {
		t.Skip("fonts-noto-core is not installed")
	}
	return data
}

// Each line is drawn in all four directions. Poppler and librsvg share no code with our rasteriser.
func TestEveryScriptInEveryFormat(t *testing.T) {
	for script, text := range map[string]string{
		"Arabic": "ألغاز مُحَمَّد السلام", "Hebrew": "שָׁלוֹם חידות", "Devanagari": "हिन्दी क्षत्रिय कार्य", "Thai": "ปริศนาที่น่าสนใจ น้ำ", "Japanese": "お絵かき「𠮟」",
	} {
		t.Run(script, func(t *testing.T) {
			data := map[string][]byte{"Arabic": arabic.TTF, "Japanese": japanese.TTF}[script]
			if data == nil {
				data = installedFont(t, script)
			}
			font := must(ParseFont(data))
			draw := func(format Format, turns int) []byte {
				page := canvas.Drawing{Width: 400, Height: 400, Draw: func(c canvas.Canvas) {
					for turn, at := range []canvas.Point{{X: 200, Y: 60}, {X: 340, Y: 200}, {X: 200, Y: 340}, {X: 60, Y: 200}}[:turns] {
						c.Text(canvas.Text{String: text, At: at, Align: canvas.Center, Turn: turn, Type: font.family().Type(typeface.Bold, 28), Paint: canvas.Black})
					}
				}}
				return written(t, func(w io.Writer) error { return write(t.Context(), w, page, format, 96) })
			}
			if got := svgTexts(t, draw(SVG, 1)); !slices.Equal(got, []string{text}) {
				t.Errorf("the SVG reads %q", got)
			}
			if got := strings.Trim(poppler(t, draw(PDF, 1), "pdftotext", "in.pdf", "-"), "\n\f\u202b\u202c"); got != text {
				t.Errorf("the PDF reads %+q, not %+q", got, text)
			}
			ours := must(png.Decode(bytes.NewReader(draw(PNG, 4))))
			checkAlike(t, "PDF", ours, popplerPage(t, draw(PDF, 4), 0, 96))
			checkAlike(t, "SVG", ours, must(png.Decode(strings.NewReader(poppler(t, draw(SVG, 4), "rsvg-convert", "in.pdf")))))
		})
	}
}

func checkAlike(t *testing.T, format string, ours, theirs image.Image) {
	const tile = 16
	if darkness(ours, ours.Bounds()) < 0.005 {
		t.Fatal("the PNG is blank")
	}
	for y := 0; y+tile <= ours.Bounds().Dy(); y += tile {
		for x := 0; x+tile <= ours.Bounds().Dx(); x += tile {
			area := image.Rect(x, y, x+tile, y+tile)
			if a, b := darkness(ours, area), darkness(theirs, area); max(a, b)-min(a, b) > 0.12 {
				t.Fatalf("%v is %.2f dark in the PNG and %.2f in the %s", area, a, b, format)
			}
		}
	}
}
