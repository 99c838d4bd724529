// Package setting reads the values that a recipe and a command line spell alike.
package setting

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"
)

// Crop reads X,Y,WIDTH,HEIGHT: a part of a picture, in pixels from its top left corner.
func Crop(text string) (image.Rectangle, error) {
	fields := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' || r == ' ' })
	var v []int
	for _, field := range fields {
		if n, err := strconv.ParseUint(field, 10, 24); err == nil {
			v = append(v, int(n))
		}
	}
	if len(fields) != 4 || len(v) != 4 || v[2] == 0 || v[3] == 0 {
		return image.Rectangle{}, fmt.Errorf("%.40q is not a crop: write X,Y,WIDTH,HEIGHT in whole pixels, such as 120,40,300,300", text)
	}
	return image.Rect(v[0], v[1], v[0]+v[2], v[1]+v[3]), nil
}

// Timeout reads a time such as "30s". "0" is no limit.
func Timeout(text string) (time.Duration, error) {
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return 0, fmt.Errorf("%.40q is not a time such as 500ms, 30s or 10m", text)
	}
	return duration, nil
}

// Footer reads the text at the foot of a page. The word "none"
// stands for an empty one, which some shells cannot pass.
func Footer(text string) *string {
	if text = strings.TrimSpace(text); strings.EqualFold(text, "none") {
		text = ""
	}
	return &text
}
