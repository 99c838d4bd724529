package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"os"
	"slices"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/fixture"
)

// tiffTurned has another tag before the orientation.
func tiffTurned(order binary.AppendByteOrder, value uint16) []byte {
	tiff := order.AppendUint16(nil, 0x4d4d)
	if order == binary.LittleEndian {
		tiff = []byte("II")
	}
	tiff = order.AppendUint32(order.AppendUint16(tiff, 42), 8)
	for _, word := range []uint16{2, 0x0100, 3, 0, 0, 7, 0, 0x0112, 3, 0, 0, value, 0} {
		tiff = order.AppendUint16(tiff, word)
	}
	return tiff
}

func TestEveryOrientationOfAPNG(t *testing.T) {
	var plain bytes.Buffer
	if err := png.Encode(&plain, &image.Gray{Pix: []byte("abcdef"), Stride: 3, Rect: image.Rect(0, 0, 3, 2)}); err != nil {
		t.Fatal(err)
	}
	const afterHeader = 33
	for value, want := range []string{"abcdef", "abcdef", "cbafed", "fedcba", "defabc", "adbecf", "daebfc", "fcebda", "cfbead", "abcdef"} {
		chunk := append([]byte("eXIf"), tiffTurned(binary.LittleEndian, uint16(value))...)
		chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk))
		length := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-8))
		img, err := decode(slices.Concat(plain.Bytes()[:afterHeader], length, chunk, plain.Bytes()[afterHeader:]))
		if err != nil {
			t.Fatal(err)
		}
		var got []byte
		for i := range 6 {
			got = append(got, color.GrayModel.Convert(img.At(i%img.Bounds().Dx(), i/img.Bounds().Dx())).(color.Gray).Y)
		}
		if string(got) != want {
			t.Errorf("orientation %d gives %s, want %s", value, got, want)
		}
	}
}

func turnedFiles() map[string][]byte {
	tiff := tiffTurned(binary.BigEndian, 6)
	return map[string][]byte{
		"jpeg": slices.Concat([]byte("\xff\xd8\xff\xe1\x00\x05XMP\xff\xff\xe1\x00\x2a"+exifMark), tiff),
		"webp": slices.Concat([]byte("RIFF\x00\x00\x00\x00WEBPVP8 \x03\x00\x00\x00odd\x00EXIF\x22\x00\x00\x00"), tiff),
	}
}

func TestEXIFAfterOtherSegments(t *testing.T) {
	for format, data := range turnedFiles() {
		if got := orientation(findEXIF(format, data)); got != 6 {
			t.Errorf("%s: orientation %d", format, got)
		}
	}
}

func FuzzEXIF(f *testing.F) {
	for _, data := range turnedFiles() {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, format := range []string{"jpeg", "png", "webp"} {
			if tiff := findEXIF(format, data); !bytes.Contains(data, tiff) || tiff == nil && orientation(tiff) != 0 {
				t.Errorf("%s: found %q", format, tiff)
			}
		}
	})
}

func TestVideoRangeIsWidened(t *testing.T) {
	img := image.NewYCbCr(image.Rect(0, 0, 3, 1), image.YCbCrSubsampleRatio444)
	img.Y, img.Cb, img.Cr = []byte{16, 235, 81}, []byte{128, 128, 90}, []byte{128, 128, 240}
	widenRange(img)
	for x, want := range []color.RGBA{{A: 255}, {255, 255, 255, 255}, {R: 254, A: 255}} {
		if got := color.RGBAModel.Convert(img.At(x, 0)); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestCorpusFormatsDecodeAlike(t *testing.T) {
	load := func(name string) image.Image {
		data, err := os.ReadFile(fixture.Corpus(t, "pictures", name))
		if err != nil {
			t.Fatal(err)
		}
		img, err := decode(data)
		if err != nil {
			t.Fatal(err)
		}
		return img
	}
	for name, model := range map[string]string{
		"turned/o6.png": "turned/o6.jpg", "turned/o6.webp": "turned/o6.jpg", "turned/o6-xmpfirst.jpg": "turned/o6.jpg", "colours.webp": "colours.png",
	} {
		a, b := load(name), load(model)
		size, distance := b.Bounds().Size(), 0
		for i := range size.X * size.Y {
			_, greenA, _, _ := a.At(i%size.X, i/size.X).RGBA()
			_, greenB, _, _ := b.At(i%size.X, i/size.X).RGBA()
			distance += int(max(greenA, greenB)-min(greenA, greenB)) >> 8
		}
		if mean := distance / (size.X * size.Y); a.Bounds() != b.Bounds() || mean > 2 {
			t.Errorf("%s is %v and %s is %v, %d levels apart", name, a.Bounds(), model, b.Bounds(), mean)
		}
	}
}
