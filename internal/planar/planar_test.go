package planar

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"
)

// samples holds one made-up picture as libjpeg writes it in each colour space, and with restart markers.
func samples(t testing.TB) map[string][]byte {
	files := map[string][]byte{}
	names, _ := filepath.Glob("testdata/*.jpg")
	for _, name := range names {
		files[name], _ = os.ReadFile(name)
	}
	if len(files) == 0 {
		t.Fatal("there are no samples")
	}
	return files
}

func TestThePixelsAreThoseOfTheStandardDecoder(t *testing.T) {
	for name, data := range samples(t) {
		want, _ := jpeg.Decode(bytes.NewReader(data))
		got, err := Open(data).Decode()
		if err != nil || got.Bounds() != want.Bounds() {
			t.Fatalf("%s: %v", name, err)
		}
		for i := range 43 * 21 {
			if a, b := color.RGBAModel.Convert(got.At(i%43, i/43)), color.RGBAModel.Convert(want.At(i%43, i/43)); a != b {
				t.Fatalf("%s: pixel %d is %v, want %v", name, i, a, b)
			}
		}
		if _, err := Open(data[:len(data)-40]).Decode(); err == nil {
			t.Errorf("%s is decoded though cut short", name)
		}
	}
}

func TestABaselineFileIsLeftAlone(t *testing.T) {
	var file bytes.Buffer
	if jpeg.Encode(&file, image.NewRGBA(image.Rect(0, 0, 8, 8)), nil); Open(file.Bytes()) != nil {
		t.Error("it was opened")
	}
}

func FuzzDecode(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if file := Open(data); file != nil && file.config.Width*file.config.Height < 1<<20 {
			if picture, err := file.Decode(); err == nil && picture.Bounds().Dx() != file.config.Width {
				t.Errorf("the picture is %v", picture.Bounds())
			}
		}
	})
}
