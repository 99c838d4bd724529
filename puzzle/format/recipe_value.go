package format

import (
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/puzzlepress/puzzlepress/internal/setting"
)

// prose returns text for printing. A path must keep its bytes instead.
func (m *mapping) prose(key string) string { return compose(m.text(key)) }

func (m *mapping) seed() *uint64 {
	if !m.has("seed") {
		return nil
	}
	seed, err := readSeed(m.text("seed"))
	m.failAt("seed", err)
	return seed
}

func (m *mapping) color(key string) color.RGBA {
	if !m.has(key) {
		if m.lines[key] > 0 {
			m.failAt(key, fmt.Errorf(`%s has no value, since # starts a comment: put quotes around it, as in "#204060"`, key))
		}
		return color.RGBA{}
	}
	value, err := ParseColor(m.text(key))
	m.failAt(key, err)
	return value
}

// crop reads four numbers, as one text or as a list.
func (m *mapping) crop(key string) image.Rectangle {
	var numbers []string
	switch node := m.values[key]; {
	case node == nil:
		return image.Rectangle{}
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			numbers = append(numbers, resolve(item).Value)
		}
	default:
		numbers = []string{m.text(key)}
	}
	crop, err := setting.Crop(strings.Join(numbers, ","))
	m.failAt(key, err)
	return crop
}

// share returns a number between 0 and 1, written with a point or a comma, or 0 if the key is absent.
func (m *mapping) share(key string) float64 {
	share, err := strconv.ParseFloat(strings.Replace(m.word(key), ",", ".", 1), 64)
	if m.has(key) && (err != nil || !(0 < share && share <= 1)) {
		m.failAt(key, fmt.Errorf("%s is %s, but it must be above 0 and at most 1, such as 0.5", key, quote(m.text(key))))
	}
	return share
}

// paths reads one path or a list of them.
func (m *mapping) paths(key string) []string {
	node := m.values[key]
	if node == nil {
		return nil
	}
	items := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		items = node.Content
	}
	if len(items) == 0 {
		m.failAt(key, fmt.Errorf("%s must list at least one file or folder", key))
	}
	paths := make([]string, len(items))
	for i, item := range items {
		if paths[i] = resolve(item).Value; paths[i] == "" || isNull(item) {
			m.fail(errorAt(item.Line, "%s must be a path, or a list of paths", key))
		}
	}
	return paths
}
