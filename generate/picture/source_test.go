package picture_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image/color"
	"image/gif"
	"image/jpeg"
	"io"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/puzzlepress/puzzlepress/generate/picture"
)

var flag = []string{"XXXXX", "X..X.", "XXXXX", "X....", "X....", "XX..."}

func encoded(t *testing.T, write func(io.Writer) error) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func flagFiles(t *testing.T) map[string][]byte {
	img := sprite(1, white, flag...)
	return map[string][]byte{
		"PNG":  encodePNG(t, img),
		"GIF":  encoded(t, func(w io.Writer) error { return gif.Encode(w, img, nil) }),
		"BMP":  encoded(t, func(w io.Writer) error { return bmp.Encode(w, img) }),
		"JPEG": encoded(t, func(w io.Writer) error { return jpeg.Encode(w, img, &jpeg.Options{Quality: 100}) }),
		"PBM":  []byte("P1\n5 6\n" + strings.NewReplacer("X", "1", ".", "0").Replace(strings.Join(flag, "\n"))),
	}
}

func TestFormatsWholeAndTruncated(t *testing.T) {
	for format, data := range flagFiles(t) {
		source, err := picture.Read(format, bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		if got := text(mustDraw(t, source, side(10))); got != strings.Join(flag, "\n") {
			t.Errorf("%s gives\n%s", format, got)
		}
		_, err = picture.Bytes(format, data[:len(data)*2/3]).Draw(t.Context(), side(10))
		wantError(t, err, format)
	}
}

func TestEXIFRotation(t *testing.T) {
	const turnClockwise = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	data := flagFiles(t)["JPEG"]
	source := picture.Bytes("turned.jpg", slices.Concat(data[:2], []byte(turnClockwise), data[2:]))
	if got, want := text(mustDraw(t, source, side(10))), "XXXXXX\nX..X.X\n...X.X\n...XXX\n...X.X"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestRefusals(t *testing.T) {
	// Only the header claims the size, so decoding the pixels would fail differently.
	huge := encodePNG(t, sheet(4, 4, black))
	binary.BigEndian.PutUint32(huge[16:], 30000)
	binary.BigEndian.PutUint32(huge[20:], 20000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	oversized := filepath.Join(t.TempDir(), "oversized.png")
	if err := errors.Join(os.WriteFile(oversized, nil, 0o600), os.Truncate(oversized, picture.MaxFileSize+1)); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		source picture.Source
		words  string
	}{
		{picture.Bytes("", nil), "empty"},
		{picture.Bytes("", huge), "30000x20000 pixels"},
		{picture.Bytes("", []byte("P4 60000 60000\n")), "60000x60000 pixels"},
		{picture.Bytes("", encodePNG(t, face(white, red))[:300]), "truncated"},
		{picture.Bytes("", []byte(`<?xml version="1.0"?><svg/>`)), "export the picture as a PNG"},
		{picture.Bytes("", []byte("\x00\x00\x00\x18ftypheic")), "HEIC"},
		{picture.Bytes("", []byte("a shopping list")), "not a PNG"},
		{picture.Image("", nil), "no picture"},
		{picture.Image("", sheet(0, 0, white)), "no pixels"},
		{picture.Image("", sheet(200, 200, white)), "blank"},
		{picture.Image("", sheet(50, 50, red)), "blank"},
		{picture.Image("", sheet(50, 50, color.Transparent)), "blank"},
		{picture.Image("", sprite(1, color.NRGBA{}, "rr", "rr")), "only 2x2 pixels"},
		{picture.File(filepath.Join(t.TempDir(), "missing.png")), "cannot read the picture"},
		{picture.File(oversized), "larger than 200 MB"},
	} {
		_, err := test.source.Draw(t.Context(), side(20))
		wantError(t, err, test.words)
	}
}

func TestBadOptionsAndCancellation(t *testing.T) {
	for _, source := range []picture.Source{picture.Image("face", face(white, red)), picture.Text("Hi")} {
		for words, options := range map[string]picture.Options{
			"-1x5": {Width: -1, Height: 5}, "501x0": {Width: 501}, "colours": {Colors: 26}, "weight": {Weight: math.NaN()},
		} {
			_, err := source.Draw(t.Context(), options)
			wantError(t, err, words)
		}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := source.Draw(ctx, side(20)); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v after cancelling", source.Name(), err)
		}
	}
}

func TestFileIsReadOnceForOneSize(t *testing.T) {
	path := filepath.Join(t.TempDir(), "red_fox-2.PNG")
	source := picture.File(path)
	if err := os.WriteFile(path, encodePNG(t, face(white, red)), 0o600); err != nil {
		t.Fatal(err)
	}
	if title := source.Metadata().Title; title != "Red fox 2" {
		t.Errorf("the title is %q", title)
	}
	mustDraw(t, source, side(20))
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	mustDraw(t, source, picture.Options{Width: 20, Weight: 1})
}

func TestSharedSourceGivesTheSameDrawings(t *testing.T) {
	img := face(color.Transparent, yellow)
	shared := picture.Image("face", img)
	var group sync.WaitGroup
	for i := range 8 {
		options := inColor(15+i%2, i/2%2*3)
		want := drawImage(t, img, options)
		group.Go(func() {
			if got, err := shared.Draw(t.Context(), options); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%+v gave another drawing, or %v", options, err)
			}
		})
	}
	group.Wait()
}
