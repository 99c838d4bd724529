package picture

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/disintegration/imaging"
)

// upright turns a picture as the EXIF orientation in its file asks. Package
// imaging would find that only in a JPEG, and only in its first APP1 segment.
func upright(img image.Image, format string, data []byte) image.Image {
	turns := map[uint16]func(image.Image) *image.NRGBA{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
		5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}
	if turn := turns[orientation(findEXIF(format, data))]; turn != nil {
		return turn(img)
	}
	return img
}

const exifMark = "Exif\x00\x00" // required in a JPEG, and written into the others by some programs

// findEXIF returns the TIFF structure that holds a file's EXIF tags, or nil.
func findEXIF(format string, data []byte) []byte {
	switch format {
	case "jpeg": // FF, marker, length with itself, content; the pixels follow marker DA
		for data = clip(data, 2, len(data)); len(data) >= 4 && data[0] == 0xff && data[1] != 0xda; {
			next := 2 + int(binary.BigEndian.Uint16(data[2:]))
			if data[1] == 0xff {
				next = 1 // padding
			} else if content, ok := bytes.CutPrefix(clip(data, 4, next), []byte(exifMark)); ok && data[1] == 0xe1 {
				return content
			}
			data = clip(data, next, len(data))
		}
	case "png": // length, name, content, checksum
		for data = clip(data, 8, len(data)); len(data) >= 8; {
			end := 8 + int(min(binary.BigEndian.Uint32(data), MaxFileSize))
			if string(data[4:8]) == "eXIf" {
				return bytes.TrimPrefix(clip(data, 8, end), []byte(exifMark))
			}
			data = clip(data, end+4, len(data))
		}
	case "webp": // name, length, content, padding to an even length
		for data = clip(data, 12, len(data)); len(data) >= 8; {
			end := 8 + int(min(binary.LittleEndian.Uint32(data[4:]), MaxFileSize))
			if string(data[:4]) == "EXIF" {
				return bytes.TrimPrefix(clip(data, 8, end), []byte(exifMark))
			}
			data = clip(data, end+end%2, len(data))
		}
	}
	return nil
}

// orientation returns that tag of the first directory, or 0.
func orientation(tiff []byte) uint16 {
	const tag, entrySize = 0x0112, 12
	if len(tiff) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := clip(tiff, int(min(order.Uint32(tiff[4:]), MaxFileSize)), len(tiff))
	if len(directory) < 2 {
		return 0
	}
	entries := clip(directory, 2, 2+entrySize*int(order.Uint16(directory)))
	for ; len(entries) >= entrySize; entries = entries[entrySize:] {
		if order.Uint16(entries) == tag {
			return order.Uint16(entries[8:])
		}
	}
	return 0
}

// clip is as much of data[start:end] as exists.
func clip(data []byte, start, end int) []byte {
	end = min(end, len(data))
	return data[min(start, end):end]
}
