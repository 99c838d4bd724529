package picture

import (
	"context"
	"image"
	"io/fs"
	"runtime"

	"golang.org/x/sync/semaphore"
)

// decodingBytes bounds the memory of the files that are being decoded at once. One that needs more is decoded alone.
const decodingBytes = 400 << 20

var decoding = semaphore.NewWeighted(decodingBytes)

// weightOf estimates from a file's header what decoding it will take.
func weightOf(files fs.FS, path string, size int64) int64 {
	const bytesPerPixel = 10 // as for a turned photograph, or 16 bits to a channel
	file, err := files.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	config, _, err := image.DecodeConfig(file)
	if err != nil { // PBM or SVG, which grow with the file
		return min(bytesPerPixel*size, decodingBytes)
	}
	return min(size+bytesPerPixel*min(int64(config.Width)*int64(config.Height), MaxPixels), decodingBytes)
}

// reserve waits until there is room to decode a file, and returns the function that gives the room back.
func reserve(weight int64) (release func()) {
	_ = decoding.Acquire(context.Background(), weight) // fails only when its context ends
	return func() {
		if weight == decodingBytes {
			runtime.GC() // or the next large picture would be allocated beside this one's remains
		}
		decoding.Release(weight)
	}
}
