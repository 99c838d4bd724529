// Package planar decodes a progressive JPEG one colour component at a time.
//
// Package image/jpeg holds four bytes for every sample of such a file until its last
// scan, which for the largest pictures is over a gigabyte. But each component has
// scans of its own, except that all may share those of the DC coefficients:
//
//	file:      DC of Y Cb Cr Y Cb Cr ...   AC of Y   AC of Cb   AC of Cr
//	Cb alone:  DC of   Cb      Cb    ...             AC of Cb
//
// So the file can be cut into a grey JPEG for each component, with no loss.
package planar

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"runtime"
	"slices"
)

// The markers that matter here.
const (
	progressiveFrame = 0xC2
	huffmanTables    = 0xC4
	firstRestart     = 0xD0
	endOfImage       = 0xD9
	startOfScan      = 0xDA
	restartInterval  = 0xDD
	adobe            = 0xEE
)

var errDamaged = errors.New("a scan is cut short or malformed")

// segment is a marker with its parameters and, for a scan, the coded data that follows.
type segment struct {
	marker      byte
	body, coded []byte
}

// File is a progressive JPEG in colour, none of whose components is subsampled.
type File struct {
	config   image.Config
	segments []segment
	frame    []byte // precision, height, width, count, and then id, sampling and table for each component
}

// Open returns nil for any other kind of file.
func Open(data []byte) *File {
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	f := &File{config: config, segments: split(data[2:])}
	f.frame = f.find(progressiveFrame)
	if len(f.frame) != 6+3*3 && len(f.frame) != 6+3*4 || config.Width*config.Height == 0 {
		return nil
	}
	for component := range slices.Chunk(f.frame[6:], 3) {
		if component[1] != 0x11 {
			return nil
		}
	}
	return f
}

// split stops at the end of the image, or where the file is damaged.
func split(data []byte) (segments []segment) {
	for len(data) >= 2 && data[0] == 0xFF {
		if data[1] == 0xFF { // padding
			data = data[1:]
			continue
		}
		if data[1] == endOfImage {
			return append(segments, segment{marker: endOfImage})
		}
		if len(data) < 4 {
			break
		}
		end := 2 + int(binary.BigEndian.Uint16(data[2:]))
		if end < 4 || end > len(data) {
			break
		}
		next := end
		for data[1] == startOfScan && next+1 < len(data) && (data[next] != 0xFF || data[next+1] == 0 || isRestart(data[next+1])) {
			next++
		}
		segments, data = append(segments, segment{data[1], data[4:end], data[end:next]}), data[next:]
	}
	return segments
}

func isRestart(marker byte) bool { return marker&^7 == firstRestart }

func (f *File) find(marker byte) []byte {
	if i := slices.IndexFunc(f.segments, func(s segment) bool { return s.marker == marker }); i >= 0 {
		return f.segments[i].body
	}
	return nil
}

// Decode returns the picture, in the colours that [jpeg.Decode] gives.
func (f *File) Decode() (image.Image, error) {
	bounds := image.Rect(0, 0, f.config.Width, f.config.Height)
	pixels, channel := make([]uint8, 4*bounds.Dx()*bounds.Dy()), 0
	for component := range slices.Chunk(f.frame[6:], 3) {
		if err := f.decodeInto(pixels[channel:], component); err != nil {
			return nil, err
		}
		channel++
		runtime.GC() // or the next component's coefficients would be allocated beside these
	}
	const transformAt = 11 // in Adobe's segment; 0 for channels that are stored as they are
	note := f.find(adobe)
	isCMYK := f.config.ColorModel == color.CMYKModel
	isYCbCr := f.config.ColorModel == color.YCbCrModel || isCMYK && len(note) > transformAt && note[transformAt] != 0
	for p := range slices.Chunk(pixels, 4) {
		if isYCbCr {
			p[0], p[1], p[2] = color.YCbCrToRGB(p[0], p[1], p[2])
		} else if isCMYK {
			p[0], p[1], p[2] = ^p[0], ^p[1], ^p[2]
		}
		p[3] = ^p[3] // black is stored inverted, and without it this makes the pixel opaque
	}
	if isCMYK {
		return &image.CMYK{Pix: pixels, Stride: 4 * bounds.Dx(), Rect: bounds}, nil
	}
	return &image.RGBA{Pix: pixels, Stride: 4 * bounds.Dx(), Rect: bounds}, nil
}

// decodeInto writes a component's samples to every fourth byte.
func (f *File) decodeInto(channel, component []byte) error {
	alone, err := f.extract(component)
	if err != nil {
		return err
	}
	decoded, err := jpeg.Decode(alone)
	if err != nil {
		return err
	}
	gray, isGray := decoded.(*image.Gray)
	width := f.config.Width
	if !isGray || gray.Rect.Dx() != width || gray.Rect.Dy() != f.config.Height {
		return errDamaged
	}
	for y := range f.config.Height {
		for x, sample := range gray.Pix[y*gray.Stride:][:width] {
			channel[4*(y*width+x)] = sample
		}
	}
	return nil
}
