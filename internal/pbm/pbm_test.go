package pbm

import (
	"bytes"
	"image"
	"os"
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
)

// Each of these is the same picture, nine pixels wide so that raw rows have padding.
var spellings = []string{
	"P1 9 2 100000001011111110",
	"P1\r\n# size\r\n9 # wide\r\n2\r\n1 0 0 0 0 0 0 0 1 # top\r\n0 1 1 1 1 1 1 1 0\r\njunk",
	"P4\n9 2\n\x80\xff\x7f\x23",
	"P4#\n9\t2# the last comment\n\x80\x80\x7f\x0a",
}

func TestDecode(t *testing.T) {
	want := []byte{0, 255, 255, 255, 255, 255, 255, 255, 0, 255, 0, 0, 0, 0, 0, 0, 0, 255}
	for _, text := range spellings {
		picture, err := Decode(strings.NewReader(text))
		if err != nil || picture.Bounds() != image.Rect(0, 0, 9, 2) || !bytes.Equal(picture.(*image.Gray).Pix, want) {
			t.Errorf("%q: %v, %v", text, picture, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"": "not a PBM", "P5 1 1 255 a": "not a PBM", "P1 3": "cut off in its header", "P1 0 1 ": "whole number", "P1 1.5 1 1": "whole number",
		"P4 2000000000 1 ": "whole number", "P4 1000000 1000000 a": "cut off in row 1", "P1 2 1 12": "must be 0 or 1",
	} {
		if _, err := Decode(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestPlainAndRawFilesAgree(t *testing.T) {
	var pixels [2][]byte
	for i, name := range []string{"test_bw_plain.pbm", "test_bw_raw.pbm"} {
		data, err := os.ReadFile(fixture.Corpus(t, "formats", name))
		if err != nil {
			t.Fatal(err)
		}
		picture, err := Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		pixels[i] = picture.(*image.Gray).Pix
	}
	if len(pixels[0]) != 640*400 || !bytes.Equal(pixels[0], pixels[1]) {
		t.Error("the pictures differ")
	}
}

func FuzzDecode(f *testing.F) {
	for _, text := range spellings {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		picture, err := Decode(bytes.NewReader(data))
		if err != nil {
			return
		}
		config, err := DecodeConfig(bytes.NewReader(data))
		if err != nil || picture.Bounds() != image.Rect(0, 0, config.Width, config.Height) || len(picture.(*image.Gray).Pix) != config.Width*config.Height {
			t.Fatalf("the picture is %v, but its header gives %v, %v", picture.Bounds(), config, err)
		}
	})
}
