// Package pbm reads Netpbm's black-and-white pictures, plain (P1) and raw (P4).
//
// Memory grows with the pixels that are really there, not with the size that a
// header claims. Callers apply their own size limit after [ReadHeader] or [DecodeConfig].
package pbm

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"strings"
)

const (
	maxSide        = 1 << 20
	maxHeaderBytes = 1 << 20
)

// Header is what stands before the pixels.
type Header struct {
	Width, Height int
	Comments      []string // without the '#'
	raw           bool
}

// Matches reports whether a file that starts with these bytes is a PBM. Three are enough.
func Matches(start []byte) bool {
	return len(start) >= 3 && start[0] == 'P' && (start[1] == '1' || start[1] == '4') && (isSpace(start[2]) || start[2] == '#')
}

// DecodeConfig returns the size of a picture without reading its pixels.
func DecodeConfig(r io.Reader) (image.Config, error) {
	header, err := ReadHeader(bufio.NewReader(r))
	return image.Config{ColorModel: color.GrayModel, Width: header.Width, Height: header.Height}, err
}

// Decode returns the first picture of a file as an [*image.Gray].
func Decode(r io.Reader) (image.Image, error) {
	in := bufio.NewReader(r)
	header, err := ReadHeader(in)
	if err != nil {
		return nil, err
	}
	picture, err := header.ReadPixels(in)
	if err != nil {
		return nil, err
	}
	return picture, nil
}

// ReadHeader reads up to the first pixel.
func ReadHeader(in *bufio.Reader) (Header, error) {
	start, _ := in.Peek(3) // a read error comes back as a short start
	if !Matches(start) {
		return Header{}, errors.New("this is not a PBM picture, which starts with P1 or P4")
	}
	h := headerReader{in: in, Header: Header{raw: start[1] == '4'}}
	h.next()
	h.next()
	h.Width = h.side()
	h.Height = h.side()
	if h.err != nil {
		return Header{}, h.err
	}
	return h.Header, nil
}

// headerReader keeps its first error, after which it reads nothing.
type headerReader struct {
	Header
	in    *bufio.Reader
	count int
	err   error
}

func (h *headerReader) next() (b byte) {
	if h.count++; h.err == nil && h.count > maxHeaderBytes {
		h.err = errors.New("the PBM header has no end")
	}
	if h.err == nil {
		b, h.err = h.in.ReadByte()
	}
	if h.err == io.EOF {
		h.err = errors.New("the PBM picture is cut off in its header")
	}
	return b
}

// nextOutsideComment reads a whole comment as the line end that closes it.
func (h *headerReader) nextOutsideComment() byte {
	b := h.next()
	if b != '#' {
		return b
	}
	var comment []byte
	for b = h.next(); h.err == nil && b != '\n' && b != '\r'; b = h.next() {
		comment = append(comment, b)
	}
	h.Comments = append(h.Comments, strings.TrimSpace(string(comment)))
	return b
}

// side reads a number and the one byte of white space after it.
func (h *headerReader) side() int {
	b := h.nextOutsideComment()
	for isSpace(b) {
		b = h.nextOutsideComment()
	}
	side := 0
	for ; '0' <= b && b <= '9' && side <= maxSide; b = h.nextOutsideComment() {
		side = side*10 + int(b-'0')
	}
	if h.err == nil && (side < 1 || side > maxSide || !isSpace(b)) {
		h.err = fmt.Errorf("the PBM header needs a width and a height, each a whole number from 1 to %d", maxSide)
	}
	return side
}

// ReadPixels reads the picture that follows the header. Black is 0 and white is 255.
func (h Header) ReadPixels(in *bufio.Reader) (*image.Gray, error) {
	appendRow := appendPlainRow
	if h.raw {
		appendRow = appendRawRow
	}
	var pixels []uint8
	for row := range h.Height {
		var err error
		if pixels, err = appendRow(pixels, in, h.Width); err == io.EOF {
			return nil, fmt.Errorf("the PBM picture is cut off in row %d of %d", row+1, h.Height)
		} else if err != nil {
			return nil, err
		}
	}
	return &image.Gray{Pix: pixels, Stride: h.Width, Rect: image.Rect(0, 0, h.Width, h.Height)}, nil
}

func appendRawRow(pixels []uint8, in *bufio.Reader, width int) ([]uint8, error) {
	for ; width > 0; width -= 8 {
		packed, err := in.ReadByte()
		if err != nil {
			return nil, err
		}
		for bit := range min(width, 8) {
			pixels = append(pixels, shade(packed<<bit>>7))
		}
	}
	return pixels, nil
}

func appendPlainRow(pixels []uint8, in *bufio.Reader, width int) ([]uint8, error) {
	for end := len(pixels) + width; len(pixels) < end; {
		switch b, err := in.ReadByte(); {
		case err != nil:
			return nil, err
		case b == '0' || b == '1':
			pixels = append(pixels, shade(b-'0'))
		case b == '#':
			for err == nil && b != '\n' && b != '\r' {
				b, err = in.ReadByte()
			}
		case !isSpace(b):
			return nil, fmt.Errorf("the PBM picture has %q among its pixels, which must be 0 or 1", b)
		}
	}
	return pixels, nil
}

func shade(bit byte) uint8 { return 255 * (1 - bit) }

func isSpace(b byte) bool { return b == ' ' || '\t' <= b && b <= '\r' }
