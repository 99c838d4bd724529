package render

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/puzzlepress/puzzlepress/internal/rng"
)

// The Go font has the musical note but no Vietnamese, and the built-in font the reverse.
const note = "♪"

func TestMissingGlyphIsNamed(t *testing.T) {
	_, sheetErr := NewSheet(t.Context(), Sheet{Entries: hearts(1), Title: "Song " + note})
	pictureErr := Explain(t.Context(), io.Discard, heart(), Explanation{Caption: note}, Options{})
	for _, err := range []error{sheetErr, pictureErr, (*Font)(nil).Check(PNG, note)} {
		if glyph, ok := errors.AsType[*GlyphError](err); !ok || string(glyph.Char) != note || !strings.Contains(err.Error(), "'♪' (U+266A)") {
			t.Errorf("got %v", err)
		}
	}
}

func TestOwnFontFallsBackOnTheBuiltIn(t *testing.T) {
	const title = "Tiếng " + note
	d := must(NewSheet(t.Context(), Sheet{Entries: hearts(1), Title: title, Font: must(ParseFont(goregular.TTF))}))
	pdf := written(t, func(w io.Writer) error { return d.WritePDF(t.Context(), w, nil) })
	if !bytes.Contains(pdf, []byte("+GoRegular")) || !bytes.Contains(pdf, []byte("+Roboto")) {
		t.Error("the PDF should hold both fonts")
	}
	if text := poppler(t, pdf, "pdftotext", "in.pdf", "-"); !strings.Contains(text, title) {
		t.Errorf("the PDF reads %q", text)
	}
}

func TestTypedTextIsTidied(t *testing.T) {
	d := must(NewSheet(t.Context(), Sheet{Entries: hearts(1), Title: "\ufeff Z\u0307o\u0301łw\t&\r\n<Fri\x00ends>\u200b"}))
	svg := written(t, func(w io.Writer) error { return d.WritePage(t.Context(), w, 0, PageOptions{Format: SVG}) })
	if texts := svgTexts(t, svg); !slices.Contains(texts, awkwardTitle) {
		t.Errorf("the page reads %q", texts)
	}
}

func TestFontThatForbidsEmbedding(t *testing.T) {
	data := bytes.Clone(goregular.TTF)
	os2 := binary.BigEndian.Uint32(data[bytes.Index(data, []byte("OS/2"))+8:])
	binary.BigEndian.PutUint16(data[os2+8:], 2)
	font := must(ParseFont(data))
	if err := font.Check(PNG, "a"); err != nil {
		t.Error(err)
	}
	if err := Picture(t.Context(), io.Discard, heart(), Options{Format: PDF, Font: font}); err == nil || !strings.Contains(err.Error(), "forbids") {
		t.Errorf("got %v", err)
	}
}

func TestDamagedFontsDoNotPanic(t *testing.T) {
	for _, data := range [][]byte{nil, []byte("not a font at all"), goregular.TTF[:5000]} {
		if _, err := ParseFont(data); err == nil {
			t.Errorf("%d bytes passed for a font", len(data))
		}
	}
	drawn := 0
	for seed := range uint64(12) {
		random, data := rng.New(seed), bytes.Clone(goregular.TTF)
		for range 400 {
			data[random.IntN(len(data))] = byte(random.IntN(256))
		}
		font, err := ParseFont(data)
		if err == nil && Explain(t.Context(), io.Discard, heart(), Explanation{Caption: awkwardTitle}, Options{Font: font, Format: []Format{PNG, PDF}[seed%2]}) == nil {
			drawn++
		}
	}
	if drawn == 0 {
		t.Error("no damaged font got as far as drawing")
	}
}
