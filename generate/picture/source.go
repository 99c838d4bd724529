package picture

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/puzzle"
)

// File returns the PNG, JPEG, GIF, WebP, BMP or PBM picture at path, titled
// after the file. It is read when first drawn, and only a thumbnail is kept.
func File(path string) Source { return FileIn(folder.Disk{}, path) }

// FileIn is [File] for a picture in files.
func FileIn(files fs.FS, path string) Source {
	return &imageSource{name: path, load: func() (image.Image, error) {
		data, err := readFile(files, path)
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = fmt.Errorf("cannot read the picture: %w", pathError.Err)
		}
		if err != nil {
			return nil, err
		}
		return decode(data)
	}}
}

// Bytes returns the picture in the contents of a file, which must not change
// afterwards. It is titled after name.
func Bytes(name string, data []byte) Source {
	return &imageSource{name: name, load: func() (image.Image, error) { return decode(data) }}
}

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
	return &imageSource{name: name, load: func() (image.Image, error) {
		if img == nil {
			return nil, errors.New("there is no picture")
		}
		return img, checkPixels(img.Bounds().Dx(), img.Bounds().Dy())
	}}
}

// IsPicturePath reports whether a file's ending is that of a format that [File] reads.
func IsPicturePath(path string) bool {
	endings := []string{".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".bmp", ".pbm"}
	return slices.Contains(endings, strings.ToLower(filepath.Ext(path)))
}

func readFile(files fs.FS, path string) ([]byte, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > MaxFileSize {
		return nil, errFileTooLarge
	}
	return readAll(file)
}

func readAll(r io.Reader) ([]byte, error) {
	var data bytes.Buffer
	n, err := data.ReadFrom(io.LimitReader(r, MaxFileSize+1))
	if n > MaxFileSize {
		return nil, errFileTooLarge
	}
	return data.Bytes(), err
}

// imageSource remembers its thumbnail for the latest size, since a picture is
// often drawn at several weights in a row.
type imageSource struct {
	name string
	load func() (image.Image, error)

	mutex  sync.Mutex
	bounds image.Point // the size that thumb was made for
	thumb  *thumbnail
}

func (s *imageSource) Name() string { return s.name }

// Metadata makes "Red fox" of "photos/red_fox.png".
func (s *imageSource) Metadata() puzzle.Meta {
	name := s.name
	if IsPicturePath(name) {
		name = strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '-' || unicode.IsSpace(r) })
	title := []rune(strings.Join(words, " "))
	if len(title) > 0 {
		title[0] = unicode.ToTitle(title[0])
	}
	return puzzle.Meta{Title: string(title)}
}

func (s *imageSource) Draw(ctx context.Context, options Options) (*Drawing, error) {
	options, err := options.checked()
	if err != nil {
		return nil, err
	}
	if options.Width == 0 {
		options.Width, options.Height = DefaultSide, DefaultSide
	}
	thumb, err := s.thumbnail(ctx, image.Pt(options.Width, options.Height))
	if err != nil {
		return nil, err
	}
	drawing, err := convert(ctx, thumb, options)
	if err != nil {
		return nil, err
	}
	return drawing.framed(options), nil
}

func (s *imageSource) thumbnail(ctx context.Context, bounds image.Point) (*thumbnail, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if s.thumb != nil && s.bounds == bounds {
		return s.thumb, nil
	}
	// Decoders cannot be interrupted, so a cancelled one is left to finish alone.
	var thumb *thumbnail
	done := make(chan error, 1)
	go func() {
		img, err := s.load()
		if err == nil {
			thumb, err = newThumbnail(img, bounds)
		}
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		s.thumb, s.bounds = thumb, bounds
		return thumb, err
	}
}
