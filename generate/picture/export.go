package picture

import "image"

// Decode returns the pixels of a picture file, the right way up, within [MaxFileSize] and [MaxPixels].
func Decode(data []byte) (image.Image, error) { return decode(data) }
