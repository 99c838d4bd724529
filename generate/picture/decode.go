package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // this import and those like it register formats with package image
	_ "image/jpeg"
	_ "image/png"
	"io"
	"strings"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"

	"github.com/puzzlepress/puzzlepress/internal/pbm"
	"github.com/puzzlepress/puzzlepress/internal/planar"
)

// Limits on a picture.
const (
	MaxFileSize = 200 << 20  // bytes
	MaxPixels   = 70_000_000 // width times height
	maxSide     = 65535
)

// planarFrom is the number of pixels past which a progressive JPEG may be too large to decode in one piece.
const planarFrom = 24_000_000

var errFileTooLarge = fmt.Errorf("the file is larger than %d MB: save the picture at a smaller size", MaxFileSize>>20)

// decode returns a file's picture, the right way up. Of an animation it is the first frame.
func decode(data []byte) (image.Image, error) {
	if len(data) > MaxFileSize {
		return nil, errFileTooLarge
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	readPixels := func(r io.Reader) (image.Image, error) { return imaging.Decode(r) }
	if pbm.Matches(data) {
		config, err = pbm.DecodeConfig(bytes.NewReader(data))
		format, readPixels = "pbm", pbm.Decode
	}
	if errors.Is(err, image.ErrFormat) {
		return nil, unsupported(data)
	}
	if err != nil {
		return nil, damaged(format, err)
	}
	if err := checkPixels(config.Width, config.Height); err != nil {
		return nil, err
	}
	if config.Width*config.Height > planarFrom {
		if file := planar.Open(data); file != nil {
			readPixels = func(io.Reader) (image.Image, error) { return file.Decode() }
		}
	}
	img, err := readPixels(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(format, err)
	}
	if format == "webp" {
		widenRange(img)
	}
	return upright(img, format, data), nil
}

func checkPixels(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return errors.New("the picture has no pixels")
	case max(width, height) > maxSide || int64(width)*int64(height) > MaxPixels:
		return fmt.Errorf("the picture is %dx%d pixels, but the limit is %d million in all and %d a side: save it at a smaller size",
			width, height, MaxPixels/1_000_000, maxSide)
	}
	return nil
}

func damaged(format string, err error) error {
	if format == "pbm" {
		return err // our own reader's words need no gloss
	}
	format = strings.Replace(strings.ToUpper(format), "WEBP", "WebP", 1)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return fmt.Errorf("the %s file is truncated: copy or save it again", format)
	}
	return fmt.Errorf("the %s file is truncated, damaged or of an unsupported kind (%w): save it again as a PNG", format, err)
}

// unsupported names the formats that people try and that we cannot read.
func unsupported(data []byte) error {
	if len(data) == 0 {
		return errors.New("the file is empty")
	}
	head := data[:min(len(data), 1024)]
	for _, known := range []struct{ mark, name string }{
		{"%PDF-", "PDF"}, {"%!PS", "PostScript"}, {"8BPS", "Photoshop"}, {"gimp xcf", "GIMP"},
		{"ftypavif", "AVIF"}, {"ftyphei", "HEIC"}, {"ftypmif1", "HEIC"},
	} {
		if bytes.Contains(head, []byte(known.mark)) {
			return fmt.Errorf("%s files are not supported: export the picture as a PNG", known.name)
		}
	}
	return errors.New("the file is not a PNG, JPEG, GIF, WebP, BMP, PBM or SVG picture: export it as a PNG")
}
