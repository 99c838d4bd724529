package picture

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/svg"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// File returns the PNG, JPEG, GIF, WebP, BMP, PBM or SVG picture at path, titled
// after the file. It is read when first wanted, and only a thumbnail is kept.
// Its lasting id is a hash of its content, and so survives a new name.
func File(path string) Source { return FileIn(folder.Disk{}, path) }

// FileIn is [File] for a picture in files.
func FileIn(files fs.FS, path string) Source {
	read := func() ([]byte, error) {
		data, err := readFile(files, path)
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = fmt.Errorf("cannot read the picture: %w", pathError.Err)
		}
		return data, err
	}
	info, statErr := fs.Stat(files, path)
	if statErr == nil && !info.Mode().IsRegular() {
		read = sync.OnceValues(read) // a pipe can be read only once
	}
	source := fromFile(path, read)
	if statErr == nil && info.Mode().IsRegular() {
		source.weigh = func() int64 { return weightOf(files, path, info.Size()) }
	}
	return source
}

// Bytes returns the picture in the contents of a file, which must not change
// afterwards. It is titled after name.
func Bytes(name string, data []byte) Source {
	return fromFile(name, func() ([]byte, error) { return data, nil })
}

func fromFile(name string, read func() ([]byte, error)) *imageSource {
	meta := sync.OnceValue(func() puzzle.Meta {
		meta := puzzle.Meta{Title: titleOf(name)}
		if data, err := read(); err == nil {
			meta.Picture = fmt.Sprintf("sha256:%.8x", sha256.Sum256(data))
		}
		return meta
	})
	return &imageSource{name: name, meta: meta, load: func(crop image.Rectangle) (image.Image, error) {
		data, err := read()
		if err != nil {
			return nil, err
		}
		if svg.Matches(data) {
			return svg.Draw(data, svgSide, crop)
		}
		img, err := decode(data)
		if err != nil {
			return nil, err
		}
		return cropped(img, crop)
	}}
}

// svgSide is the longer side, in pixels, at which an SVG is drawn.
const svgSide = 720

// Read is [Bytes] for all that r holds.
func Read(name string, r io.Reader) (Source, error) {
	data, err := readAll(r)
	if err != nil {
		return nil, err
	}
	return Bytes(name, data), nil
}

// Image returns a picture that is already decoded, and must not change afterwards. It is titled after name.
func Image(name string, img image.Image) Source {
	meta := func() puzzle.Meta { return puzzle.Meta{Title: titleOf(name)} }
	return &imageSource{name: name, meta: meta, load: func(crop image.Rectangle) (image.Image, error) {
		if img == nil {
			return nil, errors.New("there is no picture")
		}
		if err := checkPixels(img.Bounds().Dx(), img.Bounds().Dy()); err != nil {
			return nil, err
		}
		return cropped(img, crop)
	}}
}

// IsPicturePath reports whether a file's ending is that of a format that [File] reads.
func IsPicturePath(path string) bool {
	endings := []string{".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".bmp", ".pbm", ".svg"}
	return slices.Contains(endings, strings.ToLower(filepath.Ext(path)))
}

func readFile(files fs.FS, path string) ([]byte, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readAll(file)
}

func readAll(r io.Reader) ([]byte, error) {
	data, err := folder.ReadAll(r, MaxFileSize)
	if errors.Is(err, folder.ErrTooLarge) {
		err = errFileTooLarge
	}
	return data, err
}

// imageSource remembers its thumbnail for the latest size, since a picture is
// often drawn at several weights in a row.
type imageSource struct {
	name   string
	meta   func() puzzle.Meta
	load   func(crop image.Rectangle) (image.Image, error)
	weigh  func() int64 // its share of [decoding]; may be nil
	tags   []string     // the categories of an icon
	isIcon bool         // it is one of thousands, whose thumbnails are too many to keep

	mutex sync.Mutex
	view  view // that thumb was made for
	thumb *thumbnail
}

func (s *imageSource) Name() string { return s.name }

func (s *imageSource) Metadata() puzzle.Meta { return s.meta() }

func (s *imageSource) Draw(ctx context.Context, options Options) (*Drawing, error) {
	options, err := options.checked()
	if err != nil {
		return nil, err
	}
	thumb, err := s.thumbnail(ctx, view{image.Pt(options.Width, options.Height), options.Crop, options.Background, options.Fives})
	if err != nil {
		return nil, err
	}
	drawing, err := convert(ctx, thumb, options)
	if err != nil {
		return nil, err
	}
	return drawing.framed(options), nil
}

func (s *imageSource) thumbnail(ctx context.Context, v view) (*thumbnail, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if s.thumb != nil && s.view == v {
		return s.thumb, nil
	}
	// Decoders cannot be interrupted, so a cancelled one is left to finish alone.
	var thumb *thumbnail
	done := make(chan error, 1)
	go func() {
		if s.weigh != nil {
			defer reserve(s.weigh())()
		}
		img, err := s.load(v.crop)
		if err == nil {
			thumb, err = newThumbnail(img, v)
		}
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if !s.isIcon {
			s.thumb, s.view = thumb, v
		}
		return thumb, err
	}
}
