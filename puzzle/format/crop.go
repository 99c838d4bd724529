package format

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// ParseCrop reads X,Y,WIDTH,HEIGHT: a part of a picture, in pixels from its top left corner.
func ParseCrop(text string) (image.Rectangle, error) {
	fields := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' || r == ' ' })
	var v []int
	for _, field := range fields {
		if n, err := strconv.ParseUint(field, 10, 24); err == nil {
			v = append(v, int(n))
		}
	}
	if len(fields) != 4 || len(v) != 4 || v[2] == 0 || v[3] == 0 {
		return image.Rectangle{}, fmt.Errorf("%s is not a crop: write X,Y,WIDTH,HEIGHT in whole pixels, such as 120,40,300,300", quote(text))
	}
	return image.Rect(v[0], v[1], v[0]+v[2], v[1]+v[3]), nil
}

// readDrawing reads the keys that say how a picture is drawn.
func (s *Section) readDrawing(m *mapping) {
	var err error
	s.Look = m.choice("look", "auto", "solid", "outline", "detail", "inverse")
	if m.has("crop") {
		var numbers []string
		if node := m.values["crop"]; node.Kind != yaml.SequenceNode {
			numbers = []string{m.text("crop")}
		} else {
			for _, item := range node.Content {
				numbers = append(numbers, resolve(item).Value)
			}
		}
		s.Crop, err = ParseCrop(strings.Join(numbers, ","))
		m.failAt("crop", err)
	}
	if m.has("background") {
		s.Background, err = ParseColor(m.text("background"))
		m.failAt("background", err)
	} else if m.lines["background"] > 0 {
		m.failAt("background", errors.New(`background has no value, since # starts a comment: put quotes around it, as in "#204060"`))
	}
}
